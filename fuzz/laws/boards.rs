//! Mayan cases of more moves than the literal port can afford.

use chainfall::internals::{Choices, Planted, mayan_oracle, planted};
use chainfall::mayan::{Board, Case, Rules};

/// The moves that the memo oracle may play on one case.
pub const MEMO_BUDGET: u64 = 50_000;

/// A board of any size, with up to six moves that clear it.
pub fn large_planted(choices: &mut impl Choices) -> Planted {
    planted(choices, 6, Board::WIDTH * Board::HEIGHT)
}

/// A case of up to nine moves on a small board, which is often not solvable.
pub fn deep_case(choices: &mut impl Choices) -> Case {
    let Planted { mut board, solution } = planted(choices, 9, 10);
    for _ in 0..choices.below(4) {
        let moves: Vec<_> = mayan_oracle::moves(&board, Rules::Original).collect();
        if !moves.is_empty() {
            board = mayan_oracle::after(&board, moves[choices.below(moves.len())]);
        }
    }
    let moves = (solution.len() + choices.below(6)).saturating_sub(2).min(9);
    Case::new(moves, board).expect("nine moves at most")
}
