//! A source that has been built into a program.

use std::ffi::OsString;
use std::time::Duration;

use super::build::{compile, find_tool};
use super::executable::Executable;
use super::folder::Layout;
use super::running::Limits;
use super::source::Source;
use super::workspace::Workspace;
use super::{java, names, sanitize};
use crate::format::printable;
use crate::judging::report::Report;
use crate::judging::run::{Run, Stop};
use crate::judging::stress::persistent::process::{PersistentProgram, Process};
use crate::judging::stress::program::{Files, Program};
use crate::words::say;

pub struct Built<'a> {
    source: Source,
    executable: Executable<'a>,
    /// The files that the source may open.
    file_names: Option<Vec<String>>,
}

impl<'a> Built<'a> {
    /// The program, or else what the compiler said.
    pub fn new(
        source: Source,
        puzzle: &str,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Result<Result<Self, String>, Stop> {
        let compiled = match compile(&source, "program", "", workspace)? {
            Ok(compiled) => compiled,
            Err(message) => return Ok(Err(message)),
        };
        // A garbage collector must know the limit to keep within it. The runtime needs the rest.
        let heap = memory_mib.saturating_sub(64).max(memory_mib / 2).max(16).to_string();
        let (mut words, mut script) = (Vec::<OsString>::new(), None);
        for word in source.language.run.split(' ') {
            words.push(match word {
                "{program}" => compiled.program.clone().into(),
                "{printed}" => compiled.printed.clone().into(),
                "{script}" => {
                    script.insert(source.copy.clone()).file_name().unwrap_or_default().into()
                }
                "{class}" => match java::main_class(&compiled.program, &source.copy) {
                    Some(class) => class.into(),
                    None => return Ok(Err(say!("no-main-method", file = source.name).to_string())),
                },
                _ if words.is_empty() => find_tool(&source, word)?.into(),
                _ => word.replace("{heap}", &heap).into(),
            });
        }
        let guesses =
            names::may_open_files(&source.text).then(|| names::in_source(&source.text, puzzle));
        let file_names = guesses.map(|guesses| names::creatable(&guesses, script.as_deref()));
        let executable = Executable {
            words,
            environment: vec![("ONLINE_JUDGE", "1".into()), ("GOMEMLIMIT", (heap + "MiB").into())],
            layout: Some(Layout::new(file_names.as_deref().unwrap_or_default(), script)),
            limits: Limits { heap_error: source.language.heap_error, ..Limits::new(memory_mib) },
            workspace,
        };
        Ok(Ok(Self { source, executable, file_names }))
    }
}

impl Program for Built<'_> {
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        self.executable.run(input, files, limit)
    }

    fn file_names(&self) -> Option<Vec<String>> {
        self.file_names.clone()
    }

    fn inspect(&self, files: Option<&Files>, report: &mut Report) -> Result<(), Stop> {
        let Some(failure) = &mut report.failure else { return Ok(()) };
        failure.run.stderr = self.source.with_users_name(&failure.run.stderr);
        let (input, limit) = (failure.sequence.concat(), report.settings.time_limit);
        failure.sanitizer =
            sanitize::first_fault(&self.source, &self.executable, &input, files, limit)?;
        let absolute = names::absolute_in_source(&self.source.text).map(printable);
        let absolute =
            absolute.filter(|_| !failure.run.has_read_stdin && !report.settings.is_persistent);
        report.findings.extend(absolute.map(|file| say!("names-absolute-file", file)));
        Ok(())
    }
}

impl PersistentProgram for Built<'_> {
    fn start(&self) -> Result<Box<dyn Process + '_>, Stop> {
        self.executable.start()
    }
}
