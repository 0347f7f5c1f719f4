//! The ways to run the solution under test.

use std::time::Duration;

use super::finding::Finding;
use super::trial::Trial;
use crate::judging::report::Report;
use crate::judging::rules::Judged;
use crate::judging::run::{Run, Stop};
use crate::judging::task::Question;

/// Questions, made only as they are needed.
pub type Questions<'a, P> = &'a mut dyn Iterator<Item = Question<P>>;

/// Is told of each case that passes, and returns whether to go on.
pub type OnPass<'a, P> = &'a mut dyn FnMut(&Question<P>, &Run) -> bool;

/// The first of several cases that did not pass.
pub struct Mismatch {
    /// The run of that case.
    pub run: Run,
    /// How many cases the same process had answered before it.
    pub earlier: u64,
    /// How many cases the same process had been sent after it.
    pub later: u64,
}

/// A way to run the solution under test. Only [`Self::run`] has to be written.
pub trait Solution<P: Judged>: Sync {
    /// Runs one case alone, so that no other case can change the result.
    fn run(&self, question: &Question<P>, limit: Duration) -> Result<Run, Stop>;

    /// Runs cases in order, up to the first that does not pass. Each has `limit`.
    fn run_in_order(
        &self,
        questions: Questions<'_, P>,
        limit: Duration,
        on_pass: OnPass<'_, P>,
    ) -> Result<Option<Mismatch>, Stop> {
        for question in questions {
            let run = self.run(&question, limit)?;
            let trial = Trial::new(question, run);
            if !trial.has_passed() {
                return Ok(Some(Mismatch { run: trial.run, earlier: 0, later: 0 }));
            }
            if !on_pass(&trial.question, &trial.run) {
                break;
            }
        }
        Ok(None)
    }

    /// A faster way to run the cases that shrink this failure, in which they may affect each other.
    /// It can be tried out on the `other` question.
    fn for_shrinking(
        &self,
        _first: &Trial<P>,
        _other: &Question<P>,
    ) -> Result<Option<Box<dyn Solution<P> + '_>>, Stop> {
        Ok(None)
    }

    /// Makes the checks that only this way of running has, after these questions have passed.
    fn after_pass(
        &self,
        _passed: Questions<'_, P>,
        _report: &mut Report,
    ) -> Result<Option<Finding<P>>, Stop> {
        Ok(None)
    }

    /// Adds to the report what only this way of running can tell about a failure.
    fn after_failure(&self, _failure: &Trial<P>, _report: &mut Report) -> Result<(), Stop> {
        Ok(())
    }
}
