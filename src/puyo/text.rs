//! The forgiving reader of fields.
//!
//! A line holds one row, spaced in any way; or several rows, each a word of six
//! cells; or all the cells of one field. A share link stands for a whole field.

use std::fmt::Display;
use std::str::FromStr;

use super::{Field, Puyo, Rules, VISIBLE_ROWS, WIDTH, link};
use crate::input::{self, Layout, ParseError, Place, Scanner, Word};
use crate::scene::counted;

/// Reads one field, as `chainfall puyo` does.
impl<R: Rules> FromStr for Field<R> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        input::read_single::<R>(text.as_bytes())
    }
}

pub(super) fn read_field<R: Rules>(
    scanner: &mut Scanner<'_>,
    layout: Layout,
) -> Result<Field<R>, ParseError> {
    let fewest_rows = if layout == Layout::Single { VISIBLE_ROWS } else { R::HEIGHT };
    let mut draft = Draft::<R>::new(fewest_rows);
    let mut end = scanner.place();
    // The widest run of blank lines inside the field, and the error if it was the field's end.
    let mut widest_gap: Option<(u64, ParseError)> = None;
    while draft.rows() < R::HEIGHT {
        if !scanner.skip_blanks()? {
            if draft.rows() >= fewest_rows {
                break;
            }
            return Err(draft.too_few_rows(end));
        }
        let gap = scanner.place().line - end.line;
        if layout == Layout::Batch && gap > widest_gap.as_ref().map_or(1, |(widest, _)| *widest) {
            widest_gap = Some((gap, draft.too_few_rows(end)));
        }
        if let Some(field) = draft.read_rows(scanner)? {
            return ended(scanner, layout, "the link").map(|()| field);
        }
        end = scanner.place();
    }

    ended(scanner, layout, format_args!("the field's {} rows", R::HEIGHT))?;
    if let Some((gap, error)) = widest_gap {
        // Blank lines that part these rows more than they part this field from
        // the next show that the rows belong to two fields.
        if scanner.skip_blanks()? && scanner.place().line - end.line < gap {
            return Err(error);
        }
    }
    Ok(draft.field())
}

/// Checks that nothing follows `what`, unless this is a batch.
fn ended(scanner: &mut Scanner<'_>, layout: Layout, what: impl Display) -> Result<(), ParseError> {
    if layout == Layout::Single
        && let Some(Word { place, .. }) = scanner.word()?
    {
        return Err(place.error(format!("more after {what}; a second case needs --batch")));
    }
    Ok(())
}

/// The cells read so far, top row first.
struct Draft<R> {
    cells: Vec<Option<Puyo>>,
    fewest_rows: usize,
    /// The letters met, as typed.
    letters: Vec<char>,
    rules: std::marker::PhantomData<R>,
}

impl<R: Rules> Draft<R> {
    fn new(fewest_rows: usize) -> Self {
        let cells = Vec::with_capacity(WIDTH * R::HEIGHT);
        Self { cells, fewest_rows, letters: Vec::new(), rules: std::marker::PhantomData }
    }

    fn rows(&self) -> usize {
        self.cells.len() / WIDTH
    }

    fn too_few_rows(&self, place: Place) -> ParseError {
        let or_more =
            if self.fewest_rows < R::HEIGHT { format!(" or {}", R::HEIGHT) } else { String::new() };
        let rows = counted(self.rows(), "row");
        place.error(format!("the field ends after {rows}; it needs {}{or_more}", self.fewest_rows))
    }

    /// Reads a word of six cells, or else the rest of the line. A link gives its field.
    fn read_rows(&mut self, scanner: &mut Scanner<'_>) -> Result<Option<Field<R>>, ParseError> {
        let (start, before) = (scanner.place(), self.cells.len());
        while let Some(word) = scanner.word()? {
            if self.cells.is_empty() && link::is_link(word.text) {
                let (field, notes) = link::decode(word.text).map_err(|cause| start.error(cause))?;
                notes.iter().for_each(|note| scanner.note(start, note));
                return Ok(Some(field));
            }
            for (offset, letter) in word.text.chars().enumerate() {
                let cell =
                    self.cell(letter).map_err(|cause| word.place.after(offset).error(cause))?;
                self.cells.push(cell);
            }
            let is_row_word = word.place == start && self.cells.len() - before == WIDTH;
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
        Err(start.error(format!("this row has {}; it needs {WIDTH}", counted(count, "cell"))))
    }

    fn cell(&mut self, letter: char) -> Result<Option<Puyo>, String> {
        if letter == '.' {
            return Ok(None);
        }
        let (upper, lower) = (letter.to_ascii_uppercase(), letter.to_ascii_lowercase());
        let Some(puyo) =
            Puyo::from_letter(upper).filter(|&puyo| R::HAS_GARBAGE || puyo != Puyo::Garbage)
        else {
            let cells = if R::HAS_GARBAGE { "R G B P Y O" } else { "R G B P Y" };
            let hint = if upper == 'O' { "; garbage needs --rules tsu" } else { "" };
            return Err(format!(
                "unknown cell {letter:?}, so this is not a row: a cell is . or one of {cells}{hint}"
            ));
        };
        if !self.letters.contains(&letter) {
            if self.letters.contains(&upper) || self.letters.contains(&lower) {
                return Err(format!(
                    "both {lower} and {upper} in one field; the original takes them for two colours"
                ));
            }
            self.letters.push(letter);
        }
        Ok(Some(puyo))
    }

    fn field(&self) -> Field<R> {
        let mut field = Field::EMPTY;
        for (y, row) in self.cells.chunks(WIDTH).rev().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                field.set(x, y, cell);
            }
        }
        field
    }
}
