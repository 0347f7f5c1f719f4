//! The commands that repeat a failure.

use std::ffi::OsString;

use crate::judging::report::{Cause, Failure, Report};
use crate::program::shell;

/// A longer sequence is not spelt out as a command.
const MOST_COMMAND_CASES: usize = 100;

/// `can_be_piped` says that the program gets its input from a shell's pipe just as it does here.
pub(super) fn commands(report: &Report, can_be_piped: bool) -> Vec<String> {
    let Some(failure) = &report.failure else { return Vec::new() };
    let piped =
        feed(failure).filter(|_| can_be_piped).map(|feed| shell::pipe(&feed, &report.program));
    let again = format!("chainfall {}", shell_words(&without_page(std::env::args_os().skip(1))));
    piped.into_iter().chain([again]).collect()
}

/// The arguments without `--html`, whose file exists by now.
fn without_page(mut words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        match word.as_encoded_bytes() {
            b"--" => kept.extend([word].into_iter().chain(&mut words)),
            b"--html" => drop(words.next()),
            other if other.starts_with(b"--html=") => {}
            _ => kept.push(word),
        }
    }
    kept
}

/// A shell command that prints the failing input, unless that would be very long.
fn feed(failure: &Failure) -> Option<String> {
    let copies = |same: &[String]| match same {
        [text] => shell::print(text),
        _ => shell::print_copies(same[0].trim_end(), same.len()),
    };
    let mut commands: Vec<String> = failure.sequence.chunk_by(String::eq).map(copies).collect();
    if failure.cause == Some(Cause::MissingFlush) {
        // The input must stay open for the wait to show.
        commands.push("sleep 5".into());
    }
    match &commands[..] {
        [command] => Some(command.clone()),
        _ if commands.len() > MOST_COMMAND_CASES => None,
        _ => Some(shell::group(&commands)),
    }
}

/// Joins the words, quoted for this system's shell.
pub(super) fn shell_words(words: &[OsString]) -> String {
    words.iter().map(|word| shell::quoted(word)).collect::<Vec<_>>().join(" ")
}
