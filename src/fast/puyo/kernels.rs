//! The rules as branch-free bitboard functions, which the proofs also run on symbolic bits.
//!
//! A field is three bit planes of cell numbers (0 is empty). A lane is a column, bottom at bit 0.

use crate::lanes::{Grid, Lanes};
use crate::model::puyo::{VISIBLE_ROWS, Variant};

const VISIBLE: u16 = (1 << VISIBLE_ROWS) - 1;

#[inline(always)]
fn occupied<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a | b | c
}

/// The visible garbage. Its number, 6, is the only one with both high bits.
#[inline(always)]
fn garbage<L: Lanes>([_, b, c]: [L; 3]) -> L {
    b & c & L::splat(VISIBLE)
}

/// The garbage and the hidden row, which only a Tsu field can have.
#[inline(always)]
pub fn beyond_boj<L: Lanes>(planes: [L; 3]) -> L {
    garbage(planes) | (occupied(planes) & !L::splat(VISIBLE))
}

/// A field's groups of four or more, as seeds that [`cells`](Self::cells) expands.
///
/// Call two neighbours of one colour *joined*. A group has four or more cells exactly when it has a
/// *seed*: a cell with three joins, or one of two joined cells with two each. Every cell of such a
/// group is a seed or is joined to one, so no flood fill is needed.
#[derive(Clone, Copy)]
pub struct Groups<G> {
    /// Empty exactly when nothing pops.
    pub seeds: G,
    /// The cells joined to the one below, and to the one on the right.
    joins: [G; 2],
}

impl<G: Grid> Groups<G> {
    /// Finds the seeds.
    #[inline(always)]
    pub fn of<R: Variant>(planes: [G; 3]) -> Self {
        let [a, b, c] = planes;
        let mut coloured = occupied(planes);
        if R::HAS_GARBAGE {
            coloured = coloured & G::splat(VISIBLE) & !garbage(planes);
        }
        let down = coloured & !((a ^ a << 1) | (b ^ b << 1) | (c ^ c << 1));
        let right = coloured & !((a ^ a.move_left()) | (b ^ b.move_left()) | (c ^ c.move_left()));
        let (up, left) = (down >> 1, right.move_right());

        let straight = (up & down) | (left & right);
        let bent = (up | down) & (left | right);
        let (two, three) = (straight | bent, straight & bent);
        let seeds = three | ends(down & two & two << 1, right & two & two.move_left());
        Self { seeds, joins: [down, right] }
    }

    /// The cells that pop.
    #[inline(always)]
    pub fn cells(self) -> G {
        let Self { seeds, joins: [down, right] } = self;
        ends(down & (seeds | seeds << 1), right & (seeds | seeds.move_left()))
    }
}

/// The cells at either end of these joins downwards and to the right.
#[inline(always)]
fn ends<G: Grid>(down: G, right: G) -> G {
    (down | down >> 1) | (right | right.move_right())
}

/// The cells that leave the field: `popped`, and the visible garbage beside them.
#[inline(always)]
pub fn with_garbage<R: Variant, G: Grid>(planes: [G; 3], popped: G) -> G {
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

/// The field after every puyo has fallen.
///
/// A puyo falls by the number of holes below it, applied one binary digit at a time, lowest first,
/// so puyos never collide (the parallel-suffix compress of *Hacker's Delight*, section 7-4).
#[inline(always)]
pub fn fall<R: Variant, L: Lanes>(planes: [L; 3]) -> [L; 3] {
    let holes = !occupied(planes);
    let by_one = odd_up_to(holes);
    let by_two = odd_up_to(holes & !by_one);
    lowered::<R, L>(planes, holes, by_one, by_two)
}

/// [`fall`] with more operations but shorter dependency chains, which is faster for one field.
#[inline(always)]
pub fn fall_alone<R: Variant, L: Lanes>(planes: [L; 3]) -> [L; 3] {
    let holes = !occupied(planes);
    // Count the holes modulo 4 over windows of 2, 4, 8 and 16 cells that end at each cell.
    let (mut by_one, mut by_two) = (holes ^ holes << 1, holes & holes << 1);
    for rows in [2, 4, 8] {
        by_two = by_two ^ (by_one & by_one << rows) ^ by_two << rows;
        by_one = by_one ^ by_one << rows;
    }
    lowered::<R, L>(planes, holes, by_one, by_two)
}

/// Finishes a fall, given the two low bits of the number of holes up to each cell.
#[inline(always)]
fn lowered<R: Variant, L: Lanes>([a, b, c]: [L; 3], holes: L, by_one: L, by_two: L) -> [L; 3] {
    // Mark the 4th, 8th and 12th holes. Negating sets every bit above the lowest mark except the
    // other marks, and no falling puyo ever occupies those.
    let fourth_holes = holes & !by_one & !by_two;
    let above_4 = L::splat(0) - fourth_holes;
    let later_holes = fourth_holes & !above_4;
    let above_8 = L::splat(0) - later_holes;
    let above_12 = L::splat(0) - (later_holes & !above_8);

    let regions = [by_one, by_two, above_4, above_8, above_12];
    [lower::<R, L>(a, regions), lower::<R, L>(b, regions), lower::<R, L>(c, regions)]
}

/// Moves each bit of one plane down by the total distance of the regions that it is in.
#[inline(always)]
fn lower<R: Variant, L: Lanes>(
    plane: L,
    [by_one, by_two, above_4, above_8, above_12]: [L; 5],
) -> L {
    // Subtracting half of a bit's value moves it down a row.
    let plane = plane - ((plane & by_one) >> 1);
    let plane = (plane & !by_two) | (plane & by_two) >> 2;
    let plane = (plane & !above_4) | (plane & (above_4 ^ above_8)) >> 4 | (plane & above_8) >> 8;
    // Only a puyo in the hidden row can have 12 holes below it.
    if R::HEIGHT > 12 { (plane & !(above_12 >> 8)) | (plane & above_12 >> 8) >> 4 } else { plane }
}

/// Prefix XOR: bit `y` is the parity of bits 0 to `y` of `marks`.
#[inline(always)]
fn odd_up_to<L: Lanes>(marks: L) -> L {
    let marks = marks ^ marks << 1;
    let marks = marks ^ marks << 2;
    let marks = marks ^ marks << 4;
    marks ^ marks << 8
}
