//! A program that has been started: its output, its end, and Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::invocation::Invocation;
use super::system::{self, Child};
use crate::judging::run::{Ending, MOST_OUTPUT, Run, Stop, counted_time};
use crate::judging::stress::persistent::process::Process;

/// How long one exchange waits for a silent program.
pub(super) const POLL: Duration = Duration::from_millis(20);
/// While its input is full, a program's lines are left to gather for this long. Waking up for
/// each line would slow its writes.
const PAUSE: Duration = Duration::from_micros(250);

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

pub(super) struct Running<'a> {
    child: Child,
    limits: Limits,
    interrupted: &'a AtomicBool,
    stderr: Vec<u8>,
    /// Set once the process has ended.
    result: Option<Run>,
}

impl<'a> Running<'a> {
    pub fn start(
        invocation: Invocation<'_>,
        limits: Limits,
        interrupted: &'a AtomicBool,
    ) -> io::Result<Self> {
        let child = Child::spawn(invocation, limits.memory_mib << 20)?;
        Ok(Self { child, limits, interrupted, stderr: Vec::new(), result: None })
    }

    /// Returns whether any output came.
    fn serve_pipes(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>, wait: Duration) -> bool {
        let was_ready = self.child.exchange(input, [output, &mut self.stderr], wait);
        let kept = self.limits.kept_errors;
        if self.stderr.len() > 2 * kept {
            self.stderr.drain(kept..self.stderr.len() - kept);
        }
        was_ready
    }

    /// Ends the process and its children, and reads what they have left in the pipes.
    fn end(&mut self, has_exited: bool, output: &mut Vec<u8>) -> &Run {
        let (end, times) = (self.child.kill(), self.child.times);
        // A process that was not found could go on writing, so take only what a pipe can hold.
        for _ in 0..64 {
            if output.len() > MOST_OUTPUT
                || !self.serve_pipes(&mut Vec::new(), output, Duration::ZERO)
            {
                break;
            }
        }
        let peak_memory = end.as_ref().ok().and_then(|end| end.peak_memory);
        let Limits { memory_mib, heap_error, .. } = self.limits;
        let has_said = |text: &str| String::from_utf8_lossy(&self.stderr).contains(text);
        let ending = match end.map(|end| end.status) {
            _ if peak_memory > Some(memory_mib << 20) => Ending::OutOfMemory(memory_mib),
            Ok(_) if !has_exited => Ending::TimedOut,
            Ok(status) if status.success() => Ending::Finished,
            Ok(_) if heap_error.is_some_and(has_said) => Ending::OutOfMemory(memory_mib),
            Ok(status) => system::crash(status)
                .map_or(Ending::Exited(status.code().unwrap_or_default()), Ending::Killed),
            Err(error) => Ending::Killed(error.to_string()),
        };
        let run = Run::new(ending, "", std::mem::take(&mut self.stderr), times.cpu);
        self.result.insert(Run { peak_memory, waited: times.waited, ..run })
    }
}

impl Process for Running<'_> {
    fn exchange(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>) -> Result<bool, Stop> {
        if self.result.is_none() {
            self.serve_pipes(input, output, POLL);
            if self.child.has_exited() {
                self.end(true, output);
            } else if !input.is_empty() {
                std::thread::sleep(PAUSE);
            }
        }
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        Ok(self.result.is_some())
    }

    fn close_input(&mut self) {
        self.child.close_input();
    }

    fn time(&self) -> Duration {
        counted_time(self.child.times.cpu, self.child.times.waited)
    }

    fn stop(&mut self) -> Run {
        self.result.clone().unwrap_or_else(|| self.end(false, &mut Vec::new()).clone())
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}
