//! The lenient parser of fields. A line holds one row, spaced in any way; or several rows, each a
//! word of six cells; or all the cells of one field. A share URL stands for a whole field.

use std::fmt::Display;
use std::str::FromStr;

use super::url;
use crate::format::ParseErrorKind::{ExtraInput, Incomplete, Malformed, NeedsTsu};
use crate::format::read::{Layout, read_single};
use crate::format::scanner::{Scanner, Word};
use crate::format::{Location, ParseError};
use crate::model::counted;
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

/// Reads one field, as `chainfall puyo` does.
impl<R: Variant> FromStr for Field<R> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_single::<R>(text.as_bytes())
    }
}

pub(super) fn read_field<R: Variant>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Field<R>, ParseError> {
    let fewest_rows = if layout == Layout::Single { VISIBLE_ROWS } else { R::HEIGHT };
    let mut draft = Draft::<R>::new(fewest_rows);
    let mut end = scanner.location();
    // The widest gap between rows, and the error to report if the field really ended there.
    let mut widest_gap: Option<(u64, ParseError)> = None;
    while draft.rows() < R::HEIGHT {
        if !scanner.skip_blanks()? {
            if draft.rows() >= fewest_rows {
                break;
            }
            return Err(draft.too_few_rows(end));
        }
        let gap = scanner.location().line - end.line;
        if layout == Layout::Batch && gap > widest_gap.as_ref().map_or(1, |(widest, _)| *widest) {
            widest_gap = Some((gap, draft.too_few_rows(end)));
        }
        if let Some(field) = draft.read_rows(scanner)? {
            return ended(scanner, layout, "the URL").map(|()| field);
        }
        end = scanner.location();
    }

    ended(scanner, layout, format_args!("the field's {} rows", R::HEIGHT))?;
    if let Some((gap, error)) = widest_gap {
        // A gap inside the field that is wider than the gap after it means a short field.
        if scanner.skip_blanks()? && scanner.location().line - end.line < gap {
            return Err(error);
        }
    }
    Ok(draft.field())
}

/// Checks that nothing follows `what`, unless this is a batch.
fn ended(scanner: &mut Scanner<'_>, layout: Layout, what: impl Display) -> Result<(), ParseError> {
    if layout == Layout::Single
        && let Some(Word { location, .. }) = scanner.word()?
    {
        return Err(location.error(ExtraInput, format!("more after {what}")));
    }
    Ok(())
}

/// The cells read so far, top row first.
struct Draft<R> {
    cells: Vec<Option<Puyo>>,
    fewest_rows: usize,
    /// The letters seen so far, in their original case.
    letters: Vec<char>,
    rules: std::marker::PhantomData<R>,
}

impl<R: Variant> Draft<R> {
    fn new(fewest_rows: usize) -> Self {
        let cells = Vec::with_capacity(WIDTH * R::HEIGHT);
        Self { cells, fewest_rows, letters: Vec::new(), rules: std::marker::PhantomData }
    }

    fn rows(&self) -> usize {
        self.cells.len() / WIDTH
    }

    fn too_few_rows(&self, location: Location) -> ParseError {
        let or_more =
            if self.fewest_rows < R::HEIGHT { format!(" or {}", R::HEIGHT) } else { String::new() };
        let rows = counted(self.rows(), "row");
        let cause = format!("the field ends after {rows}; it needs {}{or_more}", self.fewest_rows);
        location.error(Incomplete, cause)
    }

    /// Reads a word of six cells, or else the rest of the line. Returns a field only for a URL.
    fn read_rows(&mut self, scanner: &mut Scanner<'_>) -> Result<Option<Field<R>>, ParseError> {
        let (start, before) = (scanner.location(), self.cells.len());
        while let Some(word) = scanner.word()? {
            if self.cells.is_empty() && url::is_url(word.text) {
                let (field, notes) =
                    url::decode(word.text).map_err(|(kind, cause)| start.error(kind, cause))?;
                notes.iter().for_each(|note| scanner.note(start, note));
                return Ok(Some(field));
            }
            for (offset, letter) in word.text.chars().enumerate() {
                let cell = self.cell(letter, word.location.after(offset))?;
                self.cells.push(cell);
            }
            let is_row_word = word.location == start && self.cells.len() - before == WIDTH;
            if is_row_word || !scanner.line_continues()? {
                break;
            }
        }
        let count = self.cells.len() - before;
        let is_whole_field =
            before == 0 && (self.fewest_rows..=R::HEIGHT).any(|rows| count == rows * WIDTH);
        if count == WIDTH || is_whole_field {
            return Ok(None);
        }
        let cells = counted(count, "cell");
        Err(start.error(Malformed, format!("this row has {cells}; it needs {WIDTH}")))
    }

    fn cell(&mut self, letter: char, at: Location) -> Result<Option<Puyo>, ParseError> {
        if letter == '.' {
            return Ok(None);
        }
        let (upper, lower) = (letter.to_ascii_uppercase(), letter.to_ascii_lowercase());
        let Some(puyo) =
            Puyo::from_letter(upper).filter(|&puyo| R::HAS_GARBAGE || puyo != Puyo::Garbage)
        else {
            let cells = if R::HAS_GARBAGE { "R G B P Y O" } else { "R G B P Y" };
            let cause = format!(
                "unknown cell {letter:?}, so this is not a row: a cell is . or one of {cells}"
            );
            return Err(match upper {
                'O' => at.error(NeedsTsu, cause + "; only the tsu rules have garbage"),
                _ => at.error(Malformed, cause),
            });
        };
        if !self.letters.contains(&letter) {
            if self.letters.contains(&upper) || self.letters.contains(&lower) {
                let cause = format!(
                    "both {lower} and {upper} in one field; the original takes them for two colours"
                );
                return Err(at.error(Malformed, cause));
            }
            self.letters.push(letter);
        }
        Ok(Some(puyo))
    }

    fn field(&self) -> Field<R> {
        let mut field = Field::EMPTY;
        for (y, row) in self.cells.chunks(WIDTH).rev().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                field.put(x, y, cell);
            }
        }
        field
    }
}
