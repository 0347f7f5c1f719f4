use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::Exit;
use super::case_folder::{self, CaseFolder};
use super::options::{self, Judged, or_all_cores, with_puzzle};
use crate::model::counted;
use crate::program::Program;
use crate::render;
use crate::verify::series::{Question, Standard};
use crate::verify::shard::Shard;
use crate::verify::stress::{DEFAULT_CASES, DEFAULT_SEED, Failure, Report, Test, Verdict};
use crate::verify::{Verified, output};

/// The JSON report truncates the program's standard output and standard error to this size.
const JSON_BYTES: usize = 64 << 10;

/// Find the smallest input on which a program is wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall stress puyo -- python3 sol.py
  chainfall stress mayan --rules statement --save failures -- ./a.out")]
pub(super) struct Args {
    #[command(flatten)]
    judged: Judged,
    /// Take cases only from this family; may be repeated [default: those that the contest allows]
    #[arg(long, value_name = "F")]
    family: Vec<String>,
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
    add_advice(&mut report);

    // Defer any error in writing a file, so that the report is still printed.
    let (mut saved, mut written) = (None, Ok(()));
    if let Some(failure) = &report.failure {
        if let Some(kept) = &kept {
            written = kept.add(&failure.case, &failure.expected).map(|path| saved = Some(path));
        }
        if let Some(path) = &args.html {
            written = written.and(case_folder::write_new(path, &page(report.standard, failure)));
        }
    }
    let text = if args.json {
        to_json(&report, saved.as_deref())
    } else {
        to_text(&report, args, saved.as_deref())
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

    let standard = args.judged.standard(puzzle);
    let series = args.judged.series(puzzle, &args.family, |_| true, args.seed)?;
    let mut saved = Vec::new();
    if let Some(kept) = kept {
        kept.create_folder()?;
        let question =
            |(_, case)| Some(Question { family: "saved", case, answer: standard.answer(&case)? });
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
    let test = Test {
        series,
        saved,
        cases: if args.seconds.is_some() { u64::MAX } else { args.cases },
        duration: args.seconds.unwrap_or(Duration::MAX),
        shard: args.shard,
        jobs: or_all_cores(args.jobs),
        time_limit: args.time_limit.unwrap_or(P::TIME_LIMIT),
        subject: &|case: &P::Case, time_limit| program.run(&case.to_string(), time_limit),
        on_pass: &|| bar.inc(1),
        on_shrink: &|pieces| bar.set_message(format!("shrinking: {}", counted(pieces, P::PIECE))),
    };
    let report = test.run();
    bar.finish_and_clear();
    report.map_err(Error::msg)
}

/// Adds the parts of a report that name this command's options.
fn add_advice<P: Verified>(report: &mut Report<P>) {
    let own = report.standard.puzzle;
    let option = |rules: P| format!("--rules {}", rules.name());
    let other = own.alternative().unwrap_or(own);
    if let Some(failure) = &mut report.failure {
        failure.advice = match failure.verdict {
            Verdict::IgnoresInput => Some(
                "If it reads a file, as with freopen, name that file with --input-file.".into(),
            ),
            _ => failure.follows_alternative.then(|| format!("Test with {}.", option(other))),
        };
    }
    if let Some((boards, followed)) = report.followed {
        let finding = match followed.map(|rules| (rules.name(), rules.caveat())) {
            Some((name, None)) => format!("the {name} rules"),
            Some((name, Some(caveat))) => {
                format!("the {name} rules: {caveat}; test with {}", option(other))
            }
            None => format!("neither; test with {} or {}", option(other), option(own)),
        };
        let boards = format!("On {boards} more boards, where the rule sets differ");
        report.notes.push(format!("{boards}, the program follows {finding}."));
    }
}

fn to_text<P: Verified>(report: &Report<P>, args: &Args, saved: Option<&Path>) -> String {
    let mut text = report.text(super::scene_text);
    if let Some(failure) = &report.failure {
        let command = shell_words(args.command.iter().cloned());
        let input = failure.case.to_string().replace('\n', "\\n");
        text += "\nTo reproduce:\n";
        if args.input_file.is_none() {
            text += &format!("printf '{input}' | {command}\n");
        }
        text += &format!("chainfall {}\n", shell_words(std::env::args_os().skip(1)));
    }
    text.extend(saved.map(|path| format!("\nSaved as {}.\n", path.display())));
    text
}

/// Joins the words, quoted for a POSIX shell.
fn shell_words(words: impl Iterator<Item = OsString>) -> String {
    let words: Vec<_> =
        words.map(|word| output::shown(word.as_encoded_bytes(), usize::MAX)).collect();
    shlex::try_join(words.iter().map(String::as_str)).expect("a NUL has been escaped")
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Wrong => "wrong",
        Verdict::Crash => "crash",
        Verdict::Timeout => "timeout",
        Verdict::Flaky => "flaky",
        Verdict::IgnoresInput => "ignores-input",
        Verdict::ExtraOutput => "extra-output",
    }
}

fn to_json<P: Verified>(report: &Report<P>, saved: Option<&Path>) -> String {
    let mut object = json!({
        "verdict": report.failure.as_ref().map_or("ok", |failure| verdict_name(failure.verdict)),
        "cases": report.cases,
        "seed": report.seed,
        "interrupted": report.is_interrupted,
        "notes": report.notes,
    });
    let text = |bytes: &[u8]| json!(String::from_utf8_lossy(&bytes[..bytes.len().min(JSON_BYTES)]));
    if let Some(failure) = &report.failure {
        object["input"] = json!(failure.case.to_string());
        object["expected"] = json!(case_folder::answer_text(&failure.expected));
        object["actual"] = text(&failure.run.stdout);
        object["stderr"] = text(&failure.run.stderr);
        object["family"] = json!(failure.family);
        object["misreading"] = json!(failure.misreading);
        object["why"] = json!(failure.explanation(report.standard));
        object["saved"] = json!(saved.map(Path::to_string_lossy));
    } else {
        object["families"] = json!(report.tally.families);
    }
    format!("{object}\n")
}

fn page<P: Verified>(standard: Standard<P>, failure: &Failure<P>) -> String {
    let sections = failure.sections(standard);
    let notes: Vec<_> = sections.iter().map(|(title, body)| (*title, body.as_str())).collect();
    render::html::page(&failure.headline(), &notes, &[failure.scene(standard.puzzle)])
}
