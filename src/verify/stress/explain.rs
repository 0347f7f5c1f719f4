//! Identifying the misreading or rule set that a program follows, from its outputs.

use std::time::Duration;

use super::{Ending, Report, Stop, Test, Trial};
use crate::cases::Misreading;
use crate::verify::series::Question;
use crate::verify::{Verified, output};

/// How many cases are searched for ones that expose a misreading.
const POOL: u64 = 400;
/// How many of those the program is then run on.
const WITNESSES: usize = 12;
/// How many boards are run to find out which rule set the program follows.
const RULE_PROBES: usize = 8;
/// No answer is longer, so more of an output need not be kept.
const KEPT_WORDS: usize = 32;

/// What a program has printed so far.
pub(super) struct Evidence<P: Verified> {
    /// How many of the test's first cases it passed.
    passed: u64,
    /// The later runs, each with the first words of its output.
    runs: Vec<(P::Case, Ending, Vec<u8>)>,
}

impl<P: Verified> Evidence<P> {
    pub fn new(passed: u64) -> Self {
        Self { passed, runs: Vec::new() }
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
            Ending::Finished => {
                (misreading.predict)(case).is_some_and(|text| output::says(printed, &text))
            }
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
    let rule_sets = [test.puzzle()].into_iter().chain(test.puzzle().alternative());
    let mut suspects: Vec<_> =
        rule_sets.flat_map(P::misreadings).filter(|s| evidence.fits(s)).collect();
    suspects.retain(|suspect| {
        let mut passed = (0..evidence.passed).map(|nth| test.question(nth));
        passed.all(|question| suspect.is_wrong_on(&question.case, &question.answer) == Some(false))
    });
    for suspect in &suspects {
        let later = (evidence.passed + 1..evidence.passed + POOL).map(|nth| test.question(nth));
        let exposing = later
            .filter(|question| suspect.is_wrong_on(&question.case, &question.answer) == Some(true));
        for question in exposing.take(WITNESSES) {
            evidence.add(&test.ask(question, time_limit)?);
        }
    }
    suspects.retain(|suspect| evidence.fits(suspect));
    Ok(suspects)
}

/// After a pass under either rule set, finds out which one the program follows.
pub(super) fn probe_rule_sets<P: Verified>(
    test: &Test<'_, P>,
    report: &mut Report<P>,
) -> Result<(), Stop> {
    let (standard, puzzle) = (test.series.standard, test.puzzle());
    let Some(alternative) = standard.alternative() else { return Ok(()) };
    let Some(family) = puzzle.all_families().into_iter().find(|f| f.splits_rule_sets) else {
        return Ok(());
    };
    let cases = (0..POOL).map(|index| family.case(test.series.seed, index));
    let mut trials = Vec::new();
    for case in cases.filter(|case| standard.answer(case).is_none()).take(RULE_PROBES) {
        let answer = puzzle.expected(&case);
        trials.push(test.ask(Question { family: family.name, case, answer }, test.time_limit)?);
    }
    let follows = |rules: &P| {
        trials.iter().all(|Trial { question, run, .. }| {
            run.ending == Ending::Finished
                && output::says(&run.stdout, &rules.expected(&question.case))
        })
    };
    report.followed = Some((trials.len(), [puzzle, alternative].into_iter().find(follows)));
    Ok(())
}
