//! Mayan: find the lexicographically first sequence of n moves that clears a match-3 board.
//!
//! A move swaps a block with the cell beside it. Then blocks fall, all runs of
//! three or more clear at once, and so on until the board is still. A solution
//! has exactly n moves, and nothing clears before the first.
//!
//! ```
//! use chainfall::mayan::{Case, Rules};
//! use chainfall::{Engine, Puzzle};
//!
//! let case: Case = "2  1 0  1 1 0  0  0  0".parse()?;
//! assert_eq!(Rules::Original.solve(&case, Engine::Fast).to_string(), "-1");
//! assert_eq!(Rules::Statement.solve(&case, Engine::Fast).to_string(), "0 0 1\n1 0 1");
//!
//! let trace = Rules::Statement.trace(&case, Engine::Fast);
//! assert_eq!(trace.answer().moves().unwrap().len(), 2);
//! assert!(trace.turns.unwrap()[1].after().is_empty());
//! # Ok::<(), chainfall::ParseError>(())
//! ```

use crate::fast::mayan::play;
pub use crate::fast::mayan::{Cancelled, Solver};
use crate::lanes::Backend;
pub use crate::model::mayan::{Answer, Board, Case, Direction, Link, Move, Rules, Trace, Turn};
use crate::model::{BoardError, BoardErrorKind, RuleSet};
use crate::words::say;

impl Trace {
    /// The answer that it plays, with no second search.
    pub fn answer(&self) -> Answer {
        Rules::answer_of(self)
    }
}

impl Rules {
    /// The moves that these rules allow on `board`, in the answer's order.
    pub fn legal_moves(self, board: &Board) -> Vec<Move> {
        play::legal_moves(board, self)
    }

    /// Plays one move and its cascade.
    ///
    /// ```
    /// use chainfall::mayan::{Board, Rules};
    ///
    /// let board = Board::from_columns([&[1][..], &[1], &[], &[1], &[]])?;
    /// let rules = Rules::Original;
    /// let mut moves = rules.legal_moves(&board).into_iter();
    /// let clearing = moves.find(|&next| rules.play(&board, next).unwrap().after().is_empty());
    /// assert_eq!(clearing.unwrap().to_string(), "3 0 -1");
    /// # Ok::<(), chainfall::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If it is not one of the [legal moves](Self::legal_moves).
    pub fn play(self, board: &Board, played: Move) -> Result<Turn, BoardError> {
        if self.legal_moves(board).contains(&played) {
            return Ok(play::play(board, played, Backend::current()));
        }
        let message = match (board.get(played.x(), played.y()), played.direction()) {
            (None, _) => say!("board-move-without-block", played),
            (_, Direction::Right) => say!("board-move-equal-colours", played),
            (_, Direction::Left) => say!("board-move-left-into-block", played),
        };
        Err(BoardErrorKind::IllegalMove.error(message))
    }
}
