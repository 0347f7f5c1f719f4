//! Deciding whether a program is too slow for the contest.

use super::finding::Finding;
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use crate::judging::report::Verdict;
use crate::judging::rules::Judged;
use crate::judging::run::{Run, Stop};
use crate::judging::task::Question;
use crate::words::say;

/// Whether a judge's limit, and not a search for a hang, decides about this time-out.
pub(super) fn is_slow_on_large_case<P: Judged>(test: &Test<'_, P>, trial: &Trial<P>) -> bool {
    let Question { is_large, case, .. } = &trial.question;
    trial.verdict == Verdict::Timeout
        && *is_large
        && test.allowed.is_some()
        && P::violation(case).is_none()
}

/// The finding, if this run shows that the program is too slow, or a second run shows worse.
///
/// On a slow machine every program would miss the contest's limit, so it must also take more than
/// twice as long as our literal port takes here.
pub(super) fn check<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    question: &Question<P>,
    run: &Run,
) -> Result<Option<Finding<P>>, Stop> {
    // A program that sleeps is not slow, unless it never wakes up.
    let time = |run: &Run| if run.ending.is_at_a_limit() { run.needed_limit() } else { run.took };
    let allowed = test.allowed.map(|limits| limits.time);
    let is_over = |&allowed: &_| time(run) >= allowed && P::violation(&question.case).is_none();
    let Some(allowed) = allowed.filter(is_over) else { return Ok(None) };
    let start = (test.cpu_clock)();
    question.task.rules.run_port(&question.case);
    let port = (test.cpu_clock)().saturating_sub(start);
    let limit = allowed.max(port * 2);

    // One run may be slow by chance, and in a persistent process it may include other cases.
    let again = Trial::new(
        question.clone(),
        solution.run(question, limit.max(test.time_limit.min(limit * 3 / 2)))?,
    );
    if !matches!(again.verdict, Verdict::Ok | Verdict::Timeout) {
        return Ok(Some(Finding::new(again)));
    } else if again.has_passed() && again.run.took <= limit {
        return Ok(None);
    }
    let seconds = |time: std::time::Duration| format!("{:.2}", time.as_secs_f64());
    let (limit, port) = (allowed.as_secs_f64(), seconds(port));
    let slow = if run.ending.is_at_a_limit() || again.has_passed() {
        again.run.clone()
    } else {
        run.clone()
    };
    let took = match slow.ending.is_at_a_limit() {
        true => say!("too-slow-stopped", seconds = seconds(time(&slow)), limit),
        false => say!("too-slow-finished", seconds = seconds(slow.took), limit),
    };
    let clues = vec![took, say!("port-time", seconds = port)];
    Ok(Some(Finding {
        verdict: Verdict::TooSlow,
        is_final: true,
        clues,
        ..Finding::new(Trial { run: slow, ..again })
    }))
}
