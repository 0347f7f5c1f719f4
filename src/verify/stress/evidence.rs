//! What a program printed while its failure was examined, and how well a misreading predicts that.

use super::{Ending, Fault, Trial};
use crate::cases::Misreading;
use crate::verify::standard::{Question, Standard};
use crate::verify::{Verified, output};

/// An answer is sought only among this many words at each end of an output.
const KEPT_WORDS: usize = 400;
/// The most numbers that are looked past, at either end of an output.
const MOST_STRAY_NUMBERS: usize = 3;

/// Where a program puts its answer. It must be the same place in every output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Whole,
    /// After this many numbers, and before anything: padding, a time, a dump of the board.
    After(usize),
    /// After anything, and before this many numbers.
    Before(usize),
}

pub(super) struct Observation<P: Verified> {
    pub question: Question<P>,
    pub fault: Option<Fault>,
    ending: Ending,
    printed: Vec<u8>,
}

impl<P: Verified> Observation<P> {
    /// Whether it has the right answer where the view looks.
    pub fn is_right(&self, view: View) -> bool {
        self.fault.is_none()
            || self.ending == Ending::Finished && self.shows(&self.question.output, view)
    }

    fn shows(&self, predicted: &str, view: View) -> bool {
        if output::matches(&self.printed, predicted) {
            return true;
        }
        let (found, wanted) =
            (output::digit_runs(&self.printed), output::words(predicted.as_bytes()));
        let (found, wanted) = (Vec::from_iter(found), Vec::from_iter(wanted));
        // The move `2 0 -1` does not end in the answer `-1`.
        let is_an_answer =
            output::numbers(&self.printed).is_ok_and(|all| P::is_answer_shaped(&all));
        let start = match view {
            _ if self.fault.is_none() || wanted.is_empty() => None,
            View::Whole => None,
            View::After(0) => Some(0),
            _ if is_an_answer => None,
            View::After(skipped) => Some(skipped),
            View::Before(skipped) => found.len().checked_sub(wanted.len() + skipped),
        };
        start.and_then(|start| found.get(start..start + wanted.len())) == Some(&wanted)
    }
}

pub(super) struct Evidence<P: Verified> {
    standard: Standard<P>,
    /// One for each case.
    pub runs: Vec<Observation<P>>,
}

impl<P: Verified> Evidence<P> {
    pub fn new(standard: Standard<P>) -> Self {
        Self { standard, runs: Vec::new() }
    }

    /// A run that passed, and whose output was therefore not kept.
    pub fn pass(question: Question<P>) -> Observation<P> {
        let printed = question.output.clone().into();
        Observation { question, fault: None, ending: Ending::Finished, printed }
    }

    pub fn has(&self, case: &P::Case) -> bool {
        self.runs.iter().any(|run| run.question.case == *case)
    }

    pub fn add(&mut self, Trial { question, run, fault }: &Trial<P>) {
        let mut words = Vec::from_iter(output::words(&run.stdout));
        if words.len() > 2 * KEPT_WORDS {
            words.drain(KEPT_WORDS..words.len() - KEPT_WORDS);
        }
        let words = Vec::from_iter(words.iter().map(|word| &word[..word.len().min(40)]));
        let (question, ending, printed) = (question.clone(), run.ending.clone(), words.join(&b' '));
        if !self.has(&question.case) {
            self.runs.push(Observation { question, fault: *fault, ending, printed });
        }
    }

    /// Every view, the plainest first.
    pub fn views(&self) -> Vec<View> {
        let others = (0..=MOST_STRAY_NUMBERS).flat_map(|n| [View::Before(n), View::After(n)]);
        [View::Whole].into_iter().chain(others.filter(|_| !self.standard.has_boards())).collect()
    }

    /// The views in which the program is most often right. Its answer is not in any other.
    pub fn likely_views(&self) -> Vec<View> {
        let right = |view| self.runs.iter().filter(|run| run.is_right(view)).count();
        let mut views = self.views();
        let most = views.iter().map(|&view| right(view)).max();
        views.retain(|&view| Some(right(view)) == most);
        views
    }

    /// Those of `views` in which the misreading predicts this run.
    /// A time-out under the short limit is no evidence either way.
    pub fn predicting(
        &self,
        misreading: &Misreading<P::Case>,
        run: &Observation<P>,
        mut views: Vec<View>,
    ) -> Vec<View> {
        match run.ending {
            Ending::Finished => {
                let predicted = (misreading.predict)(&run.question.case, self.standard.parts);
                views.retain(|&view| predicted.as_ref().is_some_and(|text| run.shows(text, view)));
            }
            Ending::TimedOut => {}
            Ending::Crashed(_) | Ending::Flooded | Ending::OutOfMemory(_) => views.clear(),
        }
        views
    }
}
