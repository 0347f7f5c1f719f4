//! Where a player can steer a pair. `spec/Chainfall/Steering.lean` proves the closed form.

use crate::model::game::{Placements, SPAWN_COLUMN};
use crate::model::puyo::{Field, Tsu, WIDTH};

const SPAWN: u32 = 1 << SPAWN_COLUMN;

/// The columns that are at least this high, with a bit for each.
#[inline(always)]
pub fn at_least(field: &Field<Tsu>, height: usize) -> u32 {
    let [a, b, c] = &field.planes;
    (0..WIDTH).map(|x| u32::from((a[x] | b[x] | c[x]) >> (height - 1) != 0) << x).sum()
}

/// The unbroken run of columns around the spawn that has none of the `walls`.
#[inline(always)]
fn run(walls: u32) -> u32 {
    let (left, right) = (walls & (SPAWN - 1), walls & !(SPAWN - 1) | 1 << WIDTH);
    let before_right_wall = (right - 1) & !right;
    before_right_wall & !(left | left >> 1)
}

/// The placements with the pivot in these columns, for each rotation.
#[inline(always)]
fn placements([up, right, down, left]: [u32; 4]) -> Placements {
    Placements(up | right << 6 | down << 11 | left >> 1 << 17)
}

/// The reachable placements on a field whose row 14 is empty.
#[inline]
pub fn closed_form(field: &Field<Tsu>) -> Placements {
    let (steps, high, full) = (at_least(field, 11), at_least(field, 12), at_least(field, 13));
    if high & SPAWN != 0 {
        return Placements::default();
    }
    // The pivot gets to row 13 by a floor kick on a column of 11, or by a quick turn between two walls.
    let low = run(high);
    let open = if low & steps != 0 || low == SPAWN { run(full) } else { low };
    placements([open, open & open >> 1, open & !high, open & open << 1])
}

/// The reachable placements when puyos are kept in row 14, for which no closed form is known.
/// It moves all states at once: bit `16 * x + y` of `pivots[r]` is a pair in rotation `r`.
pub fn search(field: &Field<Tsu>, row_14: u32) -> Placements {
    const ROWS_1_TO_13: u128 = 0x1FFF_1FFF_1FFF_1FFF_1FFF_1FFF;
    let [a, b, c] = &field.planes;
    let taken = |x: usize| a[x] | b[x] | c[x] | (row_14 as u16 >> x & 1) << 13;
    let free: u128 = (0..WIDTH).map(|x| u128::from(!taken(x) & 0x3FFF) << (16 * x)).sum();
    let toward =
        |cells: u128, side: usize| [cells << 1, cells << 16, cells >> 1, cells >> 16][side % 4];
    let has_room: [u128; 4] = std::array::from_fn(|side| toward(free, side + 2));
    let fits = has_room.map(|room| room & free & ROWS_1_TO_13);
    let squeezed = !has_room[1] & !has_room[3];

    let (mut pivots, mut before) = ([1 << (16 * SPAWN_COLUMN + 11) & fits[0], 0, 0, 0], [0; 4]);
    while pivots != before {
        before = pivots;
        for side in 0..4 {
            let (own, turning) = (pivots[side], pivots[(side + 1) % 4] | pivots[(side + 3) % 4]);
            let moved = own | own << 16 | own >> 16 | own >> 1;
            let kicked = if side == 0 { 0 } else { toward(turning & !has_room[side], side + 2) };
            let swapped =
                if side % 2 == 0 { toward(pivots[(side + 2) % 4] & squeezed, side + 2) } else { 0 };
            pivots[side] = (moved | turning | kicked | swapped) & fits[side];
        }
    }
    placements(
        pivots
            .map(|cells| (0..WIDTH).map(|x| u32::from((cells >> (16 * x)) as u16 != 0) << x).sum()),
    )
}
