//! Testing one program from start to end, for `stress` and for each submission of `grade`.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::outcome::Outcome;
use super::print;
use crate::cli::Exit;
use crate::cli::options::{self, Drawn, Judged, or_all_cores};
use crate::format::printable;
use crate::model::counted;
use crate::program::{Files, Probes, Program, Source, Workspace};
use crate::verify::Verified;
use crate::verify::series::Series;
use crate::verify::shard::Shard;
use crate::verify::standard::Question;
use crate::verify::stress::persistent::Persistent;
use crate::verify::stress::{
    Budget, DEFAULT_CASES, DEFAULT_SEED, Report, Stop, Test, Verdict, large_cases_after,
    system_clock,
};

/// By default a persistent process gets at least this many cases, since leaks need many to show.
const CASES_A_PROCESS: u64 = 1000;
/// A program that does not find its input fails within this many cases.
const EARLY: u64 = 50;
/// `--seconds` also shortens the time for shrinking, to no less than this.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The arguments that `stress` and `grade` share.
#[derive(clap::Args)]
pub struct Setting {
    #[command(flatten)]
    pub(in crate::cli) judged: Judged,
    #[command(flatten)]
    pub(in crate::cli) drawn: Drawn,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES, value_parser = clap::value_parser!(u64).range(1..))]
    pub cases: u64,
    /// Which series of cases to try
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// The time for one case [default: 5 for puyo, 10 for mayan]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// The memory that a program may have in use
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    memory_limit: u64,
    /// How many cases run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Clone, Copy)]
pub enum Candidate<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

pub struct Exam<'a, P: Verified> {
    pub setting: &'a Setting,
    pub series: Series<P>,
    /// Earlier failures, which are run first.
    pub saved: Vec<Question<P>>,
    /// How long to try cases, in place of their number.
    pub duration: Option<Duration>,
    pub shard: Shard,
    /// The files that the user has named.
    pub files: Option<Files>,
}

impl<'a, P: Verified> Exam<'a, P> {
    /// From now on Ctrl-C ends a test early, and not the command.
    pub fn new(setting: &'a Setting, series: Series<P>) -> Result<Self> {
        let handler = || {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(Exit::Interrupted as i32);
            }
        };
        ctrlc::set_handler(handler).context("cannot catch Ctrl-C")?;
        let (saved, duration, files) = Default::default();
        Ok(Self { setting, series, saved, duration, shard: Shard::WHOLE, files })
    }

    /// An error means that no verdict was reached, not that the program failed.
    pub fn give(&self, candidate: Candidate<'_>) -> Result<Outcome<P>> {
        let workspace = Workspace::new(&INTERRUPTED).context("cannot make a private folder")?;
        let name = match candidate {
            Candidate::Source(path) => printable(path),
            Candidate::Command(words) => super::repeat::shell_words(words),
        };
        let report = Report::new(self.series.standard, self.series.seed);
        let mut outcome = Outcome { name, report, compile_error: None, is_plain_command: false };
        match self.build_and_test(candidate, &workspace, &self.progress()?, &mut outcome) {
            Ok(()) => {}
            Err(Stop::Interrupted) => outcome.report.is_interrupted = true,
            Err(Stop::Broken(cause)) => bail!(cause),
        }
        Ok(outcome)
    }

    fn build_and_test(
        &self,
        candidate: Candidate<'_>,
        workspace: &Workspace<'_>,
        bar: &ProgressBar,
        outcome: &mut Outcome<P>,
    ) -> Result<(), Stop> {
        let (files, memory_mib) = (self.files.clone(), self.setting.memory_limit);
        let source;
        let built = match candidate {
            Candidate::Command(words) => Ok(Program::command(words, files, memory_mib, workspace)),
            Candidate::Source(path) => {
                bar.set_message(format!("building {}", outcome.name));
                source = Source::read(path, workspace)?;
                source.build(files, memory_mib, workspace)?
            }
        };
        let mut program = match built {
            Ok(program) => program,
            Err(message) => {
                outcome.compile_error = Some(message);
                return Ok(());
            }
        };
        bar.set_message("");
        let standard = self.series.standard;
        let note = match standard.is_persistent {
            true => None,
            false => program.serve_files(|| Probes::new(standard, self.time_limit()))?,
        };
        outcome.is_plain_command = program.is_plain_command();
        outcome.report = self.test(&program, bar).map_err(Stop::Broken)?;
        print::add_advice(&mut outcome.report);
        outcome.report.notes.extend(note);
        bar.set_message("looking for the cause");
        self.look_closer(&program, &mut outcome.report)
    }

    fn test(&self, program: &Program<'_>, bar: &ProgressBar) -> Result<Report<P>, String> {
        let standard = self.series.standard;
        let launch = || program.start();
        let persistent = standard.is_persistent.then(|| Persistent::new(standard, &launch));
        let cases = if self.duration.is_some() { u64::MAX } else { self.setting.cases };
        let mut jobs = or_all_cores(self.setting.jobs);
        if standard.is_persistent && self.setting.jobs.is_none() {
            jobs = (self.shard.share_of(cases) / CASES_A_PROCESS).clamp(1, jobs as u64) as usize;
        }
        let usual = Budget::USUAL;
        let budget = Budget {
            runs: if standard.is_persistent { usize::MAX } else { usual.runs },
            time: self.duration.unwrap_or(usual.time).clamp(LEAST_SHRINKING_TIME, usual.time),
        };
        let test = Test {
            series: &self.series,
            saved: &self.saved,
            cases,
            duration: self.duration.unwrap_or(Duration::MAX),
            shard: self.shard,
            jobs,
            time_limit: self.time_limit(),
            large_cases: large_cases_after(self.shard.share_of(cases)),
            budget,
            clock: &system_clock,
            subject: &|question: &Question<P>, time_limit| match &persistent {
                Some(persistent) => persistent.run_alone(question, time_limit),
                None => program.run(&question.input(), time_limit),
            },
            on_pass: &|| bar.inc(1),
            on_shrink: &|pieces| {
                bar.set_message(format!("shrinking: {}", counted(pieces, P::PIECE)))
            },
        };
        persistent.as_ref().map_or_else(|| test.run(), |it| test.run_persistent(it))
    }

    /// Adds to a failure what only the program's files and source can tell.
    fn look_closer(&self, program: &Program<'_>, report: &mut Report<P>) -> Result<(), Stop> {
        let (standard, Some(failure)) = (report.standard, &mut report.failure) else {
            return Ok(());
        };
        failure.run.stderr = program.renamed(&failure.run.stderr);
        if report.is_interrupted {
            return Ok(());
        }
        let input = match standard.is_persistent {
            true => super::repeat::sequence(failure).join("\n") + "\n",
            false => failure.question.input(),
        };
        failure.sanitizer = program.sanitize(&input, self.time_limit())?;
        if !standard.is_persistent && report.cases <= EARLY {
            // This is only for advice, so a program that hangs is not waited for in full.
            let usual =
                if failure.verdict == Verdict::Timeout { Duration::ZERO } else { failure.run.took };
            let limit = self.time_limit().min(usual * 10 + Duration::from_secs(2));
            let is_constant = failure.verdict == Verdict::IgnoresInput;
            let advice = program.advise_on_files(&Probes::new(standard, limit), is_constant)?;
            failure.advice = advice.or(failure.advice.take());
        }
        Ok(())
    }

    fn time_limit(&self) -> Duration {
        self.setting.time_limit.unwrap_or(P::TIME_LIMIT)
    }

    /// The bar clears itself when it is dropped.
    fn progress(&self) -> Result<ProgressBar> {
        let cases = self.shard.share_of(self.setting.cases).saturating_add(self.saved.len() as u64);
        let (bar, template) = match self.duration {
            Some(_) => (ProgressBar::no_length(), "{spinner} {pos} cases, {elapsed} {msg}"),
            None if cases == 0 => {
                bail!("shard {} has none of the {} cases", self.shard, self.setting.cases)
            }
            None => (ProgressBar::new(cases), "{bar:30} {pos}/{len} cases, {elapsed} {msg}"),
        };
        bar.set_style(ProgressStyle::with_template(template)?);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Ok(bar.with_finish(ProgressFinish::AndClear))
    }
}
