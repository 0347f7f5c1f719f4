//! `ishikawapuyo.net/simu/PAGE?FIELD_PAIRS__GOAL`.

use super::cells::{self, Cell};
use super::{Shared, UrlError, malformed, page_and_query, pairs, unsupported};
use crate::model::puyo::WIDTH;
use crate::words::say;

const PAGES: [&str; 4] = ["simu/pe.html", "simu/ps.html", "simu/pv.html", "simu/pn.html"];
/// As a pair's second digit, marks a pair that has not been placed.
const NOT_PLACED: usize = 1;
/// As a pivot's colour, marks a garbage drop.
const GARBAGE_DROP: usize = 5;

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let (page, code) = page_and_query(path);
    if !PAGES.contains(&page) {
        return Err(malformed(say!("url-path-ishikawa")));
    }
    // Ignore parameters that another site appended, as for tracking.
    let mut parts = code.split('&').next().unwrap_or_default().split('_');
    let (field, steps) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let cells = field.strip_prefix('~').map_or_else(|| cells::unpack(field), rows)?;

    let mut queue = pairs::Queue::default();
    for (number, [colours, place]) in (1..).zip(pairs::digits(steps)?) {
        let (pivot, other) = (colours % 12 / 2, colours / 12);
        let is_placed = place != NOT_PLACED;
        if pivot == GARBAGE_DROP {
            return Err(unsupported(say!("url-garbage-drop")));
        } else if colours % 2 == 1 || is_placed && place % 2 == 1 {
            return Err(pairs::invalid(number));
        }
        queue.push([pivot, other], is_placed.then_some((place % 12 / 2, place / 12)))?;
    }
    let mut shared = queue.onto(cells::field(&cells)?);
    if field.strip_prefix('~').is_some_and(has_two_readings) {
        shared.notes.push(say!("url-ambiguous-rows"));
    }
    Ok(shared)
}

/// Whether the encoder that writes no dots and drops leading zeros could mean other rows by `text`.
fn has_two_readings(text: &str) -> bool {
    let is_plain = text.len() < WIDTH || text.len().is_multiple_of(WIDTH);
    !(is_plain || text.contains('.') || text.starts_with('0'))
}

/// Decodes the `~` form: one digit per cell, where a dot ends a short row.
fn rows(text: &str) -> Result<Vec<Cell>, UrlError> {
    let mut cells = Vec::new();
    for part in text.split('.') {
        cells.extend(cells::plain(part)?);
        cells.resize(cells.len() + WIDTH - part.len() % WIDTH, None);
    }
    // The bottom row has no dot, so if it is full, drop the empty row just added as padding.
    let last = text.rsplit('.').next().unwrap_or_default();
    if last.len().is_multiple_of(WIDTH) && !last.is_empty() {
        cells.truncate(cells.len() - WIDTH);
    }
    Ok(cells)
}
