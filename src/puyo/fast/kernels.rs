//! The rules as branch-free functions of bits. The proofs run these very
//! functions on symbolic bits.
//!
//! A field is three planes: together they hold each cell's number, 0 for an
//! empty one. A lane is a column, with the bottom cell at bit 0.

use crate::lanes::{Grid, Lanes};
use crate::puyo::{Rules, VISIBLE_ROWS};

const VISIBLE: u16 = (1 << VISIBLE_ROWS) - 1;

/// The cells that hold a puyo.
#[inline(always)]
fn occupied<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a | b | c
}

/// The visible garbage. Its number, 6, is the only one with both high bits.
#[inline(always)]
fn garbage<L: Lanes>([_, b, c]: [L; 3]) -> L {
    b & c & L::splat(VISIBLE)
}

/// The cells in groups of four or more.
///
/// Call two neighbours of one colour joined. A group has four cells or more
/// exactly when it has a seed: a cell with three joins, or one of two joined
/// cells that have two each. And in such a group, every cell is a seed or is
/// joined to one, so growing the seeds once covers it.
#[inline(always)]
pub fn pop_mask<R: Rules, G: Grid>(planes: [G; 3]) -> G {
    let [a, b, c] = planes;
    let (coloured, has_above) = if R::HAS_GARBAGE {
        let coloured = occupied(planes) & G::splat(VISIBLE) & !garbage(planes);
        (coloured, coloured & G::splat(VISIBLE >> 1))
    } else {
        (occupied(planes), occupied(planes))
    };
    let up = has_above & !((a ^ a >> 1) | (b ^ b >> 1) | (c ^ c >> 1));
    let right = coloured & !((a ^ a.move_left()) | (b ^ b.move_left()) | (c ^ c.move_left()));
    let (down, left) = (up << 1, right.move_right());

    let (both_upright, either_upright) = (up & down, up | down);
    let (both_level, either_level) = (left & right, left | right);
    let three = (both_upright & either_level) | (both_level & either_upright);
    let two = both_upright | both_level | (either_upright & either_level);

    let seeds = three | (two & grown(two, up, right));
    seeds | grown(seeds, up, right)
}

/// The cells joined to one of `cells`, given the joins up and to the right.
#[inline(always)]
fn grown<G: Grid>(cells: G, up: G, right: G) -> G {
    (cells >> 1 & up)
        | (cells & up) << 1
        | (cells.move_left() & right)
        | (cells & right).move_right()
}

/// The cells that leave the field: `popped`, and the visible garbage beside them.
#[inline(always)]
pub fn with_garbage<R: Rules, G: Grid>(planes: [G; 3], popped: G) -> G {
    if !R::HAS_GARBAGE {
        return popped;
    }
    popped
        | (garbage(planes) & (popped << 1 | popped >> 1 | popped.move_left() | popped.move_right()))
}

/// The field with `cells` emptied.
#[inline(always)]
pub fn without<L: Lanes>([a, b, c]: [L; 3], cells: L) -> [L; 3] {
    [a & !cells, b & !cells, c & !cells]
}

/// The field after every puyo has fallen, for columns of up to 13 cells.
///
/// A puyo falls by the number of holes below it. That number is applied one
/// binary digit at a time, lowest first, and the puyos never collide on the way
/// (the parallel-suffix compress of *Hacker's Delight*, section 7-4).
#[inline(always)]
pub fn fall<L: Lanes>(mut planes: [L; 3]) -> [L; 3] {
    let holes = !occupied(planes);
    let by_one = odd_up_to(holes);
    let second_holes = holes & !by_one;
    let by_two = odd_up_to(second_holes);

    // At most three marks are left that matter. Negating sets the bits above the
    // lowest mark, less the other marks, where no falling puyo ever stands.
    let fourth_holes = second_holes & !by_two;
    let above_4 = L::splat(0) - fourth_holes;
    let later_holes = fourth_holes & !above_4;
    let above_8 = L::splat(0) - later_holes;
    let above_12 = L::splat(0) - (later_holes & !above_8);

    for plane in &mut planes {
        *plane = lower(*plane, by_one, 1);
        *plane = lower(*plane, by_two, 2);
        *plane = lower(*plane, above_4 ^ above_8 ^ above_12, 4);
        *plane = lower(*plane, above_8, 8);
    }
    planes
}

/// Moves the bits of `plane` that are in `region` down by `rows`.
#[inline(always)]
fn lower<L: Lanes>(plane: L, region: L, rows: u32) -> L {
    (plane & !region) | (plane & region) >> rows
}

/// Bit `y` is set if an odd number of the bits of `marks` up to `y` are.
#[inline(always)]
fn odd_up_to<L: Lanes>(marks: L) -> L {
    let marks = marks ^ marks << 1;
    let marks = marks ^ marks << 2;
    let marks = marks ^ marks << 4;
    marks ^ marks << 8
}
