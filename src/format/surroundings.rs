//! The text around a pasted case: titles above it, and whatever follows it.

use super::ParseErrorKind::{ExtraInput, Incomplete, NeedsTsu, Unreadable};
use super::read::Layout;
use super::scanner::Scanner;
use super::{Finding, Format, ParseError};
use crate::words::{Message, say};

/// With more lines than this above it, a case is more likely part of some other kind of file.
const MOST_TITLE_LINES: usize = 20;

/// Reads a case with `read`, skipping each first line that it refuses and that `is_title`.
/// If no case follows the titles, the error is the first one's.
#[inline]
pub(super) fn below_titles<Case>(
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
            return Err(match titles.last().filter(|_| error.kind() == Incomplete) {
                Some(title) => error.with_help(say!("input-read-as-title", line = title.line())),
                None => error,
            });
        }
        titles.push(error);
        if titles.len() > MOST_TITLE_LINES || !scanner.skip_blanks()? {
            return Err(titles.swap_remove(0));
        }
    }
}

/// Checks that the input ends after `what`. If not, reads on to find which option would help.
pub(super) fn nothing_after<P: Format>(
    scanner: &mut Scanner<'_>,
    cause: impl FnOnce() -> Message,
) -> Result<(), ParseError> {
    if !scanner.skip_blanks()? {
        return Ok(());
    }
    let extra = scanner.location().error(ExtraInput, cause());
    Err(match P::read_case(scanner, Layout::Batch) {
        Ok(_) => extra.showing(Finding::SecondCase),
        Err(error) if matches!(error.kind(), NeedsTsu | Unreadable) => error,
        Err(_) => extra,
    })
}
