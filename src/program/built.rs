//! A source that has been built into a program.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::build::{Compiled, Compiler};
use super::executable::Executable;
use super::folder::Layout;
use super::languages::Language;
use super::running::Limits;
use super::source::Source;
use super::toolchain::{self, Toolchain};
use super::workspace::Workspace;
use super::{environment, java, names};
use crate::format::printable;
use crate::judging::output;
use crate::judging::run::{Ending, Run, Stop};
use crate::words::say;

/// With less room than this in the temporary folder, a compiler or a program may fail for lack of it.
const LEAST_ROOM: usize = 8 << 20;
const TIME_FOR_TRIVIAL_PROGRAM: Duration = Duration::from_secs(30);

pub struct Built<'a> {
    pub(super) source: Source,
    pub(super) compiler: Compiler<'a>,
    pub(super) compiled: Compiled,
    pub(super) executable: Executable<'a>,
    /// The files that the source may open.
    pub(super) file_names: Option<Vec<String>>,
}

impl<'a> Built<'a> {
    /// The program, or else what the compiler said.
    pub fn new(
        source: Source,
        puzzle: &str,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Result<Result<Self, String>, Stop> {
        let language = source.language;
        let built = Self::build(source, puzzle, memory_mib, workspace)?;
        if built.is_err() {
            check_room(workspace)?;
            check_tools(language, workspace)?;
        }
        Ok(built)
    }

    fn build(
        mut source: Source,
        puzzle: &str,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Result<Result<Self, String>, Stop> {
        let compiler = Compiler { toolchain: Toolchain::find(&source, workspace)?, workspace };
        let compiled = match compiler.build(&mut source)? {
            Ok(compiled) => compiled,
            Err(message) => return Ok(Err(message)),
        };
        // A garbage collector must know the limit to keep within it. The runtime needs the rest.
        let heap = memory_mib.saturating_sub(64).max(memory_mib / 2).max(16).to_string();
        let (mut words, mut scripts) = (Vec::<OsString>::new(), Vec::new());
        for word in source.language.run.split(' ') {
            words.push(match word {
                "{program}" => compiled.program.clone().into(),
                "{printed}" => compiled.printed.clone().into(),
                "{script}" => {
                    let names =
                        source.files.iter().flat_map(|file| file.copy.strip_prefix(&source.folder));
                    scripts.extend(names.map(Path::to_owned));
                    Path::new(".").join(&scripts[0]).into()
                }
                "{class}" => match java::main_class(&compiled.program, &source.main().copy) {
                    Some(class) => class.into(),
                    None => {
                        return Ok(Err(
                            say!("no-main-method", file = source.main().name).to_string()
                        ));
                    }
                },
                _ if words.is_empty() => compiler.toolchain.runner(&source, word)?.into(),
                _ => word.replace("{heap}", &heap).into(),
            });
        }
        let text = source.text();
        let guesses = names::may_open_files(&text).then(|| names::in_source(&text, puzzle));
        let file_names = guesses.map(|guesses| names::creatable(&guesses, &scripts));
        let mut environment = environment::for_source(workspace.is_confined);
        environment.push(("GOMEMLIMIT".into(), (heap + "MiB").into()));
        let executable = Executable {
            words,
            environment,
            layout: Some(Layout::new(
                file_names.as_deref().unwrap_or_default(),
                &source.folder,
                scripts,
            )),
            sandbox: compiler.toolchain.sandbox(workspace, false),
            limits: Limits { heap_error: source.language.heap_error, ..Limits::new(memory_mib) },
            workspace,
        };
        Ok(Ok(Self { source, compiler, compiled, executable, file_names }))
    }
}

pub(super) fn check_room(workspace: &Workspace<'_>) -> Result<(), Stop> {
    let file = tempfile::tempfile_in(workspace.path());
    let written = file.and_then(|mut file| file.write_all(&vec![1; LEAST_ROOM]));
    let folder = printable(workspace.path().with_file_name(""));
    written.map_err(|error| say!("no-room", folder, error).into())
}

/// Fails if the language's simplest program fails too. The fault is then the machine's.
pub(super) fn check_tools(
    language: &'static Language,
    workspace: &Workspace<'_>,
) -> Result<(), Stop> {
    let cause = match Built::build(Source::trivial(language, workspace), "", 2048, workspace)? {
        Ok(built) => match built.executable.run("", None, TIME_FOR_TRIVIAL_PROGRAM)? {
            Run { ending: Ending::Finished, .. } => return Ok(()),
            Run { stdout, stderr, .. } => {
                output::shown([stdout, stderr].concat().trim_ascii(), 1000)
            }
        },
        Err(message) => message,
    };
    Err(toolchain::broken(language, &cause).into())
}
