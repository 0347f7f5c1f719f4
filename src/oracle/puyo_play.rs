//! The references for Puyo's play API, which only the comparisons with it call.

use super::puyo::{columns_of, field_of};
pub use super::puyo::{settled, with_pair};
use crate::model::Position;
use crate::model::puyo::{Field, Group, Pair, Placement, Pop, Puyo, Rotation, Tsu, Variant, WIDTH};
use crate::reference::{drop, tsu};

/// What link number `earlier_links + 1` removes, and the field after it.
pub fn link<R: Variant>(field: &Field<R>, earlier_links: usize) -> Option<(Pop, Field<R>)> {
    let before = columns_of(field);
    let mut after = before;
    let (emptied, score) = tsu::play_link(&mut after, earlier_links)?;
    let position = |(x, y)| Position { x, y };
    let group = |tsu::Group { colour, mut cells }| {
        cells.sort_unstable();
        let colour = Puyo::from_letter(colour).expect("a group has a colour");
        Group { colour, cells: cells.into_iter().map(position).collect() }
    };
    let garbage = emptied.into_iter().filter(|&(x, y)| before[x][y] == tsu::GARBAGE);
    let pop = Pop {
        groups: tsu::groups_that_pop(&before).into_iter().map(group).collect(),
        garbage: garbage.map(position).collect(),
        score: R::HAS_SCORE.then_some(score),
    };
    Some((pop, field_of(|x, y| after[x][y])))
}

/// The field with `counts[x]` garbage puyos dropped in column `x`.
pub fn with_garbage(field: &Field<Tsu>, counts: [usize; WIDTH]) -> Field<Tsu> {
    let mut columns = columns_of(field);
    drop::drop_garbage(&mut columns, counts);
    field_of(|x, y| columns[x][y])
}

/// The placements that fit. Of those that put the same colours in the same columns, in the same
/// order, only the first is kept.
pub fn placements(field: &Field<Tsu>, pair: Pair) -> Vec<Placement> {
    let (mut kept, mut seen) = (Vec::new(), Vec::new());
    for at in (0..WIDTH).flat_map(|x| Rotation::ALL.map(|turn| Placement::new(x, turn))).flatten() {
        let on_empty = with_pair(&Field::EMPTY, pair, at);
        if with_pair(field, pair, at).is_some() && !seen.contains(&on_empty) {
            kept.push(at);
            seen.push(on_empty);
        }
    }
    kept
}
