//! Finding the case that caused a mismatch.
//!
//! In a process that answers many cases, it need not be the case at which the mismatch showed. A
//! stray line shifts the later answers, and a crash loses the answers that were still in a buffer.

use std::ops::Range;
use std::time::Duration;

use super::finding::Finding;
use super::leak::{self, replay};
use super::solution::{Mismatch, Solution};
use super::speed;
use super::test::Test;
use super::trial::Trial;
use crate::judging::report::Verdict;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Stop};
use crate::judging::task::Question;

/// How many times a case that is quick alone may run out of time before the program is flaky.
pub(super) const MOST_EXCUSES: u64 = 2;

pub(super) enum Blame {
    /// The program fails the job's case of this position.
    Case(u64),
    /// It ran out of time, but not again. The cases have now passed.
    Machine,
    /// It filled its memory only with many cases. The cases have now passed.
    FullMemory,
    /// It answers in batches, and one batch needs this long. The cases have now passed.
    SlowBatch(Duration),
}

/// Looks into a mismatch in a job's `position`. `question` gives the job's case of any position.
/// `excuses` counts the earlier time-outs that were blamed on the machine.
/// If the program is at fault, this sets `finding`.
pub(super) fn find<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &dyn Fn(u64) -> Question<P>,
    position: u64,
    Mismatch { run, earlier, later }: Mismatch,
    excuses: u64,
    finding: &mut Option<Finding<P>>,
) -> Result<Blame, Stop> {
    let mut blame = |position, found| {
        *finding = Some(found);
        Ok(Blame::Case(position))
    };
    let first = Trial::new(question(position), run);
    let (is_timeout, was_alone) = (first.verdict == Verdict::Timeout, earlier + later == 0);
    if was_alone && !is_timeout {
        return blame(position, Finding::new(first));
    }
    if speed::is_slow_on_large_case(test, &first)
        && let Some(slow) = speed::check(test, solution, &first.question, &first.run)?
    {
        return blame(position, slow);
    }
    let alone = test.ask(solution, question(position))?;
    if speed::is_slow_on_large_case(test, &alone) && was_alone {
        // The check above has seen it pass, in no more than twice the time of our port.
        return Ok(Blame::Machine);
    }
    if !alone.has_passed() {
        return blame(position, Finding::new(alone));
    }
    // Answers with no line end run together into one wrong line.
    if first.run.ending == Ending::Finished
        && !alone.run.stdout.contains(&b'\n')
        && !alone.question.output.is_empty()
    {
        return blame(position, Finding::missing_flush(alone));
    }
    let end = position + 1 + if leak::has_no_answer(&first) { later } else { 0 };
    let mut time = Duration::ZERO;
    for positions in [position - earlier.min(1)..position, position + 1..end] {
        if let Some((position, trial)) =
            first_to_fail_alone(test, solution, question, positions, &mut time)?
        {
            return blame(position, Finding::new(trial));
        }
    }
    if first.verdict == Verdict::OutOfMemory && test.restarts_when_full {
        return Ok(Blame::FullMemory);
    }
    // A batch of answers may need all that time, so a replay must have it too.
    let replays = Test { time_limit: test.time_limit.saturating_add(time * 2), ..*test };
    let mut leaked = None;
    let result =
        leak::find(&replays, solution, question, position - earlier..end, position, &mut leaked);
    if let Some(leaked) = leaked {
        return blame(position, leaked).and_then(|blame| result.map(|()| blame));
    }
    result?;
    if is_timeout && time > test.time_limit / 2 {
        Ok(Blame::SlowBatch(time))
    } else if is_timeout
        && (alone.run.needed_limit() > test.time_limit / 10 || excuses < MOST_EXCUSES)
    {
        Ok(Blame::Machine)
    } else {
        let other_run = Some(alone.run);
        blame(position, Finding { verdict: Verdict::Flaky, other_run, ..Finding::new(first) })
    }
}

/// The first of these positions whose case fails alone. The cases run in groups, which double in size
/// while that is quick, and a group that fails is halved. `time` gains the time of those that pass.
fn first_to_fail_alone<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &dyn Fn(u64) -> Question<P>,
    mut positions: Range<u64>,
    time: &mut Duration,
) -> Result<Option<(u64, Trial<P>)>, Stop> {
    let (mut size, mut is_halving, mut first_time) = (1, false, None);
    while !positions.is_empty() {
        let (group, start) =
            (positions.start..positions.end.min(positions.start + size), (test.clock)());
        let questions = Vec::from_iter(group.clone().map(question));
        match replay(solution, &questions, test.time_limit)? {
            Some((_, trial)) if questions.len() == 1 => return Ok(Some((group.start, trial))),
            Some(_) => (positions.end, is_halving) = (group.end, true),
            None => {
                (positions.start, *time) = (group.end, *time + test.since(start));
                // The first group is one case, so its time is mostly the program's start.
                let took = test.since(start);
                let work = took.saturating_sub(*first_time.get_or_insert(took));
                size *= if work < test.time_limit / 4 { 2 } else { 1 };
            }
        }
        if is_halving {
            // Slowness does not explain a group that fails, so its time does not count.
            (size, *time) = (((positions.end - positions.start) / 2).max(1), Duration::ZERO);
        }
    }
    Ok(None)
}
