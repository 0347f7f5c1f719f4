//! One process of a persistent program: sending it cases, and reading its lines.

use std::sync::OnceLock;
use std::time::Duration;

use super::process::{PersistentProgram, Process};
use crate::judging::output;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, MOST_OUTPUT, Run, Stop};
use crate::judging::task::Question;

/// The longest that a program may take to start, on top of the time limit.
const LONGEST_START: Duration = Duration::from_secs(15);
/// How long more output is awaited from a program that is known not to exit.
const WAIT_WITHOUT_EXIT: Duration = Duration::from_millis(50);

/// Starts the program's processes, and remembers how they start and end.
pub(super) struct Starter<'a> {
    pub program: &'a dyn PersistentProgram,
    /// The time from a start to the first answer, when that was first seen.
    first_answer: OnceLock<Duration>,
    on_empty_input: OnceLock<Result<Run, Stop>>,
    reads_stdin: OnceLock<Result<bool, Stop>>,
}

impl<'a> Starter<'a> {
    pub fn new(program: &'a dyn PersistentProgram) -> Self {
        let (first_answer, on_empty_input, reads_stdin) = Default::default();
        Self { program, first_answer, on_empty_input, reads_stdin }
    }

    /// A pipe does not show whether it was read, so the program is run once with a file.
    pub fn reads_stdin<P: Judged>(
        &self,
        question: &Question<P>,
        limit: Duration,
    ) -> Result<bool, Stop> {
        let run = || self.program.run(&question.input(), None, limit.min(Duration::from_secs(1)));
        self.reads_stdin.get_or_init(|| Ok(run()?.has_read_stdin)).clone()
    }

    pub fn start(&self) -> Result<Session<'_>, Stop> {
        let (unsent, output, read, last_answer, is_closing, has_ended) = Default::default();
        let process = self.program.start()?;
        Ok(Session {
            starter: self,
            process,
            unsent,
            output,
            read,
            last_answer,
            is_closing,
            has_ended,
        })
    }

    /// A run on no input, made when it is first needed. It shows how long the program takes to
    /// start, and how it meets the end of its input. Many correct programs throw an exception there.
    fn run_on_empty_input(&self) -> Result<&Run, Stop> {
        let run = self.on_empty_input.get_or_init(|| {
            let known = self.first_answer.get().map(|&time| time * 2 + Duration::from_secs(1));
            self.start()?.wait_for_exit(known.unwrap_or(LONGEST_START))
        });
        run.as_ref().map_err(Stop::clone)
    }

    pub fn known_ending_on_empty_input(&self) -> Option<&Ending> {
        Some(&self.on_empty_input.get()?.as_ref().ok()?.ending)
    }

    fn time_to_start(&self) -> Result<Duration, Stop> {
        let run = self.run_on_empty_input()?;
        let first_answer = self.first_answer.get().copied().unwrap_or_default();
        Ok(if run.ending == Ending::TimedOut { first_answer } else { run.needed_limit() })
    }
}

pub(super) struct Session<'a> {
    starter: &'a Starter<'a>,
    process: Box<dyn Process + 'a>,
    pub unsent: Vec<u8>,
    output: Vec<u8>,
    /// How many bytes at the start of `output` have been taken as answers.
    read: usize,
    /// The process's time when the last answer was taken.
    last_answer: Option<Duration>,
    /// Whether the input is closed once all of it is sent.
    pub is_closing: bool,
    has_ended: bool,
}

impl Session<'_> {
    pub fn send<P: Judged>(&mut self, question: &Question<P>) {
        self.unsent.extend(question.input().bytes());
    }

    /// Sends and reads what it can. Returns false if no more output is to be expected: the program
    /// has ended, or has printed too much, or has had `limit` since its last answer.
    pub fn exchange(&mut self, limit: Duration) -> Result<bool, Stop> {
        self.output.drain(..std::mem::take(&mut self.read));
        if self.has_ended || self.output.len() > MOST_OUTPUT {
            return Ok(false);
        }
        if self.is_closing && self.unsent.is_empty() {
            self.process.close_input();
        }
        let waited = self.process.time() - self.last_answer.unwrap_or_default();
        self.has_ended = self.process.exchange(&mut self.unsent, &mut self.output)?;
        Ok(waited <= limit)
    }

    /// Like [`Self::exchange`], with more time for the first answer if the program starts slowly.
    pub fn wait_for_answer(&mut self, limit: Duration) -> Result<bool, Stop> {
        let is_late_start = self.last_answer.is_none() && self.process.time() > limit;
        let extra = if is_late_start { self.starter.time_to_start()? * 2 } else { Duration::ZERO };
        self.exchange(limit.saturating_add(extra))
    }

    /// The answer to `question`, if a whole line has come. Blank lines are skipped, unless the
    /// right answer is blank.
    pub fn take_answer<P: Judged>(&mut self, question: &Question<P>) -> Option<Run> {
        let mut lines = self.output[self.read..].split_inclusive(|&byte| byte == b'\n');
        let mut end = self.read;
        let line = lines.find(|line| {
            end += line.len();
            (self.has_ended || line.ends_with(b"\n"))
                && (question.output.is_empty() || output::words(line).next().is_some())
        })?;
        let now = self.process.time();
        self.starter.first_answer.get_or_init(|| now);
        let took = now - self.last_answer.replace(now).unwrap_or_default();
        self.read = end;
        Some(Run::new(Ending::Finished, line, "", took))
    }

    /// Waits for the answer to `question`.
    pub fn next_answer<P: Judged>(
        &mut self,
        question: &Question<P>,
        limit: Duration,
    ) -> Result<Option<Run>, Stop> {
        // The time since the last answer was ours, and not the program's.
        self.last_answer = self.last_answer.map(|_| self.process.time());
        let mut answer = self.take_answer(question);
        while answer.is_none() {
            let may_answer = self.wait_for_answer(limit)?;
            answer = self.take_answer(question);
            if !may_answer {
                break;
            }
        }
        Ok(answer)
    }

    /// Closes the input, and returns the run of the last question with all the remaining output.
    pub fn finish<P: Judged>(mut self, last: &Question<P>, limit: Duration) -> Result<Run, Stop> {
        self.is_closing = true;
        let is_alone = self.last_answer.is_none();
        let Some(answer) = self.next_answer(last, limit)? else { return Ok(self.stop()) };
        let starter = self.starter;
        let never_exits = starter.known_ending_on_empty_input() == Some(&Ending::TimedOut);
        let mut run = self.wait_for_exit(
            if never_exits { Duration::ZERO } else { limit }.max(WAIT_WITHOUT_EXIT),
        )?;
        // Ignore an ending that the program also has on empty input, and an exit that is only as
        // slow as its start.
        if !matches!(run.ending, Ending::Finished | Ending::Flooded | Ending::OutOfMemory(_))
            && (run.ending == starter.run_on_empty_input()?.ending
                || run.ending == Ending::TimedOut && starter.time_to_start()? > limit / 2)
        {
            run.ending = Ending::Finished;
        }
        // After other cases, only the time since the last answer is this case's.
        let (took, waited) = if is_alone {
            (run.took, run.waited.min(answer.took * 2))
        } else {
            (answer.took, Duration::ZERO)
        };
        Ok(Run { stdout: [answer.stdout, run.stdout].concat(), took, waited, ..run })
    }

    fn wait_for_exit(mut self, limit: Duration) -> Result<Run, Stop> {
        self.is_closing = true;
        while self.exchange(limit)? {}
        Ok(self.stop())
    }

    /// Stops the program. The run has the output since the last answer.
    pub fn stop(mut self) -> Run {
        let (run, stdout) = (self.process.stop(), self.output.split_off(self.read));
        let ending = if stdout.len() > MOST_OUTPUT { Ending::Flooded } else { run.ending };
        Run { ending, stdout, ..run }
    }
}
