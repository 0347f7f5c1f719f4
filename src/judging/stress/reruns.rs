//! The runs that follow the first failure. They are counted against the budget, they are kept as
//! evidence, and the smallest that fails in the same way becomes the finding.

use std::time::Duration;

use super::finding::Finding;
use super::solution::Solution;
use super::test::{Progress, Test};
use super::trial::Trial;
use crate::cases::shrink::{as_valid_as, shrink};
use crate::judging::output;
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::Stop;
use crate::judging::task::Question;

/// The evidence keeps this many bytes from each end of a long output.
const KEPT_BYTES: usize = 4000;

pub(super) struct Reruns<'a, P: Judged> {
    pub test: &'a Test<'a, P>,
    solution: &'a dyn Solution<P>,
    pub finding: &'a mut Finding<P>,
    /// How many of the test's first cases passed.
    pub passed: u64,
    /// The longest time of a run that passed, if one has. A quick answer of a persistent program
    /// is timed at zero.
    pub slowest_pass: Option<Duration>,
    /// The same, with the runs that came after the failure.
    pub slowest_of_all: Duration,
    /// One trial of each case that was run.
    pub evidence: Vec<Trial<P>>,
    /// The ever smaller failures that led to the finding.
    pub history: Vec<Trial<P>>,
    pub runs: usize,
    pub start: Duration,
}

impl<'a, P: Judged> Reruns<'a, P> {
    pub fn new(
        test: &'a Test<'a, P>,
        solution: &'a dyn Solution<P>,
        report: &Report,
        finding: &'a mut Finding<P>,
    ) -> Self {
        let passed = report.coverage.cases().min(report.cases - 1);
        let (slowest_of_all, start) = (report.coverage.needed_limit, (test.clock)());
        let (evidence, history) = (Vec::new(), vec![finding.trial.clone()]);
        let slowest_pass = (report.coverage.cases() > 0).then_some(slowest_of_all);
        Self {
            test,
            solution,
            finding,
            passed,
            slowest_pass,
            slowest_of_all,
            evidence,
            history,
            runs: 0,
            start,
        }
    }

    pub fn smallest(&self) -> &Trial<P> {
        &self.finding.trial
    }

    pub fn is_out_of_time(&self) -> bool {
        self.test.since(self.start) >= self.test.budget.time
    }

    pub fn is_over_budget(&self) -> bool {
        self.runs >= self.test.budget.runs || self.is_out_of_time()
    }

    /// The `count` cases after the first failure, for as long as there is time to make them.
    pub fn later_cases(&self, count: u64) -> impl Iterator<Item = Question<P>> + use<'a, P> {
        let (test, start) = (self.test, self.start);
        let numbers = self.passed + 1..=self.passed + count;
        numbers
            .take_while(move |_| test.since(start) < test.budget.time)
            .map(|it| test.question(it))
    }

    pub fn has_run(&self, question: &Question<P>) -> bool {
        self.evidence.iter().any(|trial| trial.question.case == question.case)
    }

    /// The time limit while shrinking. With the full one, shrinking a hang would take minutes.
    pub fn short_limit(&self) -> Duration {
        let limit = match (self.smallest().verdict, self.slowest_pass) {
            // Until one run ends, only the full limit tells a slow start from a hang.
            (Verdict::Timeout, None) => self.test.time_limit,
            (Verdict::Timeout, Some(slowest)) => slowest * 3 + Duration::from_millis(50),
            (_, slowest) => {
                slowest.unwrap_or_default().max(self.smallest().run.needed_limit()) * 10
                    + Duration::from_millis(500)
            }
        };
        limit.min(self.test.time_limit)
    }

    pub fn run_within(&mut self, question: Question<P>, limit: Duration) -> Result<Trial<P>, Stop> {
        self.runs += 1;
        let trial = self.solution.run(&question, limit).map(|run| Trial::new(question, run))?;
        if trial.has_passed() {
            self.slowest_of_all = self.slowest_of_all.max(trial.run.needed_limit());
            self.slowest_pass.get_or_insert(trial.run.needed_limit());
        }
        if !self.has_run(&trial.question) {
            let mut kept = trial.clone();
            kept.run.stdout = output::without_middle(&trial.run.stdout, KEPT_BYTES);
            self.evidence.push(kept);
        }
        Ok(trial)
    }

    /// Runs a case under the short limit. It becomes the finding if it is a smaller one of its kind.
    pub fn run(&mut self, question: Question<P>) -> Result<Trial<P>, Stop> {
        let trial = self.run_within(question, self.short_limit())?;
        if trial.fails_like(self.smallest()) {
            if P::weight(&trial.question.case) < P::weight(&self.smallest().question.case) {
                self.history.push(trial.clone());
                self.finding.trial = trial.clone();
            }
            (self.test.on_progress)(Progress::Shrunk(self.smallest().question.pieces()));
        }
        Ok(trial)
    }

    /// Like [`Self::run`], and returns whether the case fails as the finding does.
    pub fn fails(&mut self, question: Question<P>) -> Result<bool, Stop> {
        Ok(self.run(question)?.fails_like(self.smallest()))
    }
}

/// Shrinks a question for as long as it `fails`, or until `is_over`. A case that is valid in the
/// contest stays valid.
pub(super) fn shrink_case<P: Judged>(
    start: &Question<P>,
    is_over: &dyn Fn() -> bool,
    mut fails: impl FnMut(Question<P>) -> Result<bool, Stop>,
) -> Result<P::Case, Stop> {
    let (as_valid, mut result) = (as_valid_as::<P>(&start.case), Ok(true));
    let admit = |case, reach| {
        (!is_over()).then(|| as_valid(case)).flatten().filter(|it| P::is_worth_running(it, reach))
    };
    let smallest = shrink::<P>(start.case, admit, |&case| {
        if result.is_ok() {
            result = start.with_case(case).map_or(Ok(false), &mut fails);
        }
        result == Ok(true)
    });
    result.map(|_| smallest)
}
