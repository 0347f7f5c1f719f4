//! The rules as branch-free functions of bits. The proofs run these very
//! functions on symbolic bits.
//!
//! A board is one 64-bit lane for each colour, four to a vector, in `K` vectors.
//! Cell (x, y) is bit `8x + y`; the eighth bit of each byte stays zero, and
//! parts the columns. A swap is named by the bit of its left cell.

use crate::lanes::Words;

/// The bottom cell of each column.
const BOTTOM: u64 = 0x01_0101_0101;
/// Every cell.
pub const CELLS: u64 = 0x7F * BOTTOM;
/// Every swap.
pub const SWAPS: u64 = CELLS >> 8;

/// The cells that hold a block, in every lane.
#[inline(always)]
pub fn occupied<W: Words, const K: usize>(board: [W; K]) -> W {
    merged(board).union()
}

/// The OR of the vectors, lane by lane.
#[inline(always)]
pub fn merged<W: Words, const K: usize>(board: [W; K]) -> W {
    let mut all = board[0];
    for &colours in &board[1..] {
        all = all | colours;
    }
    all
}

/// The board with the cells of `swap` exchanged. Nothing falls.
#[inline(always)]
pub fn swapped<W: Words, const K: usize>(mut board: [W; K], swap: W) -> [W; K] {
    for colours in &mut board {
        let differs = (*colours ^ *colours >> 8) & swap;
        *colours = *colours ^ differs ^ differs << 8;
    }
    board
}

/// Each colour's cells that are in a run of three or more.
#[inline(always)]
pub fn matched<W: Words, const K: usize>(mut board: [W; K]) -> [W; K] {
    for colours in &mut board {
        let cells = *colours;
        let upright = cells & cells << 1 & cells >> 1;
        let level = cells & cells << 8 & cells >> 8;
        *colours = upright | upright << 1 | upright >> 1 | level | level << 8 | level >> 8;
    }
    board
}

/// The board less `cells`, which are some of each colour's own.
#[inline(always)]
pub fn without<W: Words, const K: usize>(mut board: [W; K], cells: [W; K]) -> [W; K] {
    for (colours, cells) in board.iter_mut().zip(cells) {
        *colours = *colours ^ cells;
    }
    board
}

/// The board after every block has fallen.
///
/// A block falls by the number of holes below it. That number is applied one
/// binary digit at a time, lowest first, and the blocks never collide on the
/// way. Unlike `pext`, this is quick on every CPU, and moves four colours at once.
#[inline(always)]
pub fn fall<W: Words, const K: usize>(mut board: [W; K]) -> [W; K] {
    let holes = occupied(board) ^ W::splat(CELLS);
    let by_one = holes ^ (holes << 1 & W::splat(0x7E * BOTTOM));
    let by_one = by_one ^ (by_one << 2 & W::splat(0x7C * BOTTOM));
    let by_one = by_one ^ (by_one << 4 & W::splat(0x70 * BOTTOM));

    // Each column has at most three even-numbered holes. Negating its byte sets
    // the bits above the lowest mark, less the other marks, where no falling
    // block ever stands.
    let top = W::splat(0x80 * BOTTOM);
    let even_holes = holes & !by_one;
    let above_2 = top - even_holes;
    let later_holes = even_holes & !above_2;
    let above_4 = top - later_holes;
    let above_6 = top - (later_holes & !above_4);

    for colours in &mut board {
        *colours = lower(*colours, by_one, 1);
        *colours = lower(*colours, above_2 ^ above_4 ^ above_6, 2);
        *colours = lower(*colours, above_4, 4);
    }
    board
}

/// Moves the bits of `cells` that are in `region` down by `rows`.
#[inline(always)]
fn lower<W: Words>(cells: W, region: W, rows: u32) -> W {
    (cells & !region) | (cells & region) >> rows
}

/// The swaps of two blocks of one colour, in that colour's lane.
#[inline(always)]
pub fn idle_swaps<W: Words>(cells: W) -> W {
    cells & cells >> 8
}

/// The swaps that put a block of a lane's colour into a run, if nothing falls.
/// Right for a board with no run, and a swap of two different colours.
#[inline(always)]
pub fn matching_swaps<W: Words>(cells: W) -> W {
    let (above, below, right) = (cells >> 1, cells << 1, cells >> 8);
    let upright = (above & (cells >> 2 | below)) | (below & cells << 2);
    let going_right = cells & (upright | (right & cells >> 16)) >> 8;
    let going_left = right & (upright | (cells << 8 & cells << 16));
    going_right | going_left
}
