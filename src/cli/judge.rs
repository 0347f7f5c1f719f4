use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, bail, ensure};

use super::input::read_case_file;
use super::options::{Judged, with_puzzle};
use super::protocol::{Protocol, TestGroup, read_bounded};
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
    #[arg(allow_hyphen_values = true)]
    report: Option<PathBuf>,
    /// -appes makes the report XML; for kattis, all after the folder is not used
    #[arg(allow_hyphen_values = true)]
    flags: Vec<String>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    let (outcome, message) =
        judge(&args).unwrap_or_else(|error| (Outcome::Fail, format!("{error:#}")));
    write_report(&args, outcome, &message)?;
    outcome.announce(&message);
    Ok(outcome.code(args.protocol))
}

fn judge(args: &Args) -> Result<(Outcome, String)> {
    let read = |path: &Path| read_bounded(File::open(path), path.display());
    let (printed, jury) = match args.protocol {
        Protocol::Testlib => (read(&args.output)?, args.answer.as_deref().map(read).transpose()?),
        Protocol::Kattis => {
            ensure!(args.answer.is_some(), "kattis needs INPUT ANSWER FEEDBACK_DIR");
            (read_bounded(Ok(io::stdin()), "standard input")?, Some(read(&args.output)?))
        }
    };
    with_puzzle!(args.judged.chosen()?, |puzzle| {
        judge_case(args.judged.standard(puzzle), &args.input, &printed, jury.as_deref())
    })
}

fn judge_case<P: Verified>(
    standard: Standard<P>,
    input: &Path,
    printed: &[u8],
    jury: Option<&[u8]>,
) -> Result<(Outcome, String)> {
    let case = read_case_file::<P>(input)?;
    // `assess` explains a wrong output under the last rule set, which allows the most moves.
    let answers: Vec<_> = standard.accepted().map(|rules| (rules, rules.expected(&case))).collect();
    let (verdict, jury) =
        (assess(&case, &answers, printed), jury.map(|jury| assess(&case, &answers, jury)));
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

fn write_report(args: &Args, outcome: Outcome, message: &str) -> Result<()> {
    let (path, text) = match (args.protocol, &args.answer, &args.report) {
        (Protocol::Kattis, Some(folder), _) => {
            (folder.join("judgemessage.txt"), format!("{}{message}\n", outcome.prefix()))
        }
        (_, _, None) => return Ok(()),
        (_, _, Some(path)) => {
            let name = path.to_string_lossy();
            ensure!(!name.starts_with('-'), "unknown option {name}");
            match &args.flags[..] {
                [] => (path.clone(), message.into()),
                [flag] if flag.eq_ignore_ascii_case("-appes") => {
                    (path.clone(), xml(outcome, message))
                }
                _ => bail!("expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]"),
            }
        }
    };
    // A judge may create the report file beforehand, so refuse only to overwrite our own inputs.
    let real = |path: &PathBuf| fs::canonicalize(path).ok().filter(|path| path.is_file());
    let mut read = [&args.input, &args.output].into_iter().chain(&args.answer).filter_map(real);
    let is_read = real(&path).is_some_and(|report| read.any(|file| file == report));
    ensure!(!is_read, "the report would overwrite {}", path.display());
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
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
