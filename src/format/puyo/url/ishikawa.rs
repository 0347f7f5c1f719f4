//! `ishikawapuyo.net/simu/PAGE?FIELD_PAIRS__GOAL`.

use super::cells::{self, Cell};
use super::{Decoded, UrlError, malformed, page_and_query, pairs, query_code};
use crate::model::puyo::WIDTH;
use crate::words::say;

const PAGES: [&str; 4] = ["simu/pe.html", "simu/ps.html", "simu/pv.html", "simu/pn.html"];
/// In a pair's second digit, this value marks a pair that has not been placed.
const NOT_PLACED: usize = 1;
/// In a pivot's colour, this value marks a garbage drop.
const GARBAGE_DROP: usize = 5;

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    let (page, query) = page_and_query(path);
    let code = query_code(query).filter(|_| PAGES.contains(&page));
    let mut parts = code.ok_or_else(|| malformed(say!("url-path-ishikawa")))?.split('_');
    let (field, steps) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let cells = field.strip_prefix('~').map_or_else(|| cells::unpack(field), rows)?;

    let mut queue = pairs::Queue::default();
    // The mask of a garbage drop can be 62 or 63, for which this site has other characters.
    let steps = steps.replace('.', "[").replace('-', "]");
    for (number, [colours, place]) in (1..).zip(pairs::digits(&steps)?) {
        let (pivot, other) = (colours % 12 / 2, colours / 12);
        let is_placed = place != NOT_PLACED;
        if pivot == GARBAGE_DROP {
            // Each column gets `other` puyos, and one more if the mask has it. The left one is the highest bit.
            queue.push_garbage(|x| other + (place >> (WIDTH - 1 - x) & 1))?;
            continue;
        } else if colours % 2 == 1 || is_placed && place % 2 == 1 {
            return Err(pairs::invalid(number));
        }
        queue.push([pivot, other], is_placed.then_some((place % 12 / 2, place / 12)))?;
    }
    let mut decoded = queue.finish(cells::field(&cells)?);
    if field.strip_prefix('~').is_some_and(is_ambiguous) {
        decoded.notes.push(say!("url-ambiguous-rows"));
    }
    Ok(decoded)
}

/// Whether `text` could also come from an encoder that omits dots and leading zeros, and would
/// then mean different rows.
fn is_ambiguous(text: &str) -> bool {
    let is_plain = text.len() < WIDTH || text.len().is_multiple_of(WIDTH);
    !(is_plain || text.contains('.') || text.starts_with('0'))
}

/// Decodes the `~` form: one digit per cell, where a dot ends a short row.
fn rows(text: &str) -> Result<Vec<Cell>, UrlError> {
    let mut cells = Vec::new();
    for part in text.split('.') {
        cells.extend(cells::from_digits(part)?);
        cells.resize(cells.len() + WIDTH - part.len() % WIDTH, None);
    }
    // The bottom row has no dot, so if it is full, drop the empty row just added as padding.
    let last = text.rsplit('.').next().unwrap_or_default();
    if last.len().is_multiple_of(WIDTH) && !last.is_empty() {
        cells.truncate(cells.len() - WIDTH);
    }
    Ok(cells)
}
