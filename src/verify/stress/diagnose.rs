//! Shrinking the first failure, and classifying it.

use std::collections::HashSet;
use std::time::Duration;

use super::explain::{self, Evidence};
use super::{Ending, Failure, Fault, Report, Stop, Test, Trial, Verdict};
use crate::cases::Misreading;
use crate::cases::shrink::{Reach, as_valid_as, shrink};
use crate::verify::Verified;
use crate::verify::series::Series;
use crate::verify::standard::Question;

/// A failure with at most this many pieces is small enough to follow by hand.
const SMALL: usize = 12;
/// How many more cases are searched for a failure that shrinks further.
const MORE_CASES: u64 = 300;
/// The same limit when a misreading stands in for the program, and how many failures to shrink.
const SIMULATED_CASES: u64 = 1000;
const SIMULATED_STARTS: usize = 40;
/// After this many runs of the program, shrinking is not restarted from another failure.
const MOST_RUNS: usize = 1500;
/// How many times a failure must repeat before the program counts as deterministic.
const REPEATS: usize = 5;

/// Shrinks and classifies `first`. The report gets the best result so far even if stopped early.
pub(super) fn diagnose<P: Verified>(
    test: &Test<'_, P>,
    first: Trial<P>,
    report: &mut Report<P>,
) -> Result<(), Stop> {
    let mut diagnosis = Diagnosis {
        test,
        slowest_pass: report.tally.slowest,
        evidence: Evidence::new(report.cases - 1, test.series.standard.parts),
        trail: vec![first.question.clone()],
        best: first,
        other_run: None,
        ignores_input: false,
        misreading: None,
    };
    let result = diagnosis.work(report.cases);
    let Diagnosis { trail, best, other_run, ignores_input, misreading, .. } = diagnosis;
    let failure = Failure::of(test.series.standard, best, test.time_limit);
    let failure = match other_run {
        Some(other) => Failure { other_run: Some(other.run), ..failure.judged(Verdict::Flaky) },
        None if ignores_input => failure.judged(Verdict::IgnoresInput),
        None => failure,
    };
    let first_pieces = P::weight(&trail[0].case)[0];
    report.failure = Some(Failure { first_pieces, misreading, ..failure });
    result
}

struct Diagnosis<'a, P: Verified> {
    test: &'a Test<'a, P>,
    slowest_pass: Duration,
    evidence: Evidence<P>,
    /// The ever smaller failures that led to `best`.
    trail: Vec<Question<P>>,
    best: Trial<P>,
    /// A rerun of `best` with a different result, which makes the program flaky.
    other_run: Option<Trial<P>>,
    ignores_input: bool,
    misreading: Option<&'static str>,
}

impl<P: Verified> Diagnosis<'_, P> {
    fn work(&mut self, next_case: u64) -> Result<(), Stop> {
        if !self.is_deterministic()? {
            return Ok(());
        }
        if matches!(self.best.fault, Some(Fault::Wrong | Fault::Extra)) {
            self.try_varied_answers()?;
        }
        if self.ignores_input {
            return Ok(());
        }
        self.shrink(self.best.clone())?;
        // Shrinking can stall far above the smallest failure, so start again from others.
        let is_wrong = self.best.fault == Some(Fault::Wrong);
        let suspects = if is_wrong { self.suspects()? } else { Vec::new() };
        match suspects.first() {
            Some(suspect) => self.restart_from_misreading(suspect, next_case)?,
            None => self.restart(next_case)?,
        }
        if self.best.fault == Some(Fault::Timeout) {
            return self.confirm_timeout();
        }
        if self.is_deterministic()? {
            self.misreading = self.evidence.only_fit(&suspects);
        }
        Ok(())
    }

    fn suspects(&mut self) -> Result<Vec<Misreading<P::Case>>, Stop> {
        let limit = self.short_limit();
        explain::suspects(self.test, &mut self.evidence, limit)
    }

    fn restart(&mut self, next_case: u64) -> Result<(), Stop> {
        let is_hang = self.best.fault == Some(Fault::Timeout);
        let most_runs = if is_hang { MOST_RUNS / 10 } else { MOST_RUNS };
        for nth in next_case..next_case + MORE_CASES {
            if self.best.pieces() <= SMALL || self.evidence.runs() > most_runs {
                break;
            }
            let trial = self.ask(self.test.question(nth))?;
            if trial.fault == self.best.fault {
                self.shrink(trial)?;
            }
        }
        Ok(())
    }

    /// Shrinks failures of `suspect`, which predicts the program and is far cheaper to run,
    /// so many more starts are affordable. The program runs only on the shrunk cases.
    fn restart_from_misreading(
        &mut self,
        suspect: &Misreading<P::Case>,
        next_case: u64,
    ) -> Result<(), Stop> {
        let standard = self.test.series.standard;
        let shows = |case: &P::Case| {
            let question = standard.question("", *case);
            question.is_some_and(|question| standard.exposes(&question, suspect) == Some(true))
        };
        let test = self.test;
        let mut starts = (next_case..next_case + SIMULATED_CASES)
            .map(|nth| test.question(nth))
            .filter(|question| shows(&question.case))
            .take(SIMULATED_STARTS);
        while self.best.pieces() > SMALL
            && let Some(Question { family, case, .. }) = starts.next()
        {
            let case = shrink::<P>(case, admission::<P>(&case), shows);
            if P::weight(&case)[0] < self.best.pieces()
                && let Some(question) = standard.question(family, case)
            {
                let trial = self.ask(question)?;
                if trial.fault == self.best.fault {
                    self.shrink(trial)?;
                }
            }
        }
        Ok(())
    }

    /// The time limit while shrinking. With the full one, shrinking a hang would take minutes.
    fn short_limit(&self) -> Duration {
        let limit = match self.best.fault {
            Some(Fault::Timeout) if self.slowest_pass.is_zero() => Duration::from_millis(250),
            Some(Fault::Timeout) => self.slowest_pass * 3 + Duration::from_millis(40),
            _ => self.slowest_pass.max(self.best.run.took) * 10 + Duration::from_millis(500),
        };
        limit.min(self.test.time_limit)
    }

    fn ask(&mut self, question: Question<P>) -> Result<Trial<P>, Stop> {
        let trial = self.test.ask(question, self.short_limit())?;
        self.evidence.add(&trial);
        Ok(trial)
    }

    fn is_deterministic(&mut self) -> Result<bool, Stop> {
        let (repeats, limit) = match self.best.fault {
            Some(Fault::Timeout) => (1, self.short_limit().max(self.test.time_limit / 10)),
            _ => (REPEATS, self.test.time_limit),
        };
        self.evidence.add(&self.best);
        for _ in 0..repeats {
            let again = self.test.ask(self.best.question.clone(), limit)?;
            if !again.repeats(&self.best) {
                self.other_run = Some(again);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs cases with many different answers, to detect an output that never changes,
    /// or one that contained the answer among extra text only by chance.
    fn try_varied_answers(&mut self) -> Result<(), Stop> {
        let Series { standard, seed, .. } = *self.test.series;
        let series = Series::new(standard, &[], |_| true, seed).expect("no family is named");
        let mut answers = HashSet::new();
        let questions = (0..MORE_CASES).map(|index| series.question(index));
        let (mut is_constant, mut wrong) = (true, None);
        for question in
            questions.filter(|question| answers.insert(question.output.clone())).take(24)
        {
            let trial = self.ask(question)?;
            is_constant &= trial.run.ending == Ending::Finished && trial.prints_as(&self.best);
            if trial.fault == Some(Fault::Wrong) {
                wrong.get_or_insert(trial);
            }
            if !is_constant && (wrong.is_some() || self.best.fault == Some(Fault::Wrong)) {
                break;
            }
        }
        self.ignores_input = is_constant;
        if let Some(wrong) = wrong.filter(|_| self.best.fault == Some(Fault::Extra)) {
            self.trail = vec![wrong.question.clone()];
            self.best = wrong;
        }
        Ok(())
    }

    fn shrink(&mut self, start: Trial<P>) -> Result<(), Stop> {
        let Question { family, case, .. } = start.question;
        let standard = self.test.series.standard;
        self.keep_if_smaller(start);
        let mut result = Ok(());
        shrink::<P>(case, admission::<P>(&case), |&case| {
            let Some(question) = result.is_ok().then(|| standard.question(family, case)).flatten()
            else {
                return false;
            };
            match self.ask(question) {
                Ok(trial) if trial.fault == self.best.fault => {
                    self.keep_if_smaller(trial);
                    return true;
                }
                Ok(_) => {}
                Err(stop) => result = Err(stop),
            }
            false
        });
        result
    }

    fn keep_if_smaller(&mut self, trial: Trial<P>) {
        if P::weight(&trial.question.case) < P::weight(&self.best.question.case) {
            self.trail.push(trial.question.clone());
            self.best = trial;
        }
        (self.test.on_shrink)(self.best.pieces());
    }

    /// Shrinking used the short limit, so backtrack to a case that also exceeds the full one.
    fn confirm_timeout(&mut self) -> Result<(), Stop> {
        let mut place = self.trail.len() - 1;
        while place > 0 {
            let trial = self.test.ask(self.trail[place].clone(), self.test.time_limit)?;
            if trial.fault == Some(Fault::Timeout) {
                self.best = trial;
                return Ok(());
            }
            place /= 2;
            self.best.question = self.trail[place].clone();
            (self.best.run.stdout, self.best.run.stderr) = Default::default();
        }
        Ok(())
    }
}

/// The filter on shrink candidates: a case that is valid in the contest must stay valid.
pub(super) fn admission<P: Verified>(
    start: &P::Case,
) -> impl Fn(P::Case, Reach) -> Option<P::Case> + use<P> {
    let as_valid = as_valid_as::<P>(start);
    move |case, reach| as_valid(case).filter(|case| P::is_worth_running(case, reach))
}
