use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::input::{decoded, read_case_file};
use super::options::RulesArgs;
use super::protocol::{Protocol, TestGroup, read_bounded, refuse_options};
use crate::format::printable;
use crate::judging::judge::{Status, as_chosen_by_jury, assess};
use crate::judging::rules::Judged;
use crate::judging::task::Task;
use crate::with_rules;

/// Check one output of puyo or mayan, as a contest's checker
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall judge mayan mayan001.in my.out mayan001.out
  chainfall judge mayan --protocol kattis mayan001.in mayan001.out feedback/ < my.out")]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// Whose arguments and exit codes to follow
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _group: TestGroup,
    /// The case
    input: PathBuf,
    /// The contestant's output; for kattis, the jury's answer
    output: PathBuf,
    /// The jury's answer, which is checked too and chooses the rules; for kattis, the feedback folder
    answer: Option<PathBuf>,
    /// A file for the message; it must be new, empty or an earlier report
    report: Option<PathBuf>,
    /// -appes makes the report XML; for kattis, all after the folder is not used
    flags: Vec<String>,
}

const XML_START: &str = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"";

/// The contestant's output, or else why there is none.
type Printed = Result<Vec<u8>, String>;

pub(super) fn run(args: Args) -> Result<ExitCode> {
    args.check()?;
    let mut notes = Vec::new();
    let (status, message) =
        judge(&args, &mut notes).unwrap_or_else(|error| (Status::Fail, format!("{error:#}")));
    // Some judges read the verdict from the start of standard error, so notes come after it.
    let message = notes.iter().fold(message, |message, note| format!("{message}; {note}"));
    for (path, text) in args.reports(status, &message) {
        args.write_report(&path, &text)?;
    }
    status.announce(&message);
    Ok(status.code(args.protocol))
}

fn judge(args: &Args, notes: &mut Vec<String>) -> Result<(Status, String)> {
    anyhow::ensure!(
        args.rules.chosen()?.puzzle() != "game",
        "judge is for puyo and mayan; test a game engine with stress"
    );
    let read = |path: &Path| read_bounded(File::open(path).map(decoded), printable(path));
    let (printed, jury) = match args.protocol {
        Protocol::Testlib => {
            let printed = match fs::metadata(&args.output) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    Err(format!("there is no output file {}", printable(&args.output)))
                }
                _ => Ok(read(&args.output)?),
            };
            (printed, args.answer.as_deref().map(read).transpose()?)
        }
        Protocol::Kattis => {
            let printed = read_bounded(Ok(decoded(io::stdin())), "standard input")?;
            (Ok(printed), Some(read(&args.output)?))
        }
    };
    with_rules!(args.rules.chosen()?, |puzzle| {
        judge_case(args.rules.task(puzzle), &args.input, printed, jury.as_deref(), notes)
    })
}

fn judge_case<P: Judged>(
    task: Task<P>,
    input: &Path,
    printed: Printed,
    jury: Option<&[u8]>,
    notes: &mut Vec<String>,
) -> Result<(Status, String)> {
    let case;
    (case, *notes) = read_case_file::<P>(input)?;
    if let Some((status, why)) = jury.map(|jury| assess(task, case, jury)) {
        ensure!(status == Status::Accepted, "the jury's answer is wrong: {why}");
    }
    let task = jury.map_or(task, |jury| as_chosen_by_jury(task, case, jury));
    Ok(printed
        .map_or_else(|why| (Status::WrongFormat, why), |printed| assess(task, case, &printed)))
}

impl Args {
    /// The paths that both protocols take.
    fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.input, &self.output].into_iter().chain(&self.answer).map(PathBuf::as_path)
    }

    /// Checks that each argument is in its place, before any is taken for a report's name.
    fn check(&self) -> Result<()> {
        refuse_options(self.files())?;
        if self.protocol == Protocol::Kattis {
            ensure!(self.answer.is_some(), "kattis needs INPUT ANSWER FEEDBACK_DIR");
            return Ok(());
        }
        refuse_options(self.report.as_deref().into_iter())?;
        ensure!(
            self.flags.len() <= 1
                && self.flags.iter().all(|flag| flag.eq_ignore_ascii_case("-appes")),
            "expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]"
        );
        Ok(())
    }

    /// The files that get the message, each with its text.
    fn reports(&self, status: Status, message: &str) -> Vec<(PathBuf, String)> {
        let line = format!("{}{}\n", status.prefix(), message.replace('\n', " "));
        match (self.protocol, &self.answer, &self.report) {
            (Protocol::Kattis, Some(folder), _) => {
                let error = (status == Status::Fail).then_some("judgeerror.txt");
                let report = |name| (folder.join(name), line.clone());
                ["judgemessage.txt"].into_iter().chain(error).map(report).collect()
            }
            (_, _, None) => Vec::new(),
            (_, _, Some(path)) if self.flags.is_empty() => vec![(path.clone(), line)],
            (_, _, Some(path)) => vec![(path.clone(), xml(status, message))],
        }
    }

    fn write_report(&self, path: &Path, text: &str) -> Result<()> {
        if let Some(report) = real_file(path) {
            let is_read = self.files().filter_map(real_file).any(|file| file == report);
            let old = read_bounded(File::open(path), printable(path))?;
            // A judge may create an empty file beforehand.
            ensure!(
                !is_read && (old.is_empty() || is_report(&old)),
                "{} is not a report, and is never overwritten; judge takes one test, as in \
                 INPUT OUTPUT [ANSWER [REPORT]]",
                printable(path)
            );
        }
        fs::write(path, text).with_context(|| format!("cannot write {}", printable(path)))
    }
}

/// The full path of a regular file. A device such as `/dev/null` has nothing to lose.
fn real_file(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().filter(|path| path.is_file())
}

/// Whether `text` is one line that starts as our reports do.
fn is_report(text: &[u8]) -> bool {
    let mut starts = Status::ALL.map(Status::prefix).into_iter().chain([XML_START]);
    starts.any(|start| text.starts_with(start.as_bytes()))
        && !text.trim_ascii_end().contains(&b'\n')
}

fn xml(status: Status, message: &str) -> String {
    let status = match status {
        Status::Accepted => "accepted",
        Status::WrongAnswer => "wrong-answer",
        Status::WrongFormat => "presentation-error",
        Status::Fail => "fail",
    };
    let escaped = message.chars().map(|c| match c {
        '&' | '<' | '>' | '"' | '\u{7F}'.. => format!("&#{};", u32::from(c)),
        ..' ' => " ".into(),
        _ => c.to_string(),
    });
    let message: String = escaped.collect();
    format!("{XML_START}{status}\">{message}</result>\n")
}
