//! `24ik.github.io/pon2/…?field=RULE_CELLS&steps=STEPS`.

use super::cells::{self, Cell};
use super::{COLOURS, Shared, UrlError, malformed, page_and_query, pairs, setting, unsupported};
use crate::model::puyo::Puyo;
use crate::words::say;

/// The Tsu rule's name, today and in earlier versions.
const TSU: [&str; 2] = ["0", "t"];

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let (page, query) = page_and_query(path);
    let field = setting(query, "field").filter(|_| page.split('/').next() == Some("pon2"));
    let field = field.and_then(|field| field.split_once('_'));
    let (rule, letters) = field.ok_or_else(|| malformed(say!("url-path-pon2")))?;
    if !TSU.contains(&rule) {
        return Err(unsupported(say!("url-other-rule")));
    }
    let cells = letters.chars().map(cell).collect::<Result<Vec<_>, _>>()?;

    let steps = setting(query, "steps").unwrap_or_default();
    let colours = steps.chars().map(colour).collect::<Result<Vec<_>, _>>()?;
    let mut queue = pairs::Queue::default();
    for pair in pairs::in_twos(&colours)? {
        queue.push(pair, None)?;
    }
    Ok(queue.onto(cells::field(&cells)?))
}

fn cell(letter: char) -> Result<Cell, UrlError> {
    match letter {
        '.' => Ok(None),
        'h' => Err(unsupported(say!("url-hard-puyo"))),
        _ => Puyo::from_letter(letter.to_ascii_uppercase())
            .filter(|_| letter.is_ascii_lowercase())
            .map(Some)
            .ok_or_else(|| cells::unknown(letter)),
    }
}

/// The number of a colour in the steps. Any other character there starts a step that we do not play.
fn colour(letter: char) -> Result<usize, UrlError> {
    match letter {
        '1'..='6' => Err(unsupported(say!("url-pon2-placed-steps"))),
        'o' => Err(unsupported(say!("url-garbage-drop"))),
        'R' | 'C' => Err(unsupported(say!("url-field-rotation"))),
        _ => {
            let puyo = cell(letter)?;
            let number = COLOURS.iter().position(|&colour| Some(colour) == puyo);
            number.ok_or_else(|| cells::unknown(letter))
        }
    }
}
