//! A command that the user has given after `--`.

use std::ffi::OsString;
use std::time::Duration;

use super::executable::Executable;
use super::folder::Layout;
use super::running::Limits;
use super::workspace::Workspace;
use super::{environment, names, relocate};
use crate::judging::run::{Run, Stop};
use crate::judging::stress::persistent::process::{PersistentProgram, Process};
use crate::judging::stress::program::{Files, Program};

pub struct UserCommand<'a> {
    in_current_folder: Executable<'a>,
    needs_private_folder: bool,
    puzzle: &'static str,
}

impl<'a> UserCommand<'a> {
    pub fn new(
        words: &[OsString],
        puzzle: &'static str,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Self {
        let needs_private_folder = Self::needs_private_folder(words);
        let (words, limits) = (words.to_vec(), Limits::new(memory_mib));
        let in_current_folder = Executable {
            words,
            environment: environment::for_command(),
            layout: None,
            sandbox: None,
            limits,
            workspace,
        };
        Self { in_current_folder, needs_private_folder, puzzle }
    }

    /// Whether the command opens `dev/stdin` with no first slash, which only a private folder has.
    pub fn needs_private_folder(words: &[OsString]) -> bool {
        names::in_command(words).iter().any(|name| name == "dev/stdin")
    }

    fn executable(&self, files: Option<&Files>) -> Executable<'a> {
        let plain = self.in_current_folder.clone();
        if files.is_none() && !self.needs_private_folder {
            return plain;
        }
        let words = relocate::words(&plain.words, &files.cloned().unwrap_or_default());
        let environment = [plain.environment, relocate::environment(&plain.words)].concat();
        Executable { words, environment, layout: Some(Layout::default()), ..plain }
    }
}

impl Program for UserCommand<'_> {
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        self.executable(files).run(input, files, limit)
    }

    /// Only names with no folder are given, since `--input-file` takes no other.
    fn file_names(&self) -> Option<Vec<String>> {
        let guesses = [names::usual(self.puzzle), names::in_command(&self.in_current_folder.words)];
        let names = names::creatable(&guesses.concat(), &[]).into_iter();
        Some(names.filter(|name| !name.contains(std::path::is_separator)).collect())
    }
}

impl PersistentProgram for UserCommand<'_> {
    fn start(&self) -> Result<Box<dyn Process + '_>, Stop> {
        self.executable(None).start()
    }
}
