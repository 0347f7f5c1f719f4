//! Identifying the misreading or rule set that a program follows, from its outputs.

use std::time::Duration;

use super::{Ending, Report, Stop, Test, Trial};
use crate::cases::Misreading;
use crate::model::parts::Parts;
use crate::verify::series::case_of;
use crate::verify::standard::{Question, Reading};
use crate::verify::{Verified, output};

/// How many cases are searched for ones that expose a misreading.
const POOL: u64 = 400;
/// How many of those the program is then run on.
const WITNESSES: usize = 12;
/// How many boards are run to find out which reading the program follows.
const RULE_PROBES: usize = 8;
/// No answer is longer, so more of an output need not be kept.
const KEPT_WORDS: usize = 400;
/// How many of the cases that a program passed must a misreading pass too.
const MOST_PASSED: u64 = 5000;

/// What a program has printed so far.
pub(super) struct Evidence<P: Verified> {
    /// How many of the test's first cases it passed.
    passed: u64,
    parts: Parts,
    /// The later runs, each with the first words of its output.
    runs: Vec<(P::Case, Ending, Vec<u8>)>,
}

impl<P: Verified> Evidence<P> {
    pub fn new(passed: u64, parts: Parts) -> Self {
        Self { passed, parts, runs: Vec::new() }
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    pub fn add(&mut self, trial: &Trial<P>) {
        let words = output::words(&trial.run.stdout).take(KEPT_WORDS);
        let words: Vec<&[u8]> = words.map(|word| &word[..word.len().min(20)]).collect();
        self.runs.push((trial.question.case, trial.run.ending.clone(), words.join(&b' ')));
    }

    /// The description of the suspects that still fit the evidence, if they all share one.
    pub fn only_fit(&self, suspects: &[Misreading<P::Case>]) -> Option<&'static str> {
        let mut fitting = suspects.iter().filter(|suspect| self.fits(suspect));
        let about = fitting.next()?.about;
        fitting.all(|suspect| suspect.about == about).then_some(about)
    }

    /// Whether it predicts every run. A time-out under the short limit is no evidence either way.
    fn fits(&self, misreading: &Misreading<P::Case>) -> bool {
        self.runs.iter().all(|(case, ending, printed)| match ending {
            Ending::Finished => (misreading.predict)(case, self.parts)
                .is_some_and(|text| output::says(printed, &text)),
            Ending::TimedOut => true,
            Ending::Crashed(_) | Ending::Flooded => false,
        })
    }
}

/// The known misreadings that predict every output, even on cases chosen to expose each.
pub(super) fn suspects<P: Verified>(
    test: &Test<'_, P>,
    evidence: &mut Evidence<P>,
    time_limit: Duration,
) -> Result<Vec<Misreading<P::Case>>, Stop> {
    let standard = test.series.standard;
    let rule_sets = [test.puzzle()].into_iter().chain(test.puzzle().alternative());
    let mut suspects: Vec<_> =
        rule_sets.flat_map(P::misreadings).filter(|s| evidence.fits(s)).collect();
    suspects.retain(|suspect| {
        let mut passed = (0..evidence.passed.min(MOST_PASSED)).map(|nth| test.question(nth));
        passed.all(|question| standard.exposes(&question, suspect) == Some(false))
    });
    for suspect in &suspects {
        let later = (evidence.passed + 1..evidence.passed + POOL).map(|nth| test.question(nth));
        let exposing = later.filter(|question| standard.exposes(question, suspect) == Some(true));
        for question in exposing.take(WITNESSES) {
            evidence.add(&test.ask(question, time_limit)?);
        }
    }
    suspects.retain(|suspect| evidence.fits(suspect));
    Ok(suspects)
}

/// After a pass under either of two readings, finds out which one the program follows.
pub(super) fn probe_readings<P: Verified>(
    test: &Test<'_, P>,
    report: &mut Report<P>,
) -> Result<(), Stop> {
    let (standard, puzzle) = (test.series.standard, test.puzzle());
    let family = puzzle.all_families().into_iter().find(|family| family.splits_rule_sets);
    let Some(family) = family.filter(|_| standard.readings().count() > 1) else { return Ok(()) };
    let cases = (0..POOL).filter_map(|index| case_of(standard, &family, test.series.seed, index));
    let mut trials = Vec::new();
    for case in
        cases.filter(|&case| standard.question(family.name, case).is_none()).take(RULE_PROBES)
    {
        let (answer, output) =
            (puzzle.expected(&case), standard.output(Reading::Rules(puzzle), &case));
        let question = Question { family: family.name, case, answer, output };
        trials.push(test.ask(question, test.time_limit)?);
    }
    let follows = |&reading: &Reading<P>| {
        trials.iter().all(|Trial { question, run, .. }| {
            run.ending == Ending::Finished
                && output::says(&run.stdout, &standard.output(reading, &question.case))
        })
    };
    report.followed =
        (!trials.is_empty()).then(|| (trials.len(), standard.readings().find(follows)));
    Ok(())
}
