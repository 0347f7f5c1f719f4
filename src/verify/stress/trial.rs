//! One run of a program on one case, and its classification.

use std::time::Duration;

use crate::verify::series::Question;
use crate::verify::{Verified, output};

/// The solution under test, a process or a closure. It runs one case with a time limit.
pub type Subject<'a, Case> = dyn Fn(&Case, Duration) -> Result<Run, Stop> + Sync + 'a;

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only the start and the end, if it was long.
    pub stderr: Vec<u8>,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is stopped"))]
pub enum Ending {
    Finished,
    /// It failed, as described for the report, such as `exits with code 1`.
    Crashed(String),
    TimedOut,
    /// It was killed for printing too much.
    Flooded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is stopped"))]
pub enum Stop {
    Interrupted,
    /// The program could not be run at all.
    Broken(String),
}

/// The kind of a failure, which shrinking preserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Wrong,
    /// The answer of the other rule set.
    Alternative,
    /// The answer, among other text.
    Extra,
    Crash,
    Timeout,
    Flood,
}

#[derive(Clone, Debug)]
pub(super) struct Trial<P: Verified> {
    pub question: Question<P>,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl<P: Verified> Trial<P> {
    pub fn new(puzzle: P, question: Question<P>, run: Run) -> Self {
        let printed = &run.stdout;
        let is_alternatives =
            |alternative: P| output::says(printed, &alternative.expected(&question.case));
        // The move `2 0 -1` is not the answer `-1` with extra text.
        let is_shaped = || output::numbers(printed).is_ok_and(|all| P::is_answer_shaped(&all));
        let fault = match run.ending {
            Ending::Crashed(_) => Some(Fault::Crash),
            Ending::TimedOut => Some(Fault::Timeout),
            Ending::Flooded => Some(Fault::Flood),
            _ if output::says(printed, &question.answer) => None,
            _ if puzzle.alternative().is_some_and(is_alternatives) => Some(Fault::Alternative),
            _ if !is_shaped() && output::mentions(printed, &question.answer) => Some(Fault::Extra),
            _ => Some(Fault::Wrong),
        };
        Self { question, run, fault }
    }

    /// The number of puyos or blocks.
    pub fn pieces(&self) -> usize {
        P::weight(&self.question.case)[0]
    }

    pub fn prints_as(&self, other: &Self) -> bool {
        output::words(&self.run.stdout).eq(output::words(&other.run.stdout))
    }

    /// Whether two runs agree. Only wrong answers must match in text: extra output may hold a time.
    pub fn repeats(&self, other: &Self) -> bool {
        self.fault == other.fault && (self.fault != Some(Fault::Wrong) || self.prints_as(other))
    }
}
