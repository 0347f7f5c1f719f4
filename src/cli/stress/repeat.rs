//! The commands that repeat a failure.

use std::ffi::OsString;

use super::outcome::Outcome;
use crate::format::printable;
use crate::verify::Verified;
use crate::verify::standard::{Standard, case_line};
use crate::verify::stress::{Cause, Failure};

/// A longer sequence is not spelt out as a command.
const MOST_COMMAND_CASES: usize = 100;

pub(super) fn commands<P: Verified>(outcome: &Outcome<P>) -> String {
    let Some(failure) = &outcome.report.failure else { return String::new() };
    let mut text = String::from("\nTo reproduce:\n");
    if let Some(feed) = feed(outcome.report.standard, failure).filter(|_| outcome.is_plain_command)
    {
        text += &format!("{feed} | {}\n", outcome.name);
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
    let printf = |text: String| format!("printf '{}'", text.replace('\n', "\\n"));
    if !standard.is_persistent {
        return Some(printf(failure.question.input()));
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

/// Joins the words, quoted for a POSIX shell. What is unsafe to print is left to `printf`.
pub(super) fn shell_words(words: &[OsString]) -> String {
    let quoted = |word: &OsString| match word.to_str() {
        Some(text) if text.split(['\n', '\t']).all(|part| printable(part) == part) => {
            shlex::try_quote(text).expect("it has no NUL").into_owned()
        }
        _ => {
            let spelt = word.as_encoded_bytes().iter().map(|&byte| match byte {
                b'.' | b'/' | b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' => char::from(byte).into(),
                _ => format!("\\{byte:03o}"),
            });
            format!("\"$(printf '{}')\"", spelt.collect::<String>())
        }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}
