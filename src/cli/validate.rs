//! `chainfall validate`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::options::{Judged, with_puzzle};
use super::protocol::{Outcome, Protocol, TestGroup, read_bounded};
use crate::differential::output;
use crate::{Puzzle, input};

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

/// The first thing wrong with a text, and its line. A case has one right text: the one it displays as.
fn flaw<P: Puzzle>(_puzzle: P, text: &[u8]) -> Option<String> {
    let case = match input::read_single::<P>(text) {
        Ok(case) => case,
        Err(error) => return Some(error.to_string()),
    };
    let whole = case.to_string();
    // Under the tsu rules, an empty 13th row may be left out.
    let short = whole.strip_prefix("......\n").filter(|short| short.as_bytes() == text);
    let proper = short.unwrap_or(&whole).as_bytes();
    if text == proper {
        let left_out = usize::from(short.is_some());
        return P::breach(&case)
            .map(|breach| format!("line {}: {}", breach.line - left_out, breach.cause));
    }
    let same = text.iter().zip(proper).take_while(|(a, b)| a == b).count();
    let lines: Vec<&[u8]> = text[..same].split(|&byte| byte == b'\n').collect();
    let (line, column) = (lines.len(), lines[lines.len() - 1].len() + 1);
    let (expected, found) = (describe(&proper[same..]), describe(&text[same..]));
    Some(format!("line {line}, column {column}: expected {expected}, found {found}"))
}

/// Names the first character.
fn describe(text: &[u8]) -> String {
    match text {
        [] => "the end of the file".into(),
        [b'\n', ..] => "a line end (LF)".into(),
        [b'\r', ..] => "a carriage return (CR)".into(),
        [b' ', ..] => "a space".into(),
        [b'\t', ..] => "a tab".into(),
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte-order mark".into(),
        _ => format!("\"{}\"", output::shown(&text[..1], 1)),
    }
}
