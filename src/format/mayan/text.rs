//! The lenient parser of cases. Any whitespace separates numbers, as in the original program.

use std::str::FromStr;

use super::lines::{Breaks, Shape, classify, may_give_n};
use crate::format::ParseErrorKind::{ExtraInput, Incomplete, Malformed, OutOfRange};
use crate::format::extra_text::Line;
use crate::format::read::{Layout, read_single};
use crate::format::scanner::Scanner;
use crate::format::{Location, NearbyCase, ParseError};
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
    let start = scanner.location();
    let remove_count = || say!("input-remove-case-count", line = start.line);
    let Number { value: moves, .. } = match read_number(scanner, "n", MAX_MOVES) {
        Err(error) if error.kind() == OutOfRange && scanner.line_continues() == Ok(false) => {
            return Err(error.with_help(remove_count()));
        }
        n => n?.ok_or_else(|| start.error(Incomplete, say!("input-empty")))?,
    };
    let is_alone_on_line = start.column == 1 && !scanner.line_continues()?;
    let mut board = Board::EMPTY;
    let missing_zero = |(x, y, end): (usize, usize, Location)| {
        let error = end.error(Incomplete, say!("input-no-closing-zero", column = x + 1));
        match (x, y) == (0, 1) && is_alone_on_line {
            true => error.with_help(remove_count()),
            false => error,
        }
    };
    // The first line end inside a column. The column's closing 0 may be missing there.
    let mut unclosed = None;
    let mut one_line_columns = 0;
    let mut breaks = Breaks::default();
    let mut stays_on_line = true;
    for x in 0..WIDTH {
        stays_on_line = true;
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
            if scanner.context.is_below_label && breaks.is_one_line() && has_read_output(scanner)? {
                return Err(start.error(ExtraInput, say!("input-after-columns", width = WIDTH)));
            }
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

    let case = Case { board, moves };
    match breaks.shape(&case) {
        Shape::Damaged(kind, cause) => return Err(start.error(kind, cause)),
        shape => check_count(scanner, start, &case, shape, breaks.is_one_line())?,
    }
    if may_give_n(&scanner.context.title) && !breaks.has_n_apart() {
        return Err(start.error(Incomplete, say!("input-n-in-title")));
    }
    // The other columns have one line each, so this column has probably lost its 0, and numbers of
    // the next case have been read as blocks.
    let runs_on =
        layout == Layout::Batch && (is_alone_on_line && !stays_on_line || breaks.has_lone_block());
    match unclosed.filter(|_| runs_on && one_line_columns >= WIDTH - 2) {
        Some(place) => Err(missing_zero(place)),
        None => Ok(case),
    }
}

/// Whether the words read on this line are all that it has, and are a move of an answer.
fn has_read_output(scanner: &mut Scanner<'_>) -> Result<bool, ParseError> {
    Ok(classify(scanner.line_so_far()) == Line::Output && !scanner.line_continues()?)
}

/// Refuses a count above cases of one line each. A count of 1 cannot be told from n. A larger one
/// shows at the second case, which has no such number above it.
fn check_count(
    scanner: &mut Scanner<'_>,
    start: Location,
    case: &Case,
    shape: Shape,
    is_one_line: bool,
) -> Result<(), ParseError> {
    let error = |at: Location| at.error(Malformed, say!("input-lines-count-and-case"));
    let context = &mut scanner.context;
    if let Some(count) = context.possible_count.take().filter(|_| is_one_line) {
        return Err(error(count).with_finding(NearbyCase::DoubtfulCasesMisread));
    }
    let may_be_count = matches!(shape, Shape::NumberAboveLine) && !context.has_case_above;
    if may_be_count && case.moves == 1 {
        return Err(error(start));
    }
    context.possible_count = may_be_count.then_some(start);
    context.doubtful_cases = usize::from(may_be_count);
    Ok(())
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
            return Err(word.location.after(offset).unknown_character(c, cause));
        };
        value = value.saturating_mul(10).saturating_add(digit as u8);
    }
    if value > max {
        return Err(word.location.error(OutOfRange, say!("input-number-too-large", item, max)));
    }
    Ok(Some(Number { value, location: word.location, starts_item: word.starts_item }))
}
