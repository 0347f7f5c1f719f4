//! `ishikawapuyo.net/simu/PAGE?FIELD_PAIRS__GOAL`.

use super::cells::{self, Cell};
use super::{Shared, UrlError, malformed, not_modelled, pairs};
use crate::model::counted;
use crate::model::puyo::WIDTH;

const PAGES: [&str; 4] = ["simu/pe.html", "simu/ps.html", "simu/pv.html", "simu/pn.html"];
/// As a pair's second digit, marks a pair that has not been placed.
const NOT_PLACED: usize = 1;
/// As a pivot's colour, marks a garbage drop.
const GARBAGE_DROP: usize = 5;

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let (page, code) = path.split_once('?').unwrap_or((path, ""));
    if !PAGES.contains(&page) {
        return Err(malformed(
            "an ishikawapuyo URL goes on with /simu/pe.html, ps.html, pv.html or pn.html",
        ));
    }
    // Ignore parameters that another site appended, as for tracking.
    let mut parts = code.split('&').next().unwrap_or_default().split('_');
    let (field, steps) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let cells = field.strip_prefix('~').map_or_else(|| cells::unpack(field), rows)?;

    let (mut pairs, mut waiting) = (Vec::new(), 0);
    for (number, [colours, place]) in (1..).zip(pairs::digits(steps)?) {
        let (pivot, other) = (colours % 12 / 2, colours / 12);
        let pair = |x, direction| {
            let pair = pairs::numbered([pivot, other], x, direction).filter(|_| colours % 2 == 0);
            pair.ok_or_else(|| pairs::invalid(number))
        };
        if pivot == GARBAGE_DROP {
            return Err(not_modelled("a garbage drop"));
        } else if place == NOT_PLACED {
            pair(0, 0)?;
            waiting += 1;
        } else if place % 2 == 1 {
            return Err(pairs::invalid(number));
        } else if waiting > 0 {
            let cause = format!("the URL's pair {number} is placed, but an earlier one is not");
            return Err(malformed(cause));
        } else {
            pairs.push(pair(place % 12 / 2, place / 12)?);
        }
    }
    let note = format!("the URL has {} not placed, and so not played", counted(waiting, "pair"));
    let notes = Vec::from_iter((waiting > 0).then_some(note));
    Ok(Shared { field: cells::field(&cells)?, pairs, notes })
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
    // Another encoder writes no dots and drops leading zeros, which makes this text ambiguous.
    if last == text && !text.len().is_multiple_of(WIDTH) && !text.starts_with('0') {
        return Err(malformed(
            "the URL's ~ field can be read in two ways: its digits do not fill whole \
                    rows, and no dot ends a row",
        ));
    }
    Ok(cells)
}
