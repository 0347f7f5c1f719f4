//! Reads the rows of a field. A line may hold one row with any spacing, several rows as words of
//! six cells each, or all the cells of one field.

use super::url;
use crate::format::ParseErrorKind::{Malformed, NeedsTsu};
use crate::format::scanner::{Scanner, Word};
use crate::format::{Location, ParseError};
use crate::model::puyo::{Field, Puyo, Tsu, Variant, WIDTH};
use crate::words::say;

/// Whether `c` is a cell under any rule set, in either case.
pub(super) fn is_cell(c: char) -> bool {
    c == '.' || Puyo::from_letter(c.to_ascii_uppercase()).is_some()
}

/// The error for a field of 13 rows, under rules that have 12.
pub(super) fn thirteen_rows_error(at: Location) -> ParseError {
    at.error(NeedsTsu, say!("input-thirteen-rows"))
}

/// The cells read so far, top row first.
pub(super) struct RowReader<R> {
    cells: Vec<Option<Puyo>>,
    min_rows: usize,
    /// The letters seen so far, in their original case.
    letters: Vec<char>,
    rules: std::marker::PhantomData<R>,
}

impl<R: Variant> RowReader<R> {
    pub(super) fn new(min_rows: usize) -> Self {
        let cells = Vec::with_capacity(WIDTH * R::HEIGHT);
        Self { cells, min_rows, letters: Vec::new(), rules: std::marker::PhantomData }
    }

    pub(super) fn rows(&self) -> usize {
        self.cells.len() / WIDTH
    }

    /// Forgets the cells after the first `rows` rows.
    pub(super) fn truncate(&mut self, rows: usize) {
        self.cells.truncate(rows * WIDTH);
    }

    /// Reads a word of six cells, or else the rest of the line. If the field starts with a URL,
    /// returns that URL instead.
    pub(super) fn read_rows(
        &mut self,
        scanner: &mut Scanner<'_>,
    ) -> Result<Option<String>, ParseError> {
        let (start, before) = (scanner.location(), self.cells.len());
        while let Some(word) = scanner.word()? {
            if self.cells.is_empty() && url::is_url(word.text) {
                return Ok(Some(word.text.into()));
            }
            for (offset, letter) in word.text.chars().enumerate() {
                let cell = self.cell(letter, word.location.after(offset), &word)?;
                self.cells.push(cell);
            }
            let is_row_word = word.location == start && self.cells.len() - before == WIDTH;
            if is_row_word || !scanner.line_continues()? {
                break;
            }
        }
        let count = self.cells.len() - before;
        let is_whole_field =
            before == 0 && (self.min_rows..=R::HEIGHT).any(|rows| count == rows * WIDTH);
        if count == WIDTH || is_whole_field {
            return Ok(None);
        }
        if before == 0 && count == Tsu::HEIGHT * WIDTH {
            return Err(thirteen_rows_error(start));
        }
        Err(start.error(Malformed, say!("input-row-width", cells = count, width = WIDTH)))
    }

    fn cell(
        &mut self,
        letter: char,
        at: Location,
        word: &Word<'_>,
    ) -> Result<Option<Puyo>, ParseError> {
        if letter == '.' {
            return Ok(None);
        }
        let (upper, lower) = (letter.to_ascii_uppercase(), letter.to_ascii_lowercase());
        let Some(puyo) =
            Puyo::from_letter(upper).filter(|&puyo| R::HAS_GARBAGE || puyo != Puyo::Garbage)
        else {
            let letters = if R::HAS_GARBAGE { "R G B P Y O" } else { "R G B P Y" };
            let cause = say!("input-unknown-cell", cell = format!("{letter:?}"), letters);
            if upper == 'O' && word.text.chars().all(is_cell) {
                return Err(at.error(NeedsTsu, cause).with_help(say!("input-garbage-needs-tsu")));
            }
            return Err(at.unknown_character(letter, cause));
        };
        if !self.letters.contains(&letter) {
            if self.letters.contains(&upper) || self.letters.contains(&lower) {
                return Err(at.error(Malformed, say!("input-mixed-case", lower, upper)));
            }
            self.letters.push(letter);
        }
        Ok(Some(puyo))
    }

    /// The field. Any missing rows at its top are empty.
    pub(super) fn field(&self) -> Field<R> {
        let mut field = Field::EMPTY;
        for (y, row) in self.cells.chunks(WIDTH).rev().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                field.put(x, y, cell);
            }
        }
        field
    }
}
