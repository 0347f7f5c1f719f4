use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::input::read_case;
use super::options::{Judged, with_puzzle};
use super::protocol::{Protocol, TestGroup, read_bounded};
use crate::verify::Verified;
use crate::verify::judge::{self, Outcome};

/// Hold an input to the contest's format and guarantees
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall validate mayan test/*.in
  chainfall validate puyo --protocol kattis < puyo001.in")]
pub(super) struct Args {
    #[command(flatten)]
    judged: Judged,
    /// The inputs, one a file [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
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
    let chosen = args.judged.chosen()?;
    let standard_input = args.files.is_empty().then_some(Path::new("-"));
    let mut outcome = Outcome::Accepted;
    for path in args.files.iter().map(PathBuf::as_path).chain(standard_input) {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "stdin".into() } else { path.to_string_lossy() };
        let text = if is_stdin {
            read_bounded(Ok(io::stdin()), &name)
        } else {
            read_bounded(File::open(path), &name)
        }?;
        if let Some(flaw) = with_puzzle!(chosen, |puzzle| flaw(puzzle, &text)) {
            Outcome::Fail.announce(&format!("{name}, {flaw}"));
            outcome = if args.protocol == Protocol::Kattis {
                Outcome::WrongFormat
            } else {
                Outcome::Fail
            };
        }
    }
    Ok(outcome.code(args.protocol))
}

fn flaw<P: Verified>(_puzzle: P, text: &[u8]) -> Option<String> {
    match read_case::<P>(text) {
        Ok(case) => judge::flaw::<P>(&case, text),
        Err(error) => Some(error.to_string()),
    }
}
