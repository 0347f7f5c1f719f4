//! Checking that a persistent program answers while its input is open.
//!
//! A program may flush after each answer, or after each block of cases. One that never flushes
//! also answers in blocks, as its buffer fills, but the size of those depends on the answers' lengths.

use std::collections::HashSet;
use std::time::Duration;

use super::session::Starter;
use crate::judging::report::Report;
use crate::judging::rules::Judged;
use crate::judging::run::Stop;
use crate::judging::stress::solution::Questions;
use crate::judging::task::Question;
use crate::words::say;

/// How many cases are sent one at a time. With more ahead, a later flush would hide a missing one.
const SINGLE_CASES: usize = 128;
/// Sending single cases also ends once they have taken this long.
const MOST_TIME: Duration = Duration::from_secs(2);
/// Nearly every usual size of a block divides one of these numbers.
const BLOCK_MULTIPLES: [usize; 2] = [10_000, 8192];

/// The first question whose answer the program does not flush, with its number.
pub(super) fn find_missing<P: Judged>(
    starter: &Starter<'_>,
    passed: Questions<'_, P>,
    report: &mut Report,
) -> Result<Option<(u64, Question<P>)>, Stop> {
    let (limit, questions) =
        (report.settings.time_limit, Vec::from_iter(passed.take(SINGLE_CASES)));
    let (mut session, mut time) = (starter.start()?, Duration::ZERO);
    for (number, question) in (0..).zip(&questions) {
        session.send(question);
        let Some(run) = session.next_answer(question, limit)? else {
            drop(session);
            // After earlier answers, a block may have ended with the first case.
            let is_in_blocks = match number {
                0 => answers_in_blocks(starter, questions.clone(), limit)?,
                _ => count_answers(starter, std::slice::from_ref(question), 1, limit)? == 1,
            };
            report.notes.extend(is_in_blocks.then(|| say!("answers-in-blocks")));
            return Ok((!is_in_blocks).then(|| (number, question.clone())));
        };
        time += run.took;
        if time > MOST_TIME && number > 0 {
            break;
        }
    }
    Ok(None)
}

/// Whether there is a number of cases after which all the answers have come.
fn answers_in_blocks<P: Judged>(
    starter: &Starter<'_>,
    mut questions: Vec<Question<P>>,
    limit: Duration,
) -> Result<bool, Stop> {
    // Small cases are quick. With answers of several lengths, a buffer seldom fills at a round count.
    let mut lengths = HashSet::new();
    questions.sort_by_key(|question| P::weight(&question.case));
    questions.retain(|question| lengths.insert(question.output.len()));
    let mut answered = 0;
    for count in BLOCK_MULTIPLES {
        let now = count_answers(starter, &questions[..questions.len().min(2)], count, limit)?;
        if now == count {
            return Ok(true);
        }
        answered = answered.max(now);
    }
    // A block of another size ends where the answers stopped, also when they have another length.
    Ok(answered > 0 && count_answers(starter, &questions[..1], answered, limit)? == answered)
}

/// Sends `count` of the questions in rotation, leaves the input open, and counts the answers.
fn count_answers<P: Judged>(
    starter: &Starter<'_>,
    questions: &[Question<P>],
    count: usize,
    limit: Duration,
) -> Result<usize, Stop> {
    let (mut session, all) = (starter.start()?, questions.iter().cycle().take(count));
    all.clone().for_each(|question| session.send(question));
    for (answered, question) in all.enumerate() {
        if session.next_answer(question, limit)?.is_none() {
            return Ok(answered);
        }
    }
    Ok(count)
}
