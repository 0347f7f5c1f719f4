//! Finding the case that caused a mismatch.
//!
//! In a process that answers many cases, it need not be the case at which the mismatch showed. A
//! stray line shifts the later answers, and a crash loses the answers that were still in a buffer.

use std::ops::Range;
use std::time::Duration;

use super::finding::Finding;
use super::leak::{self, replay};
use super::solution::{Mismatch, Solution};
use super::test::Test;
use super::trial::Trial;
use crate::judging::report::Verdict;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Stop};
use crate::judging::standard::Question;

pub(super) enum Blame {
    /// The program fails the job's case of this turn.
    Case(u64),
    /// It ran out of time only because the machine was busy. The cases have now passed.
    Machine,
    /// It answers in blocks, and one block needs this long. The cases have now passed.
    SlowBlock(Duration),
}

/// Looks into a mismatch in a job's `turn`. `question` gives the job's case of any turn.
/// If the program is at fault, this sets `finding`.
pub(super) fn find<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &dyn Fn(u64) -> Question<P>,
    turn: u64,
    Mismatch { run, earlier, later }: Mismatch,
    finding: &mut Option<Finding<P>>,
) -> Result<Blame, Stop> {
    let mut blame = |turn, found| {
        *finding = Some(found);
        Ok(Blame::Case(turn))
    };
    let first = Trial::new(question(turn), run);
    let (is_timeout, was_alone) = (first.verdict == Verdict::Timeout, earlier + later == 0);
    if was_alone && !is_timeout {
        return blame(turn, Finding::new(first));
    }
    let alone = test.ask(solution, question(turn))?;
    if !alone.has_passed() {
        return blame(turn, Finding::new(alone));
    }
    // Answers with no line end run together into one wrong line.
    if first.run.ending == Ending::Finished
        && !alone.run.stdout.contains(&b'\n')
        && !alone.question.output.is_empty()
    {
        return blame(turn, Finding::missing_flush(alone));
    }
    let end = turn + 1 + if leak::has_no_answer(&first) { later } else { 0 };
    let mut time = Duration::ZERO;
    for turns in [turn - earlier.min(1)..turn, turn + 1..end] {
        if let Some((turn, trial)) =
            first_to_fail_alone(test, solution, question, turns, &mut time)?
        {
            return blame(turn, Finding::new(trial));
        }
    }
    if is_timeout && time > test.time_limit / 2 {
        return Ok(Blame::SlowBlock(time));
    }
    // A busy machine cannot explain the time-out of a case that is very quick alone.
    if is_timeout && alone.run.took > test.time_limit / 10 {
        return Ok(Blame::Machine);
    }
    let mut leaked = None;
    let result = leak::find(test, solution, question, turn - earlier..end, turn, &mut leaked);
    let flaky =
        || Finding { verdict: Verdict::Flaky, other_run: Some(alone.run), ..Finding::new(first) };
    match leaked {
        Some(leaked) => blame(turn, leaked).and_then(|blame| result.map(|()| blame)),
        // A program that reads all its input before it answers passes when the input is closed.
        None if is_timeout && later > 0 => result.map(|()| Blame::SlowBlock(time)),
        None => result.and_then(|()| blame(turn, flaky())),
    }
}

/// The first of these turns whose case fails alone. The cases run in groups, which double in size
/// while that is quick, and a group that fails is halved. `time` gains the time of those that pass.
fn first_to_fail_alone<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &dyn Fn(u64) -> Question<P>,
    mut turns: Range<u64>,
    time: &mut Duration,
) -> Result<Option<(u64, Trial<P>)>, Stop> {
    let (mut size, mut is_halving) = (1, false);
    while !turns.is_empty() {
        let (group, start) = (turns.start..turns.end.min(turns.start + size), (test.clock)());
        let questions = Vec::from_iter(group.clone().map(question));
        match replay(solution, &questions, test.time_limit)? {
            Some((_, trial)) if questions.len() == 1 => return Ok(Some((group.start, trial))),
            Some(_) => (turns.end, is_halving) = (group.end, true),
            None => {
                (turns.start, *time) = (group.end, *time + test.since(start));
                size *= if test.since(start) < test.time_limit / 4 { 2 } else { 1 };
            }
        }
        if is_halving {
            // Slowness does not explain a group that fails, so its time does not count.
            (size, *time) = (((turns.end - turns.start) / 2).max(1), Duration::ZERO);
        }
    }
    Ok(None)
}
