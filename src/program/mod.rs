//! Building and running a user's program, and cleaning up its processes and files.

mod folder;
mod habits;
mod java;
mod languages;
mod names;
mod relocate;
mod running;
mod sanitize;
#[cfg_attr(unix, path = "shell/posix.rs")]
#[cfg_attr(windows, path = "shell/powershell.rs")]
pub mod shell;
mod source;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod workspace;

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{ExitCode, Stdio};
use std::time::{Duration, Instant, SystemTime};

pub use self::folder::Files;
use self::folder::RunFolder;
pub use self::habits::Probes;
pub use self::languages::Language;
use self::running::{Invocation, Limits, Running};
pub use self::source::Source;
pub use self::system::{is_file_name, locate};
pub use self::workspace::Workspace;
use crate::format::printable;
use crate::verify::stress::persistent::Process;
use crate::verify::stress::{Ending, MOST_OUTPUT, Run, Stop};

/// How often a silent program's time limit, its files and Ctrl-C are looked at.
const POLL: Duration = Duration::from_millis(20);

/// Does a helper's work, if this process was started as one by [`Workspace`] or by a run.
pub fn serve_as_helper() -> Option<ExitCode> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let served =
        if words == [workspace::ROLE] { workspace::keep() } else { system::serve(&words)? };
    Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

#[derive(Clone)]
pub struct Program<'a> {
    words: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Without them, it runs in the current folder.
    files: Option<Files>,
    limits: Limits,
    /// What it was built from, unless it is a user's command.
    source: Option<&'a Source>,
    workspace: &'a Workspace<'a>,
}

impl<'a> Program<'a> {
    /// A user's command. With `files`, each run has a private folder.
    pub fn command(
        words: &[OsString],
        files: Option<Files>,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Self {
        let needs_folder = || names::in_command(words).iter().any(|name| name == "dev/stdin");
        let files = files.or_else(|| needs_folder().then(Files::default));
        let (words, limits) = (words.to_vec(), Limits::new(memory_mib));
        Self { words, environment: Vec::new(), files, limits, source: None, workspace }
    }

    /// Whether it is a command that gets its input from a pipe in a shell just as it does here.
    pub fn is_plain_command(&self) -> bool {
        self.files.is_none()
    }

    /// Its messages, with the user's name for its source in place of the private copy's.
    pub fn renamed(&self, messages: &[u8]) -> Vec<u8> {
        self.source.map_or_else(|| messages.into(), |source| source.renamed(messages))
    }

    /// Starts the program with its input open, for as many cases as the caller sends.
    pub fn start(&self) -> Result<Box<dyn Process + 'a>, Stop> {
        let folder = self.folder("").map_err(cannot_prepare)?;
        // The folder is removed with the workspace.
        let path = folder.map(RunFolder::keep);
        Ok(Box::new(self.spawn(Stdio::piped(), path.as_deref())?))
    }

    /// Runs the program once.
    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Stop> {
        self.watch(input, time_limit).map(Watched::judged)
    }

    fn watch(&self, input: &str, time_limit: Duration) -> Result<Watched, Stop> {
        let folder = self.folder(input).map_err(cannot_prepare)?;
        let (stdin, _name) = self.stdin(input).map_err(cannot_prepare)?;
        let shared = stdin.try_clone().map_err(cannot_prepare)?;
        let mut running = self.spawn(shared.into(), folder.as_ref().map(|it| it.path.as_path()))?;
        let (start, mut stdout, mut is_flooded) = (Instant::now(), Vec::new(), false);
        let mut looked_at = start;
        while !running.exchange(&mut Vec::new(), &mut stdout, POLL)?
            && stdout.len() <= MOST_OUTPUT
            && !is_flooded
            && start.elapsed() < time_limit
        {
            if looked_at.elapsed() >= POLL {
                is_flooded = folder.as_ref().is_some_and(RunFolder::is_flooded);
                looked_at = Instant::now();
            }
        }
        let (took, (ending, stderr)) = (start.elapsed(), running.stop());
        let ending =
            if is_flooded || stdout.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
        let run = Run { ending, stdout, stderr, took, peak_memory: running.peak_memory() };
        Ok(Watched { run, stdin, folder })
    }

    fn folder(&self, input: &str) -> io::Result<Option<RunFolder>> {
        let new = |files| RunFolder::new(self.workspace.path(), files, input);
        self.files.as_ref().map(new).transpose()
    }

    /// Judges give a file as the standard input, so a program may map it or seek in it.
    fn stdin(&self, input: &str) -> io::Result<(File, tempfile::TempPath)> {
        let (mut file, name) = tempfile::NamedTempFile::new_in(self.workspace.path())?.into_parts();
        file.write_all(input.as_bytes())?;
        file.set_times(FileTimes::new().set_accessed(NEVER_READ))?;
        Ok((File::open(&name)?, name))
    }

    fn spawn(&self, stdin: Stdio, folder: Option<&Path>) -> Result<Running<'a>, Stop> {
        let (words, environment) = match (&self.files, self.source) {
            (Some(files), None) => {
                (relocate::words(&self.words, files), relocate::environment(&self.words))
            }
            _ => (self.words.clone(), self.environment.clone()),
        };
        let invocation = Invocation { words: &words, environment, stdin, folder };
        Running::start(invocation, self.limits, self.workspace.interrupted).map_err(|error| {
            let program = printable(&self.words[0]);
            Stop::Broken(match self.source {
                Some(source) if error.kind() == ErrorKind::NotFound => source.needs(&program),
                None if Language::of(self.words[0].as_ref()).is_some() => {
                    format!("cannot start \"{program}\": {error}; name a source without --")
                }
                _ => format!("cannot start \"{program}\": {error}"),
            })
        })
    }
}

fn cannot_prepare(error: io::Error) -> Stop {
    Stop::Broken(format!("cannot write the program's input: {error}"))
}

/// The access time that an input file is given, so that any read shows.
const NEVER_READ: SystemTime = SystemTime::UNIX_EPOCH;

/// A run with its standard output as printed, and the files that it has left.
struct Watched {
    run: Run,
    stdin: File,
    folder: Option<RunFolder>,
}

impl Watched {
    /// A program that maps its input, or opens it anew, leaves our position in it at 0.
    fn has_read_stdin(&self) -> bool {
        let accessed = self.stdin.metadata().and_then(|file| file.accessed());
        (&self.stdin).stream_position().is_ok_and(|position| position > 0)
            // On Windows a virus scanner may have read it.
            || cfg!(unix) && accessed.is_ok_and(|time| time > NEVER_READ)
    }

    /// The run with the program's answer as its output, wherever it has put that.
    fn judged(self) -> Run {
        let Some(folder) = self.folder else { return self.run };
        let stdout = folder.answer(self.run.stdout);
        let ending = if stdout.len() > MOST_OUTPUT { Ending::Flooded } else { self.run.ending };
        Run { ending, stdout, ..self.run }
    }
}
