//! One process of a persistent program: sending cases ahead, and matching its lines to them.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Persistent, Process};
use crate::verify::standard::{Question, case_line};
use crate::verify::stress::{Ending, MOST_OUTPUT, Run, Stop};
use crate::verify::{Verified, output};

/// The most cases that await their answers while the input is open.
const WINDOW: usize = 4096;
/// No case is made while this many bytes wait to be written.
const MOST_UNSENT: usize = 32 << 10;
/// How long cases are made before the pipes are served again.
const SLICE: Duration = Duration::from_micros(500);
/// While the program has this many cases to work on, its lines are left to gather for a moment.
/// Waking for each line would slow its writes.
const BACKLOG: usize = 64;
const GATHERING: Duration = Duration::from_micros(250);
const POLL: Duration = Duration::from_millis(20);
/// The first cases go one at a time, since a later flush would hide a missing one.
const LOCKSTEP_CASES: u64 = 128;
/// The lockstep ends at the first answer that takes longer than this.
const LOCKSTEP_PATIENCE: Duration = Duration::from_millis(250);
/// How long more output is awaited from a program that is known not to exit.
const LAST_WORDS: Duration = Duration::from_millis(50);

pub(super) const EARLY_EXIT: &str = "exits with code 0 before it answers";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    /// It stays open.
    Open,
    /// It stays open, and the first cases go one at a time.
    Lockstep,
    /// It is closed after the last case.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// Every case has its right answer.
    Answered,
    /// The caller wanted no more.
    Stopped,
    /// The next line is not the next answer.
    Mismatch,
    /// The program ended, or printed too much, with a case unanswered.
    Ended,
    /// The time limit passed with no answer.
    Silent,
}

pub(super) struct Session<'s, 'a, P: Verified> {
    program: &'s Persistent<'a, P>,
    process: Box<dyn Process + 'a>,
    pub input: Input,
    started: Instant,
    has_ended: bool,
    waiting: VecDeque<Question<P>>,
    unsent: Vec<u8>,
    /// The output, from the start of the last right answer.
    printed: Vec<u8>,
    /// Where in `printed` that answer starts, and where it ends.
    last_answer: std::ops::Range<usize>,
    /// How many cases have had their right answer.
    pub answered: u64,
    /// The number of the case, from 0, whose answer ended the lockstep by being late.
    pub late: Option<u64>,
}

impl<'s, 'a, P: Verified> Session<'s, 'a, P> {
    pub fn start(program: &'s Persistent<'a, P>, input: Input) -> Result<Self, Stop> {
        let (waiting, unsent, printed, last_answer) = Default::default();
        let (started, process) = (Instant::now(), (program.launch)()?);
        let (has_ended, answered, late) = (false, 0, None);
        Ok(Self {
            program,
            process,
            input,
            started,
            has_ended,
            waiting,
            unsent,
            printed,
            last_answer,
            answered,
            late,
        })
    }

    pub fn unanswered(&self) -> u64 {
        self.waiting.len() as u64
    }

    /// Sends the questions, and checks the answers in order. Each answer has `limit` after the one
    /// before it. `on_pass` gets that time, or 0 if it includes the start, and says whether to go on.
    pub fn play(
        &mut self,
        questions: impl Iterator<Item = Question<P>>,
        limit: Duration,
        mut on_pass: impl FnMut(&Question<P>, Duration) -> bool,
    ) -> Result<Outcome, Stop> {
        let mut questions = questions.fuse();
        let (mut since, mut allowance) = (Instant::now(), None);
        loop {
            let was_idle = self.waiting.is_empty();
            let (has_more, is_exhausted) = self.queue(&mut questions);
            if self.waiting.is_empty() {
                return Ok(Outcome::Answered);
            }
            if was_idle {
                since = Instant::now();
            }
            if !has_more && self.waiting.len() > BACKLOG {
                std::thread::sleep(GATHERING);
            }
            let waited = since.elapsed();
            self.exchange(is_exhausted, if has_more { Duration::ZERO } else { POLL })?;

            let (now, before) = (Instant::now(), self.answered);
            while let Some(line) = self.next_line() {
                if !output::matches(&self.printed[line.clone()], &self.waiting[0].output) {
                    self.program.first_answer.get_or_init(|| now - self.started);
                    return Ok(Outcome::Mismatch);
                }
                let took = if self.answered == 0 { Duration::ZERO } else { now - since };
                self.program.first_answer.get_or_init(|| now - self.started);
                let question = self.waiting.pop_front().expect("it has just been answered");
                (self.last_answer, self.answered, since) = (line, self.answered + 1, now);
                if !on_pass(&question, took) {
                    return Ok(Outcome::Stopped);
                }
            }
            if self.answered > before {
                self.printed.drain(..self.last_answer.start);
                self.last_answer = 0..self.last_answer.len();
                continue;
            }
            if self.has_ended || self.printed.len() > MOST_OUTPUT {
                return Ok(Outcome::Ended);
            }
            if self.input == Input::Lockstep && waited > LOCKSTEP_PATIENCE.min(limit / 4) {
                (self.input, self.late) = (Input::Open, Some(self.answered));
            }
            match allowance {
                _ if waited <= limit => {}
                None if self.is_starting() => allowance = Some(self.program.start_up()? * 2),
                Some(extra) if self.is_starting() && waited <= limit + extra => {}
                _ => return Ok(Outcome::Silent),
            }
        }
    }

    fn is_starting(&self) -> bool {
        self.answered == 0 && self.last_answer.is_empty()
    }

    /// Queues cases for a moment. Returns whether more could be queued now, and whether none is left.
    fn queue(&mut self, questions: &mut impl Iterator<Item = Question<P>>) -> (bool, bool) {
        let window = match self.input {
            Input::Lockstep if self.answered < LOCKSTEP_CASES => 1,
            Input::Lockstep | Input::Open => WINDOW,
            Input::Closed => usize::MAX,
        };
        if self.input == Input::Lockstep && window > 1 {
            self.input = Input::Open;
        }
        let start = Instant::now();
        while self.waiting.len() < window && self.unsent.len() < MOST_UNSENT
            || self.waiting.is_empty()
        {
            let Some(question) = questions.next() else { return (false, true) };
            self.unsent.extend_from_slice(case_line(&question.case).as_bytes());
            self.unsent.push(b'\n');
            self.waiting.push_back(question);
            if start.elapsed() > SLICE {
                return (true, false);
            }
        }
        (false, false)
    }

    fn exchange(&mut self, is_exhausted: bool, patience: Duration) -> Result<(), Stop> {
        if is_exhausted && self.input == Input::Closed && self.unsent.is_empty() {
            self.process.close_input();
        }
        if !self.has_ended {
            self.has_ended =
                self.process.exchange(&mut self.unsent, &mut self.printed, patience)?;
        }
        Ok(())
    }

    /// The line that has to be the next answer. Blank lines are skipped, unless that answer is blank.
    fn next_line(&self) -> Option<std::ops::Range<usize>> {
        let may_be_blank = self.waiting.front()?.output.is_empty();
        let mut start = self.last_answer.end;
        for line in self.printed[start..].split_inclusive(|&byte| byte == b'\n') {
            let is_whole = self.has_ended || line.ends_with(b"\n");
            if is_whole && (may_be_blank || output::words(line).next().is_some()) {
                return Some(start..start + line.len());
            }
            start += line.len();
        }
        None
    }

    /// The line that `play` ended on, after which the session can go on.
    pub fn take_line(&mut self, outcome: Outcome) -> Vec<u8> {
        if outcome == Outcome::Mismatch {
            self.last_answer = self.next_line().expect("it did not match");
            self.waiting.pop_front();
        }
        self.printed[self.last_answer.clone()].to_vec()
    }

    /// The output since the last right answer.
    pub fn unmatched(&self) -> &[u8] {
        &self.printed[self.last_answer.end..]
    }

    /// Stops the program. Returns the run of the case at which `play` ended.
    pub fn abandon(mut self, outcome: Outcome) -> Run {
        let (ending, stderr) = self.process.stop();
        let (ending, stdout) = match (outcome, ending) {
            (Outcome::Mismatch, _) => (Ending::Finished, self.take_line(outcome)),
            _ if self.printed.len() > MOST_OUTPUT => (Ending::Flooded, self.unmatched().into()),
            (_, Ending::Finished) => (Ending::Crashed(EARLY_EXIT.into()), self.unmatched().into()),
            (_, ending) => (ending, self.unmatched().into()),
        };
        Run { ending, stdout, stderr, took: self.started.elapsed() }
    }

    /// Ends the input once the last case has a line. Returns the run of that case, with all the
    /// output from its line on. To end as the program does with no input at all is no fault.
    pub fn conclude(self, limit: Duration) -> Result<Run, Stop> {
        let program = self.program;
        let lingers = matches!(program.idle.get(), Some(Ok(Run { ending: Ending::TimedOut, .. })));
        let run = self.wait_for_exit(if lingers { LAST_WORDS } else { limit.max(LAST_WORDS) })?;
        let is_usual = matches!(run.ending, Ending::Crashed(_) | Ending::TimedOut)
            && (run.ending == program.idle()?.ending
                || run.ending == Ending::TimedOut && program.start_up()? > limit / 2);
        Ok(if is_usual { Run { ending: Ending::Finished, ..run } } else { run })
    }

    /// Closes the input, and gives the program `limit` to exit.
    pub fn wait_for_exit(mut self, limit: Duration) -> Result<Run, Stop> {
        let start = Instant::now();
        self.input = Input::Closed;
        while !self.has_ended && self.printed.len() <= MOST_OUTPUT && start.elapsed() < limit {
            self.exchange(true, POLL)?;
        }
        let (ending, stderr) = self.process.stop();
        let ending = if self.printed.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
        let from =
            if self.waiting.is_empty() { self.last_answer.start } else { self.last_answer.end };
        let stdout = self.printed.split_off(from);
        Ok(Run { ending, stdout, stderr, took: self.started.elapsed() })
    }
}
