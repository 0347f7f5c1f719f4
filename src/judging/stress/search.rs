//! Finding the first failing case, with several jobs at once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::blame::{self, Blame};
use super::finding::Finding;
use super::solution::{Mismatch, Solution};
use super::test::{Progress, Test};
use crate::cases::Rng;
use crate::judging::report::{Coverage, Report};
use crate::judging::rules::Judged;
use crate::judging::run::{Run, Stop};
use crate::judging::task::Question;
use crate::lanes::sync::on_threads;
use crate::words::say;

/// How long a timed test waits past its end for the cases that were sent ahead.
const OVERTIME: Duration = Duration::from_millis(500);

struct Search<'a, P: Judged> {
    test: &'a Test<'a, P>,
    solution: &'a dyn Solution<P>,
    start: Duration,
    /// The time for one answer. It grows if the program answers in slow batches.
    limit: Duration,
    /// No case after the one of this number is started. All before it are finished, so the result
    /// does not depend on the number of jobs.
    last_wanted: AtomicU64,
    coverage: Mutex<&'a mut Coverage>,
}

/// Sets `finding` to the first failure, and `report.cases` to the number of cases up to it.
pub(super) fn first_failure<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
    finding: &mut Option<Finding<P>>,
) -> Result<(), Stop> {
    let (start, coverage) = ((test.clock)(), Mutex::new(&mut report.coverage));
    let (limit, last_wanted) = (test.time_limit, AtomicU64::new(u64::MAX));
    let mut slow_cases = 0;
    let search = Search { test, solution, start, limit, last_wanted, coverage };
    let result = search.run(finding, &mut slow_cases);
    report.cases = result.clone().ok().flatten().unwrap_or(report.coverage.cases());
    report.notes.extend((slow_cases > 0).then(|| say!("passed-on-retry", cases = slow_cases)));
    result.map(drop)
}

impl<P: Judged> Search<'_, P> {
    /// After a failure, returns the number of cases up to it.
    fn run(
        mut self,
        finding: &mut Option<Finding<P>>,
        slow_cases: &mut u64,
    ) -> Result<Option<u64>, Stop> {
        let mut positions = vec![0; self.test.jobs];
        loop {
            let ends = on_threads(positions.len(), |job| (job, self.run_job(job, positions[job])));
            if ends.len() < positions.len() {
                return Err(say!("no-threads", threads = positions.len()).into());
            }
            let mut mismatches = Vec::new();
            for (job, end) in ends {
                let mismatch;
                (positions[job], mismatch) = end?;
                mismatches.extend(mismatch.map(|mismatch| (job, mismatch)));
            }
            if mismatches.is_empty() {
                return Ok(None);
            }
            mismatches.sort_by_key(|&(job, _)| self.number(job, positions[job]));
            for (job, mismatch) in mismatches {
                let sent = positions[job]..positions[job] + 1 + mismatch.later;
                let question = |position| self.test.question(self.number(job, position));
                match blame::find(
                    self.test,
                    self.solution,
                    &question,
                    sent.start,
                    mismatch,
                    *slow_cases,
                    finding,
                )? {
                    Blame::Case(position) => return Ok(Some(self.number(job, position) + 1)),
                    Blame::Machine => *slow_cases += 1,
                    Blame::SlowBatch(time) => {
                        self.limit = self.limit.max(self.test.time_limit + time * 2)
                    }
                }
                positions[job] = sent.end;
                sent.for_each(|position| {
                    self.count(&self.test.question(self.number(job, position)), None)
                });
            }
            self.last_wanted.store(u64::MAX, Relaxed);
        }
    }

    /// A job's cases have the positions 0, 1, 2 and so on. This is the test's number for one.
    /// It depends on no timing, so a job's
    /// cases can be made again. The shuffle keeps a job from getting only some of the families.
    fn number(&self, job: usize, position: u64) -> u64 {
        let jobs = self.test.jobs;
        position * jobs as u64 + ((job + Rng::new(position).below(jobs)) % jobs) as u64
    }

    /// Runs a job's cases from `position` on. Returns its first position that has not passed.
    fn run_job(&self, job: usize, mut position: u64) -> Result<(u64, Option<Mismatch>), Stop> {
        let numbers = (position..).map(|position| self.number(job, position));
        let mut questions =
            numbers.take_while(|&it| self.is_due(it)).map(|it| self.test.question(it));
        let mut on_pass = |question: &Question<P>, run: &Run| {
            self.count(question, Some(run));
            position += 1;
            self.number(job, position) <= self.last_wanted.load(Relaxed)
                && self.test.since(self.start) < self.test.duration.saturating_add(OVERTIME)
        };
        let result = self.solution.run_in_order(&mut questions, self.limit, &mut on_pass);
        match &result {
            Ok(None) => {}
            Ok(Some(_)) => _ = self.last_wanted.fetch_min(self.number(job, position), Relaxed),
            Err(_) => self.last_wanted.store(0, Relaxed),
        }
        Ok((position, result?))
    }

    /// Whether the case of this number is to be run. The first generated case always is.
    fn is_due(&self, number: u64) -> bool {
        let test = self.test;
        number <= self.last_wanted.load(Relaxed)
            && number.checked_sub(test.saved.len() as u64).is_none_or(|generated| {
                generated < test.shard.share_of(test.cases)
                    && (generated == 0 || test.since(self.start) < test.duration)
            })
    }

    fn count(&self, question: &Question<P>, run: Option<&Run>) {
        let mut coverage = self.coverage.lock().expect("no thread has panicked");
        coverage.add_case(question);
        run.inspect(|run| coverage.add_cost(run));
        (self.test.on_progress)(Progress::Passed);
    }
}
