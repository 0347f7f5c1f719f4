use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, ensure};

use super::input::{decoded, read_case_file};
use super::options::{Judged, with_puzzle};
use super::protocol::{Protocol, TestGroup, read_bounded, refuse_options};
use crate::format::printable;
use crate::verify::Verified;
use crate::verify::judge::{Outcome, assess};
use crate::verify::standard::Standard;

/// Check one output, as a contest's checker
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall judge mayan mayan001.in my.out mayan001.out
  chainfall judge mayan --protocol kattis mayan001.in mayan001.out feedback/ < my.out")]
pub(super) struct Args {
    #[command(flatten)]
    judged: Judged,
    /// Whose arguments and exit codes to follow
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _group: TestGroup,
    /// The case
    input: PathBuf,
    /// The contestant's output; for kattis, the jury's answer
    output: PathBuf,
    /// The jury's answer, which is checked too; for kattis, the feedback folder
    answer: Option<PathBuf>,
    /// A file for the message
    report: Option<PathBuf>,
    /// -appes makes the report XML; for kattis, all after the folder is not used
    flags: Vec<String>,
}

/// The contestant's output, or else why there is none.
type Printed = Result<Vec<u8>, String>;

pub(super) fn run(args: Args) -> Result<ExitCode> {
    args.check()?;
    let mut notes = Vec::new();
    let (outcome, message) =
        judge(&args, &mut notes).unwrap_or_else(|error| (Outcome::Fail, format!("{error:#}")));
    // Some judges read the verdict from the start of standard error, so notes come after it.
    let message = notes.iter().fold(message, |message, note| format!("{message}; {note}"));
    for (path, text) in args.reports(outcome, &message) {
        args.write_report(&path, &text)?;
    }
    outcome.announce(&message);
    Ok(outcome.code(args.protocol))
}

fn judge(args: &Args, notes: &mut Vec<String>) -> Result<(Outcome, String)> {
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
    with_puzzle!(args.judged.chosen()?, |puzzle| {
        judge_case(args.judged.standard(puzzle), &args.input, printed, jury.as_deref(), notes)
    })
}

fn judge_case<P: Verified>(
    standard: Standard<P>,
    input: &Path,
    printed: Printed,
    jury: Option<&[u8]>,
    notes: &mut Vec<String>,
) -> Result<(Outcome, String)> {
    let case;
    (case, *notes) = read_case_file::<P>(input)?;
    // `assess` explains a wrong output under the last rule set, which allows the most moves.
    let answers: Vec<_> = standard.accepted().map(|rules| (rules, rules.expected(&case))).collect();
    let verdict = match printed {
        Ok(printed) => assess(&case, &answers, &printed),
        Err(why) => (Outcome::WrongFormat, why),
    };
    let jury = jury.map(|jury| assess(&case, &answers, jury));
    if [&verdict].into_iter().chain(&jury).any(|(outcome, _)| *outcome == Outcome::WrongAnswer) {
        for (rules, answer) in &answers {
            rules.confirm(&case, answer).map_err(Error::msg)?;
        }
    }
    if let Some((outcome, why)) = jury {
        ensure!(outcome == Outcome::Accepted, "the jury's answer is wrong: {why}");
    }
    Ok(verdict)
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
    fn reports(&self, outcome: Outcome, message: &str) -> Vec<(PathBuf, String)> {
        match (self.protocol, &self.answer, &self.report) {
            (Protocol::Kattis, Some(folder), _) => {
                let error = (outcome == Outcome::Fail).then_some("judgeerror.txt");
                let report = |name| (folder.join(name), format!("{}{message}\n", outcome.prefix()));
                ["judgemessage.txt"].into_iter().chain(error).map(report).collect()
            }
            (_, _, None) => Vec::new(),
            (_, _, Some(path)) if self.flags.is_empty() => vec![(path.clone(), message.into())],
            (_, _, Some(path)) => vec![(path.clone(), xml(outcome, message))],
        }
    }

    fn write_report(&self, path: &Path, text: &str) -> Result<()> {
        // A judge may create the report file beforehand, so refuse only to overwrite our own inputs.
        let real = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
        let is_read = real(path)
            .is_some_and(|report| self.files().filter_map(real).any(|file| file == report));
        ensure!(!is_read, "the report would overwrite {}", printable(path));
        fs::write(path, text).with_context(|| format!("cannot write {}", printable(path)))
    }
}

fn xml(outcome: Outcome, message: &str) -> String {
    let outcome = match outcome {
        Outcome::Accepted => "accepted",
        Outcome::WrongAnswer => "wrong-answer",
        Outcome::WrongFormat => "presentation-error",
        Outcome::Fail => "fail",
    };
    let escaped = message.chars().map(|c| match c {
        '&' | '<' | '>' | '"' | '\u{7F}'.. => format!("&#{};", u32::from(c)),
        ..' ' => " ".into(),
        _ => c.to_string(),
    });
    let message: String = escaped.collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{message}</result>\n"
    )
}
