//! Building and testing one program, for `stress` and for each submission of `grade`.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::Exit;
use crate::cli::options::{self, CaseArgs, RulesArgs, or_all_cores};
use crate::format::printable;
use crate::judging::rules::{Judged, Limits};
use crate::judging::series::Series;
use crate::judging::stress::per_case::{self, OtherFiles};
use crate::judging::stress::persistent::Persistent;
use crate::judging::stress::persistent::process::PersistentProgram;
use crate::judging::stress::pipeline::{self, Tested};
use crate::judging::stress::program::Files;
use crate::judging::stress::test::{
    DEFAULT_CASES, DEFAULT_CHEAP_CASES, DEFAULT_SEED, Progress, Test,
};
use crate::program::{self, Built, Language, Parts, Source, UserCommand, Workspace, shell};
use crate::words::{Message, say};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Where no contest sets a limit on memory, this one protects the machine.
const MOST_MEMORY_MIB: u64 = 2048;
/// A run goes on for this long past the time that it is allowed, so that a slow program still shows its answer.
const EXTRA_TIME: Duration = Duration::from_secs(2);

/// The arguments that `stress` and `grade` share.
#[derive(clap::Args)]
pub struct TestArgs {
    #[command(flatten)]
    pub(in crate::cli) rules: RulesArgs,
    #[command(flatten)]
    pub(in crate::cli) families: CaseArgs,
    /// How many cases to try; with 0, stress only replays the folder of --save [default: 200; 1,000 with --persistent]
    #[arg(long, value_name = "N")]
    pub cases: Option<u64>,
    /// Which series of cases to try
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// The CPU time for one case [default: the contest's; more for Python, Java, JavaScript and a command]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// The memory that a program may have in use [default: the contest's; twice that for Python, Java, JavaScript and a command]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    memory_limit: Option<u64>,
    /// How many cases run at once [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl TestArgs {
    /// From now on Ctrl-C ends a test early, and not the command.
    pub fn test<'a, P: Judged>(&self, series: &'a Series<P>) -> Result<Test<'a, P>> {
        let handler = || {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(Exit::Interrupted as i32);
            }
        };
        program::on_interrupt(handler).context("cannot catch Ctrl-C")?;
        let (jobs, cpu_clock) = (or_all_cores(self.jobs), program::thread_time);
        let usual = if series.task.is_persistent { DEFAULT_CHEAP_CASES } else { DEFAULT_CASES };
        Ok(Test {
            jobs,
            cpu_clock,
            has_options: true,
            ..Test::new(series, self.cases.unwrap_or(usual))
        })
    }

    /// The test with the limits for this program, and the MiB at which a run is stopped.
    fn limited<'a, P: Judged>(&self, test: Test<'a, P>, program: Given<'_>) -> (Test<'a, P>, u64) {
        let has_allowance = match program {
            Given::Source { main, .. } => Language::of(main).is_some_and(|it| it.has_allowance),
            Given::Command(_) => true,
        };
        let contest = P::CONTEST_LIMITS.filter(|_| test.series.is_in_contest());
        let contest =
            contest.map(|limits| if has_allowance { limits.with_allowance() } else { limits });
        let memory_mib =
            self.memory_limit.or(contest.map(|it| it.memory_mib)).unwrap_or(MOST_MEMORY_MIB);
        let allowed = contest
            .map(|limits| Limits { time: self.time_limit.unwrap_or(limits.time), memory_mib });
        let usual =
            contest.map_or(P::TIME_LIMIT, |limits| P::TIME_LIMIT.max(limits.time + EXTRA_TIME));
        let restarts_when_full = contest.is_some() && self.memory_limit.is_none();
        (
            Test {
                allowed,
                time_limit: self.time_limit.unwrap_or(usual),
                restarts_when_full,
                ..test
            },
            memory_mib,
        )
    }

    /// `files` are those that the user has named. An error means that no verdict was reached.
    pub fn run<P: Judged>(
        &self,
        test: &Test<'_, P>,
        program: Given<'_>,
        files: Option<Files>,
    ) -> Result<Tested<P>, Message> {
        let is_confined = matches!(program, Given::Source { is_confined: true, .. });
        let workspace = Workspace::new(&INTERRUPTED, is_confined)
            .map_err(|error| say!("no-private-folder", error))?;
        let bar = progress_bar(test);
        let on_progress = |progress| match progress {
            Progress::Passed => bar.inc(1),
            Progress::Shrunk(pieces) => {
                bar.set_message(say!("progress-shrinking", pieces).to_string())
            }
        };
        let (test, memory_mib) = self.limited(Test { on_progress: &on_progress, ..*test }, program);
        let test = &test;
        let run =
            |program: &dyn PersistentProgram, other_files| match test.series.task.is_persistent {
                true => pipeline::test(test, &Persistent::new(program)),
                false => per_case::test(test, program, files, other_files),
            };
        let mut tested = match program {
            Given::Command(words) => {
                let command = UserCommand::new(words, P::PUZZLE, memory_mib, &workspace);
                run(&command, OtherFiles::Suggested(shell::quoted))
            }
            Given::Source { main, parts, .. } => {
                bar.set_message(say!("progress-building", file = program.name()).to_string());
                let built = Built::new(
                    Source::read(main, parts, &workspace)?,
                    P::PUZZLE,
                    memory_mib,
                    &workspace,
                );
                bar.set_message("");
                match built {
                    Ok(Ok(built)) => run(&built, OtherFiles::Provided),
                    Ok(Err(message)) => Ok(Tested::compile_error(test, message)),
                    Err(stop) => Tested::stopped(test, stop),
                }
            }
        }?;
        tested.report.program = program.name();
        Ok(tested)
    }
}

/// The program under test, as the user has given it.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    Source { main: &'a Path, parts: &'a Parts, is_confined: bool },
    Command(&'a [OsString]),
}

impl Given<'_> {
    fn name(self) -> String {
        match self {
            Self::Source { main, .. } => printable(main),
            Self::Command(words) => super::repeat::shell_words(words),
        }
    }
}

/// The bar clears itself when it is dropped.
fn progress_bar<P: Judged>(test: &Test<'_, P>) -> ProgressBar {
    let cases = test.shard.share_of(test.cases).saturating_add(test.saved.len() as u64);
    let (bar, template) = match test.duration {
        Duration::MAX => (ProgressBar::new(cases), "{bar:30} {pos}/{len}, {elapsed} {msg}"),
        _ => (ProgressBar::no_length(), "{spinner} {pos}, {elapsed} {msg}"),
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}
