//! Adapts the references to the model's types, and builds traces from them.

pub mod game;
pub mod mayan;
pub mod puyo;
#[cfg(any(feature = "cli", feature = "internals"))]
pub mod puyo_play;

use crate::model::RuleSet;

/// A rule set that a reference can answer.
pub trait Oracle: RuleSet {
    /// The reference's trace of one case.
    fn reference_trace(self, case: &Self::Case) -> Self::Trace;

    /// A reference's answer, unless that would take more than a few seconds.
    fn affordable_answer(self, case: &Self::Case) -> Option<Self::Answer> {
        Some(Self::answer_of(&self.reference_trace(case)))
    }
}
