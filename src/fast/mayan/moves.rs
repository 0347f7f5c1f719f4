//! Which swaps of a board are worth trying, and in what order.
//!
//! The filters are kernels, like those in [`bits`]. They hold the board in vectors `W`, and sets of
//! swaps in single words `S`, which are `u64` in the search and symbolic in the proofs.

use super::bits::{self, SWAPS};
use super::bound::{self, FREE_VECTOR, Level, last_steps};
use super::palette::Singles;
use crate::lanes::{Words, WordsRegister};
use crate::model::mayan::{Direction, Move, Rules};

/// The colour in lane `i` has the number `FIRST_COLOUR + i`; an empty cell has 0.
const FIRST_COLOUR: usize = 4;

/// Each colour's count vector, by its number.
pub struct Counts<const K: usize>([u16; 16]);

impl<const K: usize> Counts<K> {
    /// Counts the blocks of `board`.
    #[inline(always)]
    pub fn of<W: WordsRegister>(board: [W; K]) -> Self {
        let mut vectors = [FREE_VECTOR; 16];
        for (k, colours) in board.iter().enumerate() {
            for (lane, vector) in colours.octal_counts().into_iter().enumerate() {
                vectors[FIRST_COLOUR + 4 * k + lane] = vector as u16;
            }
        }
        Self(vectors)
    }

    #[inline(always)]
    fn in_use(&self) -> &[u16] {
        &self.0[FIRST_COLOUR..][..4 * K]
    }

    /// The swaps across a boundary that the lower bound allows with `left` moves to go.
    #[inline(always)]
    pub fn planned_swaps<W: WordsRegister>(&self, left: usize) -> u64 {
        let level = Level::of(left);
        level.swaps_of(level.slack::<W>(self.in_use()).top_bits())
    }

    /// Prunes `swaps` (none idle) to those after which the lower bound allows `left` more moves.
    ///
    /// Using the counts before any clear is sound, since undoing a clear never raises a cost.
    #[inline(always)]
    pub fn promising<W: WordsRegister>(
        &self,
        planes: ColourPlanes,
        swaps: u64,
        left: usize,
    ) -> u64 {
        let level = Level::of(left);
        let slack: W = level.slack(self.in_use());
        let mut rows = [level.row(FREE_VECTOR); 16];
        for (row, &vector) in rows[FIRST_COLOUR..].iter_mut().zip(self.in_use()) {
            *row = level.row(vector);
        }
        let mut promising = 0;
        for swap in Singles(swaps) {
            let bit = swap.trailing_zeros();
            let [going_right, going_left] = planes.colours_at(bit);
            let step = bound::step(bit / 8);
            let before = bound::load::<W>(rows[going_right]) + bound::load(rows[going_left]);
            let after = level.costs::<W>(self.0[going_right] + step)
                + level.costs(self.0[going_left] - step);
            promising |= u64::from((slack + before - after).top_bits() != 0) << bit;
        }
        promising
    }
}

/// The swaps that could empty a board with no run: they clear something or drop a block, and leave
/// every count vector clearable. It is [`Counts::promising`] with `left` = 0, for all swaps at
/// once.
#[inline(always)]
pub fn last_swaps<W: WordsRegister, const K: usize>(board: [W; K], occupied: u64) -> u64 {
    let mut steps = board;
    for steps in &mut steps {
        let [a, b, c, d] = steps.octal_counts();
        *steps = W::from_array([last_steps(a), last_steps(b), last_steps(c), last_steps(d)]);
    }
    last_swaps_within(board, steps, occupied, first_lane)
}

/// The kernel of [`last_swaps`]. Each lane of `steps` is its colour's [`last_steps`].
#[inline(always)]
pub fn last_swaps_within<W: Words, S: Words, const K: usize>(
    board: [W; K],
    steps: [W; K],
    occupied: S,
    first_lane: impl Fn(W) -> S,
) -> S {
    let (mut hopeless, mut matching) = (W::splat(0), W::splat(0));
    for k in 0..K {
        let (cells, steps) = (board[k], steps[k]);
        let (going_right, going_left) = (cells, cells >> 8);
        let needs_step = W::splat(0) - (steps >> 63);
        let wrong_step = (going_right & !steps) | (going_left & !(steps >> 32));
        let missed_step = needs_step & !(going_right | going_left);
        hopeless = hopeless | wrong_step | missed_step | bits::idle_swaps(cells);
        matching = matching | bits::matching_swaps(cells);
    }
    let [hopeless, matching] = swaps_in_any_lane(hopeless, matching, first_lane);
    (matching | (occupied ^ occupied >> 8)) & !hopeless & S::splat(SWAPS)
}

/// ORs the lanes of `first`, and of `second`. A swap mask fits in half a lane, so one union does
/// both.
#[inline(always)]
fn swaps_in_any_lane<W: Words, S: Words>(
    first: W,
    second: W,
    first_lane: impl Fn(W) -> S,
) -> [S; 2] {
    let both = first_lane((first << 32 | (second & W::splat(SWAPS))).union());
    [both >> 32, both & S::splat(SWAPS)]
}

/// A board of up to 12 colours as four words: word `i` has bit `i` of each cell's colour number.
#[derive(Clone, Copy)]
pub struct ColourPlanes<S = u64>(pub [S; 4]);

impl<S: Words> ColourPlanes<S> {
    /// The kernel of [`ColourPlanes::of`].
    #[inline(always)]
    pub fn from_lanes<W: Words, const K: usize>(
        board: [W; K],
        lanes: impl Fn(W) -> [S; 4],
    ) -> Self {
        let [a, b, c, d] = lanes(bits::merged(board));
        let occupied = a | b | c | d;
        let [third, fourth] = match board[..] {
            [_] => [occupied, S::splat(0)],
            [first, _] => [lanes(first.union())[0], occupied ^ lanes(first.union())[0]],
            _ => [occupied ^ lanes(board[1].union())[0], occupied ^ lanes(board[0].union())[0]],
        };
        Self([b | d, c | d, third, fourth])
    }

    /// The cells that hold a block.
    #[inline(always)]
    pub fn occupied(self) -> S {
        self.0[2] | self.0[3]
    }
}

impl ColourPlanes {
    /// Converts `board` from one lane per colour.
    #[inline(always)]
    pub fn of<W: WordsRegister, const K: usize>(board: [W; K]) -> Self {
        Self::from_lanes(board, W::to_array)
    }

    /// The colour numbers of the cell at `bit`, and of the one to its right.
    #[inline(always)]
    fn colours_at(self, bit: u32) -> [usize; 2] {
        let mut both = 0;
        for (i, plane) in self.0.into_iter().enumerate() {
            both += (plane >> bit & 0x101) << i;
        }
        [both as usize % 16, (both >> 8) as usize]
    }
}

/// A board's swaps, by kind.
#[derive(Clone, Copy, Debug)]
pub struct Swaps<S = u64> {
    /// Swaps of two cells with different contents.
    pub real: S,
    /// The first swap of equal colours, if the rules allow it. Later ones reach the same board.
    pub pass: S,
    /// Swaps of two blocks that clear nothing, assuming the board has no run.
    pub quiet: S,
}

impl Swaps {
    /// Classifies the swaps of `board`.
    #[inline(always)]
    pub fn of<W: WordsRegister, const K: usize>(
        board: [W; K],
        occupied: u64,
        rules: Rules,
    ) -> Self {
        Self::classify(board, occupied, if rules.allows_every_swap() { !0 } else { 0 }, first_lane)
    }
}

impl<S: Words> Swaps<S> {
    /// The kernel of [`Swaps::of`]. `may_pass` is all ones if equal colours may swap, or else zero.
    #[inline(always)]
    pub fn classify<W: Words, const K: usize>(
        board: [W; K],
        occupied: S,
        may_pass: S,
        first_lane: impl Fn(W) -> S,
    ) -> Self {
        let (mut idle, mut matching) = (W::splat(0), W::splat(0));
        for colours in board {
            idle = idle | bits::idle_swaps(colours);
            matching = matching | bits::matching_swaps(colours);
        }
        let [idle, matching] = swaps_in_any_lane(idle, matching, first_lane);
        Self {
            real: (occupied | occupied >> 8) & S::splat(SWAPS) & !idle,
            pass: idle & negated(idle) & may_pass,
            quiet: bits::level_swaps(occupied) & !matching,
        }
    }

    /// The swaps that commute with `swap`: both are quiet, and they share no cell.
    #[inline(always)]
    pub fn commuting_with(self, swap: S) -> S {
        // Negating a swap sets bits 31 to 62, which the shift makes a mask of every swap.
        let if_quiet = negated(swap & self.quiet) >> 31;
        self.quiet & apart_from(swap) & if_quiet
    }

    /// The swaps known to fail after `swap`: those that commute with it and have `failed` before it.
    #[inline(always)]
    pub fn inherited(self, failed: S, swap: S) -> S {
        failed & self.commuting_with(swap)
    }

    /// With two moves left, the second swaps that need not follow `swap`. They commute with it,
    /// and either fail as a first swap or come earlier, so that the reverse order is tried first.
    /// Quiet swaps all move right, so they sort as their bits do.
    #[inline(always)]
    pub fn covered(self, promising: S, swap: S) -> S {
        let earlier = promising & (swap - S::splat(1));
        self.inherited(((self.real | self.pass) - promising) | earlier, swap)
    }
}

/// The two's complement of `swaps` in all but the top bit, which keeps it from overflowing.
#[inline(always)]
fn negated<S: Words>(swaps: S) -> S {
    S::splat(1 << 63) - swaps
}

/// The swap whose move comes first in the answer's order. `swaps` must not be empty.
///
/// A swap counts as its left block moving right or, if that cell is empty, its right block moving
/// left. Moving left onto a block only repeats that block's earlier move to the right.
#[inline(always)]
pub fn first_in_order(swaps: u64, occupied: u64) -> u64 {
    let right = (swaps & occupied).trailing_zeros();
    let left = (swaps & !occupied).trailing_zeros();
    1 << if right <= left + 8 { right } else { left }
}

/// The move that makes `swap`.
pub fn move_of(swap: u64, occupied: u64) -> Move {
    let bit = swap.trailing_zeros() as usize;
    let (x, y) = (bit / 8, bit % 8);
    if swap & occupied != 0 {
        Move { x, y, direction: Direction::Right }
    } else {
        Move { x: x + 1, y, direction: Direction::Left }
    }
}

/// The first move in the answer's order. `swaps` must not be empty.
pub fn first_move(swaps: u64, occupied: u64) -> Move {
    move_of(first_in_order(swaps, occupied), occupied)
}

/// The swaps that share no cell with `swap`.
#[inline(always)]
fn apart_from<S: Words>(swap: S) -> S {
    !(swap | swap << 8 | swap >> 8)
}

#[inline(always)]
pub(super) fn occupied<W: WordsRegister, const K: usize>(board: [W; K]) -> u64 {
    first_lane(bits::occupied(board))
}

#[inline(always)]
fn first_lane<W: WordsRegister>(words: W) -> u64 {
    words.to_array()[0]
}
