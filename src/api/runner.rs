//! Testing a program that the library's caller runs.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use crate::judging::run::{Run, Stop};
use crate::judging::stress::program::{Files, Program};
use crate::judging::stress::test::system_clock;

/// Runs a program for [`Stress::run_program`](crate::Stress::run_program): in a process, a
/// container or a browser's worker.
pub trait Runner: Send {
    /// Runs the program afresh on `input`, and ends it at `time_limit`.
    /// `None` ends the test, with a report of what was found so far.
    fn run(&mut self, input: &str, time_limit: Duration) -> Option<Run>;

    /// The names of the files that the program may read, or `None` if this runner has no files.
    /// It is asked again after a few runs, so it may name the files that those did not find.
    fn file_names(&mut self) -> Option<Vec<String>> {
        None
    }

    /// Like [`Self::run`], with the input also in each file of `names`. The result should say
    /// whether the standard input was read, and which files were written.
    fn run_with_files(
        &mut self,
        input: &str,
        _names: &[String],
        time_limit: Duration,
    ) -> Option<Run> {
        self.run(input, time_limit)
    }

    /// The time since any fixed moment, which limits shrinking. The default is the system's
    /// clock, and panics on `wasm32-unknown-unknown`.
    fn now(&self) -> Duration {
        system_clock()
    }

    /// Is called when one of the counted cases has passed.
    fn on_pass(&mut self) {}

    /// Is called with the number of puyos or blocks in the smallest failure so far.
    fn on_shrink(&mut self, _pieces: usize) {}
}

pub(super) struct SharedRunner<'a>(pub Mutex<&'a mut dyn Runner>);

impl<'a> SharedRunner<'a> {
    pub fn lock(&self) -> MutexGuard<'_, &'a mut dyn Runner> {
        self.0.lock().expect("a panic of the runner ends the test")
    }
}

impl Program for SharedRunner<'_> {
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        let names = files.map_or(&[][..], |files| &files.inputs);
        self.lock().run_with_files(input, names, limit).ok_or(Stop::Interrupted)
    }

    fn file_names(&self) -> Option<Vec<String>> {
        self.lock().file_names()
    }
}
