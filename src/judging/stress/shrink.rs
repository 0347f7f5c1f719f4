//! Shrinking the first failure, and settling its verdict.

use std::cell::Cell;
use std::collections::HashSet;

use super::blame::MOST_EXCUSES;
use super::explain;
use super::finding::Finding;
use super::misreading::{Candidates, Place};
use super::reruns::{Reruns, shrink_case};
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use crate::cases::Misreading;
use crate::judging::output;
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Stop};
use crate::judging::series::Series;
use crate::judging::task::Question;
use crate::words::say;

/// A failure with at most this many pieces is small enough to follow by hand.
const SMALL: usize = 12;
/// How many more cases are searched for a failure that shrinks further.
const MORE_CASES: u64 = 300;
/// After this many runs of the program, shrinking does not start again from another failure.
const MOST_RUNS: usize = 1500;
/// How many times a failure must repeat, before shrinking and after it, not to count as flaky.
const REPEATS: usize = 4;
/// How many cases with different answers show whether the output depends on the input.
const VARIED_CASES: usize = 24;

pub(super) fn shrink<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &Report,
    finding: &mut Finding<P>,
) -> Result<(), Stop> {
    if let Some(faster) = solution.for_shrinking(&finding.trial, &test.question(0))? {
        let first = finding.clone();
        shrink_with(&mut Reruns::new(test, &*faster, report, finding))?;
        // Those runs may have affected each other, so the result must repeat alone.
        let alone = test.ask(solution, finding.trial.question.clone())?;
        if finding.other_run.is_none() && alone.has_same_result_as(&finding.trial) {
            finding.trial = alone;
            return Ok(());
        }
        *finding = first;
    }
    shrink_with(&mut Reruns::new(test, solution, report, finding))
}

fn shrink_with<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    let result = shrink_and_explain(reruns);
    if result.is_err() && reruns.smallest().verdict == Verdict::Timeout {
        // Only the first failure is known to exceed the full limit.
        reruns.finding.trial = reruns.history[0].clone();
    }
    if reruns.test.is_slower_than_judge {
        excuse_slowness(reruns);
    }
    result
}

/// A program that hangs is quick on its other cases. One that is slow on them too may end in time on a judge.
fn excuse_slowness<P: Judged>(reruns: &mut Reruns<'_, P>) {
    let slowest = reruns.slowest_of_all;
    if reruns.smallest().verdict == Verdict::Timeout && slowest > reruns.test.time_limit / 10 {
        let seconds = format!("{:.2}", slowest.as_secs_f64());
        reruns.finding.verdict = Verdict::NotGraded;
        reruns.finding.clues.push(say!("why-only-slow", seconds));
    }
}

fn shrink_and_explain<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    if is_flaky(reruns)? {
        return Ok(());
    }
    let is_constant =
        reruns.smallest().run.ending == Ending::Finished && try_varied_answers(reruns)?;
    if reruns.finding.is_final {
        return Ok(());
    } else if is_constant {
        // A misreading may predict such an output on most cases, and still not be the bug.
        return shrink_by_running(reruns, reruns.smallest().question.clone());
    }
    let mut candidates = Candidates::find(reruns)?;
    if let Some(misreading) = candidates.best() {
        shrink_by_predicting(reruns, misreading)?;
    }
    if candidates.likely_bug(reruns).is_none() {
        try_small_cases(reruns)?;
        shrink_by_running(reruns, reruns.smallest().question.clone())?;
        if reruns.is_over_budget() {
            let budget = reruns.test.budget;
            reruns.finding.notes.push(match reruns.is_out_of_time() {
                true => say!("shrinking-out-of-time", seconds = budget.time.as_secs_f64()),
                false => say!("shrinking-out-of-runs", runs = budget.runs),
            });
        }
        shrink_other_failures(reruns)?;
    }
    try_without_blanks(reruns)?;
    if reruns.smallest().verdict == Verdict::Timeout {
        confirm_timeout(reruns)?;
    } else if is_flaky(reruns)? {
        return Ok(());
    }
    if let Some((bug, clues)) = candidates.likely_bug(reruns) {
        reruns.finding.likely_bug = Some(bug);
        reruns.finding.clues.extend(clues);
    }
    explain::look_for_clues(reruns)
}

/// The failing case keeps the blanks at the ends of its lines only if they matter.
fn try_without_blanks<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    if reruns.smallest().question.has_blanks {
        let plain =
            reruns.run(Question { has_blanks: false, ..reruns.smallest().question.clone() })?;
        if plain.has_passed() {
            reruns.finding.clues.push(say!("fails-on-blanks"));
        } else if plain.fails_like(reruns.smallest()) {
            reruns.finding.trial = plain;
        }
    }
    Ok(())
}

/// Runs the finding again. If that has another result, the verdict becomes "flaky", unless the
/// run has filled the runner's stack.
fn is_flaky<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<bool, Stop> {
    let full = reruns.test.time_limit;
    let (repeats, limit) = match reruns.smallest().verdict {
        // There will be no verdict, and a runner may need seconds to recover from each such run.
        _ if reruns.smallest().run.ending == Ending::StackLimit => (0, full),
        Verdict::Timeout if reruns.slowest_pass.is_none() => (1, full / 10),
        Verdict::Timeout => (1, reruns.short_limit().max(full / 10)),
        _ => (if reruns.is_out_of_time() { 1 } else { REPEATS }, full),
    };
    let (mut repeated, mut excuses) = (0, 0);
    while repeated < repeats {
        let again = reruns.run_within(reruns.smallest().question.clone(), limit)?;
        if again.has_same_result_as(reruns.smallest()) {
            repeated += 1;
        } else if again.run.ending == Ending::StackLimit {
            // Frames change their size as a program warms up, so one run of two may fill the stack.
            *reruns.finding =
                Finding { first: reruns.finding.first.clone(), ..Finding::new(again) };
            return Ok(true);
        } else if again.verdict == Verdict::Timeout && excuses < MOST_EXCUSES {
            // The machine may have been slow to start it.
            excuses += 1;
        } else {
            (reruns.finding.verdict, reruns.finding.other_run) = (Verdict::Flaky, Some(again.run));
            return Ok(true);
        }
    }
    Ok(false)
}

/// Runs cases with many different answers. That shows an output that never changes, and one that
/// had the answer among other text only by chance. Returns whether it never changes.
fn try_varied_answers<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<bool, Stop> {
    let (series, mut answers) =
        (Series::usual(reruns.test.series.task, reruns.test.series.seed), HashSet::new());
    let questions = (0..MORE_CASES).map(|index| series.question(index));
    let (first, mut trials) = (reruns.smallest().clone(), Vec::new());
    let is_constant = |trials: &[Trial<P>]| {
        trials.iter().all(|it| it.run.ending == Ending::Finished && it.prints_like(&first))
    };
    for question in questions.filter(|it| answers.insert(it.output.clone())).take(VARIED_CASES) {
        trials.push(reruns.run(question)?);
        if !is_constant(&trials) && trials.iter().chain([&first]).any(Trial::is_wrong_answer) {
            break;
        }
    }
    let mut wrong = trials.iter().find(|trial| trial.is_wrong_answer()).cloned();
    if wrong.is_none() && has_answers_by_chance(&trials) {
        wrong = Some(Trial { verdict: Verdict::Wrong, ..first.clone() });
    }
    if let Some(wrong) = wrong.filter(|_| first.verdict == Verdict::ExtraOutput) {
        // A smaller case would have the answer by chance too, so it could not fail in the same way.
        let is_final =
            Trial::new(wrong.question.clone(), wrong.run.clone()).verdict != wrong.verdict;
        (reruns.history, *reruns.finding) =
            (vec![wrong.clone()], Finding { is_final, ..Finding::new(wrong) });
    }
    if is_constant(&trials) && trials.iter().any(|trial| trial.run.has_read_stdin) {
        reruns.finding.clues.push(say!("same-output"));
    } else if is_constant(&trials) {
        reruns.finding.verdict = Verdict::IgnoresInput;
    }
    Ok(is_constant(&trials))
}

/// Whether the outputs have so many numbers that they hold the answers of the other cases too, and
/// their own answers at no fixed place.
fn has_answers_by_chance<P: Judged>(trials: &[Trial<P>]) -> bool {
    let has_all_answers = |trial: &&Trial<P>| {
        let has = |other: &Trial<P>| {
            output::has_in_a_row(output::integers(&trial.run.stdout), &other.question.output)
        };
        trials.iter().all(has)
    };
    let holds_own_answers =
        |place: Place| trials.iter().all(|it| place.holds(it, &it.question.output));
    2 * trials.iter().filter(has_all_answers).count() > trials.len()
        && !Place::all().any(holds_own_answers)
}

/// A small case that fails saves most of the runs that shrinking would take. This tries up to 12
/// of the smaller cases among the next 100.
fn try_small_cases<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    let mut cases = Vec::from_iter(reruns.later_cases(100));
    cases.retain(|it| it.pieces() < reruns.smallest().question.pieces() && !reruns.has_run(it));
    cases.sort_by_key(|question| P::weight(&question.case));
    let stride = cases.len().div_ceil(12).max(1);
    for question in cases.into_iter().step_by(stride) {
        if reruns.is_over_budget() || reruns.fails(question)? {
            break;
        }
    }
    Ok(())
}

fn shrink_by_running<P: Judged>(
    reruns: &mut Reruns<'_, P>,
    start: Question<P>,
) -> Result<(), Stop> {
    let is_over = Cell::new(reruns.is_over_budget());
    let fails = |question| reruns.fails(question).inspect(|_| is_over.set(reruns.is_over_budget()));
    shrink_case(&start, &|| is_over.get(), fails).map(drop)
}

/// Shrinking can stop far above the smallest failure, so this starts again from other failures.
fn shrink_other_failures<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    let is_hang = reruns.smallest().verdict == Verdict::Timeout;
    let most_runs = if is_hang { MOST_RUNS / 10 } else { MOST_RUNS };
    let mut cases = reruns.later_cases(MORE_CASES);
    while reruns.smallest().question.pieces() > SMALL
        && reruns.runs <= most_runs
        && !reruns.is_over_budget()
        && let Some(question) = cases.next()
    {
        if reruns.fails(question.clone())? {
            shrink_by_running(reruns, question)?;
        }
    }
    Ok(())
}

/// Shrinks the failures of a misreading that predicts the program. A prediction costs far less
/// than a run, so up to 100 failures can be shrunk. The program runs only on the results.
fn shrink_by_predicting<P: Judged>(
    reruns: &mut Reruns<'_, P>,
    misreading: &Misreading<P::Case>,
) -> Result<(), Stop> {
    let others = reruns.later_cases(1000).filter(|question| question.exposes(misreading));
    for start in [reruns.smallest().question.clone()].into_iter().chain(others).take(100) {
        let case = shrink_case(&start, &|| false, |question| Ok(question.exposes(misreading)))?;
        if P::weight(&case) < P::weight(&reruns.smallest().question.case)
            && let Some(question) = start.with_case(case)
        {
            reruns.run(question)?;
        }
        if reruns.smallest().question.pieces() <= SMALL {
            break;
        }
    }
    Ok(())
}

/// Shrinking used the short limit, so this goes back to a case that also exceeds the full one.
fn confirm_timeout<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    let mut index = reruns.history.len() - 1;
    while index > 0 {
        let question = reruns.history[index].question.clone();
        let trial = reruns.run_within(question, reruns.test.time_limit)?;
        if trial.verdict == Verdict::Timeout {
            reruns.finding.trial = trial;
            break;
        }
        index /= 2;
        reruns.finding.trial = reruns.history[index].clone();
    }
    Ok(())
}
