//! The lenient parser of cases. As in the original, any whitespace separates two numbers.

use std::str::FromStr;

use super::lines::{Breaks, is_title};
use crate::format::ParseErrorKind::{Incomplete, Malformed, OutOfRange};
use crate::format::read::{Layout, read_single};
use crate::format::scanner::Scanner;
use crate::format::surroundings::{below_titles, nothing_after};
use crate::format::{Location, ParseError};
use crate::model::mayan::{Board, Case, HEIGHT, MAX_COLOUR, MAX_MOVES, Rules, WIDTH};

/// Reads one case, as `chainfall mayan` does.
impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_single::<Rules>(text.as_bytes())
    }
}

pub(super) fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
    let case = below_titles(scanner, is_title, |scanner| read_numbers(scanner, layout))?;
    if layout == Layout::Single {
        nothing_after::<Rules>(scanner, format_args!("the {WIDTH} columns"))?;
    }
    Ok(case)
}

fn read_numbers(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
    let start = scanner.location();
    let Number { value: moves, .. } =
        number(scanner, "n", MAX_MOVES)?.ok_or_else(|| start.error(Incomplete, "no input"))?;
    let is_alone_on_line = start.column == 1 && !scanner.line_continues()?;
    let mut board = Board::EMPTY;
    // The error for the first column that runs over a line end, which may have lost its 0.
    let mut unclosed = None;
    let mut one_line_columns = 0;
    let mut breaks = Breaks::default();
    for x in 0..WIDTH {
        let mut stays_on_line = true;
        for y in 0..=HEIGHT {
            let end = scanner.location();
            let no_zero = || {
                let error = end.error(Incomplete, format!("column {} has no closing 0", x + 1));
                if (x, y) != (0, 1) || !is_alone_on_line {
                    return error;
                }
                error.adding(&format!("if line {} counts the cases, remove it", start.line))
            };
            let Some(Number { value: colour, location, starts_item }) =
                number(scanner, "a colour", MAX_COLOUR)?
            else {
                let too_few = || {
                    end.error(Incomplete, format!("the case ends after {x} of its {WIDTH} columns"))
                };
                return Err(unclosed.unwrap_or_else(|| if y == 0 { too_few() } else { no_zero() }));
            };
            breaks.add(y == 0, location.line > end.line, starts_item);
            if y > 0 && location.line > end.line {
                stays_on_line = false;
                unclosed.get_or_insert_with(no_zero);
            }
            if colour == 0 {
                break;
            }
            if y == HEIGHT {
                let cause = format!("column {} has 8 blocks or more; at most {HEIGHT} fit", x + 1);
                let too_tall = location.error(OutOfRange, cause);
                return Err(unclosed.filter(|_| !stays_on_line).unwrap_or(too_tall));
            }
            board.cells[x][y] = colour;
        }
        one_line_columns += usize::from(stays_on_line && !scanner.line_continues()?);
    }

    if layout == Layout::Batch
        && let Some(error) = unclosed.filter(|_| is_alone_on_line && one_line_columns >= WIDTH - 2)
    {
        // With one column per line, one that runs on has lost its 0 and would eat the next case.
        return Err(error);
    }
    let case = Case { board, moves };
    if let Some(doubt) = breaks.doubt(&case) {
        scanner.note(start, &doubt);
    }
    Ok(case)
}

struct Number {
    value: u8,
    location: Location,
    starts_item: bool,
}

/// The next number, or `None` at the end of the input.
fn number(scanner: &mut Scanner<'_>, what: &str, most: u8) -> Result<Option<Number>, ParseError> {
    let Some(word) = scanner.word()? else { return Ok(None) };
    let mut value = 0u8;
    for (offset, c) in word.text.chars().enumerate() {
        let Some(digit) = c.to_digit(10) else {
            let cause = format!("unknown character {c:?}: {what} is a number from 0 to {most}");
            return Err(word.location.after(offset).error(Malformed, cause));
        };
        value = value.saturating_mul(10).saturating_add(digit as u8);
    }
    if value > most {
        let cause = format!("{what} is above {most}, the most that the original can hold");
        return Err(word.location.error(OutOfRange, cause));
    }
    Ok(Some(Number { value, location: word.location, starts_item: word.starts_item }))
}
