//! Plays a URL's pairs under the Tsu rules.

use super::{COLOURS, Decoded, UrlError, cells, malformed, unsupported};
use crate::model::game::Turn;
use crate::model::puyo::{Field, Pair, Placement, Rotation, Tsu, WIDTH};
use crate::oracle;
use crate::words::{Message, say};

/// Decodes a pair and its placement, or returns `None` if a number is out of range.
fn decode_pair(colours: [usize; 2], x: usize, rotation: usize) -> Option<(Pair, Placement)> {
    let [pivot, partner] = colours.map(|number| COLOURS.get(number).copied());
    Some((Pair::new(pivot?, partner?)?, Placement::new(x, *Rotation::ALL.get(rotation)?)?))
}

pub(super) fn digits(text: &str) -> Result<Vec<[usize; 2]>, UrlError> {
    let digit = |c| {
        cells::LAST_DIGITS
            .iter()
            .position(|&it| it == c)
            .map_or_else(|| cells::digit(c), |last| Ok(62 + last))
    };
    group_in_pairs(&text.chars().map(digit).collect::<Result<Vec<_>, _>>()?)
}

pub(super) fn group_in_pairs(numbers: &[usize]) -> Result<Vec<[usize; 2]>, UrlError> {
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err(malformed(say!("url-half-pair"))),
    }
}

pub(super) fn invalid(number: usize) -> UrlError {
    malformed(say!("url-invalid-pair", pair = number))
}

/// Collects a URL's pairs. All placed pairs must come before the unplaced ones.
#[derive(Default)]
pub(super) struct Queue {
    placed: Vec<Turn>,
    unplaced: usize,
}

impl Queue {
    /// Adds the next pair. `place` is its column and rotation, or `None` if it is not placed.
    pub(super) fn push(
        &mut self,
        colours: [usize; 2],
        place: Option<(usize, usize)>,
    ) -> Result<(), UrlError> {
        let number = self.placed.len() + self.unplaced + 1;
        let (x, rotation) = place.unwrap_or_default();
        let pair = decode_pair(colours, x, rotation).ok_or_else(|| invalid(number))?;
        if place.is_none() {
            self.unplaced += 1;
        } else if self.unplaced == 0 {
            self.placed.push(Turn::new(pair.0, pair.1));
        } else {
            return Err(malformed(say!("url-pair-out-of-order", pair = number)));
        }
        Ok(())
    }

    /// Adds garbage to the last turn. After a pair that is not placed, it is not dropped either.
    pub(super) fn push_garbage(&mut self, count: impl Fn(usize) -> usize) -> Result<(), UrlError> {
        if self.unplaced == 0 {
            let turn = self
                .placed
                .last_mut()
                .ok_or_else(|| unsupported(say!("url-garbage-drop-first")))?;
            (0..WIDTH)
                .for_each(|x| turn.garbage[x] = turn.garbage[x].saturating_add(count(x) as u8));
        }
        Ok(())
    }

    pub(super) fn finish(self, field: Field<Tsu>) -> Decoded {
        let note = (self.unplaced > 0).then(|| say!("url-unplaced-pairs", pairs = self.unplaced));
        Decoded { field, pairs: self.placed, notes: Vec::from_iter(note) }
    }
}

/// Plays the pairs. Returns the field at the start of the last chain, or else the final field.
pub(super) fn play(
    mut field: Field<Tsu>,
    pairs: &[Turn],
    notes: &mut Vec<Message>,
) -> Result<Field<Tsu>, UrlError> {
    if !field.is_settled() {
        if !pairs.is_empty() {
            return Err(unsupported(say!("url-pairs-and-floating-puyos")));
        }
        notes.push(say!("url-floating-puyos-stay"));
    }
    let (mut chains, mut last_start) = (Vec::new(), None);
    for (number, &Turn { pair, placement: at, garbage }) in (1..).zip(pairs) {
        if garbage != [0; WIDTH] {
            return Err(unsupported(say!("url-garbage-drop")));
        }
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
