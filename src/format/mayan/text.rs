//! The lenient parser of cases. Any whitespace separates numbers, as in the original program.

use std::str::FromStr;

use super::lines::{Breaks, is_title};
use crate::format::ParseErrorKind::{Incomplete, Malformed, OutOfRange};
use crate::format::extra_text::{expect_end, read_after_titles};
use crate::format::read::{Layout, read_single};
use crate::format::scanner::Scanner;
use crate::format::{Location, ParseError};
use crate::model::mayan::{Board, Case, HEIGHT, MAX_COLOUR, MAX_MOVES, Rules, WIDTH};
use crate::words::say;

/// Reads one case, as `chainfall mayan` does.
impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_single::<Rules>(text.as_bytes())
    }
}

pub(super) fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
    let case = read_after_titles(scanner, is_title, |scanner| read_numbers(scanner, layout))?;
    if layout == Layout::Single {
        expect_end::<Rules>(scanner, || say!("input-after-columns", width = WIDTH))?;
    }
    Ok(case)
}

fn read_numbers(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
    let start = scanner.location();
    let Number { value: moves, .. } = read_number(scanner, "n", MAX_MOVES)?
        .ok_or_else(|| start.error(Incomplete, say!("input-empty")))?;
    let is_alone_on_line = start.column == 1 && !scanner.line_continues()?;
    let mut board = Board::EMPTY;
    let missing_zero = |(x, y, end): (usize, usize, Location)| {
        let error = end.error(Incomplete, say!("input-no-closing-zero", column = x + 1));
        match (x, y) == (0, 1) && is_alone_on_line {
            true => error.with_help(say!("input-remove-case-count", line = start.line)),
            false => error,
        }
    };
    // The first line end inside a column. The column's closing 0 may be missing there.
    let mut unclosed = None;
    let mut one_line_columns = 0;
    let mut breaks = Breaks::default();
    for x in 0..WIDTH {
        let mut stays_on_line = true;
        for y in 0..=HEIGHT {
            let end = scanner.location();
            let Some(Number { value: colour, location, starts_item }) =
                read_number(scanner, "colour", MAX_COLOUR)?
            else {
                let too_few = || say!("input-too-few-columns", columns = x, width = WIDTH);
                let unclosed = unclosed.or((y > 0).then_some((x, y, end)));
                return Err(unclosed.map_or_else(|| end.error(Incomplete, too_few()), missing_zero));
            };
            breaks.add(y == 0, location.line > end.line, starts_item);
            if y > 0 && location.line > end.line {
                stays_on_line = false;
                unclosed.get_or_insert((x, y, end));
            }
            if colour == 0 {
                break;
            }
            if y == HEIGHT {
                let too_tall =
                    location.error(OutOfRange, say!("input-column-too-tall", column = x + 1));
                return Err(unclosed.filter(|_| !stays_on_line).map_or(too_tall, missing_zero));
            }
            board.cells[x][y] = colour;
        }
        one_line_columns += usize::from(stays_on_line && !scanner.line_continues()?);
    }

    if layout == Layout::Batch
        && let Some(place) = unclosed.filter(|_| is_alone_on_line && one_line_columns >= WIDTH - 2)
    {
        // The other columns have one line each, so this column has probably lost its 0.
        // Reading on would take numbers from the next case.
        return Err(missing_zero(place));
    }
    let case = Case { board, moves };
    if let Some(note) = breaks.mismatch_note(&case) {
        scanner.note(start, note);
    }
    Ok(case)
}

struct Number {
    value: u8,
    location: Location,
    starts_item: bool,
}

/// The next number, or `None` at the end of the input. `item` is `n` or `colour`, for messages.
fn read_number(
    scanner: &mut Scanner<'_>,
    item: &str,
    max: u8,
) -> Result<Option<Number>, ParseError> {
    let Some(word) = scanner.word()? else { return Ok(None) };
    let mut value = 0u8;
    for (offset, c) in word.text.chars().enumerate() {
        let Some(digit) = c.to_digit(10) else {
            let cause = say!("input-not-a-digit", item, character = format!("{c:?}"), max);
            return Err(word.location.after(offset).error(Malformed, cause));
        };
        value = value.saturating_mul(10).saturating_add(digit as u8);
    }
    if value > max {
        return Err(word.location.error(OutOfRange, say!("input-number-too-large", item, max)));
    }
    Ok(Some(Number { value, location: word.location, starts_item: word.starts_item }))
}
