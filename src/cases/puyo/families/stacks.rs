//! Families that draw whole rows or columns.

use super::paint::{Filling, fill, palette};
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};

/// An endless sequence of single-colour runs, each at most `longest` long.
fn runs(rng: &mut Rng, colours: &[Puyo], longest: usize) -> impl Iterator<Item = Puyo> {
    let run = move || std::iter::repeat_n(rng.pick(colours), rng.between(1, longest));
    std::iter::repeat_with(run).flatten()
}

pub(super) fn flat<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let colours = &palette(rng)[..in_turn(&[5, 3, 4], index)];
    let mut field = Field::EMPTY;
    for y in 0..in_turn(&[5, 4, 3, 2], index) {
        for (x, puyo) in (0..WIDTH).zip(runs(rng, colours, 4)) {
            field.put(x, y, Some(puyo));
        }
    }
    field
}

pub(super) fn towers<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let colours = &palette(rng)[..in_turn(&[2, 1, 3, 2, 4], index)];
    let width = in_turn(&[2, 1, 3], index);
    let anywhere = rng.between(0, WIDTH - width);
    let left = rng.pick(&[0, WIDTH - width, anywhere]);
    let mut field = Field::EMPTY;
    for x in left..left + width {
        let height = if x == left { R::HEIGHT } else { rng.between(1, R::HEIGHT) };
        for (y, puyo) in (0..height).zip(runs(rng, colours, 5 - width)) {
            field.put(x, y, Some(puyo));
        }
    }
    field
}

pub(super) fn full_columns<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let kinds =
        [(5, Filling::Clumped), (4, Filling::Random), (3, Filling::Random), (5, Filling::Random)];
    let (count, filling) = in_turn(&kinds, index);
    let mut heights = [R::HEIGHT; WIDTH];
    for _ in 0..index % 5 {
        heights[rng.below(WIDTH)] = rng.below(R::HEIGHT);
    }
    let (mut field, colours) = (Field::EMPTY, palette(rng));
    fill(rng, &mut field, heights, &colours[..count], filling);
    field
}

pub(super) fn heights<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let tallest = if index == 0 { 0 } else { rng.between(1, R::HEIGHT) };
    let heights = std::array::from_fn(|_| rng.between(0, tallest));
    let (mut field, colours) = (Field::EMPTY, palette(rng));
    fill(rng, &mut field, heights, &colours[..in_turn(&[1, 3, 2, 4, 5], index)], Filling::Random);
    field
}

pub(super) fn floating<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let mut field = full_columns(rng, index);
    for _ in 0..rng.between(0, 120) {
        field.put(rng.below(WIDTH), rng.below(R::HEIGHT), None);
    }
    // Make sure that at least one puyo floats.
    let (x, y) = (rng.below(WIDTH), rng.between(1, R::HEIGHT - 1));
    field.put(x, y, Some(rng.pick(&Puyo::COLOURS)));
    field.put(x, y - 1, None);
    field
}

/// Bands of 4 to 13 puyos, laid back and forth from the bottom.
pub(super) fn scores<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let colours = &palette(rng)[..in_turn(&[5, 4, 3, 2], index)];
    let mut cells = (0..R::HEIGHT)
        .flat_map(|y| (0..WIDTH).map(move |x| if y % 2 == 0 { x } else { WIDTH - 1 - x }));
    let mut field = Field::EMPTY;
    for &colour in colours.iter().cycle().take(in_turn(&[12, 5, 7, 3, 2], index)) {
        for x in cells.by_ref().take(rng.between(4, 13)) {
            field.put(x, field.height(x), Some(colour));
        }
    }
    field
}
