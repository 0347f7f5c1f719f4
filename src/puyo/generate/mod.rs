//! The generator families of fields.

use super::{Field, Puyo, Rules, WIDTH};
use crate::family::{Family, Rng};

/// The families, most telling first.
pub fn families<R: Rules>() -> Vec<Family<Field<R>>> {
    vec![Family { name: "heights", about: "columns of random heights", in_contest: true, costly: false, make: heights }]
}

fn heights<R: Rules>(rng: &mut Rng, _index: u64) -> Field<R> {
    let mut field = Field::EMPTY;
    let colours = rng.between(2, 5);
    for x in 0..WIDTH {
        for y in 0..rng.between(0, R::HEIGHT) {
            field.set(x, y, Some(Puyo::COLOURS[rng.below(colours)]));
        }
    }
    field
}
