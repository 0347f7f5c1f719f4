//! Stored fields that take each count to its limits, and that need each step at each place.
//! The search in `tests/extremes/` found them.

use super::chains::{disguised, field_of, recoloured, scatter};
use super::paint::palette;
use crate::cases::Rng;
use crate::cases::family::{Family, line_in_turn};
use crate::model::puyo::{Field, Kind, Puyo, Variant};

pub(super) fn family<R: Variant>() -> Family<Field<R>> {
    Family::new("extremes", "each count at its limits, and each step at each place", case)
        .starting_with_extremes(lines::<R>())
}

fn lines<R: Variant>() -> &'static str {
    match R::KIND {
        Kind::Boj => include_str!("extremes-boj.txt"),
        Kind::Tsu => include_str!("extremes-tsu.txt"),
    }
}

fn case<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let (line, is_repeat) = line_in_turn(lines::<R>(), index);
    let stored = field_of::<R>(line);
    if !is_repeat {
        return recoloured(&stored, palette(rng), false);
    }
    let (mut field, changes) = (disguised(rng, &stored), rng.between(0, 2));
    scatter(rng, &mut field, changes, &Puyo::COLOURS);
    field
}
