//! Testing other people's solutions: search, shrink, explain, report.

mod closure;
mod diagnose;
mod explain;
mod report;
mod search;
mod trial;

use std::time::Duration;

pub use closure::test_closure;
pub use report::{Failure, Report, Verdict};
pub use trial::{Ending, Run, Stop, Subject};

use self::trial::{Fault, Trial};
use super::Verified;
use super::series::{Question, Series};
use super::shard::Shard;

pub const DEFAULT_CASES: u64 = 1000;
pub const DEFAULT_SEED: u64 = 1;

pub struct Test<'a, P: Verified> {
    pub series: Series<P>,
    /// Earlier failures, which are run first.
    pub saved: Vec<Question<P>>,
    /// How many cases to generate, counted over all shards.
    pub cases: u64,
    /// No new case starts after this long.
    pub duration: Duration,
    pub shard: Shard,
    /// How many cases run at once. It does not change the result.
    pub jobs: usize,
    pub time_limit: Duration,
    pub subject: &'a Subject<'a, P::Case>,
    pub on_pass: &'a (dyn Fn() + Sync),
    /// Called with the number of pieces in the smallest failure so far.
    pub on_shrink: &'a (dyn Fn(usize) + Sync),
}

impl<P: Verified> Test<'_, P> {
    /// Runs the test. An error means that no verdict was reached, not that the program failed.
    pub fn run(&self) -> Result<Report<P>, String> {
        let mut report = Report::new(self.series.standard, self.series.seed);
        match self.fill(&mut report) {
            Ok(()) => {}
            Err(Stop::Interrupted) => report.is_interrupted = true,
            Err(Stop::Broken(cause)) => return Err(cause),
        }
        if let Some(Failure { case, expected, .. }) = &report.failure
            && !self.puzzle().confirm(case, expected)?
        {
            report.notes.push(
                "This case is too deep for a reference to confirm the expected answer.".into(),
            );
        }
        Ok(report)
    }

    fn fill(&self, report: &mut Report<P>) -> Result<(), Stop> {
        match self.search(report)? {
            Some(first) => diagnose::diagnose(self, first, report),
            None => explain::probe_rule_sets(self, report),
        }
    }

    fn puzzle(&self) -> P {
        self.series.standard.puzzle
    }

    /// This test's question number `nth`, from 0.
    fn question(&self, nth: u64) -> Question<P> {
        match nth.checked_sub(self.saved.len() as u64) {
            Some(generated) => self.series.question(self.shard.index(generated)),
            None => self.saved[nth as usize].clone(),
        }
    }

    fn ask(&self, question: Question<P>, time_limit: Duration) -> Result<Trial<P>, Stop> {
        let run = (self.subject)(&question.case, time_limit)?;
        Ok(Trial::new(self.puzzle(), question, run))
    }
}
