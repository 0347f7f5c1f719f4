use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::input::read_case;
use super::options::RulesArgs;
use super::protocol::{Protocol, TestGroup, read_bounded, refuse_options};
use crate::format::printable;
use crate::judging::judge::{self, Status};
use crate::judging::rules::Judged;
use crate::with_rules;

/// Check an input against the contest's format and guarantees
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall validate mayan test/*.in
  chainfall validate puyo --protocol kattis < puyo001.in")]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The inputs, one a file; for kattis, a package's own arguments are not used [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also accept CRLF, and blanks at the end of a line
    #[arg(long)]
    lenient: bool,
    /// Whose exit codes to follow
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _group: TestGroup,
    /// Accepted for testlib's callers, and not used
    #[arg(
        long = "testCase",
        value_name = "VALUE",
        visible_aliases = ["testOverviewLogFileName", "testMarkupFileName", "testCaseFileName"]
    )]
    _unused: Vec<String>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    let chosen = args.rules.chosen()?;
    let mut paths: Vec<&Path> = args.files.iter().map(PathBuf::as_path).collect();
    if args.protocol == Protocol::Kattis {
        paths.retain(|path| is_meant_as_input(path));
    }
    refuse_options(paths.iter().copied())?;
    if paths.is_empty() {
        paths.push(Path::new("-"));
    }
    let mut status = Status::Accepted;
    for path in paths {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "stdin".into() } else { printable(path) };
        let text = if is_stdin {
            read_bounded(Ok(io::stdin()), &name)
        } else {
            read_bounded(File::open(path), &name)
        }?;
        if let Some(flaw) = with_rules!(chosen, |puzzle| flaw(puzzle, &text, args.lenient)) {
            Status::Fail.announce(&format!("{name}, {flaw}"));
            status =
                if args.protocol == Protocol::Kattis { Status::WrongFormat } else { Status::Fail };
        }
    }
    Ok(status.code(args.protocol))
}

/// Tells an input, even a missing one, from a package's argument such as `n=5` or `--small`.
fn is_meant_as_input(path: &Path) -> bool {
    path == Path::new("-")
        || path.exists() && !path.is_dir()
        || path.extension().is_some_and(|ending| ending == "in" || ending == "txt")
}

fn flaw<P: Judged>(_puzzle: P, text: &[u8], is_lenient: bool) -> Option<String> {
    let (case, notes) = match read_case::<P>(text) {
        Ok(read) => read,
        Err(error) => return Some(error.to_string()),
    };
    let Some(flaw) = judge::flaw::<P>(&case, &judge::with_plain_line_ends(text)) else {
        let flaw = judge::flaw::<P>(&case, text).filter(|_| !is_lenient)?;
        return Some(flaw + "; --lenient accepts this");
    };
    Some(notes.iter().fold(flaw, |flaw, note| format!("{flaw}; note: {note}")))
}
