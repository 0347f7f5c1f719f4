//! Matching a program's outputs against the known misreadings.

use std::collections::HashSet;

use super::budget::Meter;
use super::evidence::{Evidence, Observation, View};
use super::{Fault, Test};
use crate::cases::Misreading;
use crate::model::parts::Parts;
use crate::verify::Verified;
use crate::verify::standard::Question;

/// How many cases are searched for ones that expose a misreading.
const POOL: u64 = 400;
/// How many of those the program is then run on.
const WITNESSES: usize = 20;
/// A misreading is named only once it has predicted this many wrong outputs.
const FEWEST_PREDICTED: usize = 6;
/// How many of the cases that a program passed must a misreading pass too.
const MOST_PASSED: u64 = 5000;

fn known<P: Verified>(test: &Test<'_, P>) -> impl Iterator<Item = Misreading<P::Case>> + use<P> {
    [test.puzzle()].into_iter().chain(test.puzzle().alternative()).flat_map(P::misreadings)
}

/// A misreading that has predicted every output so far.
pub(super) struct Suspect<P: Verified> {
    pub misreading: Misreading<P::Case>,
    /// The views in which it has.
    views: Vec<View>,
    /// How many runs of the evidence it has been held to.
    checked: usize,
}

impl<P: Verified> Suspect<P> {
    /// The misreadings that pass the test's first `passed` cases, and predict the evidence.
    pub fn all(
        test: &Test<'_, P>,
        passed: u64,
        evidence: &Evidence<P>,
        meter: &Meter,
    ) -> Vec<Self> {
        let suspect = |misreading| Self { misreading, views: evidence.views(), checked: 0 };
        let mut all = Vec::from_iter(known(test).map(suspect));
        // These cases come first, since they are small and the failure may be slow to predict.
        for nth in 0..passed.min(MOST_PASSED) {
            if all.is_empty() || meter.is_late() {
                return Vec::new();
            }
            let question = test.question(nth);
            all.retain(|it| test.series.standard.exposes(&question, &it.misreading) == Some(false));
        }
        all.retain_mut(|suspect| suspect.still_fits(evidence));
        all
    }

    pub fn still_fits(&mut self, evidence: &Evidence<P>) -> bool {
        while let Some(run) = evidence.runs.get(self.checked).filter(|_| !self.views.is_empty()) {
            self.views =
                evidence.predicting(&self.misreading, run, std::mem::take(&mut self.views));
            self.checked += 1;
        }
        !self.views.is_empty()
    }
}

/// Cases from number `first` on that expose a misreading, with as many different answers as can be.
pub(super) fn witnesses<P: Verified>(
    test: &Test<'_, P>,
    misreading: &Misreading<P::Case>,
    first: u64,
    meter: &Meter,
) -> Vec<Question<P>> {
    let (mut answers, mut varied, mut others) = (HashSet::new(), Vec::new(), Vec::new());
    for nth in first..first + POOL {
        if varied.len() == WITNESSES || meter.is_late() {
            break;
        }
        let question = test.question(nth);
        if test.series.standard.exposes(&question, misreading) == Some(true) {
            let is_new = answers.insert(question.output.clone());
            if is_new { &mut varied } else { &mut others }.push(question);
        }
    }
    varied.into_iter().chain(others).take(WITNESSES).collect()
}

/// A misreading that predicts the reported output, and `right` of the `runs` that it was held to.
pub(super) struct Guess<P: Verified> {
    pub misreading: Misreading<P::Case>,
    right: usize,
    runs: usize,
}

impl<P: Verified> Guess<P> {
    /// The one for `case` that predicts most other outputs, if that is a third of them.
    /// Runs that both the program and the misreading get right say little, and are not counted.
    pub fn best(
        test: &Test<'_, P>,
        case: &P::Case,
        evidence: &Evidence<P>,
        passes: &[Observation<P>],
    ) -> Option<Self> {
        let reported = evidence.runs.iter().find(|run| run.question.case == *case)?;
        let mut runs = Vec::from_iter(evidence.runs.iter().chain(passes));
        runs.retain(|Observation { question, fault, .. }| {
            *fault != Some(Fault::Timeout)
                && question.case != *case
                && P::is_quick_to_predict(&question.case)
        });
        let views = evidence.likely_views();
        let scored =
            known(test).filter(|_| P::is_quick_to_predict(case)).filter_map(|misreading| {
                let view = *evidence.predicting(&misreading, reported, views.clone()).first()?;
                let (mut right, mut wrong) = (1, 0);
                for run in &runs {
                    match evidence.predicting(&misreading, run, vec![view]).is_empty() {
                        true => wrong += 1,
                        false => right += usize::from(!run.is_right(view)),
                    }
                }
                Some(Self { misreading, right, runs: right + wrong })
            });
        let best = scored.min_by(|a, b| (b.right * a.runs).cmp(&(a.right * b.runs)))?;
        (3 * best.right >= best.runs).then_some(best)
    }

    pub fn as_match(&self) -> Match {
        Match::Consistent { about: self.misreading.about, right: self.right, runs: self.runs }
    }
}

/// What the known misreadings say about a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// It alone predicts every output, apart from any extra text around the answers.
    Certain { about: &'static str, has_extra_text: bool },
    /// It predicts the output on the reported case, and `right` of the `runs` that were compared.
    Consistent { about: &'static str, right: usize, runs: usize },
}

impl Match {
    pub(super) fn certain<P: Verified>(
        suspects: &mut Vec<Suspect<P>>,
        evidence: &Evidence<P>,
    ) -> Option<Self> {
        let likely = evidence.likely_views();
        suspects.retain_mut(|suspect| suspect.still_fits(evidence));
        let view_of =
            |suspect: &Suspect<P>| likely.iter().copied().find(|it| suspect.views.contains(it));
        let mut fitting = suspects.iter().filter_map(|it| Some((&it.misreading, view_of(it)?)));
        let (misreading, view) = fitting.next()?;
        let about = misreading.about;
        let wrong = Vec::from_iter(evidence.runs.iter().filter(|run| {
            matches!(run.fault, Some(Fault::Wrong | Fault::Extra)) && !run.is_right(view)
        }));
        // A log that counts from 1 starts with the same number, whatever the answer is.
        let is_log_entry = view != View::Whole && {
            let predict = |run: &&Observation<P>| {
                (misreading.predict)(&run.question.case, Parts::new(P::CONTEST_PARTS))
            };
            wrong.iter().map(predict).collect::<HashSet<_>>().len() < 2
        };
        (wrong.len() >= FEWEST_PREDICTED
            && !is_log_entry
            && fitting.all(|(other, _)| other.about == about))
        .then_some(Self::Certain { about, has_extra_text: view != View::Whole })
    }

    pub fn text(self) -> String {
        match self {
            Self::Certain { about, has_extra_text } => {
                let extra = "\nIt also prints other text around its answer, which a judge rejects.";
                let extra = if has_extra_text { extra } else { "" };
                format!("On every case tried, the output is that of a program that {about}.{extra}")
            }
            Self::Consistent { about, right, runs } => format!(
                "This output is consistent with code that {about}. That is not certain: of {runs} \
                 cases that one of the two gets wrong, they print the same on {right}."
            ),
        }
    }
}
