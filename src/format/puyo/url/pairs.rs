//! Playing a URL's pairs, under the arcade game's rules.

use super::{COLOURS, Shared, UrlError, cells, malformed};
use crate::format::ParseErrorKind::Unsupported;
use crate::model::counted;
use crate::model::puyo::{Field, Pair, Placement, Rotation, Tsu};
use crate::oracle;

/// Decodes a pair and its placement, or returns `None` if a number is out of range.
fn numbered(colours: [usize; 2], x: usize, turns: usize) -> Option<(Pair, Placement)> {
    let [pivot, partner] = colours.map(|number| COLOURS.get(number).copied());
    Some((Pair::new(pivot?, partner?)?, Placement::new(x, *Rotation::ALL.get(turns)?)?))
}

pub(super) fn digits(text: &str) -> Result<Vec<[usize; 2]>, UrlError> {
    in_twos(&text.chars().map(cells::digit).collect::<Result<Vec<_>, _>>()?)
}

pub(super) fn in_twos(numbers: &[usize]) -> Result<Vec<[usize; 2]>, UrlError> {
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err(malformed("the URL ends in the middle of a pair")),
    }
}

pub(super) fn invalid(number: usize) -> UrlError {
    malformed(format!("the URL's pair {number} has no such colours or place"))
}

/// A URL's pairs as they are decoded: those that are placed, and then any that still wait.
#[derive(Default)]
pub(super) struct Queue {
    placed: Vec<(Pair, Placement)>,
    waiting: usize,
}

impl Queue {
    /// Adds the next pair. Its place is a column and a number of turns, or `None` if it waits.
    pub(super) fn push(
        &mut self,
        colours: [usize; 2],
        place: Option<(usize, usize)>,
    ) -> Result<(), UrlError> {
        let number = self.placed.len() + self.waiting + 1;
        let (x, turns) = place.unwrap_or_default();
        let pair = numbered(colours, x, turns).ok_or_else(|| invalid(number))?;
        if place.is_none() {
            self.waiting += 1;
        } else if self.waiting == 0 {
            self.placed.push(pair);
        } else {
            let cause = format!("the URL's pair {number} is placed, but an earlier one is not");
            return Err(malformed(cause));
        }
        Ok(())
    }

    pub(super) fn onto(self, field: Field<Tsu>) -> Shared {
        let waiting = counted(self.waiting, "pair");
        let note = format!("the URL has {waiting} not placed, and so not played");
        let notes = Vec::from_iter((self.waiting > 0).then_some(note));
        Shared { field, pairs: self.placed, notes }
    }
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
