//! How a pair lands. `docs/rules.md` gives the rule for row 14.

use super::tsu::{Columns, EMPTY};

/// Drops the pivot in column `x`, its partner `turns` quarter turns clockwise from above it.
/// Returns whether the pivot fits. A partner in row 14 could never fall or pop, so it is deleted.
pub fn drop_pair(field: &mut Columns, [pivot, partner]: [char; 2], x: usize, turns: usize) -> bool {
    let partner_x = [x, x + 1, x, x.wrapping_sub(1)][turns];
    if turns == 2 {
        drop_puyo(field, partner, partner_x);
    }
    let fits = drop_puyo(field, pivot, x);
    if turns != 2 {
        drop_puyo(field, partner, partner_x);
    }
    fits
}

fn drop_puyo(field: &mut Columns, puyo: char, x: usize) -> bool {
    let free = field[x].iter_mut().find(|cell| **cell == EMPTY);
    free.map(|cell| *cell = puyo).is_some()
}
