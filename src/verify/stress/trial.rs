//! One run of a program on one case, and what to make of it.

use std::time::Duration;

use crate::verify::series::Question;
use crate::verify::{Verified, output};

/// Answers a case within a time limit: a process, or a closure.
pub type Subject<'a, Case> = dyn Fn(&Case, Duration) -> Result<Run, Stop> + Sync + 'a;

/// What a program did with one case.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error; only the start and the end, if it was long.
    pub stderr: Vec<u8>,
    /// How long it ran.
    pub took: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is stopped"))]
pub enum Ending {
    /// By itself, and with success.
    Finished,
    /// By itself, as the text says: `exits with code 1`.
    Crashed(String),
    /// It was ended at the time limit.
    TimedOut,
    /// It was ended for printing too much.
    Flooded,
}

/// Why testing cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is stopped"))]
pub enum Stop {
    /// The user asked.
    Interrupted,
    /// Something other than the program's logic is wrong.
    Broken(String),
}

/// The kind of a failure, which shrinking keeps.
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

    /// Whether two runs on one case did the same. Extra text may hold a time or an address.
    pub fn repeats(&self, other: &Self) -> bool {
        self.fault == other.fault && (self.fault != Some(Fault::Wrong) || self.prints_as(other))
    }
}
