//! Testing a program that answers many cases, a line each.
//!
//! `search` streams cases until something goes wrong. That is only a symptom: a stray line shifts
//! the later answers, and a crash loses those still in a buffer. So `pin` replays cases in new
//! processes to find the one to blame, and `leak` shortens a failure that needs earlier cases.

mod leak;
mod pin;
mod search;
mod session;

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use self::pin::Pinned;
use self::session::{Input, Outcome, Session};
use super::{Ending, Fault, Report, Run, Stop, Test, Trial, Verdict, diagnose, readings};
use crate::verify::standard::{Question, Standard};
use crate::verify::{Verified, output};

/// The longest that a program may take to start, on top of the time limit.
const LONGEST_START: Duration = Duration::from_secs(15);

/// A running program. Dropping it ends it.
pub trait Process: Send {
    /// Removes from `input` what the program can take now, and waits up to `patience` for output,
    /// which it appends. Returns whether the program has ended; all its output is then read.
    fn exchange(
        &mut self,
        input: &mut Vec<u8>,
        output: &mut Vec<u8>,
        patience: Duration,
    ) -> Result<bool, Stop>;

    fn close_input(&mut self);

    /// Kills it if it still runs, which counts as a time-out. Also returns its standard error.
    fn stop(&mut self) -> (Ending, Vec<u8>);

    /// The most bytes of memory that it has had in use at once, if that is known.
    fn peak_memory(&self) -> Option<u64>;
}

pub type Launch<'a> = dyn Fn() -> Result<Box<dyn Process + 'a>, Stop> + Sync + 'a;

/// A persistent program, and what has been learnt of how it starts and ends.
pub struct Persistent<'a, P> {
    standard: Standard<P>,
    launch: &'a Launch<'a>,
    /// The time from a start to an answer, when first seen.
    first_answer: OnceLock<Duration>,
    idle: OnceLock<Result<Run, Stop>>,
}

impl<'a, P: Verified> Persistent<'a, P> {
    pub fn new(standard: Standard<P>, launch: &'a Launch<'a>) -> Self {
        Self { standard, launch, first_answer: OnceLock::new(), idle: OnceLock::new() }
    }

    /// Runs one case in a process of its own.
    pub fn run_alone(&self, question: &Question<P>, limit: Duration) -> Result<Run, Stop> {
        let start = Instant::now();
        let (_, run) = self.replay(std::slice::from_ref(question), limit)?;
        Ok(Run { took: start.elapsed(), ..run })
    }

    /// Gives a new process these cases and the end of its input. Returns the place of the first
    /// case that goes wrong, or else of the last, with the run of that case.
    fn replay(&self, questions: &[Question<P>], limit: Duration) -> Result<(usize, Run), Stop> {
        let mut session = Session::start(self, Input::Closed)?;
        let outcome = session.play(questions.iter().cloned(), limit, |_, _| true)?;
        let (place, last) = (session.answered as usize, questions.len() - 1);
        let run = match outcome {
            Outcome::Answered => session.conclude(limit)?,
            Outcome::Mismatch if place == last => session.conclude(limit)?,
            _ => session.abandon(outcome),
        };
        Ok((place.min(last), run))
    }

    /// A run on no input. It shows how long the program takes to start, and how it meets the end
    /// of its input, where many a correct one throws an exception.
    fn idle(&self) -> Result<&Run, Stop> {
        let run = self.idle.get_or_init(|| {
            let known = self.first_answer.get().map(|&took| took * 2 + Duration::from_secs(1));
            Session::start(self, Input::Closed)?.wait_for_exit(known.unwrap_or(LONGEST_START))
        });
        run.as_ref().map_err(Stop::clone)
    }

    fn start_up(&self) -> Result<Duration, Stop> {
        Ok(match self.idle()? {
            Run { ending: Ending::TimedOut, .. } => {
                self.first_answer.get().copied().unwrap_or_default()
            }
            run => run.took,
        })
    }

    /// Runs one case in the process that `kept` holds, or in a new one, and keeps it if it answers.
    fn run_kept<'s>(
        &'s self,
        kept: &Mutex<Option<Session<'s, 'a, P>>>,
        question: &Question<P>,
        limit: Duration,
    ) -> Result<Run, Stop> {
        let mut kept = kept.lock().expect("no thread has panicked");
        let mut session = kept.take().map_or_else(|| Session::start(self, Input::Open), Ok)?;
        let start = Instant::now();
        let outcome = session.play([question.clone()].into_iter(), limit, |_, _| true)?;
        if !matches!(outcome, Outcome::Answered | Outcome::Mismatch) {
            return Ok(session.abandon(outcome));
        }
        let stdout = session.take_line(outcome);
        *kept = Some(session);
        Ok(Run {
            ending: Ending::Finished,
            stdout,
            stderr: Vec::new(),
            took: start.elapsed(),
            peak_memory: None,
        })
    }
}

impl<P: Verified> Test<'_, P> {
    /// Like [`Self::run`], with one process a job. The subject is [`Persistent::run_alone`].
    pub fn run_persistent(&self, program: &Persistent<'_, P>) -> Result<Report<P>, String> {
        self.report(|report| match search::search(self, program, report)? {
            Some(Pinned::Alone(first)) => self.diagnose_quickly(program, first, report),
            Some(Pinned::Settled(failure)) => {
                report.failure = Some(*failure);
                Ok(())
            }
            None => self.probe_quickly(program, report),
        })
    }

    /// Shrinks in one process, which is many times faster than a process a case. That process
    /// may carry state, so the result stands only if new processes repeat it.
    fn diagnose_quickly(
        &self,
        program: &Persistent<'_, P>,
        first: Trial<P>,
        report: &mut Report<P>,
    ) -> Result<(), Stop> {
        let kept = Mutex::new(None);
        let subject = |question: &Question<P>, limit| program.run_kept(&kept, question, limit);
        let quick = Test { subject: &subject, ..*self };
        // One line a case is all that a kept process is asked for, so more would go unseen.
        let has_more = match first.fault {
            Some(Fault::Extra | Fault::Flood) => true,
            Some(Fault::Crash | Fault::Timeout | Fault::Memory) => {
                output::lines(&first.run.stdout).next().is_some()
            }
            _ => output::lines(&first.run.stdout).nth(1).is_some(),
        };
        if !has_more && self.is_prompt(&quick)? {
            diagnose::diagnose(&quick, first.clone(), report)?;
            let failure = report.failure.as_mut().expect("a diagnosis always has one");
            let shrunk =
                Trial::new(program.standard, failure.question.clone(), failure.run.clone());
            let alone = self.ask(shrunk.question.clone(), self.time_limit)?;
            if failure.verdict != Verdict::Flaky && alone.repeats(&shrunk) {
                failure.run = alone.run;
                return Ok(());
            }
        }
        drop(kept);
        diagnose::diagnose(self, first, report)
    }

    /// Whether the `quick` test's process deals with the first case while its input is open.
    fn is_prompt(&self, quick: &Test<'_, P>) -> Result<bool, Stop> {
        let limit = self.time_limit.min(Duration::from_secs(1));
        Ok(quick.ask(self.question(0), limit)?.run.ending != Ending::TimedOut)
    }

    fn probe_quickly(
        &self,
        program: &Persistent<'_, P>,
        report: &mut Report<P>,
    ) -> Result<(), Stop> {
        let kept = Mutex::new(None);
        let subject = |question: &Question<P>, limit| program.run_kept(&kept, question, limit);
        let quick = Test { subject: &subject, ..*self };
        readings::probe_readings(if report.is_in_blocks { self } else { &quick }, report)
    }
}
