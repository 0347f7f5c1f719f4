//! Finding a short sequence of cases that repeats a failure caused by leaked state.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use super::finding::Finding;
use super::reruns::shrink_case;
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use crate::judging::output;
use crate::judging::report::{Cause, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Stop};
use crate::judging::task::Question;

/// Each replay starts a process, so shortening ends after this many.
const MOST_REPLAYS: usize = 1500;
/// How many times the sequence must fail again before chance is ruled out.
const REPEATS: usize = 4;
/// The earlier cases are shrunk too if the sequence has at most this many different ones.
const FEW_CASES: usize = 4;
/// How many of the sequence's cases are run alone before state is blamed.
const MOST_RUN_ALONE: usize = 32;

/// A sequence whose last case fails, and that failure.
type Failing<P> = (Vec<Question<P>>, Trial<P>);

/// Runs the questions in order. Returns the first that does not pass, with its index.
pub(super) fn replay<P: Judged>(
    solution: &dyn Solution<P>,
    questions: &[Question<P>],
    limit: Duration,
) -> Result<Option<(usize, Trial<P>)>, Stop> {
    let mismatch =
        solution.run_in_order(&mut questions.iter().cloned(), limit, &mut |_, _| true)?;
    let index = |earlier| earlier as usize;
    Ok(mismatch
        .map(|it| (index(it.earlier), Trial::new(questions[index(it.earlier)].clone(), it.run))))
}

/// A case may have no answer because of a later case, if its answer was still in a buffer.
pub(super) fn has_no_answer<P: Judged>(trial: &Trial<P>) -> bool {
    trial.run.ending != Ending::Finished || output::words(&trial.run.stdout).next().is_none()
}

/// Replays the `positions` that one process had, of which `failed` did not pass. Sets `finding` if
/// they fail each time.
pub(super) fn find<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &dyn Fn(u64) -> Question<P>,
    positions: Range<u64>,
    failed: u64,
    finding: &mut Option<Finding<P>>,
) -> Result<(), Stop> {
    let mut count = 1;
    let original = loop {
        let start = failed.saturating_sub(count).max(positions.start);
        let sequence = (start..positions.end).map(question).collect();
        match shortest_failing_prefix(solution, sequence, test.time_limit)? {
            Some(failing) => break failing,
            None if start == positions.start => return Ok(()),
            None => count *= 4,
        }
    };
    let (best, start) = (original.clone(), (test.clock)());
    let mut shortener = Shortener { test, solution, best, replays: 0, start };
    let result = shortener.shorten();
    // Shortening has a lower time limit, so its result may not hold under the full one.
    for (sequence, trial) in [shortener.best, original] {
        let exits_after_one_answer = failed == positions.start + 1
            && sequence.len() == 2
            && trial.run.ending == Ending::Finished
            && has_no_answer(&trial);
        let (verdict, cause) = match exits_after_one_answer {
            true => (Verdict::Crash, Some(Cause::SingleCase)),
            false => (trial.verdict, Some(Cause::LeakedState)),
        };
        let earlier = sequence[..sequence.len() - 1].to_vec();
        let leaked = Finding { verdict, cause, earlier, ..Finding::new(trial) };
        *finding = if result.is_ok() {
            confirmed(test, solution, &sequence, leaked)?
        } else {
            Some(leaked)
        };
        if finding.is_some() {
            break;
        }
    }
    result
}

/// `leaked` if the sequence fails each time; or else one of its cases, if that fails alone.
fn confirmed<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    sequence: &[Question<P>],
    leaked: Finding<P>,
) -> Result<Option<Finding<P>>, Stop> {
    // A missing or doubled line shows only once a later answer differs.
    let mut seen = HashSet::new();
    for question in sequence.iter().rev().filter(|it| seen.insert(it.case)).take(MOST_RUN_ALONE) {
        let trial = test.ask(solution, question.clone())?;
        if !trial.has_passed() {
            return Ok(Some(Finding::new(trial)));
        }
    }
    for _ in 0..if leaked.verdict == Verdict::Timeout { 1 } else { REPEATS } {
        match replay(solution, sequence, test.time_limit)? {
            Some((index, trial)) if index + 1 == sequence.len() || has_no_answer(&trial) => {}
            _ => return Ok(None),
        }
    }
    Ok((sequence.len() > 1).then_some(leaked))
}

/// The shortest start of `sequence` that fails.
fn shortest_failing_prefix<P: Judged>(
    solution: &dyn Solution<P>,
    mut sequence: Vec<Question<P>>,
    limit: Duration,
) -> Result<Option<Failing<P>>, Stop> {
    let Some((index, mut trial)) = replay(solution, &sequence, limit)? else { return Ok(None) };
    let (mut passing, mut length) = (index, index + 1);
    let mut failing = if has_no_answer(&trial) { sequence.len() } else { length };
    while passing + 1 < failing {
        match replay(solution, &sequence[..length], limit)? {
            Some(found) => (failing, trial) = (length, found.1),
            None => passing = length,
        }
        length = passing.midpoint(failing);
    }
    sequence.truncate(failing);
    trial.question = sequence[failing - 1].clone();
    Ok(Some((sequence, trial)))
}

struct Shortener<'a, P: Judged> {
    test: &'a Test<'a, P>,
    solution: &'a dyn Solution<P>,
    best: Failing<P>,
    replays: usize,
    start: Duration,
}

impl<P: Judged> Shortener<'_, P> {
    fn shorten(&mut self) -> Result<(), Stop> {
        // A counter or a table overflows only after much work, and large cases do the most.
        let (mut largest, mut sizes) = (self.best.0.clone(), HashSet::new());
        largest.sort_by_key(|it| Reverse(P::size(&it.case, &it.answer).1));
        let kinds = largest.iter().filter(|it| sizes.insert(P::size(&it.case, &it.answer)));
        let last = self.best.1.question.clone();
        for question in [&last].into_iter().chain(kinds.take(6)) {
            let copies = vec![question.clone(); self.best.0.len() - 1];
            self.attempt([&copies[..], std::slice::from_ref(&last)].concat())?;
        }
        self.attempt(largest)?;
        self.remove_cases()?;
        self.shrink_cases()?;
        self.remove_cases()
    }

    fn is_done(&self) -> bool {
        self.best.0.len() == 1
            || self.replays >= MOST_REPLAYS
            || self.test.since(self.start) > self.test.budget.time
    }

    /// Keeps the start of `sequence` that fails, if it is simpler than the best so far.
    fn attempt(&mut self, sequence: Vec<Question<P>>) -> Result<bool, Stop> {
        if self.is_done() {
            return Ok(false);
        }
        self.replays += 1;
        let found = shortest_failing_prefix(self.solution, sequence, self.test.time_limit / 10)?;
        let found = found.filter(|(sequence, trial)| {
            (trial.verdict != Verdict::Timeout || trial.verdict == self.best.1.verdict)
                && weight(sequence) < weight(&self.best.0)
        });
        Ok(found.map(|found| self.best = found).is_some())
    }

    /// Removes ever shorter ranges of cases, as delta debugging does.
    fn remove_cases(&mut self) -> Result<(), Stop> {
        let mut size = self.best.0.len() / 2;
        while size > 0 {
            let mut start = 0;
            while start + size < self.best.0.len() && !self.is_done() {
                let all = &self.best.0;
                let is_like_last_range = start >= size
                    && (start..start + size).all(|at| all[at].case == all[at - size].case);
                if is_like_last_range
                    || !self.attempt([&all[..start], &all[start + size..]].concat())?
                {
                    start += size;
                }
            }
            size /= 2;
        }
        Ok(())
    }

    /// Shrinks the failing case, and then each range of equal cases before it as one.
    fn shrink_cases(&mut self) -> Result<(), Stop> {
        for from_end in 0..FEW_CASES {
            let sequence = self.best.0.clone();
            let (earlier, last) = sequence.split_at(sequence.len() - 1);
            let ranges = Vec::from_iter(earlier.chunk_by(|a, b| a.case == b.case).chain([last]));
            let own = ranges.len().checked_sub(from_end + 1);
            let Some(own) = own.filter(|_| from_end == 0 || ranges.len() <= FEW_CASES) else {
                break;
            };
            shrink_case(&ranges[own][0], &|| false, |question| {
                let copies = vec![question; ranges[own].len()];
                let changed = [&ranges[..own], &[&copies], &ranges[own + 1..]].concat();
                Ok(self.best.0.len() == sequence.len() && self.attempt(changed.concat())?)
            })?;
        }
        Ok(())
    }
}

/// Orders sequences, simplest first: by length, by changes of case, and by their cases' weights.
fn weight<P: Judged>(sequence: &[Question<P>]) -> impl Ord + use<P> {
    let earlier = sequence[..sequence.len() - 1].chunk_by(|a, b| a.case == b.case);
    let weights = sequence.iter().map(|question| P::weight(&question.case));
    let total = weights.fold([0; 4], |sum, each| std::array::from_fn(|i| sum[i] + each[i]));
    (sequence.len(), earlier.count(), total)
}
