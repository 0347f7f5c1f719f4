//! A contest's checker and validator.

use super::{Verified, output};
use crate::model::counted;

/// No input or output of these puzzles comes near this size.
pub const MOST_BYTES: usize = 16 << 20;

/// A verdict, numbered as testlib's exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    /// The fault is not the contestant's.
    Fail = 3,
}

/// Judges an output against each accepted rule set's answer. Returns the verdict and a message.
pub fn assess<P: Verified>(
    case: &P::Case,
    answers: &[(P, P::Answer)],
    printed: &[u8],
) -> (Outcome, String) {
    let one_line = |answer: &P::Answer| answer.to_string().replace('\n', ", ");
    if printed.len() > MOST_BYTES {
        return (Outcome::WrongFormat, format!("over {MOST_BYTES} bytes"));
    }
    if let Some((_, answer)) = answers.iter().find(|(_, answer)| output::says(printed, answer)) {
        return (Outcome::Accepted, format!("the answer is {}", one_line(answer)));
    }
    let numbers = match output::numbers(printed) {
        Ok(numbers) => numbers,
        Err(word) => {
            return (
                Outcome::WrongFormat,
                format!("expected an integer, found \"{}\"", output::shown(word, 40)),
            );
        }
    };
    let (rules, answer) = &answers[answers.len() - 1];
    let found = || match &numbers[..] {
        [first] => format!("found {first}"),
        [first, second] => format!("found {first} {second}"),
        _ => format!("found {}", counted(numbers.len(), "number")),
    };
    let why = rules.explain_wrong(case, &numbers).unwrap_or_else(found);
    let is_alternatives = |alternative: &P| output::says(printed, &alternative.expected(case));
    let alternative = rules.alternative().filter(is_alternatives);
    let hint = alternative
        .map(|alternative| format!("; the output follows the {} rules", alternative.name()));
    (
        Outcome::WrongAnswer,
        format!("{why}; expected {}{}", one_line(answer), hint.unwrap_or_default()),
    )
}

/// The first way in which `text`, which was read as `case`, breaks the contest's
/// format or guarantees. The only valid text of a case is the one that it displays as.
pub fn flaw<P: Verified>(case: &P::Case, text: &[u8]) -> Option<String> {
    let whole = case.to_string();
    // Under the tsu rules, an empty 13th row may be left out.
    let short = whole.strip_prefix("......\n").filter(|short| short.as_bytes() == text);
    let proper = short.unwrap_or(&whole).as_bytes();
    if text == proper {
        let left_out = usize::from(short.is_some());
        return P::violation(case)
            .map(|broken| format!("line {}: {}", broken.line - left_out, broken.cause));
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
