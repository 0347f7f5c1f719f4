//! `24ik.github.io/pon2/…?field=RULE_CELLS&steps=STEPS`.

use super::cells::{self, Cell};
use super::{COLOURS, Shared, UrlError, malformed, not_modelled, page_and_query, pairs, setting};
use crate::format::ParseErrorKind::Unsupported;
use crate::model::puyo::Puyo;

/// The Tsu rule's name, today and in earlier versions.
const TSU: [&str; 2] = ["0", "t"];

pub(super) fn decode(path: &str) -> Result<Shared, UrlError> {
    let (page, query) = page_and_query(path);
    let field = setting(query, "field").filter(|_| page.split('/').next() == Some("pon2"));
    let (rule, letters) = field.and_then(|field| field.split_once('_')).ok_or_else(|| {
        malformed("a pon2 URL goes on with /pon2/ and has one field=, such as field=0_rrrr")
    })?;
    if !TSU.contains(&rule) {
        return Err(not_modelled("a rule other than Tsu, such as Spinner or Water"));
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
        'h' => Err(not_modelled("a hard puyo")),
        _ => Puyo::from_letter(letter.to_ascii_uppercase())
            .filter(|_| letter.is_ascii_lowercase())
            .map(Some)
            .ok_or_else(|| cells::unknown(letter)),
    }
}

/// The number of a colour in the steps. Any other character there starts a step that we do not play.
fn colour(letter: char) -> Result<usize, UrlError> {
    match letter {
        '1'..='6' => {
            let cause = "the URL holds placed steps, which chainfall does not play in pon2's form; \
                         use the field's ishikawapuyo URL";
            Err((Unsupported, cause.into()))
        }
        'o' => Err(not_modelled("a garbage drop")),
        'R' | 'C' => Err(not_modelled("a turn of the field")),
        _ => {
            let puyo = cell(letter)?;
            let number = COLOURS.iter().position(|&colour| Some(colour) == puyo);
            number.ok_or_else(|| cells::unknown(letter))
        }
    }
}
