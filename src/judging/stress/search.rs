//! Finding the first failing case, with several jobs at once.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::blame::{self, Blame};
use super::finding::Finding;
use super::solution::{Mismatch, Solution};
use super::speed;
use super::test::{Progress, Test};
use crate::cases::Rng;
use crate::judging::report::{Coverage, Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Run, Stop};
use crate::judging::task::Question;
use crate::lanes::sync::on_threads;
use crate::words::say;

/// How long a timed test waits past its end for the cases that were sent ahead.
const OVERTIME: Duration = Duration::from_millis(500);
/// How long the search for a wrong answer goes on once the program is known to be too slow.
const TIME_AFTER_SLOW_CASE: Duration = Duration::from_secs(15);

struct Search<'a, P: Judged> {
    test: &'a Test<'a, P>,
    solution: &'a dyn Solution<P>,
    start: Duration,
    /// The time for one answer. It grows if the program answers in slow blocks.
    limit: Duration,
    /// No case after the one of this number is started. All before it are finished, so the result
    /// does not depend on the number of jobs.
    last_wanted: AtomicU64,
    coverage: Mutex<Coverage>,
    /// The first case that was found to be too slow: its number, its finding, and the clock then.
    slow: OnceLock<(u64, Finding<P>, Duration)>,
    /// How many time-outs did not happen again, and how many processes filled their memory.
    retries: u64,
    restarts: u64,
}

/// Sets `finding` to the first failure, and `report.cases` to the number of cases up to it.
pub(super) fn first_failure<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
    finding: &mut Option<Finding<P>>,
) -> Result<(), Stop> {
    let (start, limit, last_wanted) = ((test.clock)(), test.time_limit, AtomicU64::new(u64::MAX));
    let (coverage, slow, retries, restarts) = Default::default();
    let mut search =
        Search { test, solution, start, limit, last_wanted, coverage, slow, retries, restarts };
    let result = search.run(finding);
    report.coverage = search.coverage.into_inner().expect("no thread has panicked");
    report.cases =
        result.clone().ok().flatten().map_or(report.coverage.cases(), |number| number + 1);
    if let Some((number, slow, _)) = search.slow.into_inner().filter(|_| finding.is_none()) {
        (report.cases, *finding) = (number + 1, Some(slow));
    }
    let Search { retries, restarts, .. } = search;
    report.notes.extend((retries > 0).then(|| say!("passed-on-retry", cases = retries)));
    report.notes.extend((restarts > 0).then(|| say!("restarted-when-full", restarts)));
    result.map(drop)
}

impl<P: Judged> Search<'_, P> {
    /// Returns the number of the failing case, if there is one.
    fn run(&mut self, finding: &mut Option<Finding<P>>) -> Result<Option<u64>, Stop> {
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
                    self.retries,
                    finding,
                )? {
                    Blame::Case(position) => return Ok(Some(self.number(job, position))),
                    Blame::Machine => self.retries += 1,
                    Blame::FullMemory => self.restarts += 1,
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

    /// A job's cases have the positions 0, 1, 2 and so on. This is the test's number for one of them.
    /// It depends on no timing, so a job's cases can be made again. The shuffle keeps a job from
    /// getting only some of the families.
    fn number(&self, job: usize, position: u64) -> u64 {
        let jobs = self.test.jobs;
        position * jobs as u64 + ((job + Rng::new(position).below(jobs)) % jobs) as u64
    }

    /// Runs a job's cases from `position` on. Returns its first position that has not passed.
    fn run_job(&self, job: usize, mut position: u64) -> Result<(u64, Option<Mismatch>), Stop> {
        let numbers = (position..).map(|position| self.number(job, position));
        let mut questions =
            numbers.take_while(|&it| self.is_due(it)).map(|it| self.test.question(it));
        let mut checked = Ok(());
        let mut on_pass = |question: &Question<P>, run: &Run| {
            self.count(question, Some(run));
            checked = self.check_speed(self.number(job, position), question, run);
            position += 1;
            checked.is_ok()
                && self.number(job, position) <= self.last_wanted.load(Relaxed)
                && !self.is_late(OVERTIME)
        };
        let result = self.solution.run_in_order(&mut questions, self.limit, &mut on_pass);
        let result = checked.and(result);
        match &result {
            Ok(None) => {}
            Ok(Some(_)) => _ = self.last_wanted.fetch_min(self.number(job, position), Relaxed),
            Err(_) => self.last_wanted.store(0, Relaxed),
        }
        Ok((position, result?))
    }

    fn check_speed(&self, number: u64, question: &Question<P>, run: &Run) -> Result<(), Stop> {
        if self.slow.get().is_none()
            && let Some(mut finding) = speed::check(self.test, self.solution, question, run)?
        {
            if finding.verdict != Verdict::TooSlow {
                (finding.verdict, finding.other_run) = (Verdict::Flaky, Some(run.clone()));
            }
            self.slow.get_or_init(|| (number, finding, (self.test.clock)()));
        }
        Ok(())
    }

    /// Whether the case of this number is to be run. The first generated case always is.
    fn is_due(&self, number: u64) -> bool {
        let test = self.test;
        number <= self.last_wanted.load(Relaxed)
            && number.checked_sub(test.saved.len() as u64).is_none_or(|generated| {
                generated < test.shard.share_of(test.cases)
                    && (generated == 0 || !self.is_late(Duration::ZERO))
            })
    }

    /// Whether the time for the search ended more than `extra` ago.
    fn is_late(&self, extra: Duration) -> bool {
        self.test.since(self.start) >= self.test.duration.saturating_add(extra)
            || self.slow.get().is_some_and(|&(.., at)| self.test.since(at) >= TIME_AFTER_SLOW_CASE)
    }

    fn count(&self, question: &Question<P>, run: Option<&Run>) {
        let mut coverage = self.coverage.lock().expect("no thread has panicked");
        coverage.add_case(question);
        run.inspect(|run| coverage.add_cost(run));
        (self.test.on_progress)(Progress::Passed);
    }
}
