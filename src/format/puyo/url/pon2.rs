//! `24ik.github.io/pon2/…?field=RULE_CELLS&steps=STEPS`.

use super::cells::{self, Cell};
use super::{
    COLOURS, Decoded, UrlError, malformed, page_and_query, pairs, query_value, unsupported,
};
use crate::words::say;

/// The Tsu rule's name, today and in earlier versions.
const TSU: [&str; 2] = ["0", "t"];

pub(super) fn decode(path: &str) -> Result<Decoded, UrlError> {
    let (page, query) = page_and_query(path);
    let field = query_value(query, "field").filter(|_| page.split('/').next() == Some("pon2"));
    let field = field.and_then(|field| field.split_once('_'));
    let (rule, letters) = field.ok_or_else(|| malformed(say!("url-path-pon2")))?;
    if !TSU.contains(&rule) {
        return Err(unsupported(say!("url-other-rule")));
    }
    let cells = letters.chars().map(cell).collect::<Result<Vec<_>, _>>()?;

    let steps = query_value(query, "steps").unwrap_or_default();
    let colours = steps.chars().map(colour).collect::<Result<Vec<_>, _>>()?;
    let mut queue = pairs::Queue::default();
    for pair in pairs::group_in_pairs(&colours)? {
        queue.push(pair, None)?;
    }
    Ok(queue.finish(cells::field(&cells)?))
}

fn cell(letter: char) -> Result<Cell, UrlError> {
    match letter {
        'h' => Err(unsupported(say!("url-hard-puyo"))),
        _ => cells::from_symbol(letter, ".rgbypo"),
    }
}

/// Decodes a colour in the steps. Other characters there start steps that are not supported.
fn colour(letter: char) -> Result<usize, UrlError> {
    match letter {
        '1'..='6' => Err(unsupported(say!("url-pon2-placed-steps"))),
        'o' => Err(unsupported(say!("url-pon2-garbage-drop"))),
        'R' | 'C' => Err(unsupported(say!("url-field-rotation"))),
        _ => {
            let puyo = cell(letter)?;
            let number = COLOURS.iter().position(|&colour| Some(colour) == puyo);
            number.ok_or_else(|| cells::unknown_character(letter))
        }
    }
}
