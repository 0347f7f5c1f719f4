//! `chainfall stress`.

pub(super) mod exam;
pub(super) mod outcome;
mod print;
mod repeat;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use self::exam::{Candidate, Exam, Setting};
use self::outcome::json_line;
use super::Exit;
use super::case_folder::{self, CaseFolder};
use super::options::{self, with_puzzle};
use crate::format::printable;
use crate::model::parts::Part;
use crate::program::{self, Files, Language};
use crate::verify::Verified;
use crate::verify::shard::Shard;
use crate::verify::standard::Standard;
use crate::verify::stress::Failure;

/// Find the smallest input on which a program is wrong
#[derive(clap::Args)]
#[command(
    override_usage = "chainfall stress <PUZZLE> [OPTIONS] <SOURCE>
       chainfall stress <PUZZLE> [OPTIONS] -- <COMMAND>...",
    after_help = "Examples:
  chainfall stress puyo sol.cpp
  chainfall stress mayan --rules statement --save failures -- ./a.out
  chainfall stress puyo --rules tsu --persistent --compare links,field --colours 4 -- node adapter.js"
)]
pub(super) struct Args {
    #[command(flatten)]
    setting: Setting,
    /// Start the program once a job, and give it one case a line; it answers each with one line
    #[arg(long, conflicts_with_all = ["input_file", "output_file"])]
    persistent: bool,
    /// What the program prints, in its order, such as links,score,field [default: the contest's answer]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    compare: Vec<Part>,
    /// Try cases for this long, in place of --cases
    #[arg(long, value_name = "S", value_parser = options::seconds, conflicts_with = "cases")]
    seconds: Option<Duration>,
    /// Take only every Nth case, starting at the Ith
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// Keep a failure in this folder, and try those kept there first
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run the program in a private folder, with the input in a file of this name
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    input_file: Option<PathBuf>,
    /// Run the program in a private folder, and read its answer from the file of this name
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a failure as a page that plays it; the file must be new
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// A source file in C, C++, Python, Java, JavaScript, Rust or Go
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or a program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Args {
    fn candidate(&self) -> Result<Candidate<'_>> {
        if let Some(source) = &self.source {
            ensure!(
                Language::of(source).is_some(),
                "{} is not a source file ({}); to test a command, put it after --",
                printable(source),
                Language::extensions()
            );
        }
        Ok(match (&self.source, &self.command[..]) {
            (Some(source), _) => Candidate::Source(source),
            (_, [word]) if is_bare_source(word.as_ref()) => Candidate::Source(word.as_ref()),
            (_, words) => Candidate::Command(words),
        })
    }
}

/// Whether it is a source that could not be run as a command, as a script with `#!` can on Unix.
fn is_bare_source(path: &Path) -> bool {
    let mut start = [0; 2];
    Language::of(path).is_some()
        && path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && (cfg!(windows) || start != *b"#!")
}

fn file_name(text: &str) -> Result<PathBuf, &'static str> {
    let is_bare = Path::new(text).file_name().is_some_and(|name| name == text);
    match is_bare {
        true if program::is_file_name(text.as_ref()) => Ok(text.into()),
        true => Err("this system allows no file of that name"),
        false => Err("expected a file name with no folder, such as input.txt"),
    }
}

pub(super) fn run(mut args: Args) -> Result<ExitCode> {
    if let Some(word) = args.command.first_mut() {
        *word = program::locate(word);
    }
    with_puzzle!(args.setting.judged.chosen()?, |puzzle| stress(puzzle, &args))
}

fn stress<P: Verified>(puzzle: P, args: &Args) -> Result<ExitCode> {
    args.html.as_deref().map_or(Ok(()), ensure_free)?;
    let (candidate, kept) = (args.candidate()?, args.save.as_deref().map(CaseFolder::new));
    let outcome = exam(puzzle, args, kept.as_ref())?.give(candidate)?;

    // Defer any error in writing a file, so that the report is still printed.
    let (mut saved, mut page, mut written) = (None, None, Ok(()));
    if let (Some(kept), Some(failure)) = (&kept, &outcome.report.failure) {
        written = save(kept, failure).map(|path| saved = Some(path));
    }
    if let Some(path) = args.html.as_deref().filter(|_| outcome.has_failed()) {
        written = written
            .and(case_folder::write_new(path, &outcome.to_html()).map(|()| page = Some(path)));
    }
    let text = if args.json {
        json_line(&outcome.to_json(saved.as_deref(), page))
    } else {
        let mut text = outcome.to_text() + &repeat::commands(&outcome);
        text.extend(saved.map(|path| format!("\nSaved as {}.\n", printable(path))));
        text.extend(page.map(|path| format!("\nThe page is {}.\n", printable(path))));
        text
    };
    // A closed pipe must not hide a failure from the exit code.
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => written?,
    }
    Ok(match outcome.has_failed() {
        true => Exit::Disagreement.into(),
        false if outcome.report.is_interrupted => Exit::Interrupted.into(),
        false => Exit::Done.into(),
    })
}

/// Fails before any test is run if a page could not be written after it.
pub(super) fn ensure_free(page: &Path) -> Result<()> {
    ensure!(!case_folder::is_taken(page), "{} exists, and is never overwritten", printable(page));
    Ok(())
}

fn save<P: Verified>(kept: &CaseFolder<'_, P>, failure: &Failure<P>) -> Result<PathBuf> {
    if failure.earlier.is_empty() {
        return kept.add(&failure.question);
    }
    kept.add_sequence(&(repeat::sequence(failure).join("\n") + "\n"))
}

fn exam<'a, P: Verified>(
    puzzle: P,
    args: &'a Args,
    kept: Option<&CaseFolder<'_, P>>,
) -> Result<Exam<'a, P>> {
    let setting = &args.setting;
    let standard = Standard { is_persistent: args.persistent, ..setting.judged.standard(puzzle) };
    let standard =
        standard.comparing(&args.compare).map_err(|cause| anyhow!("--compare: {cause}"))?;
    let series = setting.drawn.series(standard, |_| true, setting.seed)?;
    let mut saved = Vec::new();
    if let Some(kept) = kept {
        kept.create_folder()?;
        for (path, case) in kept.read()? {
            let text = fs::read_to_string(path).unwrap_or_default();
            saved.extend(series.standard.question("saved", case).map(|it| it.written_as(&text)));
        }
    }
    let files = Files::named(args.input_file.as_deref(), args.output_file.as_deref());
    Ok(Exam {
        saved,
        duration: args.seconds,
        shard: args.shard,
        files,
        ..Exam::new(setting, series)?
    })
}
