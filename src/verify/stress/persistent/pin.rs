//! Finding the case to blame for a process's trouble, by replays in new processes.

use std::iter::repeat_n;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::search::{Symptom, Trouble};
use super::session::{EARLY_EXIT, Input, Outcome, Session};
use super::{Persistent, leak};
use crate::verify::Verified;
use crate::verify::standard::Question;
use crate::verify::stress::{Cause, Ending, Failure, Report, Run, Stop, Test, Trial, Verdict};

/// How many copies of a case show the size of a program's blocks. A prime, so that some are left
/// over; and too few for the shortest answers to fill a buffer.
const COPIES: usize = 1511;
/// The sizes of the usual libraries' output buffers.
const BUFFERS: [usize; 5] = [4 << 10, 8 << 10, 16 << 10, 32 << 10, 64 << 10];

pub(super) enum Pinned<P: Verified> {
    /// The case fails in a process of its own, so it can be shrunk like any other.
    Alone(Trial<P>),
    /// Nothing is left to find out.
    Settled(Box<Failure<P>>),
}

pub(super) struct Inquiry<'a, 'p, P: Verified> {
    pub test: &'a Test<'a, P>,
    pub program: &'a Persistent<'p, P>,
    pub trouble: &'a Trouble,
    pub report: &'a mut Report<P>,
    /// The job's case that is to blame, as far as is known.
    pub place: u64,
    /// How long the program needed for the cases that it had left unanswered.
    pub block_time: Duration,
    /// Whether a time-out has been put down to load.
    pub was_slow: bool,
}

impl<'a, 'p, P: Verified> Inquiry<'a, 'p, P> {
    pub fn new(
        test: &'a Test<'a, P>,
        program: &'a Persistent<'p, P>,
        trouble: &'a Trouble,
        report: &'a mut Report<P>,
    ) -> Self {
        let (place, block_time, was_slow) = (trouble.place, Duration::ZERO, false);
        Self { test, program, trouble, report, place, block_time, was_slow }
    }

    /// The failure; or none if the program is right after all, on every case that it was sent.
    pub fn pin(&mut self) -> Result<Option<Pinned<P>>, Stop> {
        let &Trouble { place, ref sent, ref symptom, late, .. } = self.trouble;
        let alone = self.alone(place)?;
        if alone.fault.is_some() {
            return Ok(Some(Pinned::Alone(alone)));
        }
        let end = match *symptom {
            Symptom::Late => return self.missing_flush(place, &alone),
            // Answers that run together make one wrong line.
            Symptom::Mismatch if !alone.run.stdout.contains(&b'\n') => {
                return Ok(Some(self.unflushed(place, alone)));
            }
            Symptom::Mismatch => {
                // A line after the answer before it would have shown here.
                if let Some(before) = place.checked_sub(1).filter(|before| sent.contains(before))
                    && let Some(found) = self.first_failing(before..place)?
                {
                    return Ok(Some(found));
                }
                place + 1
            }
            Symptom::Ended => {
                if let Some(found) = self.first_failing(place..sent.end)? {
                    return Ok(Some(found));
                }
                sent.end
            }
            Symptom::Silent { is_held } => {
                let earlier = late.filter(|&late| late < place);
                for suspect in earlier.into_iter().chain([place]) {
                    let alone = if suspect == place { alone.clone() } else { self.alone(suspect)? };
                    if let Some(found) = self.missing_flush(suspect, &alone)? {
                        return Ok(Some(found));
                    }
                }
                if let Some(found) = self.first_failing(place..sent.end)? {
                    return Ok(Some(found));
                }
                let start_up = self.program.start_up()?;
                let limit = self.test.time_limit;
                let is_slow_case = alone.run.took.saturating_sub(start_up) > limit / 10;
                if is_held && self.report.is_in_blocks || self.block_time > limit / 2 {
                    return Ok(None);
                }
                if is_held && !is_slow_case && self.is_silent_again()? {
                    return Ok(Some(self.unflushed(place, alone)));
                }
                if is_held || is_slow_case {
                    self.was_slow = true;
                    return Ok(None);
                }
                sent.end
            }
        };
        Ok(Some(leak::find(self, end)?.unwrap_or_else(|| self.flaky(alone))))
    }

    pub fn questions(&self, places: Range<u64>) -> Vec<Question<P>> {
        places.map(|place| self.question(place)).collect()
    }

    fn question(&self, place: u64) -> Question<P> {
        self.test.question(self.trouble.job.nth(place))
    }

    fn alone(&self, place: u64) -> Result<Trial<P>, Stop> {
        self.test.ask(self.question(place), self.test.time_limit)
    }

    /// The first case of these that goes wrong in a new process, with its place among them.
    pub fn replay(
        &self,
        questions: &[Question<P>],
        limit: Duration,
    ) -> Result<Option<(usize, Trial<P>)>, Stop> {
        let (place, run) = self.program.replay(questions, limit)?;
        let trial = Trial::new(self.program.standard, questions[place].clone(), run);
        Ok(trial.fault.is_some().then_some((place, trial)))
    }

    /// The first of these cases that fails alone. They run in groups that double while that is
    /// quick, and a group that fails is bisected.
    fn first_failing(&mut self, places: Range<u64>) -> Result<Option<Pinned<P>>, Stop> {
        let (Range { mut start, mut end }, limit) = (places, self.test.time_limit);
        let (mut size, mut is_bisecting) = (1, false);
        while start < end {
            let (group, began) = (start..end.min(start + size), Instant::now());
            match self.replay(&self.questions(group.clone()), limit)? {
                Some((_, trial)) if group.end == start + 1 => {
                    self.place = start;
                    return Ok(Some(Pinned::Alone(trial)));
                }
                Some(_) => (end, is_bisecting) = (group.end, true),
                None => {
                    let took = began.elapsed().saturating_sub(self.program.start_up()?);
                    (start, self.block_time) = (group.end, self.block_time + took);
                    size *= if took < limit / 8 { 2 } else { 1 };
                }
            }
            if is_bisecting {
                size = ((end - start) / 2).max(1);
            }
        }
        if is_bisecting {
            // Time did not explain the trouble, since a group failed that holds no failing case.
            self.block_time = Duration::ZERO;
        }
        Ok(None)
    }

    /// The failure, if the program holds back an answer that it gives `alone`, other than for a block.
    fn missing_flush(&mut self, place: u64, alone: &Trial<P>) -> Result<Option<Pinned<P>>, Stop> {
        if self.report.is_in_blocks || alone.fault.is_some() {
            return Ok(None);
        }
        let limit = self.test.time_limit;
        let ask = |copies, patience| {
            let mut session = Session::start(self.program, Input::Open)?;
            let outcome =
                session.play(repeat_n(alone.question.clone(), copies), patience, |_, _| true)?;
            Ok((outcome, session.answered as usize, session.unmatched().is_empty()))
        };
        if ask(1, limit.min(alone.run.took * 10 + Duration::from_secs(1)))?.0 != Outcome::Silent {
            return Ok(None);
        }
        // One case's time says nothing of a block's, so a block gets the whole limit.
        let (outcome, answered, is_at_line_end) = ask(COPIES, limit)?;
        // A buffer empties when it is full: in mid-line, or after the lines that just fit.
        let line = alone.run.stdout.len().max(1);
        let mut per_buffer = BUFFERS.iter().flat_map(|size| [size / line, size / line + 1]);
        let is_buffered = !is_at_line_end || per_buffer.any(|lines| answered.is_multiple_of(lines));
        if outcome == Outcome::Silent && is_buffered {
            return Ok(Some(self.unflushed(place, alone.clone())));
        }
        self.report.is_in_blocks = true;
        Ok(None)
    }

    /// Whether the same cases, with the input open, are met with silence again.
    fn is_silent_again(&self) -> Result<bool, Stop> {
        let questions = self.trouble.sent.clone().map(|place| self.question(place));
        let mut session = Session::start(self.program, Input::Open)?;
        Ok(session.play(questions, self.test.time_limit, |_, _| true)? == Outcome::Silent)
    }

    fn failure(&self, trial: Trial<P>) -> Failure<P> {
        Failure::of(self.program.standard, trial, self.test.time_limit)
    }

    fn unflushed(&mut self, place: u64, alone: Trial<P>) -> Pinned<P> {
        self.place = place;
        let failure = self.failure(alone).judged(Verdict::Timeout);
        Pinned::Settled(Box::new(Failure { cause: Some(Cause::MissingFlush), ..failure }))
    }

    /// A failure of the last of `sequence` that needs those before it.
    pub fn after(&self, sequence: &[Question<P>], trial: Trial<P>) -> Pinned<P> {
        let earlier: Vec<_> = sequence[..sequence.len() - 1].iter().map(|it| it.case).collect();
        let is_single = earlier.len() == 1
            && self.trouble.place == self.trouble.sent.start + 1
            && trial.run.ending == Ending::Crashed(EARLY_EXIT.into());
        let cause = Some(if is_single { Cause::SingleCase } else { Cause::LeakedState });
        Pinned::Settled(Box::new(Failure { cause, earlier, ..self.failure(trial) }))
    }

    fn flaky(&mut self, alone: Trial<P>) -> Pinned<P> {
        self.place = self.trouble.place;
        let (run, other_run): (Run, _) = (self.trouble.run.clone(), Some(alone.run.clone()));
        Pinned::Settled(Box::new(Failure {
            run,
            other_run,
            ..self.failure(alone).judged(Verdict::Flaky)
        }))
    }
}
