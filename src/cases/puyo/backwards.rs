//! Builds a chain backwards: each inserted group must pop before the rest.

use crate::cases::Rng;
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};
use crate::oracle::puyo::links;

/// How many groups to try for each new link.
const TRIES: usize = 12;

/// A chain of about `steps` links at most.
pub(super) fn chain<R: Variant>(rng: &mut Rng, steps: usize) -> Field<R> {
    let (mut field, mut length) = (Field::EMPTY, 0);
    for _ in 0..steps {
        let mut grown = (0..TRIES).filter_map(|_| with_group(&field, rng));
        if let Some(longer) = grown.find(|field| links(field).len() > length) {
            (field, length) = (longer, length + 1);
        }
    }
    field
}

/// The field with four touching puyos of one colour pushed in, if they fit.
pub fn with_group<R: Variant>(field: &Field<R>, rng: &mut Rng) -> Option<Field<R>> {
    let (mut field, colour, mut x) = (*field, rng.pick(&Puyo::COLOURS), rng.below(WIDTH));
    let y = rng.between(0, field.height(x));
    for _ in 0..4 {
        let top =
            (x < WIDTH).then(|| field.height(x)).filter(|top| (y..R::HEIGHT).contains(top))?;
        (y..top).rev().for_each(|row| field.put(x, row + 1, field.get(x, row)));
        field.put(x, y, Some(colour));
        x = x.wrapping_add(rng.below(3)).wrapping_sub(1);
    }
    Some(field)
}
