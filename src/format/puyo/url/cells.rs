//! The cell encodings that the sites have in common.

use super::{COLOURS, UrlError, malformed, unsupported};
use crate::model::puyo::{Field, Puyo, Tsu, Variant, WIDTH};
use crate::words::say;

/// The sites disagree on the digits 62 and 63, but no supported cell or pair uses those.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GARBAGE: usize = 6;

pub(super) type Cell = Option<Puyo>;

pub(super) fn digit(c: char) -> Result<usize, UrlError> {
    DIGITS.find(c).ok_or_else(|| unknown_character(c))
}

pub(super) fn unknown_character(c: char) -> UrlError {
    malformed(say!("url-unknown-character", character = format!("{c:?}")))
}

fn from_number(number: usize) -> Result<Cell, UrlError> {
    match number {
        0 => Ok(None),
        1..GARBAGE => Ok(Some(COLOURS[number - 1])),
        GARBAGE => Ok(Some(Puyo::Garbage)),
        _ => Err(unsupported(say!("url-special-cell", number))),
    }
}

/// Decodes a site's `symbols` for empty, red, green, blue, yellow, purple and garbage.
pub(super) fn from_symbol(c: char, symbols: &str) -> Result<Cell, UrlError> {
    from_number(symbols.find(c).ok_or_else(|| unknown_character(c))?)
}

/// Decodes cells of one decimal digit each.
pub(super) fn from_digits(text: &str) -> Result<Vec<Cell>, UrlError> {
    text.chars()
        .map(|c| from_number(c.to_digit(10).ok_or_else(|| unknown_character(c))? as usize))
        .collect()
}

/// Decodes cells packed two per character.
pub(super) fn unpack(text: &str) -> Result<Vec<Cell>, UrlError> {
    let mut cells = Vec::new();
    for c in text.chars() {
        let both = digit(c)?;
        cells.extend([from_number(both / 8)?, from_number(both % 8)?]);
    }
    Ok(cells)
}

/// The inverse of [`unpack`].
pub(super) fn pack<R: Variant>(field: &Field<R>) -> String {
    let number = |x, y| match field.get(x, y) {
        None => 0,
        Some(puyo) => COLOURS.iter().position(|&colour| colour == puyo).map_or(GARBAGE, |i| i + 1),
    };
    let places = (0..R::HEIGHT).rev().flat_map(|y| (0..WIDTH).step_by(2).map(move |x| (x, y)));
    let values = places.map(|(x, y)| 8 * number(x, y) + number(x + 1, y));
    values.skip_while(|&both| both == 0).map(symbol).collect()
}

/// No two cells have the digits 62 and 63, but the mask of a garbage drop may.
pub(super) const LAST_DIGITS: [char; 2] = ['[', ']'];

/// The character of a digit from 0 to 63.
pub(super) fn symbol(digit: usize) -> char {
    DIGITS.chars().chain(LAST_DIGITS).nth(digit).expect("there are 64")
}

/// Builds a field from cells in reading order. Missing cells at the start are empty.
pub(super) fn field(cells: &[Cell]) -> Result<Field<Tsu>, UrlError> {
    let max = WIDTH * Field::<Tsu>::HEIGHT;
    if cells.len() > max {
        return Err(malformed(say!("url-too-many-cells", cells = cells.len(), max)));
    }
    let mut field = Field::EMPTY;
    for (i, &cell) in cells.iter().rev().enumerate() {
        field.put(WIDTH - 1 - i % WIDTH, i / WIDTH, cell);
    }
    Ok(field)
}
