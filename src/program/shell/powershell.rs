//! Writing commands for PowerShell.

use std::ffi::OsStr;

use crate::format::printable;

/// The quotes are double, so that `cmd` reads any usual word in the same way.
pub fn quoted(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    // PowerShell splits an option such as `-Dx.y` at its dot or its colon.
    let marks = if text.starts_with('-') { "-_=" } else { r"-_=./\:+" };
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        return text.into();
    }
    let spelt = text.chars().map(|c| match c {
        '$' | '`' | '"' | '\u{201C}'..='\u{201E}' => format!("`{c}"),
        _ if printable(c.to_string()) == c.to_string() => c.into(),
        _ => format!("$([char]{})", u32::from(c)),
    });
    format!("\"{}\"", spelt.collect::<String>())
}

/// A command that prints the text of a case.
pub fn print(text: &str) -> String {
    text.lines().map(|line| format!("'{line}'")).collect::<Vec<_>>().join(",")
}

pub fn print_copies(line: &str, copies: usize) -> String {
    format!("@('{line}') * {copies}")
}

/// One command that runs these in turn.
pub fn group(commands: &[String]) -> String {
    format!("& {{ {} }}", commands.join("; "))
}

/// Without `&`, a program's name in quotes would be a string.
pub fn pipe(from: &str, to: &str) -> String {
    format!("{from} | & {to}")
}
