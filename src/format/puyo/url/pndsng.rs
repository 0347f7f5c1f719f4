//! `pndsng.com/puyo/index.html?RUNS`: run-length encoded cells, starting at the top left.

use super::cells;
use super::{Decoded, UrlError, malformed, page_and_query, query_code};
use crate::model::puyo::{Tsu, Variant, WIDTH};
use crate::words::say;

const CELLS: usize = WIDTH * Tsu::HEIGHT;

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    let (page, query) = page_and_query(path);
    let runs = query_code(query).filter(|_| matches!(page, "puyo" | "puyo/index.html"));
    let mut runs = runs.ok_or_else(|| malformed(say!("url-path-pndsng")))?;
    let wrong_total = || malformed(say!("url-wrong-run-total", cells = CELLS));
    let mut cells = Vec::new();
    while let Some(letter) = runs.chars().next() {
        let cell = cells::from_symbol(letter, "abecdfg")?;
        let rest = runs[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let count: u8 = match &runs[1..runs.len() - rest.len()] {
            "" => 1,
            digits => digits.parse().map_err(|_| wrong_total())?,
        };
        cells.resize(cells.len() + usize::from(count), cell);
        runs = rest;
    }
    if cells.len() != CELLS {
        return Err(wrong_total());
    }
    Ok(Decoded { field: cells::field(&cells)?, pairs: Vec::new(), notes: Vec::new() })
}
