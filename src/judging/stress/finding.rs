//! A failure, and what has been found out about it so far.

use super::trial::Trial;
use crate::judging::report::{Cause, LikelyBug, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::Run;
use crate::judging::task::Question;
use crate::words::Message;

#[derive(Clone)]
pub struct Finding<P: Judged> {
    /// The smallest failure so far.
    pub trial: Trial<P>,
    /// The verdict of the test. It differs from the trial's if one run cannot show it, as for `Flaky`.
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// The cases that the same process must answer first, for this one to fail.
    pub earlier: Vec<Question<P>>,
    /// A run on the same input that had another result.
    pub other_run: Option<Run>,
    /// The first failing case, before any shrinking.
    pub first: Question<P>,
    /// Whether the case must be reported as it is, with no shrinking.
    pub is_final: bool,
    pub likely_bug: Option<LikelyBug>,
    /// What further runs have shown about the cause.
    pub clues: Vec<Message>,
    /// Remarks for the report's notes.
    pub notes: Vec<Message>,
}

impl<P: Judged> Finding<P> {
    pub fn new(trial: Trial<P>) -> Self {
        let (verdict, first) = (trial.verdict, trial.question.clone());
        let (cause, earlier, other_run, is_final, likely_bug, clues, notes) = Default::default();
        Self {
            trial,
            verdict,
            cause,
            earlier,
            other_run,
            first,
            is_final,
            likely_bug,
            clues,
            notes,
        }
    }

    /// The answer in `trial` is right, but it does not come while the input is open.
    pub fn missing_flush(trial: Trial<P>) -> Self {
        Self { verdict: Verdict::Timeout, cause: Some(Cause::MissingFlush), ..Self::new(trial) }
    }

    /// Whether the failure repeats when its case is run alone, so that it can be shrunk.
    pub fn fails_alone(&self) -> bool {
        !self.is_final && self.cause.is_none() && self.other_run.is_none()
    }
}
