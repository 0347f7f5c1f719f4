//! The fast engines. They share no game logic with the references.

pub mod mayan;
pub mod puyo;

use crate::lanes::Backend;
use crate::model::RuleSet;

/// A rule set that a fast engine can answer.
pub trait Fast: RuleSet {
    /// The answer to one case.
    fn fast_answer(self, case: &Self::Case, backend: Backend) -> Self::Answer;

    /// The answers to many cases, in order.
    fn fast_answers(self, cases: &[Self::Case], backend: Backend) -> Vec<Self::Answer> {
        cases.iter().map(|case| self.fast_answer(case, backend)).collect()
    }

    /// The trace of one case.
    fn fast_trace(self, case: &Self::Case, backend: Backend) -> Self::Trace;
}
