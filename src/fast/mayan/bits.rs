//! The rules as branch-free bitboard functions, which the proofs also run on symbolic bits.
//!
//! A board is `K` vectors of four 64-bit lanes, one lane per colour. Cell (x, y) is bit `8x + y`;
//! each byte's top bit stays zero to separate the columns. A swap is the bit of its left cell.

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
        let vertical = cells & cells << 1 & cells >> 1;
        let horizontal = cells & cells << 8 & cells >> 8;
        let vertical_runs = vertical | vertical << 1 | vertical >> 1;
        *colours = vertical_runs | horizontal | horizontal << 8 | horizontal >> 8;
    }
    board
}

/// The board with `cells` removed. Each lane of `cells` must be a subset of the board's.
#[inline(always)]
pub fn without<W: Words, const K: usize>(mut board: [W; K], cells: [W; K]) -> [W; K] {
    for (colours, cells) in board.iter_mut().zip(cells) {
        *colours = *colours ^ cells;
    }
    board
}

/// The board after every block has fallen.
///
/// A block falls by the number of holes below it, applied one binary digit at a time, lowest first,
/// so blocks never collide. Unlike `pext`, this is fast on every CPU and vectorises.
#[inline(always)]
pub fn fall<W: Words, const K: usize>(mut board: [W; K]) -> [W; K] {
    let holes = occupied(board) ^ W::splat(CELLS);
    let by_one = holes ^ (holes << 1 & W::splat(0x7E * BOTTOM));
    let by_one = by_one ^ (by_one << 2 & W::splat(0x7C * BOTTOM));
    let by_one = by_one ^ (by_one << 4 & W::splat(0x70 * BOTTOM));

    // Mark a column's 2nd, 4th and 6th holes. Negating the byte sets every bit above the lowest
    // mark except the other marks, and no falling block ever occupies those.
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

/// The level swaps: those of two blocks, after which nothing falls.
#[inline(always)]
pub fn level_swaps<W: Words>(occupied: W) -> W {
    occupied & occupied >> 8
}

/// The board after `swap`, and after its first clear too if nothing has to fall before that.
/// `is_level` is all ones for one of the [`level_swaps`], or else zero.
#[inline(always)]
pub fn swapped_and_cleared<W: Words, const K: usize>(
    board: [W; K],
    swap: W,
    is_level: W,
) -> [W; K] {
    let board = swapped(board, swap);
    let mut runs = matched(board);
    for colours in &mut runs {
        *colours = *colours & is_level;
    }
    without(board, runs)
}

/// The idle swaps: those of two blocks of one colour, in that colour's lane.
#[inline(always)]
pub fn idle_swaps<W: Words>(cells: W) -> W {
    cells & cells >> 8
}

/// The swaps that complete a run of a lane's colour, ignoring falls. Valid only for a board with no
/// run and a swap of two different colours.
#[inline(always)]
pub fn matching_swaps<W: Words>(cells: W) -> W {
    let (above, below, right) = (cells >> 1, cells << 1, cells >> 8);
    let vertical = (above & (cells >> 2 | below)) | (below & cells << 2);
    let going_right = cells & (vertical | (right & cells >> 16)) >> 8;
    let going_left = right & (vertical | (cells << 8 & cells << 16));
    going_right | going_left
}
