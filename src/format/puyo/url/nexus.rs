//! `puyonexus.com/chainsim/?w=6&h=12&chain=CELLS`, and the older `??(6,12,1)CELLS`, which is also
//! the form of `inosendo.com/puyo/rensim/`.

use super::cells::{self, Cell};
use super::{Shared, UrlError, malformed, not_modelled, page_and_query, setting};
use crate::format::ParseErrorKind::Unsupported;
use crate::model::puyo::Puyo;
use crate::oracle;

/// For each dimension: its query key, its name in messages, and the only value supported.
const SIZES: [(&str, &str, &str); 3] =
    [("w", "width", "6"), ("h", "height", "12"), ("hr", "hidden height", "1")];

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    if path.starts_with("chainsim/chain/") || path.starts_with("chainsim/image/") {
        let cause = "the URL holds only a key into Puyo Nexus's database, and nothing is \
                    fetched; use a URL with chain= in it, or the field as text";
        return Err((Unsupported, cause.into()));
    }
    let expected = "a puyonexus.com URL goes on with /chainsim/ and has one chain=";
    decode_on(&["chainsim", "chainsim/chainimage.php"], path, expected)
}

pub(super) fn decode_inosendo(path: &str) -> Result<Shared, UrlError> {
    decode_on(&["puyo/rensim"], path, "an inosendo.com URL goes on with /puyo/rensim/??")
}

/// Decodes a path that leads to one of `pages`. Any other gets the message `expected`.
fn decode_on(pages: &[&str], path: &str, expected: &str) -> Result<Shared, UrlError> {
    let (page, query) = page_and_query(path);
    let text = match query.strip_prefix('?') {
        Some(old) => cells_of_old_form(old)?,
        None => cells_of_query(query)?,
    };
    let text = text.filter(|_| pages.contains(&page)).ok_or_else(|| malformed(expected))?;
    let drawn = cells::field(&text.chars().map(cell).collect::<Result<Vec<_>, _>>()?)?;
    let field = oracle::puyo::settled(&drawn);
    let note = "the URL's floating puyos fall first, as they do on Puyo Nexus";
    let notes = Vec::from_iter((field != drawn).then(|| note.into()));
    Ok(Shared { field, pairs: Vec::new(), notes })
}

fn cells_of_query(query: &str) -> Result<Option<&str>, UrlError> {
    for (key, value) in query.split('&').filter_map(|setting| setting.split_once('=')) {
        if let Some(size) = SIZES.iter().find(|(name, ..)| *name == key) {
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

fn check_size(&(_, what, modelled): &(&str, &str, &str), value: &str) -> Result<(), UrlError> {
    if value == modelled {
        return Ok(());
    }
    Err(not_modelled(&format!("a field of {what} {}", value.escape_debug())))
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
        'A' => return Err(not_modelled("a hard puyo")),
        'B' => return Err(not_modelled("a point puyo")),
        'C' => return Err(not_modelled("a sun puyo")),
        '3' => return Err(not_modelled("an iron puyo")),
        '2' => return Err(not_modelled("a block")),
        _ => return Err(cells::unknown(c)),
    }))
}
