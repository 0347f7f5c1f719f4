//! The forgiving reader of cases. As in the original, any blank parts two numbers.

use std::str::FromStr;

use super::{Board, Case, HEIGHT, MAX_COLOUR, MAX_MOVES, Rules, WIDTH};
use crate::input::{self, Layout, ParseError, Place, Scanner};

/// Reads one case, as `chainfall mayan` does.
impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        input::read_single::<Rules>(text.as_bytes())
    }
}

pub(super) fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Case, ParseError> {
    let start = scanner.place();
    let (moves, _) = number(scanner, "n", MAX_MOVES)?.ok_or_else(|| start.error("no input"))?;
    let is_alone_on_line = start.column == 1 && !scanner.line_continues()?;
    let mut board = Board::EMPTY;
    // The first column that went on over a line end, and how many columns had a line each.
    let mut unclosed = None;
    let mut one_line_columns = 0;
    for x in 0..WIDTH {
        let mut stays_on_line = true;
        for y in 0..=HEIGHT {
            let end = scanner.place();
            let no_zero = || end.error(format!("column {} has no closing 0", x + 1));
            let Some((colour, place)) = number(scanner, "a colour", MAX_COLOUR)? else {
                let too_few =
                    || end.error(format!("the case ends after {x} of its {WIDTH} columns"));
                return Err(unclosed.unwrap_or_else(|| if y == 0 { too_few() } else { no_zero() }));
            };
            if y > 0 && place.line > end.line {
                stays_on_line = false;
                unclosed.get_or_insert_with(no_zero);
            }
            if colour == 0 {
                break;
            }
            if y == HEIGHT {
                let too_tall = || {
                    place.error(format!(
                        "column {} has 8 blocks or more; at most {HEIGHT} fit",
                        x + 1
                    ))
                };
                return Err(unclosed.filter(|_| !stays_on_line).unwrap_or_else(too_tall));
            }
            board.cells[x][y] = colour;
        }
        one_line_columns += usize::from(stays_on_line && !scanner.line_continues()?);
    }

    if layout == Layout::Single {
        if let Some(word) = scanner.word()? {
            return Err(word
                .place
                .error(format!("more after the {WIDTH} columns; a second case needs --batch")));
        }
    } else if let Some(error) =
        unclosed.filter(|_| is_alone_on_line && one_line_columns >= WIDTH - 2)
    {
        // Among columns that have a line each, one that runs on has lost its 0,
        // and reading on would take the next case's numbers for blocks.
        return Err(error);
    }
    Ok(Case { board, moves })
}

/// The next number and its place; none at the end of the input.
fn number(
    scanner: &mut Scanner<'_>,
    what: &str,
    most: u8,
) -> Result<Option<(u8, Place)>, ParseError> {
    let Some(word) = scanner.word()? else { return Ok(None) };
    let mut value = 0u8;
    for (offset, c) in word.text.chars().enumerate() {
        let Some(digit) = c.to_digit(10) else {
            let cause = format!("unknown character {c:?}: {what} is a number from 0 to {most}");
            return Err(word.place.after(offset).error(cause));
        };
        value = value.saturating_mul(10).saturating_add(digit as u8);
    }
    if value > most {
        return Err(word
            .place
            .error(format!("{what} is above {most}, the most that the original can hold")));
    }
    Ok(Some((value, word.place)))
}
