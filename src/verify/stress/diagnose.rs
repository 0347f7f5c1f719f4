//! Shrinking the first failure, and classifying it.

use std::collections::HashSet;
use std::time::Duration;

use super::budget::Meter;
use super::evidence::Evidence;
use super::suspects::{Guess, Suspect, witnesses};
use super::{Ending, Failure, Fault, Match, Report, Stop, Test, Trial, Verdict, clues};
use crate::cases::Misreading;
use crate::cases::shrink::{Reach, as_valid_as, shrink};
use crate::verify::series::Series;
use crate::verify::standard::Question;
use crate::verify::{Verified, output};

/// A failure with at most this many pieces is small enough to follow by hand.
const SMALL: usize = 12;
/// How many more cases are searched for a failure that shrinks further.
const MORE_CASES: u64 = 300;
/// The same limit when a misreading stands in for the program, and how many failures to shrink.
const SIMULATED_CASES: u64 = 1000;
const SIMULATED_STARTS: usize = 100;
/// Before shrinking, up to `SMALL_CASES` of the smaller cases among the next `SMALL_POOL` are run.
const SMALL_CASES: usize = 12;
const SMALL_POOL: u64 = 100;
/// How many of the cases that passed before the failure are compared with the failing ones.
const COMPARED_PASSES: u64 = 200;
/// How many more cases are run to test a misreading that is only a guess.
const GUESS_WITNESSES: usize = 8;
/// After this many runs of the program, shrinking is not restarted from another failure.
const MOST_RUNS: usize = 1500;
/// How many times a failure must repeat, before shrinking and after, not to count as flaky.
const REPEATS: usize = 4;

const BLANKS: &str = "It passes the same case without the blanks at the ends of the lines. \
    An official test has one, so split the input at any white space.";

/// Shrinks and classifies `first`. The report gets the best result so far even if stopped early.
pub(super) fn diagnose<P: Verified>(
    test: &Test<'_, P>,
    first: Trial<P>,
    report: &mut Report<P>,
) -> Result<(), Stop> {
    let meter = Meter::start(test.budget, test.clock);
    let mut diagnosis = Diagnosis {
        test,
        meter: &meter,
        passed: report.tally.passed().min(report.cases - 1),
        slowest_pass: report.tally.slowest,
        evidence: Evidence::new(test.series.standard),
        trail: vec![first.question.clone()],
        best: first,
        other_run: None,
        ignores_input: false,
        is_cut_short: false,
        misreading: None,
        clues: Vec::new(),
    };
    let result = diagnosis.work();
    let Diagnosis { trail, best, other_run, ignores_input, misreading, clues, .. } = diagnosis;
    if diagnosis.is_cut_short {
        let limit = meter.limit();
        report
            .notes
            .push(format!("Shrinking stopped after {limit}, so a smaller case may fail too."));
    }
    let failure = Failure::of(test.series.standard, best, test.time_limit);
    let failure = match other_run {
        Some(other) => Failure { other_run: Some(other.run), ..failure.judged(Verdict::Flaky) },
        None if ignores_input => failure.judged(Verdict::IgnoresInput),
        None => failure,
    };
    let first_pieces = P::weight(&trail[0].case)[0];
    report.failure = Some(Failure { first_pieces, misreading, clues, ..failure });
    result
}

struct Diagnosis<'a, P: Verified> {
    test: &'a Test<'a, P>,
    meter: &'a Meter<'a>,
    /// How many of the test's first cases passed.
    passed: u64,
    slowest_pass: Duration,
    evidence: Evidence<P>,
    /// The ever smaller failures that led to `best`.
    trail: Vec<Question<P>>,
    best: Trial<P>,
    /// A rerun of `best` with a different result, which makes the program flaky.
    other_run: Option<Trial<P>>,
    ignores_input: bool,
    /// Whether the budget ran out before any case was shrunk to its end.
    is_cut_short: bool,
    misreading: Option<Match>,
    clues: Vec<String>,
}

impl<'a, P: Verified> Diagnosis<'a, P> {
    fn work(&mut self) -> Result<(), Stop> {
        if !self.is_deterministic()? {
            return Ok(());
        }
        if matches!(self.best.fault, Some(Fault::Wrong | Fault::Extra)) {
            self.try_varied_answers()?;
        }
        if self.ignores_input {
            return self.shrink(self.best.clone());
        }
        let is_wrong = self.best.fault == Some(Fault::Wrong);
        let mut suspects = if is_wrong { self.suspects()? } else { Vec::new() };
        if let Some(suspect) = suspects.first() {
            self.shrink_by_simulation(&suspect.misreading)?;
        }
        if Match::certain(&mut suspects, &self.evidence).is_none() {
            self.try_small_cases()?;
            self.shrink(self.best.clone())?;
            self.is_cut_short = self.meter.is_spent();
            self.restart()?;
        }
        if self.best.fault == Some(Fault::Timeout) {
            self.confirm_timeout()?;
        } else if !self.is_deterministic()? {
            return Ok(());
        }
        self.misreading = Match::certain(&mut suspects, &self.evidence);
        if self.misreading.is_none() && self.best.fault != Some(Fault::Alternative) {
            self.gather_clues()?;
        }
        Ok(())
    }

    /// The `count` cases after the first failure, for as long as there is time to make them.
    fn later_cases(&self, count: u64) -> impl Iterator<Item = Question<P>> + use<'a, P> {
        let (test, meter) = (self.test, self.meter);
        let numbers = (self.passed + 1..=self.passed + count).take_while(|_| !meter.is_late());
        numbers.map(|nth| test.question(nth))
    }

    /// The known misreadings that predict every output, even on cases chosen to expose each.
    fn suspects(&mut self) -> Result<Vec<Suspect<P>>, Stop> {
        let mut suspects = Suspect::all(self.test, self.passed, &self.evidence, self.meter);
        for suspect in &mut suspects {
            if !suspect.still_fits(&self.evidence) {
                continue;
            }
            for question in witnesses(self.test, &suspect.misreading, self.passed + 1, self.meter) {
                if self.meter.is_spent() || !suspect.still_fits(&self.evidence) {
                    break;
                }
                if !self.evidence.has(&question.case) {
                    self.improves(question)?;
                }
            }
        }
        suspects.retain_mut(|suspect| suspect.still_fits(&self.evidence));
        Ok(suspects)
    }

    /// A small case that fails saves most of the runs that shrinking would take.
    fn try_small_cases(&mut self) -> Result<(), Stop> {
        let mut cases = Vec::from_iter(self.later_cases(SMALL_POOL));
        cases.retain(|it| {
            P::weight(&it.case)[0] < self.best.pieces() && !self.evidence.has(&it.case)
        });
        cases.sort_by_key(|question| P::weight(&question.case));
        let stride = cases.len().div_ceil(SMALL_CASES).max(1);
        for question in cases.into_iter().step_by(stride) {
            if self.meter.is_spent() || self.improves(question)? {
                break;
            }
        }
        Ok(())
    }

    /// Shrinking can stall far above the smallest failure, so this starts again from others.
    fn restart(&mut self) -> Result<(), Stop> {
        let is_hang = self.best.fault == Some(Fault::Timeout);
        let most_runs = if is_hang { MOST_RUNS / 10 } else { MOST_RUNS };
        let mut cases = self.later_cases(MORE_CASES);
        while self.best.pieces() > SMALL
            && self.meter.runs() <= most_runs
            && !self.meter.is_spent()
            && let Some(question) = cases.next()
        {
            let trial = self.ask(question)?;
            if trial.fault == self.best.fault {
                self.shrink(trial)?;
            }
        }
        Ok(())
    }

    /// Shrinks failures of `suspect`, which predicts the program and is far cheaper to run,
    /// so many more starts are affordable. The program runs only on the shrunk cases.
    fn shrink_by_simulation(&mut self, suspect: &Misreading<P::Case>) -> Result<(), Stop> {
        let standard = self.test.series.standard;
        let shows = |case: &P::Case| {
            let question = standard.question("", *case);
            question.is_some_and(|question| standard.exposes(&question, suspect) == Some(true))
        };
        let others = self.later_cases(SIMULATED_CASES).filter(|question| shows(&question.case));
        let starts = [self.best.question.clone()].into_iter().chain(others);
        for Question { family, case, .. } in starts.take(SIMULATED_STARTS) {
            let case = shrink::<P>(case, admission::<P>(&case), shows);
            if P::weight(&case) < P::weight(&self.best.question.case)
                && let Some(question) = standard.question(family, case)
            {
                self.improves(question)?;
            }
            if self.best.pieces() <= SMALL {
                break;
            }
        }
        Ok(())
    }

    /// Finds what can be said of a failure that no known misreading is sure to explain.
    fn gather_clues(&mut self) -> Result<(), Stop> {
        let (test, fault) = (self.test, self.best.fault);
        let (standard, Question { family, case, answer, .. }) =
            (test.series.standard, self.best.question.clone());
        let passed = (0..self.passed.min(COMPARED_PASSES)).map(|nth| test.question(nth));
        let passes = Vec::from_iter(passed.map(Evidence::pass));
        if self.best.question.has_blanks
            && let Some(plain) = standard.question(family, case)
            && self.ask(plain)?.fault.is_none()
        {
            self.clues.push(BLANKS.into());
            return Ok(());
        }
        let guess = |evidence: &_| Guess::best(test, &case, evidence, &passes);
        if fault == Some(Fault::Wrong)
            && let Some(first) = guess(&self.evidence)
        {
            // Shrinking ran only cases much like this one, so put the guess to a harder test.
            let cases = witnesses(test, &first.misreading, self.passed + 1, self.meter);
            for question in cases.into_iter().take(GUESS_WITNESSES) {
                self.ask(question)?;
            }
            self.misreading = guess(&self.evidence).map(|best| best.as_match());
        }
        if fault == Some(Fault::Wrong)
            && standard.is_contests()
            && let Ok(numbers) = output::numbers(&self.best.run.stdout)
            && P::is_answer_shaped(&numbers)
        {
            let trace = test.puzzle().replayed(&case, &answer);
            let rest = P::after_first_step(&trace).and_then(|rest| standard.question(family, rest));
            let passes_rest =
                rest.map(|it| self.ask(it)).transpose()?.is_some_and(|it| it.fault.is_none());
            self.clues.extend(P::locate_fault(&trace, &numbers, passes_rest));
        }
        let runs = self.evidence.runs.iter().chain(&passes);
        self.clues.extend(clues::shared_features(
            test.puzzle(),
            fault,
            self.evidence.likely_views()[0],
            runs,
        ));
        Ok(())
    }

    /// The time limit while shrinking. With the full one, shrinking a hang would take minutes.
    fn short_limit(&self) -> Duration {
        let limit = match self.best.fault {
            // Until one run ends, only the full limit tells a slow start from a hang.
            Some(Fault::Timeout) if self.slowest_pass.is_zero() => self.test.time_limit,
            Some(Fault::Timeout) => self.slowest_pass * 3 + Duration::from_millis(40),
            _ => self.slowest_pass.max(self.best.run.took) * 10 + Duration::from_millis(500),
        };
        limit.min(self.test.time_limit)
    }

    fn run(&mut self, question: Question<P>, time_limit: Duration) -> Result<Trial<P>, Stop> {
        self.meter.count_run();
        let trial = self.test.ask(question, time_limit)?;
        self.evidence.add(&trial);
        if self.slowest_pass.is_zero() && trial.fault.is_none() {
            self.slowest_pass = trial.run.took;
        }
        Ok(trial)
    }

    fn ask(&mut self, question: Question<P>) -> Result<Trial<P>, Stop> {
        self.run(question, self.short_limit())
    }

    /// Runs a case, and keeps it if it is smaller. Returns whether it fails in the same way.
    fn improves(&mut self, question: Question<P>) -> Result<bool, Stop> {
        let trial = self.ask(question)?;
        let fails = trial.fault == self.best.fault;
        if fails {
            self.keep_if_smaller(trial);
        }
        Ok(fails)
    }

    fn is_deterministic(&mut self) -> Result<bool, Stop> {
        let (repeats, limit) = match self.best.fault {
            Some(Fault::Timeout) if self.slowest_pass.is_zero() => (1, self.test.time_limit / 10),
            Some(Fault::Timeout) => (1, self.short_limit().max(self.test.time_limit / 10)),
            _ => (if self.meter.is_late() { 1 } else { REPEATS }, self.test.time_limit),
        };
        self.evidence.add(&self.best);
        for _ in 0..repeats {
            let again = self.run(self.best.question.clone(), limit)?;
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
        let Question { family, case, has_blanks, .. } = start.question;
        let standard = self.test.series.standard;
        self.keep_if_smaller(start);
        let (mut result, meter, admit) = (Ok(()), self.meter, admission::<P>(&case));
        let admit = |case, reach| if meter.is_spent() { None } else { admit(case, reach) };
        shrink::<P>(case, admit, |&case| {
            let question = result.is_ok().then(|| standard.question(family, case)).flatten();
            let question = question.map(|question| Question { has_blanks, ..question });
            question
                .is_some_and(|it| self.improves(it).map_err(|stop| result = Err(stop)) == Ok(true))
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
