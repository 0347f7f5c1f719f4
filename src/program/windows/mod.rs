//! Watching a program on Windows: a job object for each run, and a thread for each of its pipes.

mod crashes;
#[expect(unsafe_code, reason = "win32job has no wrapper for these calls")]
mod job;
mod paths;
mod pipes;
#[path = "../no_sandbox.rs"]
pub mod sandbox;

use std::ffi::OsString;
use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Threading::{CREATE_BREAKAWAY_FROM_JOB, DETACHED_PROCESS};

pub(super) use self::crashes::crash;
pub use self::job::thread_time;
use self::job::{Job, idle_time};
pub use self::paths::{is_file_name, locate};
use self::pipes::Pipes;
use super::invocation::{End, Invocation, Outputs, SAMPLING, Times};

/// How long the last output of an ended program may take to come through the threads.
const LAST_OUTPUT: Duration = Duration::from_secs(1);
/// How long the command may take to get a Ctrl-Break that has ended the program.
const CTRL_BREAK_DELAY: Duration = Duration::from_millis(200);

pub(super) struct Child {
    program: process::Child,
    job: Job,
    pipes: Pipes,
    memory_limit: u64,
    peak_memory: u64,
    sampled_at: Instant,
    has_ended: bool,
    pub times: Times,
    /// The machine's idle time at the last sample.
    idle: Duration,
}

impl Child {
    pub fn spawn(invocation: Invocation<'_>, memory_limit: u64) -> io::Result<Self> {
        let mut command = Command::new(&invocation.words[0]);
        command.args(&invocation.words[1..]);
        invocation.prepare(&mut command);
        let (job, mut program) = Job::spawn(&mut command)?;
        let (pipes, sampled_at) = (Pipes::take_from(&mut program), Instant::now());
        let (peak_memory, has_ended, times) = Default::default();
        Ok(Self {
            program,
            job,
            pipes,
            memory_limit,
            peak_memory,
            sampled_at,
            has_ended,
            times,
            idle: idle_time(),
        })
    }

    /// Passes `input` on if there is room, and reads new output. Returns whether there was any.
    pub fn exchange(&mut self, input: &mut Vec<u8>, to: Outputs<'_>, wait: Duration) -> bool {
        if self.has_ended {
            return self.pipes.read(to, LAST_OUTPUT);
        }
        if self.sampled_at.elapsed() >= SAMPLING {
            self.sample();
        }
        // The caller may have more to write, or an input to close.
        let has_written = !input.is_empty() && self.pipes.write(input);
        self.pipes.read(to, if has_written { Duration::ZERO } else { wait })
    }

    fn sample(&mut self) {
        self.peak_memory = self.peak_memory.max(self.job.sample_memory(&self.program));
        let (cpu, idle) = (self.job.cpu_time(&self.program), idle_time());
        // After a pause of our own, the program may have been waiting for us.
        let since =
            std::mem::replace(&mut self.sampled_at, Instant::now()).elapsed().min(2 * SAMPLING);
        // A program that gets no CPU time waits, unless the machine has none to spare. Then it may
        // only be starved, so little of that time counts.
        if cpu <= self.times.cpu {
            self.times.waited += if idle > self.idle { since } else { since / 10 };
        }
        (self.times.cpu, self.idle) = (self.times.cpu.max(cpu), idle);
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// A program over the memory limit is treated as ended.
    pub fn has_exited(&mut self) -> bool {
        self.peak_memory > self.memory_limit || !matches!(self.program.try_wait(), Ok(None))
    }

    /// Ends the program and all that it has started.
    pub fn kill(&mut self) -> io::Result<End> {
        self.sample();
        self.has_ended = true;
        self.job.end_all()?;
        let status = self.program.wait()?;
        if status.code() == Some(STATUS_CONTROL_C_EXIT) {
            // Unlike Ctrl-C, Ctrl-Break reaches every group. It must not be taken for a crash.
            std::thread::sleep(CTRL_BREAK_DELAY);
        }
        Ok(End { status, peak_memory: Some(self.peak_memory).filter(|&bytes| bytes > 0) })
    }
}

/// Calls `handler` on Ctrl-C.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// There are no supervisors here.
pub(super) fn serve(_words: &[OsString]) -> Option<io::Result<()>> {
    None
}

/// This executable in the `role` of a helper that cleans up after it. The helper leaves the
/// command's job and its console, so that it outlives the command however that ends.
pub(super) fn helper(role: &str) -> io::Result<Command> {
    // A job that the command was started in may not let a process leave. Its own does.
    job::put_command_in_job()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(role).creation_flags(CREATE_BREAKAWAY_FROM_JOB | DETACHED_PROCESS);
    Ok(command)
}

/// Each user has a temporary folder of their own here.
pub(super) fn make_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes `path` a copy of the standard input.
pub(super) fn alias_stdin(path: &Path, input: &str) -> io::Result<()> {
    std::fs::write(path, input)
}
