//! Explaining a failure, and putting it into the report.

use super::finding::Finding;
use super::reruns::Reruns;
use super::test::Test;
use crate::judging::output;
use crate::judging::report::{Cause, Failure, Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, Stop};
use crate::judging::task::Question;
use crate::model::parts::Part;
use crate::words::{Message, say};

/// Runs one or two related cases, to narrow down a cause that no misreading explains.
pub(super) fn look_for_clues<P: Judged>(reruns: &mut Reruns<'_, P>) -> Result<(), Stop> {
    let trial = reruns.smallest().clone();
    let question @ Question { task, case, answer, .. } = &trial.question;
    if reruns.finding.likely_bug.is_some() || trial.follows_other_rules || question.has_blanks {
        return Ok(());
    }
    let limit = reruns.short_limit();
    let passes = |question| reruns.run_within(question, limit).map(|trial| trial.has_passed());
    let clues = if trial.is_wrong_answer()
        && task.asks_for_contests_answer()
        && let Ok(numbers) = output::numbers(&trial.run.stdout)
        && P::looks_like_answer(&numbers)
    {
        let trace = task.rules.replayed(case, answer);
        let rest = P::after_first_step(&trace).and_then(|rest| question.with_case(rest));
        P::guess_wrong_step(&trace, &numbers, rest.map_or(Ok(false), passes)?)
    } else {
        Vec::new()
    };
    reruns.finding.clues.extend(clues);
    Ok(())
}

/// An error means that the references do not confirm the expected output.
pub(super) fn add_to_report<P: Judged>(
    test: &Test<'_, P>,
    finding: &Finding<P>,
    report: &mut Report,
) -> Result<(), Message> {
    let trial = &finding.trial;
    let has_filled_stack = trial.run.ending == Ending::StackLimit;
    let verdict = if has_filled_stack { Verdict::NotGraded } else { finding.verdict };
    let question @ Question { task, case, .. } = &trial.question;
    let is_stray_line = verdict == Verdict::ExtraOutput
        && task.is_persistent
        && output::lines(&trial.run.stdout).count() > usize::from(!question.output.is_empty());
    let cause = finding.cause.or(is_stray_line.then_some(Cause::StrayLine));
    let is_wrong_answer = verdict == Verdict::Wrong && trial.is_wrong_answer();
    let has_only_a_wrong_exit_code = matches!(trial.run.ending, Ending::Exited(_))
        && output::matches(&trial.run.stdout, &question.output);
    // If both rule sets are accepted, a move is illegal only if both forbid it.
    let widest_rules = task.most_permissive();

    let (why, help) = match (cause, verdict) {
        _ if has_filled_stack => (Some(say!("why-stack-limit")), Some(say!("help-stack-limit"))),
        (Some(Cause::LeakedState), _) => {
            (Some(say!("why-leaked-state")), Some(say!("help-leaked-state")))
        }
        (Some(Cause::MissingFlush), _) => {
            (Some(say!("why-missing-flush")), Some(say!("help-missing-flush")))
        }
        (Some(Cause::StrayLine), _) => {
            (Some(say!("why-stray-line")), Some(say!("help-extra-output")))
        }
        (Some(Cause::SingleCase), _) => (Some(say!("why-single-case")), None),
        (_, Verdict::Flaky) => (None, Some(say!("help-flaky"))),
        (_, Verdict::IgnoresInput) => (Some(say!("same-output")), None),
        (_, Verdict::Crash) if has_only_a_wrong_exit_code => {
            (Some(say!("why-exit-code")), Some(say!("help-exit-code")))
        }
        (_, Verdict::ExtraOutput) => {
            (Some(say!("why-extra-output")), Some(say!("help-extra-output")))
        }
        _ if trial.follows_other_rules => {
            let rules = task.rules.alternative().map_or("", P::name);
            (Some(say!("why-other-rules", rules)), task.rules.how_to_follow())
        }
        _ if is_wrong_answer && !task.has_boards() => {
            let numbers = output::numbers(&trial.run.stdout).ok();
            (numbers.and_then(|numbers| widest_rules.explain_wrong(case, &numbers)), None)
        }
        _ => (None, None),
    };
    report.verdict = verdict;
    report.findings.extend(why.into_iter().chain(finding.clues.clone()));
    report.help.extend(help);
    report.notes.extend(finding.notes.clone());
    report.notes.extend((!question.confirm()?).then(|| say!("not-confirmed")));

    let (trace, parts) = (question.trace(), task.parts);
    let difference = is_wrong_answer.then(|| question.difference(&trial.run.stdout)).flatten();
    if let Ok(numbers) = output::numbers(&trial.run.stdout)
        && is_wrong_answer
        && task.asks_for_contests_answer()
        && P::looks_like_answer(&numbers)
    {
        report.own_play = widest_rules.own_play(&trace, &numbers);
    }
    let lacks_step = difference.as_ref().is_some_and(|it| it.step.is_none() && it.boards.is_some());
    if test.has_options && lacks_step && !parts.has(Part::Steps) {
        report.help.push(say!("help-compare-steps"));
    }
    report.failure = Some(Failure {
        cause,
        family: finding.first.family,
        pieces: [finding.first.pieces(), question.pieces()],
        input: question.text(),
        sequence: finding.earlier.iter().chain([question]).map(Question::input).collect(),
        expected: question.output.clone(),
        run: trial.run.clone(),
        other_run: finding.other_run.clone(),
        likely_bug: finding.likely_bug.clone(),
        difference,
        sanitizer: None,
        correct_play: P::scene(&trace),
        share_url: P::share_url(case),
    });
    Ok(())
}
