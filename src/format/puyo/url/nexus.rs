//! `puyonexus.com/chainsim/?w=6&h=12&chain=CELLS`, and the older `??(6,12,1)CELLS`, which is also
//! the form of `inosendo.com/puyo/rensim/`.

use super::cells::{self, Cell};
use super::{Shared, UrlError, malformed, page_and_query, setting, unsupported};
use crate::model::puyo::Puyo;
use crate::oracle;
use crate::words::{Message, say};

/// The query keys of the width, the height and the hidden rows, each with its only supported value.
const SIZES: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    if path.starts_with("chainsim/chain/") || path.starts_with("chainsim/image/") {
        return Err(unsupported(say!("url-database-key")));
    }
    decode_on(&["chainsim", "chainsim/chainimage.php"], path, || say!("url-path-nexus"))
}

pub(super) fn decode_inosendo(path: &str) -> Result<Shared, UrlError> {
    decode_on(&["puyo/rensim"], path, || say!("url-path-inosendo"))
}

/// Decodes a path that leads to one of `pages`. Any other gets the message `expected`.
fn decode_on(pages: &[&str], path: &str, expected: fn() -> Message) -> Result<Shared, UrlError> {
    let (page, query) = page_and_query(path);
    let text = match query.strip_prefix('?') {
        Some(old) => cells_of_old_form(old)?,
        None => cells_of_query(query)?,
    };
    let text = text.filter(|_| pages.contains(&page)).ok_or_else(|| malformed(expected()))?;
    let drawn = cells::field(&text.chars().map(cell).collect::<Result<Vec<_>, _>>()?)?;
    let field = oracle::puyo::settled(&drawn);
    let notes = Vec::from_iter((field != drawn).then(|| say!("url-floating-puyos-fall")));
    Ok(Shared { field, pairs: Vec::new(), notes })
}

fn cells_of_query(query: &str) -> Result<Option<&str>, UrlError> {
    for (key, value) in query.split('&').filter_map(|setting| setting.split_once('=')) {
        if let Some(size) = SIZES.iter().find(|(name, _)| *name == key) {
            check_size(size, value)?;
        }
    }
    Ok(setting(query, "chain"))
}

fn cells_of_old_form(text: &str) -> Result<Option<&str>, UrlError> {
    let Some(text) = text.strip_prefix('(') else { return Ok(Some(text)) };
    // With no cells after it, the closing bracket has been taken for one around the URL.
    let (sizes, text) = text.split_once(')').unwrap_or((text, ""));
    for (size, value) in SIZES.iter().zip(sizes.splitn(SIZES.len(), ',')) {
        check_size(size, value)?;
    }
    Ok(Some(text))
}

fn check_size(&(key, supported): &(&str, &str), size: &str) -> Result<(), UrlError> {
    let error = || unsupported(say!("url-field-size", key, size = size.escape_debug()));
    if size == supported { Ok(()) } else { Err(error()) }
}

fn cell(c: char) -> Result<Cell, UrlError> {
    Ok(Some(match c {
        '0' => return Ok(None),
        '4' => Puyo::Red,
        '7' => Puyo::Green,
        '5' => Puyo::Blue,
        '6' => Puyo::Yellow,
        '8' => Puyo::Purple,
        '1' => Puyo::Garbage,
        'A' => return Err(unsupported(say!("url-hard-puyo"))),
        'B' => return Err(unsupported(say!("url-point-puyo"))),
        'C' => return Err(unsupported(say!("url-sun-puyo"))),
        '3' => return Err(unsupported(say!("url-iron-puyo"))),
        '2' => return Err(unsupported(say!("url-block"))),
        _ => return Err(cells::unknown(c)),
    }))
}
