//! One run of a program on one question, and the verdict on that run.

use crate::judging::output;
use crate::judging::report::Verdict;
use crate::judging::rules::{Judged, Reading};
use crate::judging::run::{Ending, Run};
use crate::judging::task::Question;
use crate::model::parts::Part;

#[derive(Clone, Debug)]
pub struct Trial<P: Judged> {
    pub question: Question<P>,
    pub run: Run,
    pub verdict: Verdict,
    /// Whether the output is wrong here, but right under the other rule set.
    pub follows_other_rules: bool,
}

impl<P: Judged> Trial<P> {
    pub fn new(question: Question<P>, run: Run) -> Self {
        let (printed, task) = (&run.stdout, question.task);
        let is_right = output::matches(printed, &question.output);
        let is_answer_under =
            |rules| output::matches(printed, &question.under(Reading::Rules(rules)).output);
        let follows_other_rules = run.ending == Ending::Finished
            && !is_right
            && task.rules.alternative().is_some_and(is_answer_under);
        let has_stray_line = || {
            let mut lines = output::lines(printed);
            lines.clone().nth(1).is_some()
                && (is_right || lines.any(|line| output::matches(line, &question.output)))
        };
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::Timeout,
            Ending::Flooded => Verdict::Wrong,
            Ending::OutOfMemory(_) => Verdict::OutOfMemory,
            Ending::Finished if task.is_persistent && has_stray_line() => Verdict::ExtraOutput,
            Ending::Finished if is_right => Verdict::Ok,
            Ending::Finished if has_answer_among_text(&question, printed) => Verdict::ExtraOutput,
            Ending::Finished => Verdict::Wrong,
            _ => Verdict::Crash,
        };
        Self { question, run, verdict, follows_other_rules }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Ok
    }

    /// Whether it ran to its end and printed a wrong answer.
    pub fn is_wrong_answer(&self) -> bool {
        self.verdict == Verdict::Wrong && self.run.ending == Ending::Finished
    }

    /// Whether both fail in the same way. Shrinking keeps only such cases.
    pub fn fails_like(&self, other: &Self) -> bool {
        let kind = |it: &Self| {
            let has_filled_stack = it.run.ending == Ending::StackLimit;
            (it.verdict, it.follows_other_rules, it.is_wrong_answer(), has_filled_stack)
        };
        kind(self) == kind(other)
    }

    pub fn prints_like(&self, other: &Self) -> bool {
        output::words(&self.run.stdout).eq(output::words(&other.run.stdout))
    }

    /// Whether two runs on one input agree. Only wrong answers must have the same text.
    pub fn has_same_result_as(&self, other: &Self) -> bool {
        let has_same_text = || self.prints_like(other) || self.differs_only_by_a_timer(other);
        // Which limit stops a program that never ends depends on the machine's speed.
        self.run.ending.is_at_a_limit() && other.run.ending.is_at_a_limit()
            || self.fails_like(other) && (!self.is_wrong_answer() || has_same_text())
    }

    /// Whether the outputs have more than an answer, and differ in only one of several numbers.
    fn differs_only_by_a_timer(&self, other: &Self) -> bool {
        let (own, others) = (&self.run.stdout, &other.run.stdout);
        let has_digit = |word: &[u8]| word.iter().any(u8::is_ascii_digit);
        let pairs = || output::words(own).zip(output::words(others));
        !output::numbers(own).is_ok_and(|all| P::looks_like_answer(&all))
            && output::words(own).count() == output::words(others).count()
            && pairs().filter(|(a, b)| a != b).count() == 1
            && pairs().any(|(a, b)| a == b && has_digit(a))
    }
}

/// Whether the right output is a part of what was printed, and the rest is not part of an answer.
fn has_answer_among_text<P: Judged>(question: &Question<P>, printed: &[u8]) -> bool {
    let Question { task, output: expected, .. } = question;
    if task.has_boards() {
        // One step too many is a wrong answer, so some word must be neither a number nor a row.
        let is_other = |word: &[u8]| {
            output::numbers(word).is_err() && !word.iter().all(|byte| b".RGBPYO".contains(byte))
        };
        return output::has_in_a_row(output::words(printed), expected)
            && (!task.parts.has(Part::Steps) || output::words(printed).any(is_other));
    }
    // The move `2 0 -1` is not the answer `-1` with extra text.
    let is_only_an_answer = |all: Vec<i64>| match task.asks_for_contests_answer() {
        true => P::looks_like_answer(&all),
        false => all.len() == task.parts.iter().count(),
    };
    !output::numbers(printed).is_ok_and(is_only_an_answer)
        && output::has_in_a_row(output::integers(printed), expected)
}
