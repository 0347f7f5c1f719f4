//! The commands that repeat a failure.

use std::ffi::OsString;

use super::outcome::Outcome;
use crate::program::shell;
use crate::verify::Verified;
use crate::verify::standard::{Standard, case_line};
use crate::verify::stress::{Cause, Failure};

/// A longer sequence is not spelt out as a command.
const MOST_COMMAND_CASES: usize = 100;

pub(super) fn commands<P: Verified>(outcome: &Outcome<P>) -> String {
    let Some(failure) = &outcome.report.failure else { return String::new() };
    let mut text = format!("\nTo reproduce{}:\n", shell::REMARK);
    if let Some(feed) = feed(outcome.report.standard, failure).filter(|_| outcome.is_plain_command)
    {
        text += &(shell::pipe(&feed, &outcome.name) + "\n");
    }
    text + &format!("chainfall {}\n", shell_words(&without_page(std::env::args_os().skip(1))))
}

/// The arguments less `--html`, whose file exists by now.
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
fn feed<P: Verified>(standard: Standard<P>, failure: &Failure<P>) -> Option<String> {
    if !standard.is_persistent {
        return Some(shell::print(&failure.question.input()));
    }
    let cases = sequence(failure);
    let copies = |same: &[String]| match same {
        [line] => shell::print(&format!("{line}\n")),
        _ => shell::print_copies(&same[0], same.len()),
    };
    let mut commands: Vec<String> = cases.chunk_by(String::eq).map(copies).collect();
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

/// The lines that make a persistent program fail.
pub(super) fn sequence<P: Verified>(failure: &Failure<P>) -> Vec<String> {
    failure.earlier.iter().chain([&failure.question.case]).map(case_line).collect()
}

/// Joins the words, quoted for this system's shell.
pub(super) fn shell_words(words: &[OsString]) -> String {
    words.iter().map(|word| shell::quoted(word)).collect::<Vec<_>>().join(" ")
}
