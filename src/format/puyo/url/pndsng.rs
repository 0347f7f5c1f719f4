//! `pndsng.com/puyo/index.html?RUNS`: every cell from the top left, each letter with an optional count.

use super::cells::{self, Cell};
use super::{Shared, UrlError, malformed, page_and_query};
use crate::model::puyo::{Puyo, Tsu, Variant, WIDTH};
use crate::words::say;

const CELLS: usize = WIDTH * Tsu::HEIGHT;

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let (page, query) = page_and_query(path);
    if !matches!(page, "puyo" | "puyo/index.html") {
        return Err(malformed(say!("url-path-pndsng")));
    }
    // Ignore parameters that another site appended, as for tracking.
    let mut runs = query.split('&').next().unwrap_or_default();
    let miscounted = || malformed(say!("url-wrong-run-total", cells = CELLS));
    let mut cells = Vec::new();
    while let Some(letter) = runs.chars().next() {
        let cell = cell(letter)?;
        let rest = runs[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let count: u8 = match &runs[1..runs.len() - rest.len()] {
            "" => 1,
            digits => digits.parse().map_err(|_| miscounted())?,
        };
        cells.resize(cells.len() + usize::from(count), cell);
        runs = rest;
    }
    if cells.len() != CELLS {
        return Err(miscounted());
    }
    Ok(Shared { field: cells::field(&cells)?, pairs: Vec::new(), notes: Vec::new() })
}

fn cell(letter: char) -> Result<Cell, UrlError> {
    Ok(Some(match letter {
        'a' => return Ok(None),
        'b' => Puyo::Red,
        'c' => Puyo::Blue,
        'd' => Puyo::Yellow,
        'e' => Puyo::Green,
        'f' => Puyo::Purple,
        'g' => Puyo::Garbage,
        _ => return Err(cells::unknown(letter)),
    }))
}
