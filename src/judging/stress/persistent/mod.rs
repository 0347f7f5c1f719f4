//! Running a program that answers many cases in one process, with one line for each.

mod flush;
pub mod process;
mod session;
mod stream;

use std::sync::Mutex;
use std::time::Duration;

use self::process::PersistentProgram;
use self::session::{Session, Starter};
use super::finding::Finding;
use super::solution::{Mismatch, OnPass, Questions, Solution};
use super::trial::Trial;
use crate::judging::output;
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Run, Stop};
use crate::judging::task::Question;
use crate::words::say;

/// A persistent program, as a solution.
pub struct Persistent<'a>(Starter<'a>);

impl<'a> Persistent<'a> {
    /// Nothing is started yet.
    pub fn new(program: &'a dyn PersistentProgram) -> Self {
        Self(Starter::new(program))
    }
}

impl<P: Judged> Solution<P> for Persistent<'_> {
    fn run(&self, question: &Question<P>, limit: Duration) -> Result<Run, Stop> {
        let mut session = self.0.start()?;
        session.send(question);
        let run = session.finish(question, limit)?;
        if Trial::new(question.clone(), run.clone()).has_passed() {
            return Ok(run);
        }
        Ok(Run { has_read_stdin: self.0.reads_stdin(question, limit)?, ..run })
    }

    fn run_in_order(
        &self,
        questions: Questions<'_, P>,
        limit: Duration,
        on_pass: OnPass<'_, P>,
    ) -> Result<Option<Mismatch>, Stop> {
        stream::run_in_order(&self.0, questions, limit, on_pass)
    }

    /// One process that stays open is many times faster than one process per case.
    fn for_shrinking(
        &self,
        first: &Trial<P>,
        other: &Question<P>,
    ) -> Result<Option<Box<dyn Solution<P> + '_>>, Stop> {
        // That process is asked for one line only, so a failure after that line would not show.
        let lines = output::lines(&first.run.stdout).count();
        let fails_in_first_line = lines <= usize::from(first.is_wrong_answer());
        let reused = Reused { starter: &self.0, session: Mutex::new(None) };
        let is_useful = fails_in_first_line
            && first.verdict != Verdict::ExtraOutput
            && reused.run(other, Duration::from_secs(1))?.ending != Ending::TimedOut;
        Ok(is_useful.then(|| Box::new(reused) as _))
    }

    fn after_pass(
        &self,
        passed: Questions<'_, P>,
        report: &mut Report,
    ) -> Result<Option<Finding<P>>, Stop> {
        if let Some((number, question)) = flush::find_missing(&self.0, passed, report)? {
            report.cases = number + 1;
            let run = self.run(&question, report.settings.time_limit)?;
            return Ok(Some(Finding::missing_flush(Trial::new(question, run))));
        }
        report.notes.extend(self.0.known_ending_on_empty_input().and_then(|ending| match ending {
            Ending::Exited(code) => Some(say!("exits-at-end-of-input", code)),
            Ending::Killed(signal) => Some(say!("killed-at-end-of-input", signal)),
            Ending::TimedOut => Some(say!("stays-at-end-of-input")),
            _ => None,
        }));
        Ok(None)
    }

    fn after_failure(&self, _failure: &Trial<P>, report: &mut Report) -> Result<(), Stop> {
        self.0.program.inspect(None, report)
    }
}

/// Runs each case in the process of the case before it, if that process has answered.
struct Reused<'a> {
    starter: &'a Starter<'a>,
    session: Mutex<Option<Session<'a>>>,
}

impl<P: Judged> Solution<P> for Reused<'_> {
    fn run(&self, question: &Question<P>, limit: Duration) -> Result<Run, Stop> {
        let mut kept = self.session.lock().expect("no thread has panicked");
        let mut session = kept.take().map_or_else(|| self.starter.start(), Ok)?;
        session.send(question);
        let Some(run) = session.next_answer(question, limit)? else { return Ok(session.stop()) };
        *kept = Some(session);
        Ok(Run { has_read_stdin: true, ..run })
    }
}
