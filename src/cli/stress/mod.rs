//! `chainfall stress`.

mod repeat;
mod saved;
pub(super) mod tester;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};

use self::saved::Saved;
use self::tester::{Given, TestArgs};
use super::case_folder::{self, CaseFolder};
use super::{Exit, options, paint, scene_text};
use crate::cases::shard::Shard;
use crate::format::printable;
use crate::judging::report::Style;
use crate::judging::rules::Judged;
use crate::judging::stress::pipeline::Tested;
use crate::judging::stress::program::Files;
use crate::judging::stress::test::Test;
use crate::judging::task::Task;
use crate::program::{self, Language, Parts, UserCommand};
use crate::with_rules;
use crate::words::say;

/// By default a persistent process gets at least this many cases, since leaks need many to show.
const CASES_PER_PROCESS: u64 = 1000;
/// `--seconds` also shortens the time for shrinking, to no less than this.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);

/// Find a small input on which a program is wrong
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
    test: TestArgs,
    /// Start the program once per job, and send it one line per case; it answers each with one line
    #[arg(long, conflicts_with_all = ["input_file", "output_file"])]
    persistent: bool,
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
    input_file: Option<String>,
    /// Run the program in a private folder, and read its answer from the file of this name
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    output_file: Option<String>,
    /// After a pass, also print how many cases each family and each size had
    #[arg(long)]
    verbose: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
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
    fn source(&self) -> Result<Option<&Path>> {
        if let Some(source) = &self.source {
            ensure!(
                Language::of(source).is_some(),
                "{} is not a source file ({}); to test a command, put it after --",
                printable(source),
                Language::extensions()
            );
        }
        Ok(match (&self.source, &self.command[..]) {
            (Some(source), _) => Some(source),
            (_, [word]) if is_bare_source(word.as_ref()) => Some(word.as_ref()),
            _ => None,
        })
    }

    /// The test with the options that only this command has.
    fn adjusted<'a, P: Judged>(&self, mut test: Test<'a, P>) -> Result<Test<'a, P>> {
        test.shard = self.shard;
        if let Some(seconds) = self.seconds {
            (test.cases, test.duration) = (u64::MAX, seconds);
            test.budget.time = seconds.clamp(LEAST_SHRINKING_TIME, test.budget.time);
        }
        let has_saved_cases =
            test.saved.len() + test.saved_disputed.len() + test.saved_sequences.len() > 0;
        let share = test.shard.share_of(test.cases);
        if test.cases == 0 {
            ensure!(
                has_saved_cases,
                "--cases 0 replays the folder of --save, so that must have a case"
            );
            test.jobs = self.test.jobs.map_or(1, usize::from);
        }
        ensure!(
            share > 0 || has_saved_cases,
            "shard {} has none of the {} cases",
            test.shard,
            test.cases
        );
        if self.persistent {
            test.budget.runs = usize::MAX;
            let useful_jobs = (share / CASES_PER_PROCESS).clamp(1, test.jobs as u64) as usize;
            test.jobs = self.test.jobs.map_or(useful_jobs, usize::from);
        }
        Ok(test)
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

fn file_name(text: &str) -> Result<String, &'static str> {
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
    with_rules!(args.test.rules.chosen()?, |puzzle| stress(puzzle, &args))
}

fn stress<P: Judged>(puzzle: P, args: &Args) -> Result<ExitCode> {
    args.html.as_deref().map_or(Ok(()), case_folder::ensure_free)?;
    let (source, kept) = (args.source()?, args.save.as_deref().map(CaseFolder::new));
    let parts = &source.map(|main| Parts::of(main, &|_| true)).unwrap_or_default();
    let program = source.map_or(Given::Command(&args.command), |main| Given::Source {
        main,
        parts,
        is_confined: false,
    });
    let files = args.input_file.as_ref().or(args.output_file.as_ref()).map(|_| Files {
        inputs: Vec::from_iter(args.input_file.clone()),
        output: args.output_file.clone(),
    });
    let can_be_piped = files.is_none()
        && matches!(program, Given::Command(words) if !UserCommand::needs_private_folder(words));
    let task = Task { is_persistent: args.persistent, ..args.test.rules.task(puzzle) };
    let series = args.test.families.series(task, args.test.seed)?;
    let saved = args.save.as_deref().map(|folder| Saved::read(folder, series.task)).transpose()?;
    let Saved { agreed, disputed, sequences, paths } = &saved.unwrap_or_default();
    let test = Test {
        saved: agreed,
        saved_disputed: disputed,
        saved_sequences: sequences,
        ..args.test.test(&series)?
    };
    let test = args.adjusted(test)?;
    let Tested { mut report, failing, first_failing } = args.test.run(&test, program, files)?;
    let origin = paths.iter().find(|(case, _)| Some(*case) == first_failing);
    report.notes.extend(origin.map(|(_, path)| say!("saved-case-failed", path = printable(path))));

    // An error in writing a file waits until the report has been printed.
    let mut written = Ok(());
    if let (Some(kept), Some(question), Some(failure)) = (&kept, &failing, &report.failure) {
        let path = match &failure.sequence[..] {
            [_] => kept.add(question),
            lines => kept.add_sequence(&lines.concat()),
        };
        written = path.map(|path| report.saved = Some(path));
    }
    if let Some(path) = args.html.as_ref().filter(|_| report.has_failed()) {
        let page = case_folder::write_new(path, &report.to_html());
        written = written.and(page.map(|()| report.page = Some(path.clone())));
    }
    report.commands = repeat::commands(&report, can_be_piped);
    let style = Style { draw_trace: scene_text, paint: paint(), is_verbose: args.verbose };
    let text = if args.json { report.to_json(None) } else { report.to_text(style) };
    // A closed pipe must not hide a failure from the exit code.
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => written?,
    }
    Ok(match report.has_failed() {
        true => Exit::Disagreement.into(),
        false if report.is_interrupted => Exit::Interrupted.into(),
        false => Exit::Done.into(),
    })
}
