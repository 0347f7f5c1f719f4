//! Writing commands for a POSIX shell.

use std::ffi::OsStr;

use crate::format::printable;

/// What is unsafe to print is left to `printf`.
pub fn quoted(word: &OsStr) -> String {
    match word.to_str() {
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
    }
}

/// A command that prints the text of a case.
pub fn print(text: &str) -> String {
    format!("printf '{}'", text.replace('\n', "\\n"))
}

pub fn print_copies(line: &str, copies: usize) -> String {
    format!("yes '{line}' | head -n {copies}")
}

/// One command that runs these in turn.
pub fn group(commands: &[String]) -> String {
    format!("{{ {}; }}", commands.join("; "))
}

pub fn pipe(from: &str, to: &str) -> String {
    format!("{from} | {to}")
}
