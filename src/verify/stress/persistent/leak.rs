//! Finding a short sequence of cases that repeats a failure caused by leaked state.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::pin::{Inquiry, Pinned};
use crate::cases::shrink::shrink;
use crate::verify::Verified;
use crate::verify::standard::Question;
use crate::verify::stress::diagnose::admission;
use crate::verify::stress::{Ending, Fault, Stop, Trial};

/// Each replay starts a process, so shortening ends after this many or this long.
const MOST_REPLAYS: usize = 1500;
const MOST_TIME: Duration = Duration::from_secs(30);
/// How many times the sequence must fail again before chance is ruled out.
const REPEATS: usize = 4;
/// The cases themselves are shrunk if the sequence has at most this many different ones.
const FEW: usize = 4;
/// How many of the sequence's cases are run alone before state is blamed.
const MOST_ALONE: usize = 32;

/// A sequence whose last case fails, and that failure.
type Failing<P> = (Vec<Question<P>>, Trial<P>);

/// Replays the process's cases before `end`. Returns none if they do not keep failing.
pub(super) fn find<P: Verified>(
    inquiry: &mut Inquiry<'_, '_, P>,
    end: u64,
) -> Result<Option<Pinned<P>>, Stop> {
    let (first, place) = (inquiry.trouble.sent.start, inquiry.trouble.place);
    let mut back = 1;
    let original = loop {
        let start = place.saturating_sub(back).max(first);
        match failing_prefix(inquiry, inquiry.questions(start..end), inquiry.test.time_limit)? {
            Some(failing) => break failing,
            None if start == first => return Ok(None),
            None => back *= 4,
        }
    };
    let mut hunt = Hunt { inquiry, best: original.clone(), replays: 0, start: Instant::now() };
    match hunt.shorten() {
        Err(Stop::Interrupted) => {
            let (sequence, trial) = hunt.best;
            inquiry.report.is_interrupted = true;
            return Ok(Some(inquiry.after(&sequence, trial)));
        }
        result => result?,
    }
    // Shortening had a lower time limit, and may have met another kind of luck.
    for (sequence, trial) in [hunt.best, original] {
        if let Some(pinned) = confirmed(inquiry, &sequence, trial.fault)? {
            return Ok(Some(pinned));
        }
    }
    Ok(None)
}

fn confirmed<P: Verified>(
    inquiry: &Inquiry<'_, '_, P>,
    sequence: &[Question<P>],
    fault: Option<Fault>,
) -> Result<Option<Pinned<P>>, Stop> {
    // A missing or doubled line shows only once a later answer differs.
    let (limit, mut seen) = (inquiry.test.time_limit, HashSet::new());
    for question in sequence.iter().rev().filter(|it| seen.insert(it.case)).take(MOST_ALONE) {
        let trial = inquiry.test.ask(question.clone(), limit)?;
        if trial.fault.is_some() {
            return Ok(Some(Pinned::Alone(trial)));
        }
    }
    let mut last = None;
    for _ in 0..if fault == Some(Fault::Timeout) { 1 } else { REPEATS } {
        match inquiry.replay(sequence, limit)? {
            Some((place, trial)) if place + 1 == sequence.len() || is_unanswered(&trial) => {
                last = Some(Trial { question: sequence[sequence.len() - 1].clone(), ..trial });
            }
            _ => return Ok(None),
        }
    }
    Ok(last.filter(|_| sequence.len() > 1).map(|trial| inquiry.after(sequence, trial)))
}

/// A case may go unanswered because of a later one, if its answer was still in a buffer.
fn is_unanswered<P: Verified>(trial: &Trial<P>) -> bool {
    trial.run.ending != Ending::Finished
}

/// The shortest start of `sequence` that fails.
fn failing_prefix<P: Verified>(
    inquiry: &Inquiry<'_, '_, P>,
    mut sequence: Vec<Question<P>>,
    limit: Duration,
) -> Result<Option<Failing<P>>, Stop> {
    let Some((place, mut trial)) = inquiry.replay(&sequence, limit)? else { return Ok(None) };
    let (mut passing, mut failing) = (place, place + 1);
    if is_unanswered(&trial) {
        failing = sequence.len();
        let mut length = place + 1;
        while passing + 1 < failing {
            match inquiry.replay(&sequence[..length], limit)? {
                Some(found) => (failing, trial) = (length, found.1),
                None => passing = length,
            }
            length = passing.midpoint(failing);
        }
    }
    sequence.truncate(failing);
    trial.question = sequence[failing - 1].clone();
    Ok(Some((sequence, trial)))
}

struct Hunt<'i, 'a, 'p, P: Verified> {
    inquiry: &'i Inquiry<'a, 'p, P>,
    best: Failing<P>,
    replays: usize,
    start: Instant,
}

impl<P: Verified> Hunt<'_, '_, '_, P> {
    fn shorten(&mut self) -> Result<(), Stop> {
        // A counter or a table that overflows needs much work, which heavy cases do soonest.
        let mut heaviest = self.best.0.clone();
        heaviest.sort_by_key(|it| Reverse(P::measure(&it.case, &it.answer).1));
        let mut measures = HashSet::new();
        let kinds = heaviest.iter().filter(|it| measures.insert(P::measure(&it.case, &it.answer)));
        let last = self.best.1.question.clone();
        for question in [&last].into_iter().chain(kinds.take(6)) {
            let copies = vec![question.clone(); self.best.0.len() - 1];
            self.attempt([&copies[..], std::slice::from_ref(&last)].concat())?;
        }
        self.attempt(heaviest)?;
        self.remove_cases()?;
        self.shrink_cases()?;
        self.remove_cases()
    }

    fn is_spent(&self) -> bool {
        self.best.0.len() == 1 || self.replays >= MOST_REPLAYS || self.start.elapsed() > MOST_TIME
    }

    /// Keeps the start of `sequence` that fails, if it is simpler than the best so far.
    fn attempt(&mut self, sequence: Vec<Question<P>>) -> Result<bool, Stop> {
        if self.is_spent() {
            return Ok(false);
        }
        self.replays += 1;
        let (test, slowest) = (self.inquiry.test, self.inquiry.report.tally.slowest);
        let limit = test.time_limit.min(slowest * 10 + Duration::from_millis(200));
        let fault = self.best.1.fault;
        let found = failing_prefix(self.inquiry, sequence, limit)?.filter(|(sequence, trial)| {
            (trial.fault != Some(Fault::Timeout) || trial.fault == fault)
                && weight(sequence) < weight(&self.best.0)
        });
        Ok(found.map(|found| self.best = found).is_some())
    }

    /// Removes stretches of ever fewer cases, as delta debugging does.
    fn remove_cases(&mut self) -> Result<(), Stop> {
        let mut size = self.best.0.len() / 2;
        while size > 0 {
            let mut start = 0;
            while start + size < self.best.0.len() && !self.is_spent() {
                let sequence = &self.best.0;
                let is_like_last = start >= size
                    && (start..start + size)
                        .all(|at| sequence[at].case == sequence[at - size].case);
                if is_like_last
                    || !self.attempt([&sequence[..start], &sequence[start + size..]].concat())?
                {
                    start += size;
                }
            }
            size /= 2;
        }
        Ok(())
    }

    /// Shrinks each stretch of equal cases as one, and the failing case by itself.
    fn shrink_cases(&mut self) -> Result<(), Stop> {
        let standard = self.inquiry.program.standard;
        for from_end in 0..FEW {
            let sequence = self.best.0.clone();
            let (earlier, last) = sequence.split_at(sequence.len() - 1);
            let stretches: Vec<_> =
                earlier.chunk_by(|a, b| a.case == b.case).chain([last]).collect();
            let Some(own) = stretches.len().checked_sub(from_end + 1) else { break };
            if stretches.len() > FEW && from_end > 0 {
                break;
            }
            let (Question { family, case, .. }, mut result) = (&stretches[own][0], Ok(()));
            shrink::<P>(*case, admission::<P>(case), |&case| {
                let is_wanted =
                    result.is_ok() && !self.is_spent() && self.best.0.len() == sequence.len();
                let Some(question) = is_wanted.then(|| standard.question(family, case)).flatten()
                else {
                    return false;
                };
                let copies = vec![question; stretches[own].len()];
                let changed = [&stretches[..own], &[&copies], &stretches[own + 1..]].concat();
                self.attempt(changed.concat()).unwrap_or_else(|stop| {
                    result = Err(stop);
                    false
                })
            });
            result?;
        }
        Ok(())
    }
}

/// Orders sequences, simplest first: by length, by changes of case, and by their cases' weights.
fn weight<P: Verified>(sequence: &[Question<P>]) -> impl Ord + use<P> {
    let earlier = sequence[..sequence.len() - 1].chunk_by(|a, b| a.case == b.case);
    let weights = sequence.iter().map(|question| P::weight(&question.case));
    let total = weights.fold([0; 4], |sum, each| std::array::from_fn(|i| sum[i] + each[i]));
    (sequence.len(), earlier.count(), total)
}
