//! `puyonexus.com/chainsim/?w=6&h=12&chain=CELLS`, and the older `??(6,12,1)CELLS`, which is also
//! the form of `inosendo.com/puyo/rensim/`. Links often lose one of its two `?`.

use super::cells::{self, Cell};
use super::{
    Decoded, UrlError, malformed, page_and_query, parameters, query_code, query_value, unsupported,
};
use crate::oracle;
use crate::words::{Message, say};

/// The query keys of the width, the height and the hidden rows, each with its only supported value.
const SIZES: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    if path.starts_with("chainsim/chain/") || path.starts_with("chainsim/image/") {
        return Err(unsupported(say!("url-database-key")));
    }
    decode_page(&["chainsim", "chainsim/chainimage.php"], path, "url-path-nexus")
}

pub(super) fn decode_inosendo(path: &str) -> Result<Decoded, UrlError> {
    decode_page(&["puyo/rensim"], path, "url-path-inosendo")
}

/// Decodes a path to one of `pages`. For any other path, `error` is the key of the message.
fn decode_page(pages: &[&str], path: &str, error: &'static str) -> Result<Decoded, UrlError> {
    let (page, query) = page_and_query(path);
    let has_old_form = !query.is_empty() && !query.contains("chain=");
    let text = match (cells_of_query(query)?, query_code(query).filter(|_| has_old_form)) {
        (None, Some(code)) => Some(cells_of_old_form(code)?),
        (text, _) => text,
    };
    let text =
        text.filter(|_| pages.contains(&page)).ok_or_else(|| malformed(Message::new(error)))?;
    let drawn = cells::field(&text.chars().map(cell).collect::<Result<Vec<_>, _>>()?)?;
    let field = oracle::puyo::settled(&drawn);
    let notes = Vec::from_iter((field != drawn).then(|| say!("url-floating-puyos-fall")));
    Ok(Decoded { field, pairs: Vec::new(), notes })
}

fn cells_of_query(query: &str) -> Result<Option<&str>, UrlError> {
    for (key, value) in parameters(query).filter_map(|part| part.split_once('=')) {
        SIZES.iter().filter(|size| size.0 == key).try_for_each(|size| check_size(size, value))?;
    }
    Ok(query_value(query, "chain"))
}

fn cells_of_old_form(text: &str) -> Result<&str, UrlError> {
    let Some(text) = text.strip_prefix('(') else { return Ok(text) };
    // If no cells follow the `)`, then `strip_brackets` has already removed it.
    let (sizes, text) = text.split_once(')').unwrap_or((text, ""));
    for (size, value) in SIZES.iter().zip(sizes.splitn(SIZES.len(), ',')) {
        check_size(size, value)?;
    }
    Ok(text)
}

fn check_size(&(key, supported): &(&str, &str), size: &str) -> Result<(), UrlError> {
    let error = || unsupported(say!("url-field-size", key, size = size.escape_debug()));
    if size == supported { Ok(()) } else { Err(error()) }
}

fn cell(c: char) -> Result<Cell, UrlError> {
    match c {
        'A' => Err(unsupported(say!("url-hard-puyo"))),
        'B' => Err(unsupported(say!("url-point-puyo"))),
        'C' => Err(unsupported(say!("url-sun-puyo"))),
        '3' => Err(unsupported(say!("url-iron-puyo"))),
        '2' => Err(unsupported(say!("url-block"))),
        _ => cells::from_symbol(c, "0475681"),
    }
}
