//! The last two moves, where a search spends most of its time.
//!
//! A cascade is a long dependency chain that ends in an unpredictable branch. Queueing many and
//! advancing them in turn hides both costs.

use super::bits;
use super::moves::{self, Swaps};
use super::palette::Singles;
use crate::lanes::WordsRegister;
use crate::model::mayan::Move;

/// Every swap's bit index is below this.
const SWAP_BITS: usize = 32;
const QUEUE_CAPACITY: usize = 3 * SWAP_BITS;
/// With more cascades in the queue, another board's might not fit.
pub(super) const MOST_QUEUED: usize = QUEUE_CAPACITY - SWAP_BITS;

/// Scratch space, set up once per search.
pub(super) struct Endgame<W, const K: usize> {
    queue: Cascades<W, K>,
    /// The board after each first swap, by the swap's bit.
    children: [[W; K]; SWAP_BITS],
    most_queued: usize,
}

impl<W: WordsRegister, const K: usize> Endgame<W, K> {
    #[inline(always)]
    pub(super) fn new(most_queued: usize) -> Self {
        let empty = [W::splat(0); K];
        let queue = Cascades { boards: [empty; _], labels: [0; _], len: 0 };
        Self { queue, children: [empty; _], most_queued }
    }

    /// The first of `swaps` that empties `board`.
    #[inline(always)]
    pub(super) fn last_move(&mut self, board: [W; K], swaps: u64) -> Option<Move> {
        let occupied = moves::occupied(board);
        self.queue.push(board, occupied, swaps, 0);
        let emptying = self.queue.labels_that_empty();
        (emptying != 0).then(|| moves::first_move(emptying, occupied))
    }

    /// The first pair of moves that empties `board`. Only `promising` swaps can start it.
    #[inline(always)]
    pub(super) fn last_two_moves(
        &mut self,
        board: [W; K],
        occupied: u64,
        swaps: Swaps,
        promising: u64,
    ) -> Option<[Move; 2]> {
        let Self { queue, children, most_queued } = self;
        for swap in Singles(promising & swaps.quiet) {
            children[index(swap)] = bits::swapped(board, W::splat(swap));
        }
        queue.push(board, occupied, promising & !swaps.quiet, 0);
        queue.play(
            #[inline(always)]
            |swap, fallen| children[index(swap)] = fallen,
        );

        let mut seconds = [(0, 0); SWAP_BITS];
        for swap in Singles(promising) {
            let child = children[index(swap)];
            let covered = swaps.covered(promising, swap);
            let occupied = moves::occupied(child);
            seconds[index(swap)] = (occupied, moves::last_swaps(child, occupied) & !covered);
        }

        let mut solving = 0;
        for swap in Singles(promising) {
            if queue.len > *most_queued {
                solving |= queue.labels_that_empty();
            }
            let (occupied, seconds) = seconds[index(swap)];
            queue.push(children[index(swap)], occupied, seconds, swap << SWAP_BITS);
        }
        solving = (solving | queue.labels_that_empty()) >> SWAP_BITS;
        if solving == 0 {
            return None;
        }
        let first = index(moves::first_in_order(solving, occupied));
        let child = children[first];
        Some([moves::first_move(solving, occupied), self.last_move(child, seconds[first].1)?])
    }

    /// The board after `swap`, which was a promising first move in the last call.
    #[inline(always)]
    pub(super) fn child(&self, swap: u64) -> [W; K] {
        self.children[index(swap)]
    }
}

#[inline(always)]
fn index(swap: u64) -> usize {
    swap.trailing_zeros() as usize % SWAP_BITS
}

/// Boards in the middle of a cascade, each with a label.
struct Cascades<W, const K: usize> {
    boards: [[W; K]; QUEUE_CAPACITY],
    labels: [u64; QUEUE_CAPACITY],
    len: usize,
}

impl<W: WordsRegister, const K: usize> Cascades<W, K> {
    /// Queues `board` after each of `swaps`, labelled `label + swap`.
    #[inline(always)]
    fn push(&mut self, board: [W; K], occupied: u64, swaps: u64, label: u64) {
        let mut len = self.len;
        for swap in Singles(swaps) {
            let is_level = W::splat(if swap & bits::level_swaps(occupied) != 0 { !0 } else { 0 });
            let begun = bits::swapped_and_cleared(board, W::splat(swap), is_level);
            (self.boards[len], self.labels[len]) = (begun, label + swap);
            len += 1;
        }
        self.len = len;
    }

    /// Plays every cascade to its end, passing `record` the label and the board after each fall.
    #[inline(always)]
    fn play(&mut self, mut record: impl FnMut(u64, [W; K])) {
        let mut len = std::mem::take(&mut self.len);
        while len > 0 {
            for i in 0..std::mem::take(&mut len) {
                let (board, label) = (bits::fall(self.boards[i]), self.labels[i]);
                let matched = bits::matched(board);
                record(label, board);
                (self.boards[len], self.labels[len]) = (bits::without(board, matched), label);
                len += usize::from(!bits::merged(matched).is_zero());
            }
        }
    }

    /// Plays every cascade, and gives the OR of the labels of those that empty their board.
    #[inline(always)]
    fn labels_that_empty(&mut self) -> u64 {
        let mut labels = 0;
        self.play(
            #[inline(always)]
            |label, board| labels |= if bits::merged(board).is_zero() { label } else { 0 },
        );
        labels
    }
}
