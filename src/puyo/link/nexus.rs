//! `puyonexus.com/chainsim/?w=6&h=12&chain=CELLS`, and the older `??(6,12,1)CELLS`.

use super::Shared;
use super::cells::{self, Cell};
use crate::puyo::{Field, Puyo, Tsu, WIDTH};

/// The name of each size, what it is, and the one value that we model.
const SIZES: [(&str, &str, &str); 3] =
    [("w", "width", "6"), ("h", "height", "12"), ("hr", "hidden height", "1")];

pub(super) fn decode(path: &str) -> Result<Shared, String> {
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    if page.starts_with("chainsim/chain/") {
        return Err("the link holds only a key into Puyo Nexus's database, and nothing is \
                    fetched; use a link with chain= in it, or the field as text"
            .into());
    }
    let text = match query.strip_prefix('?') {
        Some(old) => cells_of_old_form(old)?,
        None => cells_of_query(query)?,
    };
    let text = text
        .filter(|_| page.trim_end_matches('/') == "chainsim")
        .ok_or("a link to a field on puyonexus.com goes on with /chainsim/ and has one chain=")?;
    let drawn = cells::field(&text.chars().map(cell).collect::<Result<Vec<_>, _>>()?)?;

    let mut field = Field::EMPTY;
    for x in 0..WIDTH {
        for (y, puyo) in (0..Field::<Tsu>::HEIGHT).filter_map(|y| drawn.get(x, y)).enumerate() {
            field.set(x, y, Some(puyo));
        }
    }
    let note = "the link's floating puyos fall first, as they do on Puyo Nexus";
    let notes = Vec::from_iter((field != drawn).then(|| note.into()));
    Ok(Shared { field, pairs: Vec::new(), notes })
}

fn cells_of_query(query: &str) -> Result<Option<&str>, String> {
    let mut chains = Vec::new();
    for (key, value) in query.split('&').filter_map(|setting| setting.split_once('=')) {
        if key == "chain" {
            chains.push(value);
        } else if let Some(size) = SIZES.iter().find(|(name, ..)| *name == key) {
            check_size(size, value)?;
        }
    }
    Ok(chains.pop().filter(|_| chains.is_empty()))
}

fn cells_of_old_form(text: &str) -> Result<Option<&str>, String> {
    let Some((sizes, text)) = text.strip_prefix('(').and_then(|text| text.split_once(')')) else {
        return Ok(Some(text));
    };
    for (size, value) in SIZES.iter().zip(sizes.splitn(SIZES.len(), ',')) {
        check_size(size, value)?;
    }
    Ok(Some(text))
}

fn check_size(&(_, what, modelled): &(&str, &str, &str), value: &str) -> Result<(), String> {
    if value == modelled {
        return Ok(());
    }
    Err(cells::not_modelled(&format!("a field of {what} {}", value.escape_debug())))
}

fn cell(c: char) -> Result<Cell, String> {
    Ok(Some(match c {
        '0' => return Ok(None),
        '4' => Puyo::Red,
        '7' => Puyo::Green,
        '5' => Puyo::Blue,
        '6' => Puyo::Yellow,
        '8' => Puyo::Purple,
        '1' => Puyo::Garbage,
        'A' => return Err(cells::not_modelled("a hard puyo")),
        'B' => return Err(cells::not_modelled("a point puyo")),
        'C' => return Err(cells::not_modelled("a sun puyo")),
        '3' => return Err(cells::not_modelled("an iron puyo")),
        '2' => return Err(cells::not_modelled("a block")),
        _ => return Err(cells::unknown(c)),
    }))
}
