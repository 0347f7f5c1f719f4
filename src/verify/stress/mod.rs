//! Testing other people's solutions: search, shrink, explain, report.

mod budget;
mod clock;
mod closure;
mod clues;
mod diagnose;
mod evidence;
mod failure;
mod large;
mod page;
#[cfg(feature = "cli")]
pub mod persistent;
mod readings;
mod report;
mod runner;
mod search;
mod suspects;
mod tally;
mod trial;

use std::time::Duration;

pub use budget::Budget;
#[cfg(feature = "cli")]
pub use clock::system_clock;
pub use closure::{Panics, test_closure};
#[cfg(feature = "cli")]
pub use failure::Cause;
pub use failure::{Failure, Verdict};
#[cfg(feature = "cli")]
pub use large::large_cases_after;
pub use report::Report;
pub use runner::{Runner, test_runner};
pub use suspects::Match;
pub use trial::{Ending, Run, Stop, Subject};

use self::clock::{Clock, Stopwatch};
use self::trial::{Fault, Trial};
use super::Verified;
use super::series::Series;
use super::shard::Shard;
use super::standard::Question;

pub const DEFAULT_CASES: u64 = 1000;
pub const DEFAULT_SEED: u64 = 1;
/// A program that prints more bytes than this for one case is killed.
#[cfg(feature = "cli")]
pub const MOST_OUTPUT: usize = 8 << 20;

#[derive(Clone, Copy)]
pub struct Test<'a, P: Verified> {
    pub series: &'a Series<P>,
    /// Earlier failures, which are run first.
    pub saved: &'a [Question<P>],
    /// How many cases to generate, counted over all shards.
    pub cases: u64,
    /// No new case starts after this long.
    pub duration: Duration,
    pub shard: Shard,
    /// How many cases run at once. It does not change the result.
    pub jobs: usize,
    pub time_limit: Duration,
    /// How many cases of the contest's own size follow a pass, if the series has any.
    pub large_cases: u64,
    /// What may be spent on a failure, once it is found.
    pub budget: Budget,
    pub clock: Clock<'a>,
    pub subject: &'a Subject<'a, P>,
    pub on_pass: &'a (dyn Fn() + Sync),
    /// Called with the number of pieces in the smallest failure so far.
    pub on_shrink: &'a (dyn Fn(usize) + Sync),
}

impl<'a, P: Verified> Test<'a, P> {
    /// All the cases, one at a time, with no limit on any time and no word of progress.
    fn unlimited(series: &'a Series<P>, cases: u64, subject: &'a Subject<'a, P>) -> Self {
        Self {
            series,
            saved: &[],
            cases,
            duration: Duration::MAX,
            shard: Shard::WHOLE,
            jobs: 1,
            time_limit: Duration::MAX,
            large_cases: 0,
            budget: Budget::UNLIMITED,
            clock: &|| Duration::ZERO,
            subject,
            on_pass: &|| {},
            on_shrink: &|_| {},
        }
    }

    /// Runs the test. An error means that no verdict was reached, not that the program failed.
    pub fn run(&self) -> Result<Report<P>, String> {
        self.report(|report| {
            let first = match self.search(report)? {
                None => self.try_large_cases(report)?,
                found => found,
            };
            match first {
                Some(first) => diagnose::diagnose(self, first, report),
                None => readings::probe_readings(self, report),
            }
        })
    }

    /// The report that `fill` makes, with its expected output confirmed.
    fn report(
        &self,
        fill: impl FnOnce(&mut Report<P>) -> Result<(), Stop>,
    ) -> Result<Report<P>, String> {
        let mut report = Report::new(self.series.standard, self.series.seed);
        match fill(&mut report) {
            Ok(()) => {}
            Err(Stop::Interrupted) => report.is_interrupted = true,
            Err(Stop::Broken(cause)) => return Err(cause),
        }
        if let Some(Failure { question, .. }) = &report.failure
            && !self.series.standard.confirm(question)?
        {
            report.notes.push(
                "This case is too deep for a reference to confirm the expected answer.".into(),
            );
        }
        Ok(report)
    }

    /// Whether question number `nth` is past the test's end. The first generated case always runs.
    fn is_over(&self, nth: u64, start: Stopwatch<'_>) -> bool {
        nth.checked_sub(self.saved.len() as u64).is_some_and(|generated| {
            generated >= self.shard.share_of(self.cases)
                || (generated > 0 && start.elapsed() >= self.duration)
        })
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
        let run = (self.subject)(&question, time_limit)?;
        Ok(Trial::new(self.series.standard, question, run))
    }
}
