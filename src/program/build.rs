//! Running the compiler on a source, as a judge would.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::environment;
use super::executable::Executable;
use super::folder::Layout;
use super::languages::PYTHON_CHECK;
use super::running::Limits;
use super::source::Source;
use super::toolchain::{self, Toolchain};
use super::workspace::Workspace;
use crate::judging::output;
use crate::judging::run::{Ending, Run, Stop};
use crate::words::{Message, say};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY_MIB: u64 = 2048;
/// The most bytes shown of a compiler's messages. The first error matters most.
const SHOWN: usize = 3000;
/// Where Python is not installed, Windows's own `python` and the launcher `py` exit with these.
const NOT_INSTALLED: &[i32] = if cfg!(windows) { &[9009, 103] } else { &[] };

pub(super) struct Compiled {
    pub program: PathBuf,
    /// The compiler's standard output.
    pub printed: String,
    /// The arguments that worked, with the placeholders of [`Language`](super::Language).
    pub attempt: String,
}

pub(super) struct Compiler<'a> {
    pub toolchain: Toolchain,
    pub workspace: &'a Workspace<'a>,
}

impl Compiler<'_> {
    /// Tries each form and dialect until one builds. The inner error is what the compiler said.
    pub fn build(&self, source: &mut Source) -> Result<Result<Compiled, String>, Stop> {
        let has_others = source.files[1..].iter().any(|file| file.is_linked);
        let (program, mut messages) = (self.path(source, "program"), Vec::new());
        for form in source.forms() {
            source.write_copies(form)?;
            for build in source.language.builds() {
                // The main file comes first and alone, as on a judge.
                let alone = has_others.then(|| build.replace("{others}", ""));
                let mut stderr = Vec::new();
                for attempt in alone.into_iter().chain([build]) {
                    let run = self.run(source, &attempt, &[], "program")?;
                    let stopped = |why: Message| Ok(Err(why.to_string()));
                    match run.ending {
                        Ending::Finished => {
                            let printed = String::from_utf8_lossy(&run.stdout).into();
                            return Ok(Ok(Compiled { program, printed, attempt }));
                        }
                        Ending::TimedOut => {
                            return stopped(say!(
                                "compiler-timeout",
                                seconds = BUILD_TIME.as_secs()
                            ));
                        }
                        Ending::OutOfMemory(mib) => {
                            return stopped(say!("compiler-out-of-memory", mib));
                        }
                        Ending::Flooded => return stopped(say!("compiler-flooded")),
                        _ => stderr = run.stderr,
                    }
                }
                messages.push(shown_start(&source.with_users_names(&stderr)));
            }
        }
        // The dialect with the fewest errors is likely to be the author's. A message that names no file
        // is about the options, as when an old compiler does not know a dialect, or about the encoding.
        let rank = |message: &String| {
            let names_file = source.files.iter().any(|file| message.contains(&file.name));
            (!names_file || message.contains("decode"), message.matches("error").count())
        };
        Ok(Err(messages.into_iter().min_by_key(rank).unwrap_or_default()))
    }

    /// Runs the compiler with other arguments, and then `more`. Returns what it has made under this name.
    pub fn make(
        &self,
        source: &Source,
        arguments: &str,
        more: &[OsString],
        name: &str,
    ) -> Result<Option<PathBuf>, Stop> {
        let run = self.run(source, arguments, more, name)?;
        Ok((run.ending == Ending::Finished).then(|| self.path(source, name)))
    }

    fn path(&self, source: &Source, name: &str) -> PathBuf {
        let mut path = source.folder.clone().into_os_string();
        path.push(format!("-{name}{}", std::env::consts::EXE_SUFFIX));
        path.into()
    }

    fn arguments(
        &self,
        source: &Source,
        attempt: &str,
        name: &str,
    ) -> std::io::Result<Vec<OsString>> {
        let (program, mut arguments) = (self.path(source, name), Vec::<OsString>::new());
        for word in attempt.split_whitespace() {
            match word {
                "{source}" => arguments.push(source.main().copy.clone().into()),
                "{all}" => {
                    arguments.extend(source.files.iter().map(|file| file.copy.clone().into()))
                }
                "{others}" => {
                    let linked = source.files[1..].iter().filter(|file| file.is_linked);
                    arguments.extend(linked.map(|file| file.copy.clone().into()));
                }
                "{includes}" => {
                    let headers = self.workspace.path().join("include");
                    fs::create_dir_all(headers.join("bits"))?;
                    fs::write(headers.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
                    arguments.extend(["-idirafter".into(), headers.into()]);
                    let folders = source.files.iter().map(|file| file.copy.with_file_name(""));
                    let home = (!self.workspace.is_confined).then(|| source.home.clone());
                    arguments
                        .extend(folders.chain(home).flat_map(|it| ["-iquote".into(), it.into()]));
                }
                // JDK 8 does not create the folder.
                "{classes}" => {
                    arguments.push(fs::create_dir_all(&program).map(|()| program.clone().into())?)
                }
                "{program}" => arguments.push(program.clone().into()),
                "{python-check}" => arguments.push(PYTHON_CHECK.into()),
                _ => arguments.push(word.into()),
            }
        }
        Ok(arguments)
    }

    /// Runs the first of the language's compilers that is really installed.
    fn run(
        &self,
        source: &Source,
        attempt: &str,
        more: &[OsString],
        name: &str,
    ) -> Result<Run, Stop> {
        let Self { toolchain, workspace } = self;
        let arguments = self.arguments(source, attempt, name);
        let arguments = arguments
            .map_err(|error| say!("cannot-copy-source", file = source.main().name, error))?;
        let mut environment = environment::for_source(workspace.is_confined);
        // A compiler that is killed leaves its temporary files behind.
        environment
            .push((if cfg!(windows) { "TMP" } else { "TMPDIR" }.into(), workspace.path().into()));
        if workspace.is_confined {
            environment.extend([
                ("HOME".into(), workspace.path().into()),
                ("CGO_ENABLED".into(), "0".into()),
            ]);
        }
        for command in &toolchain.compilers {
            let compiler = Executable {
                words: [&command[..], &arguments, more].concat(),
                environment: environment.clone(),
                layout: Some(Layout::default()),
                sandbox: toolchain.sandbox(workspace, true),
                limits: Limits::new(BUILD_MEMORY_MIB),
                workspace,
            };
            let run = compiler.run("", None, BUILD_TIME)?;
            if !matches!(run.ending, Ending::Exited(code) if NOT_INSTALLED.contains(&code)) {
                return Ok(run);
            }
        }
        Err(toolchain::missing(source, &source.language.tools.join(" / ")))
    }
}

fn shown_start(messages: &[u8]) -> String {
    if messages.is_empty() {
        return say!("compiler-failed").to_string();
    }
    let start = &messages[..messages.len().min(SHOWN)];
    let cut = if start.len() < messages.len() { " [...]" } else { "" };
    output::shown(start.trim_ascii_end(), SHOWN) + cut
}
