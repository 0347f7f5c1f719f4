//! The text around a case. One rule serves both puzzles: a line that could be part of a case is
//! never skipped. Titles above a case are skipped, and so is the text below it, from a label on.

use std::char::REPLACEMENT_CHARACTER;

use super::ParseErrorKind::{ExtraInput, Incomplete, NeedsTsu, Unreadable};
use super::scanner::Scanner;
use super::{Format, Layout, NearbyCase, ParseError};
use crate::words::say;

/// A file with more title lines than this is probably not a test input.
const MAX_TITLE_LINES: usize = 20;

/// What a line is, as far as its own words show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A part of a case, or a mistyped one.
    Case,
    /// Text that no case has.
    Title,
    /// A line of the contest's output. It is skipped only below a label.
    Output,
    /// Anything else, such as a mistyped number. It is skipped only below a single case's label.
    Unclear,
}

/// Whether a line has a word or is a divider. A number or one stray character is neither.
pub(super) fn has_text(line: &str) -> bool {
    // The letters of a legacy encoding are read as replacement characters.
    let is_letter = |c: char| c.is_alphabetic() || c == REPLACEMENT_CHARACTER;
    let is_word = |word: &str| word.chars().count() > 1 && word.contains(is_letter);
    let is_word_alone = |c: char| c == '#' || c.is_alphabetic() && !c.is_ascii();
    let is_divider =
        line.chars().count() >= 3 && !line.contains(|c: char| c.is_alphanumeric() || c == '.');
    line.split(' ').any(is_word) || line.contains(is_word_alone) || is_divider
}

/// Whether a line, such as `Output:`, shows that the case above it has ended.
pub(super) fn is_label<P: Format>(line: &str, layout: Layout) -> bool {
    P::classify(line, layout) == Line::Title && has_text(line)
}

/// Reads the next case, below any titles. Returns `None` if all the rest is text below an earlier
/// case. If the input has only titles, returns the error of the first one.
#[inline]
pub fn read_next<P: Format>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Option<P::Case>, ParseError> {
    let mut skipped: Vec<ParseError> = Vec::new();
    let mut is_in_output = false;
    scanner.context.is_below_label = false;
    scanner.context.title.clear();
    loop {
        let (start, is_after_fence) = (scanner.location(), scanner.is_after_fence());
        let error = match P::read_case(scanner, layout) {
            // With no label between them, the line taken for output may be the start of this case.
            Ok(_) if is_in_output => return Err(skipped.swap_remove(skipped.len() - 1)),
            Ok(case) => {
                scanner.context.has_case_above = true;
                return Ok(Some(case));
            }
            Err(error) => error,
        };
        let (kind, is_text) = match scanner.whole_line(start) {
            Some(line) if is_after_fence && line.chars().all(char::is_alphabetic) => {
                (Line::Title, false)
            }
            Some(line) => (P::classify(line, layout), has_text(line)),
            None => (Line::Case, false),
        };
        is_in_output = kind == Line::Output && scanner.context.is_below_label;
        if kind != Line::Title && !is_in_output {
            let title = skipped.last().filter(|_| error.kind() == Incomplete);
            let Some(line) = title.map(ParseError::line) else { return Err(error) };
            return Err(error.with_help(say!("input-read-as-title", line)));
        }
        if skipped.is_empty() {
            scanner.context.is_below_label = is_text && scanner.context.has_case_above;
        }
        skipped.push(error);
        scanner.context.title = scanner.line_so_far().into();
        if skipped.len() > MAX_TITLE_LINES {
            return Err(skipped.swap_remove(0));
        }
        if !scanner.skip_to_word()? {
            let is_below_label = scanner.context.is_below_label;
            return if is_below_label { Ok(None) } else { Err(skipped.swap_remove(0)) };
        }
    }
}

/// Checks that nothing but labelled text follows a single case. The error says whether the rest
/// seems to be a second case, so that the command can suggest an option such as `--batch`.
pub(super) fn expect_end<P: Format>(scanner: &mut Scanner<'_>) -> Result<(), ParseError> {
    let is_label = |line: &str| is_label::<P>(line, Layout::Single);
    // A field that may be short has read its label already, to find its own end.
    let mut is_below_label = is_label(scanner.line_so_far());
    let cause = P::extra_input(scanner.line_so_far());
    while scanner.skip_to_word()? {
        let start = scanner.location();
        let extra = || start.error(ExtraInput, cause.clone());
        if is_below_label {
            scanner.word()?;
            if P::classify(scanner.finish_line()?, Layout::Single) == Line::Case {
                return Err(extra().with_finding(NearbyCase::SecondCase));
            }
            continue;
        }
        match P::read_case(scanner, Layout::Batch) {
            Ok(_) => return Err(extra().with_finding(NearbyCase::SecondCase)),
            Err(_) if scanner.whole_line(start).is_some_and(is_label) => is_below_label = true,
            Err(error) if matches!(error.kind(), NeedsTsu | Unreadable) => return Err(error),
            Err(error) if error.shows(NearbyCase::DoubtfulCasesMisread) => return Err(error),
            Err(_) => return Err(extra()),
        }
    }
    Ok(())
}
