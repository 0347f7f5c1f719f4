//! How pairs and garbage land. `docs/rules.md` gives the rule for row 14.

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

/// Drops `counts[x]` garbage puyos in column `x`. Those that do not fit are deleted.
pub fn drop_garbage(field: &mut Columns, counts: [usize; 6]) {
    for (x, count) in counts.into_iter().enumerate() {
        for _ in 0..count {
            if !drop_puyo(field, super::tsu::GARBAGE, x) {
                break;
            }
        }
    }
}

/// A puyo comes down from above until the next cell is filled. Returns whether it is in the field.
fn drop_puyo(field: &mut Columns, puyo: char, x: usize) -> bool {
    let free = field[x].iter_mut().rev().take_while(|cell| **cell == EMPTY).last();
    free.map(|cell| *cell = puyo).is_some()
}
