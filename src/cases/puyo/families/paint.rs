//! Helpers that grow groups and fill fields.

use crate::cases::Rng;
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

/// A column and a row.
pub(super) type Cell = (usize, usize);

/// The five colours in a random order.
pub(super) fn palette(rng: &mut Rng) -> [Puyo; 5] {
    let mut colours = Puyo::COLOURS;
    rng.shuffle(&mut colours);
    colours
}

/// How to fill the cells around a family's groups.
#[derive(Clone, Copy)]
pub(super) enum Filling {
    /// Each puyo differs from those below it and to its left, so the fill forms no group.
    Quiet,
    Random,
    /// Half of the puyos copy a neighbour.
    Clumped,
}

/// Fills the empty cells below `heights` or below a puyo. `Quiet` needs at least three colours.
pub(super) fn fill<R: Variant>(
    rng: &mut Rng,
    field: &mut Field<R>,
    heights: [usize; WIDTH],
    colours: &[Puyo],
    filling: Filling,
) {
    for (x, wanted) in heights.into_iter().enumerate() {
        for y in 0..wanted.max(field.height(x)).min(R::HEIGHT) {
            if field.get(x, y).is_some() {
                continue;
            }
            let near = [field.get(x.wrapping_sub(1), y), field.get(x, y.wrapping_sub(1))];
            let puyo = match filling {
                Filling::Quiet => loop {
                    let puyo = Some(rng.pick(colours));
                    if !near.contains(&puyo) {
                        break puyo;
                    }
                },
                Filling::Clumped if rng.one_in(2) => rng.pick(&near),
                Filling::Clumped | Filling::Random => None,
            };
            field.put(x, y, puyo.or_else(|| Some(rng.pick(colours))));
        }
    }
}

/// Random heights, each 0 to `most` above its column's current height.
pub(super) fn cover<R: Variant>(rng: &mut Rng, field: &Field<R>, most: usize) -> [usize; WIDTH] {
    std::array::from_fn(|x| field.height(x) + rng.between(0, most))
}

/// Grows a group from `start` into empty cells below row `rows`, to `size` puyos or until stuck.
pub(super) fn grow<R: Variant>(
    rng: &mut Rng,
    field: &mut Field<R>,
    start: Cell,
    size: usize,
    rows: usize,
    colour: Puyo,
) {
    let mut cells = [start; WIDTH * (VISIBLE_ROWS + 1)];
    let mut grown = 1;
    field.put(start.0, start.1, Some(colour));
    for _ in 0..40 * size {
        if grown == size {
            return;
        }
        // Growing from the newest cell makes winding arms.
        let (x, y) = if rng.one_in(3) { rng.pick(&cells[..grown]) } else { cells[grown - 1] };
        let (x, y) =
            rng.pick(&[(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        if x < WIDTH && y < rows && field.get(x, y).is_none() {
            field.put(x, y, Some(colour));
            cells[grown] = (x, y);
            grown += 1;
        }
    }
}
