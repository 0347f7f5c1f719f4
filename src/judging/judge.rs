//! A contest's checker and validator. Contest systems read their messages, which are always English.

use super::output;
use super::rules::{Judged, Reading};
use super::task::{Question, Task};
use crate::words::say;

/// No input or output of these puzzles comes near this size.
pub const MOST_BYTES: usize = 16 << 20;

/// A checker's verdict, numbered as testlib's exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    /// The fault is not the contestant's.
    Fail = 3,
}

/// The task under only the rule set that the jury's answer follows, if the answers differ.
pub fn as_chosen_by_jury<P: Judged>(task: Task<P>, case: P::Case, jury: &[u8]) -> Task<P> {
    let is_followed = |rules: &P| output::matches(jury, &rules.expected(&case).to_string());
    match Vec::from_iter(task.accepted().filter(is_followed))[..] {
        [rules] => Task::new(rules, false),
        _ => task,
    }
}

/// Judges an output against the answer of each accepted rule set. Returns the status and a message.
pub fn assess<P: Judged>(task: Task<P>, case: P::Case, printed: &[u8]) -> (Status, String) {
    let under = |rules| Task::new(rules, false).question_under(Reading::Rules(rules), "", case);
    let is_printed = |question: &Question<P>| output::matches(printed, &question.output);
    let one_line = |question: &Question<P>| question.output.replace('\n', ", ");
    let accepted = Vec::from_iter(task.accepted().map(under));
    if printed.len() > MOST_BYTES {
        return (Status::WrongFormat, format!("over {MOST_BYTES} bytes"));
    }
    if let Some(question) = accepted.iter().find(|it| is_printed(it)) {
        return (Status::Accepted, format!("the answer is {}", one_line(question)));
    }
    let numbers = match output::numbers(printed) {
        Ok(numbers) => numbers,
        Err(word) => {
            let word = output::shown(word, 40);
            return (Status::WrongFormat, format!("expected an integer, found \"{word}\""));
        }
    };
    if let Some(error) = accepted.iter().find_map(|question| question.confirm().err()) {
        return (Status::Fail, error.to_string());
    }
    let question = &under(task.most_permissive());
    let (rules, answer) = (question.task.rules, one_line(question));
    let mut message = match (rules.explain_wrong(&case, &numbers), &numbers[..]) {
        (Some(why), _) => format!("{why} {}", say!("judge-expected", answer)),
        (None, [first]) => format!("found {first}; expected {answer}"),
        (None, [first, second]) => format!("found {first} {second}; expected {answer}"),
        (None, _) => format!("found {} numbers; expected {answer}", numbers.len()),
    };
    let other = rules.alternative().filter(|&other| is_printed(&under(other)));
    message
        .extend(other.map(|other| format!(" {}", say!("why-other-rules", rules = other.name()))));
    (Status::WrongAnswer, message)
}

/// The first way in which `text`, which was read as `case`, breaks the contest's
/// format or guarantees. The only valid text of a case is the one that it displays as.
pub fn flaw<P: Judged>(case: &P::Case, text: &[u8]) -> Option<String> {
    let whole = case.to_string();
    // Under the tsu rules, an empty 13th row may be left out.
    let short = whole.strip_prefix("......\n").filter(|short| short.as_bytes() == text);
    let proper = short.unwrap_or(&whole).as_bytes();
    if text == proper {
        let left_out = usize::from(short.is_some());
        return P::violation(case).map(|it| format!("line {}: {}", it.line - left_out, it.cause));
    }
    let same = text.iter().zip(proper).take_while(|(a, b)| a == b).count();
    let lines: Vec<&[u8]> = text[..same].split(|&byte| byte == b'\n').collect();
    let (line, column) = (lines.len(), lines[lines.len() - 1].len() + 1);
    let (expected, found) = (describe(&proper[same..]), describe(&text[same..]));
    Some(format!("line {line}, column {column}: expected {expected}, found {found}"))
}

/// The text without blanks or a CR before each LF. All else keeps its line and column.
pub fn with_plain_line_ends(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    for &byte in text {
        if byte == b'\n' {
            plain.pop_if(|last| *last == b'\r');
            while plain.pop_if(|last| matches!(last, b' ' | b'\t')).is_some() {}
        }
        plain.push(byte);
    }
    plain
}

/// Describes the first character of `text`, for an error message.
fn describe(text: &[u8]) -> String {
    match text {
        [] => "the end of the file".into(),
        [b'\n', ..] => "a line end (LF)".into(),
        [b'\r', ..] => "a carriage return (CR)".into(),
        [b' ', ..] => "a space".into(),
        [b'\t', ..] => "a tab".into(),
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte-order mark".into(),
        _ => format!("\"{}\"", output::shown(&text[..1], 1)),
    }
}
