//! What a test needs from a running process. The process also gives the time, so a test can fake both.

use std::time::Duration;

use crate::judging::run::{Run, Stop};
use crate::judging::stress::program::Program;

/// A program that can also be started with its input open.
pub trait PersistentProgram: Program {
    /// Starts a new process.
    fn start(&self) -> Result<Box<dyn Process + '_>, Stop>;
}

/// A running program. Dropping it ends it.
pub trait Process: Send {
    /// Removes from `input` what the program can take now, and appends its new output. If there is
    /// nothing to do, it waits for a moment. Returns whether the program has ended, in which case
    /// all its output has been read.
    fn exchange(&mut self, input: &mut Vec<u8>, output: &mut Vec<u8>) -> Result<bool, Stop>;

    /// Tells the program that no more input comes.
    fn close_input(&mut self);

    /// The time since its start that counts towards a time limit.
    fn time(&self) -> Duration;

    /// Kills it if it still runs, which counts as a time-out. The run has no standard output.
    fn stop(&mut self) -> Run;
}
