//! A program that has been started: its output, its end, and Ctrl-C.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::system::Child;
use crate::verify::stress::persistent::Process;
use crate::verify::stress::{Ending, MOST_OUTPUT, Stop};

/// A long standard error is truncated to this many bytes of its start and as many of its end.
const KEPT_ERRORS: usize = 4 << 10;

pub(super) struct Running<'a> {
    child: Child,
    interrupted: &'a AtomicBool,
    stderr: Vec<u8>,
    /// Set once the process has been reaped.
    ending: Option<Ending>,
}

impl<'a> Running<'a> {
    /// If the command's standard input is piped, [`Process::exchange`] writes to it.
    pub fn start(command: Command, interrupted: &'a AtomicBool) -> io::Result<Self> {
        Ok(Self { child: Child::spawn(command)?, interrupted, stderr: Vec::new(), ending: None })
    }

    fn serve(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>, patience: Duration) -> bool {
        let was_ready = self.child.exchange(input, [output, &mut self.stderr], patience);
        if self.stderr.len() > 2 * KEPT_ERRORS {
            self.stderr.drain(KEPT_ERRORS..self.stderr.len() - KEPT_ERRORS);
        }
        was_ready
    }

    /// Ends the process and its group, and reads what they have left in the pipes.
    fn end(&mut self, has_exited: bool, output: &mut Vec<u8>) -> Ending {
        let ending = match self.child.kill() {
            Ok(_) if !has_exited => Ending::TimedOut,
            Ok(status) if status.success() => Ending::Finished,
            Ok(status) => Ending::Crashed(match status.code() {
                Some(code) => format!("exits with code {code}"),
                None => format!("is ended by {status}"),
            }),
            Err(error) => Ending::Crashed(format!("cannot be waited for: {error}")),
        };
        // A process outside the group could go on writing, so take only what a pipe can hold.
        for _ in 0..64 {
            if output.len() > MOST_OUTPUT || !self.serve(&mut Vec::new(), output, Duration::ZERO) {
                break;
            }
        }
        self.ending.insert(ending).clone()
    }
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
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}
