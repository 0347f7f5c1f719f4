//! Testing other people's solutions: search, shrink, explain, report.

mod closure;
mod diagnose;
mod explain;
mod report;
mod search;
mod trial;

use std::time::Duration;

pub use closure::Stress;
pub use report::{Failure, Report, Tally, Verdict};
pub use trial::{Ending, Run, Stop, Subject};

use self::trial::{Fault, Trial};
use super::series::{Question, Series};
use super::shard::Shard;
use crate::Puzzle;

/// How many cases a test has unless it is told.
pub const DEFAULT_CASES: u64 = 1000;
/// The seed of a test that is given none.
pub const DEFAULT_SEED: u64 = 1;

/// When a test that finds nothing ends.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    /// After this many generated cases, counted over all shards.
    Cases(u64),
    /// After this long.
    Time(Duration),
}

/// What a test is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// One more case has passed.
    Passed,
    /// A failure is down to this many pieces.
    Shrunk(usize),
}

/// One test of one program.
pub struct Test<'a, P: Puzzle> {
    /// The generated cases.
    pub series: Series<P>,
    /// Earlier failures, which go first.
    pub saved: Vec<Question<P>>,
    /// When to stop.
    pub length: Length,
    /// Which of the generated cases to take.
    pub shard: Shard,
    /// How many cases run at once. It does not change the result.
    pub jobs: usize,
    /// The time for one case.
    pub time_limit: Duration,
    /// The program.
    pub subject: &'a Subject<'a, P::Case>,
    /// Hears of each step.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl<P: Puzzle> Test<'_, P> {
    /// Runs the test. An error is no verdict on the program.
    pub fn run(&self) -> Result<Report<P>, String> {
        let mut report = Report::new(self.series.standard, self.series.seed);
        match self.fill(&mut report) {
            Ok(()) => {}
            Err(Stop::Interrupted) => report.is_interrupted = true,
            Err(Stop::Broken(cause)) => return Err(cause),
        }
        if let Some(Failure { case, expected, .. }) = &report.failure {
            match self.puzzle().second_opinion(case) {
                Some(answer) if answer == *expected => {}
                Some(_) => {
                    let cause = "chainfall's own engines disagree, so there is no verdict";
                    return Err(format!("{cause}; please report this case:\n{case}"));
                }
                None => report.notes.push(
                    "This case is too deep for the reference to confirm the expected answer."
                        .into(),
                ),
            }
        }
        Ok(report)
    }

    fn fill(&self, report: &mut Report<P>) -> Result<(), Stop> {
        match self.search(report)? {
            Some(first) => diagnose::diagnose(self, first, report),
            None => explain::note_rule_set(self, &mut report.notes),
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
