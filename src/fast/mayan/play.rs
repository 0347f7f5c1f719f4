//! One move and its cascade: the loop around the kernels.

use super::bits;
use super::palette::{MOST_LANES, Palette, positions};
use crate::lanes::{Backend, Cpu, Task, Words, WordsRegister};
use crate::model::mayan::{Board, Direction, Link, Move, Rules, Turn};

/// Plays `swap` and its cascade. After each fall, `record` gets the board and the cells to clear.
#[inline(always)]
pub(super) fn cascade<W: WordsRegister, const K: usize>(
    board: [W; K],
    swap: u64,
    mut record: impl FnMut([W; K], W),
) -> [W; K] {
    let mut board = bits::swapped(board, W::splat(swap));
    loop {
        board = bits::fall(board);
        let matched = bits::matched(board);
        let clearing = bits::merged(matched);
        record(board, clearing);
        if clearing.is_zero() {
            return board;
        }
        board = bits::without(board, matched);
    }
}

/// Loads the first `4 * K` lanes into registers.
#[inline(always)]
pub(super) fn load<W: WordsRegister, const K: usize>(lanes: &[u64]) -> [W; K] {
    let mut board = [W::splat(0); K];
    for (colours, &four) in board.iter_mut().zip(lanes.as_chunks().0) {
        *colours = W::from_array(four);
    }
    board
}

/// The moves that `rules` allow on `board`, in the answer's order.
pub fn legal_moves(board: &Board, rules: Rules) -> Vec<Move> {
    let lanes = Palette::of(board).lanes;
    let occupied = bits::merged(lanes);
    let (mut right, mut left) = (occupied & bits::SWAPS, occupied & bits::SWAPS << 8);
    if !rules.allows_every_swap() {
        right &= !bits::merged(lanes.map(bits::idle_swaps));
        left &= !(occupied << 8);
    }
    let mut moves = Vec::new();
    for (cells, direction) in [(right, Direction::Right), (left, Direction::Left)] {
        moves.extend(positions(cells).map(|at| Move { x: at.x, y: at.y, direction }));
    }
    moves.sort_unstable();
    moves
}

/// Plays and traces one move, even one that the rule set would skip.
pub fn play(board: &Board, played: Move, backend: Backend) -> Turn {
    backend.run(Play { palette: &Palette::of(board), played })
}

struct Play<'a> {
    palette: &'a Palette,
    played: Move,
}

impl Task for Play<'_> {
    type Output = Turn;

    #[inline(always)]
    fn run<C: Cpu>(self) -> Turn {
        // Use the search's sizes, so that testing single moves also tests the search's code.
        match self.palette.len {
            0..=4 => self.turn::<C::Words, 1>(),
            5..=8 => self.turn::<C::Words, 2>(),
            9..=12 => self.turn::<C::Words, 3>(),
            _ => self.turn::<C::Words, { MOST_LANES / 4 }>(),
        }
    }
}

impl Play<'_> {
    #[inline(always)]
    fn turn<W: WordsRegister, const K: usize>(self) -> Turn {
        let Self { palette, played } = self;
        let mut turn = Turn { played, landed: Board::EMPTY, links: Vec::new() };
        let mut cleared = 0;
        let swap = 1 << (8 * played.x.min(played.target_x()) + played.y);
        cascade(load::<W, K>(&palette.lanes), swap, |board, clearing| {
            let board = palette.board(board.map(W::to_array).as_flattened());
            if cleared == 0 {
                turn.landed = board;
            } else {
                turn.links.push(Link { popped: positions(cleared).collect(), after: board });
            }
            cleared = Words::union(clearing).to_array()[0];
        });
        turn
    }
}
