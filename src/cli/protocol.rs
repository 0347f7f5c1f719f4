//! How contest systems expect a checker or a validator to answer.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Command;

use crate::format::printable;
use crate::judging::judge::{MOST_BYTES, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Protocol {
    /// Exit 0, 1, 2 or 3, as for Polygon, Hydro and oj
    #[default]
    Testlib,
    /// Exit 42 or 43, as for Kattis and DOMjudge
    Kattis,
}

/// Arguments that testlib's callers pass to checkers and validators.
#[derive(clap::Args)]
pub(super) struct TestGroup {
    /// Accepted for testlib's callers, and not used
    #[arg(long, value_name = "S")]
    testset: Option<String>,
    /// Accepted for testlib's callers, and not used
    #[arg(long, value_name = "G")]
    group: Option<String>,
}

impl Status {
    pub(super) const ALL: [Self; 4] =
        [Self::Accepted, Self::WrongAnswer, Self::WrongFormat, Self::Fail];

    /// The start of the message. Some judges read the verdict from it, not from the exit code.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Accepted => "ok ",
            Self::WrongAnswer => "wrong answer ",
            Self::WrongFormat => "wrong output format ",
            Self::Fail => "FAIL ",
        }
    }

    pub(super) fn code(self, protocol: Protocol) -> ExitCode {
        match (protocol, self) {
            (Protocol::Kattis, Self::Accepted) => 42.into(),
            (Protocol::Kattis, Self::WrongAnswer | Self::WrongFormat) => 43.into(),
            _ => (self as u8).into(),
        }
    }

    pub(super) fn announce(self, message: &str) {
        // If standard error is closed, the exit code still gives the verdict.
        let _ = writeln!(io::stderr(), "{}{message}", self.prefix());
    }
}

/// Whether the command is `judge` or `validate`, which must use the contest tools' exit codes.
pub(super) fn is_in_force() -> bool {
    std::env::args_os().nth(1).is_some_and(|command| command == "judge" || command == "validate")
}

/// The arguments of `judge` or `validate`, with the options that the command knows moved ahead of
/// a `--`. Contest systems put options anywhere, among words of their own such as `-appes`.
pub(super) fn options_first(
    cli: &Command,
    mut words: impl Iterator<Item = OsString>,
) -> Vec<OsString> {
    let mut options: Vec<_> = words.by_ref().take(2).collect();
    let command = cli.find_subcommand(&options[1]).expect("the caller found the command");
    let mut others = vec![OsString::from("--")];
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        let name = text.strip_prefix("--").and_then(|rest| rest.split('=').next());
        let known = command.get_arguments().find(|argument| {
            let mut names = argument.get_long_and_visible_aliases().into_iter().flatten();
            names.any(|known| Some(known) == name)
        });
        if text == "--" {
            others.extend(words.by_ref());
        } else if known.is_some() || text == "-h" || text == "--help" {
            options.push(word);
            if known.is_some_and(|known| known.get_action().takes_values()) && !text.contains('=') {
                options.extend(words.next());
            }
        } else {
            others.push(word);
        }
    }
    [options, others].concat()
}

/// Refuses an unknown option that [`options_first`] has left among the files.
pub(super) fn refuse_options<'a>(mut files: impl Iterator<Item = &'a Path>) -> Result<()> {
    let is_option = |file: &&Path| {
        matches!(file.as_os_str().as_encoded_bytes(), [b'-', _, ..]) && !file.exists()
    };
    match files.find(is_option) {
        Some(option) => bail!("unknown option {}", printable(option)),
        None => Ok(()),
    }
}

/// Ends with testlib's FAIL. Our usual exit code 2 would blame the contestant's output format.
pub(super) fn fail(message: &str) -> ExitCode {
    Status::Fail.announce(message.trim_end());
    Status::Fail.code(Protocol::Testlib)
}

/// Reads at most [`MOST_BYTES`] + 1 bytes, so that the caller can detect an oversized input.
pub(super) fn read_bounded(
    source: io::Result<impl Read>,
    name: impl std::fmt::Display,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {name}"))?;
    Ok(bytes)
}
