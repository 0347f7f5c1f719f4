//! The limits on shrinking and explaining a failure.

use std::cell::Cell;
use std::time::Duration;

use super::clock::{Clock, Stopwatch};

#[derive(Clone, Copy)]
pub struct Budget {
    /// Runs of the program.
    pub runs: usize,
    pub time: Duration,
}

impl Budget {
    pub const UNLIMITED: Self = Self { runs: usize::MAX, time: Duration::MAX };
    /// A few more runs confirm the result, so a failure takes under 300 in all.
    pub const USUAL: Self = Self { runs: 280, time: Duration::from_secs(30) };
}

/// How much of a budget is used.
pub(super) struct Meter<'a> {
    budget: Budget,
    start: Stopwatch<'a>,
    runs: Cell<usize>,
}

impl<'a> Meter<'a> {
    pub fn start(budget: Budget, clock: Clock<'a>) -> Self {
        Self { budget, start: Stopwatch::start(clock), runs: Cell::new(0) }
    }

    pub fn count_run(&self) {
        self.runs.set(self.runs() + 1);
    }

    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    pub fn is_late(&self) -> bool {
        self.start.elapsed() >= self.budget.time
    }

    pub fn is_spent(&self) -> bool {
        self.runs() >= self.budget.runs || self.is_late()
    }

    /// The limit that was reached, as text.
    pub fn limit(&self) -> String {
        match self.runs() >= self.budget.runs {
            true => format!("{} runs", self.budget.runs),
            false => format!("{:?}", self.budget.time),
        }
    }
}
