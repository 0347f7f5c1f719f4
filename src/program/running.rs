//! A program that has been started: its output, its end, and Ctrl-C.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::system::{self, Child};
use crate::verify::stress::persistent::Process;
use crate::verify::stress::{Ending, MOST_OUTPUT, Stop};

/// How often the memory in use is measured.
pub(super) const SAMPLING: Duration = Duration::from_millis(40);

/// Where a program's standard output and standard error are gathered.
pub(super) type Outputs<'a> = [&'a mut Vec<u8>; 2];

/// What to start, and in what surroundings.
pub(super) struct Invocation<'a> {
    pub words: &'a [OsString],
    pub environment: Vec<(&'static str, OsString)>,
    /// If it is piped, [`Process::exchange`] writes to it.
    pub stdin: Stdio,
    pub folder: Option<&'a Path>,
}

impl Invocation<'_> {
    /// Gives `command` everything but the words.
    pub fn prepare(self, command: &mut Command) {
        command.stdin(self.stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(self.environment);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub memory_mib: u64,
    /// What the runtime prints when it fills a heap that has been sized to the memory limit.
    pub heap_error: Option<&'static str>,
    /// A long standard error is truncated to this many bytes of its start and as many of its end.
    pub kept_errors: usize,
}

impl Limits {
    pub fn new(memory_mib: u64) -> Self {
        Self { memory_mib, heap_error: None, kept_errors: 4 << 10 }
    }
}

/// What the system tells of a process that is over.
pub(super) struct End {
    pub status: ExitStatus,
    pub peak_memory: Option<u64>,
}

pub(super) struct Running<'a> {
    child: Child,
    limits: Limits,
    interrupted: &'a AtomicBool,
    stderr: Vec<u8>,
    /// Set once the process has been reaped.
    ending: Option<Ending>,
    peak_memory: Option<u64>,
}

impl<'a> Running<'a> {
    pub fn start(
        invocation: Invocation<'_>,
        limits: Limits,
        interrupted: &'a AtomicBool,
    ) -> io::Result<Self> {
        let child = Child::spawn(invocation, limits.memory_mib << 20)?;
        Ok(Self { child, limits, interrupted, stderr: Vec::new(), ending: None, peak_memory: None })
    }

    fn serve(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>, patience: Duration) -> bool {
        let was_ready = self.child.exchange(input, [output, &mut self.stderr], patience);
        let kept = self.limits.kept_errors;
        if self.stderr.len() > 2 * kept {
            self.stderr.drain(kept..self.stderr.len() - kept);
        }
        was_ready
    }

    /// Ends the process and its children, and reads what they have left in the pipes.
    fn end(&mut self, has_exited: bool, output: &mut Vec<u8>) -> Ending {
        let end = self.child.kill();
        // A process that was not found could go on writing, so take only what a pipe can hold.
        for _ in 0..64 {
            if output.len() > MOST_OUTPUT || !self.serve(&mut Vec::new(), output, Duration::ZERO) {
                break;
            }
        }
        self.peak_memory = end.as_ref().ok().and_then(|end| end.peak_memory);
        let Limits { memory_mib, heap_error, .. } = self.limits;
        let has_said = |text: &str| String::from_utf8_lossy(&self.stderr).contains(text);
        let ending = match end.map(|end| end.status) {
            _ if self.peak_memory > Some(memory_mib << 20) => Ending::OutOfMemory(memory_mib),
            Ok(_) if !has_exited => Ending::TimedOut,
            Ok(status) if status.success() => Ending::Finished,
            Ok(_) if heap_error.is_some_and(has_said) => Ending::OutOfMemory(memory_mib),
            Ok(status) => Ending::Crashed(match system::crash(status) {
                Some(cause) => format!("is ended by {cause}"),
                None => exit_with(status.code().unwrap_or_default()),
            }),
            Err(error) => Ending::Crashed(format!("cannot be waited for: {error}")),
        };
        self.ending.insert(ending).clone()
    }
}

/// How a program that exits with this code is said to have ended.
pub(super) fn exit_with(code: i32) -> String {
    format!("exits with code {code}")
}

impl Process for Running<'_> {
    fn exchange(
        &mut self,
        input: &mut Vec<u8>,
        output: &mut Vec<u8>,
        patience: Duration,
    ) -> Result<bool, Stop> {
        if self.ending.is_none() {
            self.serve(input, output, patience);
            if self.child.has_exited() {
                self.end(true, output);
            }
        }
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        Ok(self.ending.is_some())
    }

    fn close_input(&mut self) {
        self.child.close_input();
    }

    fn stop(&mut self) -> (Ending, Vec<u8>) {
        let ending = self.ending.clone().unwrap_or_else(|| self.end(false, &mut Vec::new()));
        (ending, std::mem::take(&mut self.stderr))
    }

    fn peak_memory(&self) -> Option<u64> {
        self.peak_memory
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}
