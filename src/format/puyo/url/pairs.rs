//! Playing a URL's pairs, under the arcade game's rules.

use super::{COLOURS, Shared, UrlError, cells, malformed, unsupported};
use crate::model::puyo::{Field, Pair, Placement, Rotation, Tsu};
use crate::oracle;
use crate::words::{Message, say};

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
        _ => Err(malformed(say!("url-half-pair"))),
    }
}

pub(super) fn invalid(number: usize) -> UrlError {
    malformed(say!("url-invalid-pair", pair = number))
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
            return Err(malformed(say!("url-pair-out-of-order", pair = number)));
        }
        Ok(())
    }

    pub(super) fn onto(self, field: Field<Tsu>) -> Shared {
        let note = (self.waiting > 0).then(|| say!("url-unplaced-pairs", pairs = self.waiting));
        Shared { field, pairs: self.placed, notes: Vec::from_iter(note) }
    }
}

/// Plays the pairs. Returns the field at the start of the last chain, or else the final field.
pub(super) fn play(
    mut field: Field<Tsu>,
    pairs: &[(Pair, Placement)],
    notes: &mut Vec<Message>,
) -> Result<Field<Tsu>, UrlError> {
    if !field.is_settled() {
        if !pairs.is_empty() {
            return Err(unsupported(say!("url-pairs-and-floating-puyos")));
        }
        notes.push(say!("url-floating-puyos-stay"));
    }
    let (mut chains, mut last_start) = (Vec::new(), None);
    for (number, &(pair, at)) in (1..).zip(pairs) {
        let full = || malformed(say!("url-pair-does-not-fit", pair = number));
        field = oracle::puyo::with_pair(&field, pair, at).ok_or_else(full)?;
        let links = oracle::puyo::links(&field);
        if let Some(link) = links.last() {
            chains.push((links.len(), number));
            last_start = Some(field);
            field = link.after;
        }
    }
    if chains.len() > 1 {
        let describe = |(links, pair): &(usize, usize)| say!("url-chain", links, pair).to_string();
        let list = Vec::from_iter(chains.iter().map(describe)).join(", ");
        notes.push(say!("url-several-chains", count = chains.len(), list));
    }
    Ok(last_start.unwrap_or(field))
}
