//! Testing a program that the library's caller runs.

use std::sync::Mutex;
use std::time::Duration;

use super::clock::system_clock;
use super::large::large_cases_after;
use super::{Budget, Report, Run, Stop, Subject, Test};
use crate::verify::Verified;
use crate::verify::series::Series;

/// Runs a program for [`Stress::run_program`](crate::Stress::run_program): in a process, a
/// container or a browser's worker.
pub trait Runner: Send {
    /// Runs the program afresh on `input`, and ends it at `time_limit`.
    /// `None` ends the test, with a report of what was found so far.
    fn run(&mut self, input: &str, time_limit: Duration) -> Option<Run>;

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

/// Tests the program one case at a time, with the limits that the command has by default.
pub fn test_runner<P: Verified>(
    series: &Series<P>,
    cases: u64,
    time_limit: Option<Duration>,
    runner: &mut dyn Runner,
) -> Result<Report<P>, String> {
    let runner = Mutex::new(runner);
    let lock = || runner.lock().expect("a panic of the runner ends the test");
    let subject: &Subject<'_, P> =
        &|question, limit| lock().run(&question.input(), limit).ok_or(Stop::Interrupted);
    let test = Test {
        time_limit: time_limit.unwrap_or(P::TIME_LIMIT),
        large_cases: large_cases_after(cases),
        budget: Budget::USUAL,
        clock: &|| lock().now(),
        on_pass: &|| lock().on_pass(),
        on_shrink: &|pieces| lock().on_shrink(pieces),
        ..Test::unlimited(series, cases, subject)
    };
    test.run()
}
