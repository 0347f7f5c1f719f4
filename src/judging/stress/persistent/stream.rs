//! Sending a persistent process many cases ahead, and matching its lines to them.

use std::collections::VecDeque;
use std::time::Duration;

use super::session::Starter;
use crate::judging::output;
use crate::judging::rules::Judged;
use crate::judging::run::Stop;
use crate::judging::stress::solution::{Mismatch, OnPass, Questions};
use crate::judging::stress::trial::Trial;

/// The most cases that wait for their answers. It is more than the largest block.
const MOST_WAITING: usize = 1 << 14;
/// No case is made while this many bytes wait to be sent.
const MOST_UNSENT: usize = 32 << 10;
/// How many cases are made before the process is served again.
const CASES_AT_ONCE: usize = 64;

pub(super) fn run_in_order<P: Judged>(
    starter: &Starter<'_>,
    questions: Questions<'_, P>,
    limit: Duration,
    on_pass: OnPass<'_, P>,
) -> Result<Option<Mismatch>, Stop> {
    let mut questions = questions.peekable();
    if questions.peek().is_none() {
        return Ok(None);
    }
    let (mut session, mut waiting, mut earlier) = (starter.start()?, VecDeque::new(), 0);
    let run = 'stream: loop {
        let has_room = session.unsent.len() < MOST_UNSENT && waiting.len() < MOST_WAITING;
        for question in
            questions.by_ref().take(if has_room || waiting.is_empty() { CASES_AT_ONCE } else { 0 })
        {
            session.send(&question);
            waiting.push_back(question);
        }
        session.is_closing = questions.peek().is_none();
        if session.is_closing && waiting.len() == 1 {
            let trial = session
                .finish(&waiting[0], limit)
                .map(|run| Trial::new(waiting[0].clone(), run))?;
            if !trial.has_passed() {
                break trial.run;
            }
            on_pass(&trial.question, &trial.run);
            return Ok(None);
        }
        let (may_answer, before) = (session.wait_for_answer(limit)?, earlier);
        // The last case is left for `finish`, which also judges all that follows its line.
        while waiting.len() > usize::from(session.is_closing)
            && let Some(run) = session.take_answer(&waiting[0])
        {
            if !output::matches(&run.stdout, &waiting[0].output) {
                break 'stream run;
            }
            earlier += 1;
            if !waiting.pop_front().is_some_and(|question| on_pass(&question, &run)) {
                return Ok(None);
            }
        }
        if !may_answer && earlier == before {
            break session.stop();
        }
    };
    Ok(Some(Mismatch { run, earlier, later: waiting.len() as u64 - 1 }))
}
