//! The commands that repeat a failure.

use std::ffi::OsString;

use super::Args;
use crate::verify::standard::{Standard, case_line};
use crate::verify::stress::{Cause, Failure};
use crate::verify::{Verified, output};

/// A longer sequence is not spelt out as a command.
const MOST_COMMAND_CASES: usize = 100;

pub(super) fn commands<P: Verified>(
    standard: Standard<P>,
    failure: &Failure<P>,
    args: &Args,
) -> String {
    let command = shell_words(args.command.iter().cloned());
    let mut text = String::from("\nTo reproduce:\n");
    if let Some(feed) = feed(standard, failure).filter(|_| args.input_file.is_none()) {
        text += &format!("{feed} | {command}\n");
    }
    text + &format!("chainfall {}\n", shell_words(std::env::args_os().skip(1)))
}

/// A shell command that prints the failing input, unless that would be very long.
fn feed<P: Verified>(standard: Standard<P>, failure: &Failure<P>) -> Option<String> {
    let printf = |text: String| format!("printf '{}'", text.replace('\n', "\\n"));
    if !standard.is_persistent {
        return Some(printf(failure.question.case.to_string()));
    }
    let cases = sequence(failure);
    let copies = |same: &[String]| match same {
        [line] => printf(format!("{line}\n")),
        _ => format!("yes '{}' | head -n {}", same[0], same.len()),
    };
    let mut commands: Vec<String> = cases.chunk_by(String::eq).map(copies).collect();
    if failure.cause == Some(Cause::MissingFlush) {
        // The input must stay open for the wait to show.
        commands.push("sleep 5".into());
    }
    match &commands[..] {
        [command] => Some(command.clone()),
        _ if commands.len() > MOST_COMMAND_CASES => None,
        _ => Some(format!("{{ {}; }}", commands.join("; "))),
    }
}

/// The lines that make a persistent program fail.
pub(super) fn sequence<P: Verified>(failure: &Failure<P>) -> Vec<String> {
    failure.earlier.iter().chain([&failure.question.case]).map(case_line).collect()
}

/// Joins the words, quoted for a POSIX shell.
fn shell_words(words: impl Iterator<Item = OsString>) -> String {
    let words: Vec<_> =
        words.map(|word| output::shown(word.as_encoded_bytes(), usize::MAX)).collect();
    shlex::try_join(words.iter().map(String::as_str)).expect("a NUL has been escaped")
}
