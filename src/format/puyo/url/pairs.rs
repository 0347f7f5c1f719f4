//! Playing a URL's pairs, under the arcade game's rules.

use super::{COLOURS, UrlError, cells, malformed};
use crate::format::ParseErrorKind::Unsupported;
use crate::model::counted;
use crate::model::puyo::{Field, Pair, Placement, Rotation, Tsu};
use crate::oracle;

/// Decodes a pair and its placement, or returns `None` if a number is out of range.
pub(super) fn numbered(colours: [usize; 2], x: usize, turns: usize) -> Option<(Pair, Placement)> {
    let [pivot, partner] = colours.map(|number| COLOURS.get(number).copied());
    Some((Pair::new(pivot?, partner?)?, Placement::new(x, *Rotation::ALL.get(turns)?)?))
}

pub(super) fn digits(text: &str) -> Result<Vec<[usize; 2]>, UrlError> {
    let digits = text.chars().map(cells::digit).collect::<Result<Vec<_>, _>>()?;
    match digits.as_chunks() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err(malformed("the URL ends in the middle of a pair")),
    }
}

pub(super) fn invalid(number: usize) -> UrlError {
    malformed(format!("the URL's pair {number} has no such colours or place"))
}

/// Plays the pairs. Returns the field at the start of the last chain, or else the final field.
pub(super) fn play(
    mut field: Field<Tsu>,
    pairs: &[(Pair, Placement)],
    notes: &mut Vec<String>,
) -> Result<Field<Tsu>, UrlError> {
    if !field.is_settled() {
        if !pairs.is_empty() {
            let cause = "the URL places pairs among floating puyos, where simulators differ";
            return Err((Unsupported, cause.into()));
        }
        notes.push("the URL's floating puyos stay where they are until the first pop".into());
    }
    let (mut chains, mut last_start) = (Vec::new(), None);
    for (number, &(pair, at)) in (1..).zip(pairs) {
        let full =
            || malformed(format!("the URL's pair {number} does not fit: its column is full"));
        field = oracle::puyo::with_pair(&field, pair, at).ok_or_else(full)?;
        let links = oracle::puyo::links(&field);
        if let Some(link) = links.last() {
            chains.push(format!("{} at pair {number}", counted(links.len(), "link")));
            last_start = Some(field);
            field = link.after;
        }
    }
    if chains.len() > 1 {
        let (count, list) = (chains.len(), chains.join(", "));
        notes.push(format!("the URL's pairs set off {count} chains ({list}); this is the last"));
    }
    Ok(last_start.unwrap_or(field))
}
