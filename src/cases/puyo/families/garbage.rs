//! Families in which one garbage puyo too many or too few changes the links or the score.

use super::paint::{Filling, fill, grow, palette};
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::puyo::colours;
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

/// Groups in solid garbage, under a lid of one colour that the first link makes level.
/// A column that falls too far or too little breaks the lid, which then scores less.
pub(super) fn buried<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    const ROWS: usize = VISIBLE_ROWS - 1;
    // 29 is coprime to the 66 cells, and keeps the first few starts far apart.
    let cells = (WIDTH * ROWS) as u64;
    let start = (index % cells * 29 % cells) as usize;
    let [lid, colours @ ..] = palette(rng);
    let mut field = Field::<R>::EMPTY;
    // Up to three groups, in rows far apart. More would leave little garbage that has to stay.
    for (number, &colour) in colours[..in_turn(&[3, 3, 2, 3, 1], index)].iter().enumerate() {
        let x = if number == 0 { start % WIDTH } else { rng.below(WIDTH) };
        let (y, size) = ((start / WIDTH + 4 * number) % ROWS, rng.pick(&[4, 4, 4, 5, 6]));
        let mut grown = field;
        if field.get(x, y).is_none() {
            grow(rng, &mut grown, (x, y), size, ROWS, colour);
        }
        if colours::count_of(&grown, colour) >= 4 {
            field = grown;
        }
    }

    let groups = field;
    let is_cleared = |x: usize, y: usize| {
        let near = [(x, y), (x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        near.into_iter().any(|(x, y)| groups.get(x, y).is_some())
    };
    let cleared = |x: usize| (0..VISIBLE_ROWS).filter(move |&y| is_cleared(x, y));
    // The lowest row for the lid to land in that leaves it above all that is cleared.
    let landing = |x| cleared(x).next_back().map_or(0, |top| top + 1 - cleared(x).count());
    let level = (0..WIDTH).map(landing).max().unwrap_or(0) + rng.between(0, 1);
    let heights = std::array::from_fn(|x| (level + cleared(x).count()).min(R::HEIGHT));
    fill(rng, &mut field, heights, &[Puyo::Garbage], Filling::Random);
    for (x, y) in heights.into_iter().enumerate().filter(|&(_, y)| y < R::HEIGHT) {
        field.put(x, y, Some(lid));
    }
    field
}

/// Tall columns of two or three colours, which chain by chance, with much garbage among them.
pub(super) fn mixed<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    // Garbage is as common as `shares` of the colours together.
    let (colours, shares) = in_turn(&[(2, 1), (3, 1), (2, 1), (3, 2), (4, 2)], index);
    let mut kinds = palette(rng)[..colours].to_vec();
    kinds.resize(colours + shares, Puyo::Garbage);
    let heights = std::array::from_fn(|_| rng.between(8, R::HEIGHT + 2));
    let mut field = Field::EMPTY;
    let filling = if colours == 2 { Filling::Random } else { Filling::Clumped };
    fill(rng, &mut field, heights, &kinds, filling);
    field
}

/// Garbage in the hidden row, and a group that reaches the row below it or stops one short.
pub(super) fn hidden<R: Variant>(rng: &mut Rng, _index: u64) -> Field<R> {
    let [colour, others @ ..] = palette(rng);
    let mut field = Field::EMPTY;
    let (x, rows) = (rng.below(WIDTH), VISIBLE_ROWS - rng.below(2));
    let size = rng.between(4, 6);
    grow(rng, &mut field, (x, rows - 1), size, rows, colour);
    for column in 0..WIDTH {
        if column == x || rng.one_in(2) {
            field.put(column, R::HEIGHT - 1, Some(Puyo::Garbage));
        }
    }
    let kinds = [others[0], others[1], others[2], Puyo::Garbage];
    fill(rng, &mut field, [0; WIDTH], &kinds, Filling::Quiet);
    field
}
