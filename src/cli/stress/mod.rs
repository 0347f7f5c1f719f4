//! `chainfall stress`.

mod print;
mod repeat;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::Exit;
use super::case_folder::{self, CaseFolder};
use super::options::{self, Drawn, Judged, or_all_cores, with_puzzle};
use crate::model::counted;
use crate::model::parts::Part;
use crate::program::Program;
use crate::verify::Verified;
use crate::verify::shard::Shard;
use crate::verify::standard::{Question, Standard};
use crate::verify::stress::persistent::Persistent;
use crate::verify::stress::{DEFAULT_CASES, DEFAULT_SEED, Failure, Report, Test};

/// By default a persistent process gets at least this many cases, since leaks need many to show.
const CASES_A_PROCESS: u64 = 1000;

/// Find the smallest input on which a program is wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall stress puyo -- python3 sol.py
  chainfall stress puyo --rules tsu --persistent --compare links,field --colours 4 -- node adapter.js
  chainfall stress mayan --rules statement --save failures -- ./a.out")]
pub(super) struct Args {
    #[command(flatten)]
    judged: Judged,
    #[command(flatten)]
    drawn: Drawn,
    /// Start the program once a job, and give it one case a line; it answers each with one line
    #[arg(long, conflicts_with = "input_file")]
    persistent: bool,
    /// What the program prints, in its order, such as links,score,field [default: the contest's answer]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    compare: Vec<Part>,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// Try cases for this long instead
    #[arg(long, value_name = "S", value_parser = options::seconds, conflicts_with = "cases")]
    seconds: Option<Duration>,
    /// Which series of cases to try
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Take only every Nth case, starting at the Ith
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// The time for one case [default: 5 for puyo, 10 for mayan]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// How many cases run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Keep a failure in this folder, and try those kept there first
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run the program in a private folder, with the input in a file of this name
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a failure as a page that plays it; the file must be new
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn file_name(text: &str) -> Result<PathBuf, &'static str> {
    let is_bare = Path::new(text).file_name().is_some_and(|name| name == text);
    is_bare.then(|| text.into()).ok_or("expected a file name with no folder, such as input.txt")
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    with_puzzle!(args.judged.chosen()?, |puzzle| stress(puzzle, &args))
}

fn stress<P: Verified>(puzzle: P, args: &Args) -> Result<ExitCode> {
    if let Some(page) = &args.html {
        ensure!(
            !case_folder::is_taken(page),
            "{} exists, and is never overwritten",
            page.display()
        );
    }
    let kept = args.save.as_deref().map(CaseFolder::new);
    let mut report = test(puzzle, args, kept.as_ref())?;
    print::add_advice(&mut report);

    // Defer any error in writing a file, so that the report is still printed.
    let (mut saved, mut written) = (None, Ok(()));
    if let Some(failure) = &report.failure {
        if let Some(kept) = &kept {
            written = save(kept, failure).map(|path| saved = Some(path));
        }
        if let Some(path) = &args.html {
            written =
                written.and(case_folder::write_new(path, &print::page(report.standard, failure)));
        }
    }
    let text = if args.json {
        format!("{}\n", print::to_json(&report, saved.as_deref()))
    } else {
        let mut text = print::to_text(&report);
        text.extend(report.failure.as_ref().map(|it| repeat::commands(report.standard, it, args)));
        text.extend(saved.map(|path| format!("\nSaved as {}.\n", path.display())));
        text
    };
    // A closed pipe must not hide a failure from the exit code.
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => written?,
    }
    Ok(match report.failure {
        Some(_) => Exit::Disagreement.into(),
        None if report.is_interrupted => Exit::Interrupted.into(),
        None => Exit::Done.into(),
    })
}

fn save<P: Verified>(kept: &CaseFolder<'_, P>, failure: &Failure<P>) -> Result<PathBuf> {
    if failure.earlier.is_empty() {
        return kept.add(&failure.question.case, &failure.question.answer);
    }
    kept.add_sequence(&(repeat::sequence(failure).join("\n") + "\n"))
}

fn test<P: Verified>(
    puzzle: P,
    args: &Args,
    kept: Option<&CaseFolder<'_, P>>,
) -> Result<Report<P>> {
    static STOP: AtomicBool = AtomicBool::new(false);
    let handler = || {
        if STOP.swap(true, Ordering::Relaxed) {
            // A second Ctrl-C: allow a moment for the child processes to be killed, then exit.
            std::thread::sleep(Duration::from_secs(1));
            std::process::exit(Exit::Interrupted as i32);
        }
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")?;

    let standard = Standard { is_persistent: args.persistent, ..args.judged.standard(puzzle) };
    let standard =
        standard.comparing(&args.compare).map_err(|cause| anyhow!("--compare: {cause}"))?;
    let series = args.drawn.series(standard, |_| true, args.seed)?;
    let mut saved = Vec::new();
    if let Some(kept) = kept {
        kept.create_folder()?;
        let question = |(_, case)| series.standard.question("saved", case);
        saved.extend(kept.read()?.into_iter().filter_map(question));
    }
    let (bar, template) = match args.seconds {
        Some(_) => (ProgressBar::no_length(), "{spinner} {pos} cases, {elapsed} {msg}"),
        None => {
            let cases = args.shard.share_of(args.cases).saturating_add(saved.len() as u64);
            ensure!(cases > 0, "shard {} has none of the {} cases", args.shard, args.cases);
            (ProgressBar::new(cases), "{bar:30} {pos}/{len} cases, {elapsed} {msg}")
        }
    };
    bar.set_style(ProgressStyle::with_template(template)?);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    let program = Program::new(&args.command, args.input_file.as_deref(), &STOP);
    let launch = || program.start();
    let persistent = args.persistent.then(|| Persistent::new(series.standard, &launch));
    let cases = if args.seconds.is_some() { u64::MAX } else { args.cases };
    let mut jobs = or_all_cores(args.jobs);
    if args.persistent && args.jobs.is_none() {
        jobs = (args.shard.share_of(cases) / CASES_A_PROCESS).clamp(1, jobs as u64) as usize;
    }
    let test = Test {
        series: &series,
        saved: &saved,
        cases,
        duration: args.seconds.unwrap_or(Duration::MAX),
        shard: args.shard,
        jobs,
        time_limit: args.time_limit.unwrap_or(P::TIME_LIMIT),
        subject: &|question: &Question<P>, time_limit| match &persistent {
            Some(persistent) => persistent.run_alone(question, time_limit),
            None => program.run(&question.case.to_string(), time_limit),
        },
        on_pass: &|| bar.inc(1),
        on_shrink: &|pieces| bar.set_message(format!("shrinking: {}", counted(pieces, P::PIECE))),
    };
    let report = persistent.as_ref().map_or_else(|| test.run(), |it| test.run_persistent(it));
    bar.finish_and_clear();
    report.map_err(Error::msg)
}
