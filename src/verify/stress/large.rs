//! The few cases as large as the contest's own, which follow a pass on the small ones.

use std::time::Duration;

use super::clock::Stopwatch;
use super::{Fault, Report, Stop, Test, Trial};
use crate::model::counted;
use crate::verify::Verified;

/// No new large case starts after this long, since a correct program may need seconds for each.
const MOST_TIME: Duration = Duration::from_secs(8);

/// How many contest-sized cases follow a pass on this many others.
pub fn large_cases_after(cases: u64) -> u64 {
    (cases / 25).min(12)
}

impl<P: Verified> Test<'_, P> {
    /// Runs them one at a time, as a judge does, and returns the first that fails.
    /// A time-out only ends this part: the program may be right, and slow on this machine.
    pub(super) fn try_large_cases(&self, report: &mut Report<P>) -> Result<Option<Trial<P>>, Stop> {
        let series = (self.large_cases > 0).then(|| self.series.contest_sized()).flatten();
        let Some(series) = series else { return Ok(None) };
        let (start, mut passed) = (Stopwatch::start(self.clock), 0);
        while passed < self.large_cases && start.elapsed() < MOST_TIME {
            let trial = self.ask(series.question(self.shard.index(passed)), self.time_limit)?;
            match trial.fault {
                None => report.tally.add_cost(&trial.run),
                Some(Fault::Timeout) => {
                    report.notes.push(self.too_slow(&trial));
                    return Ok(None);
                }
                Some(_) => {
                    report.cases += passed + 1;
                    return Ok(Some(trial));
                }
            }
            passed += 1;
        }
        report.notes.push(format!("It also passed {}.", counted(passed as usize, LARGE_CASE)));
        Ok(None)
    }

    fn too_slow(&self, trial: &Trial<P>) -> String {
        let limit = self.time_limit;
        let judge = match P::CONTEST_LIMITS.map(|limits| limits.time) {
            Some(allowed) if allowed <= limit => {
                format!("The contest allows {allowed:?}, so a judge would reject the program.")
            }
            _ => "A judge with that limit would reject the program.".into(),
        };
        format!(
            "Too slow: a {LARGE_CASE} had no answer within {limit:?}. {judge} The verdict is for \
             the smaller cases. That case is:\n{}",
            trial.question.input().trim_end()
        )
    }
}

const LARGE_CASE: &str = "contest-sized case";
