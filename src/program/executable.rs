//! Starting a program, for one case or for many.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use super::environment::Environment;
use super::folder::{Layout, RunFolder};
use super::invocation::{Invocation, Sandbox};
use super::languages::Language;
use super::running::{Limits, POLL, Running};
use super::workspace::Workspace;
use crate::format::printable;
use crate::judging::run::{Ending, MOST_OUTPUT, Run, Stop};
use crate::judging::stress::persistent::process::Process;
use crate::judging::stress::program::Files;
use crate::words::say;

/// The access time that an input file is given, so that any read shows.
const NEVER_READ: SystemTime = SystemTime::UNIX_EPOCH;

#[derive(Clone)]
pub(super) struct Executable<'a> {
    pub words: Vec<OsString>,
    pub environment: Environment,
    /// Unless it is a compiler, it may write only in the folder of each run.
    pub sandbox: Option<Sandbox>,
    /// What the private folder of each run is like. Without it, runs are in the current folder.
    pub layout: Option<Layout>,
    pub limits: Limits,
    pub workspace: &'a Workspace<'a>,
}

impl<'a> Executable<'a> {
    /// Starts the program with its input open, for as many cases as the caller sends.
    pub fn start(&self) -> Result<Box<dyn Process + 'a>, Stop> {
        let folder = self.folder("", &Files::default())?;
        let running = self.spawn(Stdio::piped(), folder.as_ref())?;
        // The folder is removed with the workspace.
        folder.into_iter().for_each(RunFolder::keep);
        Ok(Box::new(running))
    }

    /// Runs the program once.
    pub fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        let folder = self.folder(input, &files.cloned().unwrap_or_default())?;
        let (stdin, _name) = self.stdin(input).map_err(cannot_write_input)?;
        let shared = stdin.try_clone().map_err(cannot_write_input)?;
        let mut running = self.spawn(shared.into(), folder.as_ref())?;
        let has_written_too_much =
            || folder.as_ref().is_some_and(|it| it.is_flooded(self.sandbox.is_some()));
        let (mut stdout, mut is_flooded, mut measured_at) = (Vec::new(), false, Instant::now());
        while !running.exchange(&mut Vec::new(), &mut stdout)?
            && stdout.len() <= MOST_OUTPUT
            && !is_flooded
            && running.time() < limit
        {
            if measured_at.elapsed() >= POLL {
                is_flooded = has_written_too_much();
                measured_at = Instant::now();
            }
        }
        let run = running.stop();
        let ending = if is_flooded || stdout.len() > MOST_OUTPUT || has_written_too_much() {
            Ending::Flooded
        } else {
            run.ending
        };
        let files = folder.map(|folder| folder.written_files()).unwrap_or_default();
        Ok(Run { ending, stdout, has_read_stdin: was_read(&stdin), files, ..run })
    }

    fn folder(&self, input: &str, files: &Files) -> Result<Option<RunFolder>, Stop> {
        let new = |layout| RunFolder::new(self.workspace.path(), layout, files, input);
        self.layout.as_ref().map(new).transpose().map_err(cannot_write_input)
    }

    /// Judges give a file as the standard input, so a program may map it or seek in it.
    fn stdin(&self, input: &str) -> io::Result<(File, tempfile::TempPath)> {
        let (mut file, name) = tempfile::NamedTempFile::new_in(self.workspace.path())?.into_parts();
        file.write_all(input.as_bytes())?;
        file.set_times(FileTimes::new().set_accessed(NEVER_READ))?;
        Ok((File::open(&name)?, name))
    }

    fn spawn(&self, stdin: Stdio, folder: Option<&RunFolder>) -> Result<Running<'a>, Stop> {
        let (words, mut environment, mut sandbox) =
            (&self.words, self.environment.clone(), self.sandbox.clone());
        if let (Some(sandbox @ Sandbox { is_compiler: false, .. }), Some(folder)) =
            (&mut sandbox, folder)
        {
            sandbox.writable = folder.root.path().into();
            environment
                .extend(["HOME", "TMPDIR"].map(|key| (key.into(), folder.path.clone().into())));
        }
        let folder = folder.map(|folder| folder.path.as_path());
        let invocation = Invocation { words, environment: &environment, stdin, folder, sandbox };
        Running::start(invocation, self.limits, self.workspace.interrupted).map_err(|error| {
            let program = printable(&words[0]);
            Stop::Error(match Language::of(words[0].as_ref()) {
                Some(_) => say!("cannot-start-source", program, error),
                None => say!("cannot-start", program, error),
            })
        })
    }
}

fn cannot_write_input(error: io::Error) -> Stop {
    say!("cannot-write-input", error).into()
}

/// A program that maps its input, or opens it again, leaves our position in the file at 0.
fn was_read(mut stdin: &File) -> bool {
    let accessed = stdin.metadata().and_then(|file| file.accessed());
    stdin.stream_position().is_ok_and(|position| position > 0)
        // On Windows a virus scanner may have read it.
        || cfg!(unix) && accessed.is_ok_and(|time| time > NEVER_READ)
}
