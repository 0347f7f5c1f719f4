//! The command line, with one module per command.

mod case_folder;
mod check;
mod generate;
mod grade;
mod input;
mod judge;
mod manual;
mod options;
mod protocol;
mod solve;
mod stress;
mod validate;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::format::printable;
use crate::format::scene::Scene;
use crate::lanes::Backend;
use crate::render::layout::Paint;
use crate::render::terminal;
use crate::words::Language;

/// How a command ends. `judge` and `validate` use the contest tools' codes instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Done = 0,
    Disagreement = 1,
    BadInput = 2,
    OutOfTime = 3,
    /// What shells report for a command that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Fast, cross-checked engines and test tools for Puyo (BOJ 11559) and Mayan (NOIP 2011)
#[derive(Parser)]
#[command(
    name = "chainfall",
    after_help = "\
Examples:
  chainfall puyo --trace text field.txt
  chainfall stress puyo solution.py

Exit codes: 0 done, 1 a wrong answer, 2 bad usage or input, 3 out of time.
CHAINFALL_BACKEND=portable|avx2|avx512|neon forces a back end."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of reports, pages and input errors [default: the locale's]
    #[arg(long, global = true, value_enum, value_name = "LANGUAGE")]
    lang: Option<Language>,
}

impl Cli {
    /// What other programs read is always in English: JSON, and the messages for a judge.
    fn language(&self) -> Language {
        match &self.command {
            Command::Judge(_) | Command::Validate(_) => Language::En,
            Command::Stress(args) if args.json => Language::En,
            Command::Grade(args) if args.json => Language::En,
            _ => self
                .lang
                .or_else(|| {
                    Language::from_str(sys_locale::get_locale()?.split('-').next()?, true).ok()
                })
                .unwrap_or_default(),
        }
    }
}

#[derive(Subcommand)]
enum Command {
    Puyo(solve::PuyoArgs),
    Mayan(solve::MayanArgs),
    Game(solve::GameArgs),
    Stress(stress::Args),
    Grade(grade::Args),
    Check(check::Args),
    Gen(generate::Args),
    Judge(judge::Args),
    Validate(validate::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if let Some(code) = crate::program::serve_as_helper() {
        return code;
    }
    run().unwrap_or_else(|error| {
        let is_closed_pipe = error
            .downcast_ref::<io::Error>()
            .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe);
        if is_closed_pipe {
            return Exit::Done.into();
        }
        if protocol::is_in_force() {
            return protocol::fail(&format!("{error:#}"));
        }
        tell(&format!("{error:#}"));
        Exit::BadInput.into()
    })
}

fn run() -> anyhow::Result<ExitCode> {
    let backend = Backend::requested().map_err(anyhow::Error::msg)?;
    let version: &str = format!("{} ({backend} back end)", env!("CARGO_PKG_VERSION")).leak();
    let command = Cli::command().version(version);
    let words = match protocol::is_in_force() {
        true => protocol::options_first(&command, std::env::args_os()),
        false => std::env::args_os().collect(),
    };
    let matches = match command.try_get_matches_from(words).map_err(with_printable_words) {
        Err(error) if error.use_stderr() && protocol::is_in_force() => {
            return Ok(protocol::fail(&error.to_string()));
        }
        parsed => parsed.unwrap_or_else(|error| error.exit()),
    };
    let cli = Cli::from_arg_matches(&matches)?;
    cli.language().choose();
    match cli.command {
        Command::Puyo(args) => solve::puyo(args),
        Command::Mayan(args) => solve::mayan(args),
        Command::Game(args) => solve::game(args),
        Command::Stress(args) => stress::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Check(args) => check::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
    }
}

/// A usage error quotes the word at fault, which may be a file's name.
fn with_printable_words(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(word)) = error.get(kind) {
            error.insert(kind, ContextValue::String(printable(word)));
        }
    }
    error
}

/// Prints a note or an error.
fn tell(message: &str) {
    // A closed standard error is no reason to stop answering.
    let _ = writeln!(io::stderr(), "chainfall: {message}");
}

/// How to dress a board's cells for standard output.
fn paint() -> Paint {
    terminal::paint(io::stdout().is_terminal() && console::colors_enabled())
}

/// A trace for standard output: side by side at a terminal, or else plain.
fn scene_text(scene: &Scene) -> String {
    if !io::stdout().is_terminal() {
        return scene.to_string();
    }
    let (_, columns) = console::Term::stdout().size();
    terminal::side_by_side(scene, columns.into(), console::colors_enabled())
}
