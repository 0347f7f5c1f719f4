//! Handles extra text around a pasted case: title lines before it, and any input after it.

use super::ParseErrorKind::{ExtraInput, Incomplete, NeedsTsu, Unreadable};
use super::read::Layout;
use super::scanner::Scanner;
use super::{Format, NearbyCase, ParseError};
use crate::words::{Message, say};

/// A file with more title lines than this is probably not a test input.
const MAX_TITLE_LINES: usize = 20;

/// Reads a case with `read`. If that fails on its first line and the line `is_title`, skips the
/// line and tries again. If the input has only titles, returns the error of the first one.
#[inline]
pub(super) fn read_after_titles<Case>(
    scanner: &mut Scanner<'_>,
    is_title: impl Fn(&str) -> bool,
    read: impl Fn(&mut Scanner<'_>) -> Result<Case, ParseError>,
) -> Result<Case, ParseError> {
    let mut titles: Vec<ParseError> = Vec::new();
    loop {
        let (start, is_after_fence) = (scanner.location(), scanner.is_after_fence());
        let error = match read(scanner) {
            Err(error) if error.kind() != Unreadable => error,
            result => return result,
        };
        let is_language = |line: &str| is_after_fence && line.chars().all(char::is_alphabetic);
        if !scanner.whole_line(start).is_some_and(|line| is_language(line) || is_title(line)) {
            let title = titles.last().filter(|_| error.kind() == Incomplete);
            let Some(line) = title.map(ParseError::line) else { return Err(error) };
            return Err(error.with_help(say!("input-read-as-title", line)));
        }
        titles.push(error);
        if titles.len() > MAX_TITLE_LINES || !scanner.skip_to_word()? {
            return Err(titles.swap_remove(0));
        }
    }
}

/// Checks that the input ends here. If it does not, tries to read the rest as a second case, so
/// that the command can suggest an option such as `--batch`.
pub(super) fn expect_end<P: Format>(
    scanner: &mut Scanner<'_>,
    cause: impl FnOnce() -> Message,
) -> Result<(), ParseError> {
    if !scanner.skip_to_word()? {
        return Ok(());
    }
    let extra = scanner.location().error(ExtraInput, cause());
    Err(match P::read_case(scanner, Layout::Batch) {
        Ok(_) => extra.with_finding(NearbyCase::SecondCase),
        Err(error) if matches!(error.kind(), NeedsTsu | Unreadable) => error,
        Err(_) => extra,
    })
}
