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
//! assert!(trace.turns.unwrap()[1].after().is_empty());
//! # Ok::<(), chainfall::ParseError>(())
//! ```

pub use crate::fast::mayan::Solver;
pub use crate::model::mayan::{Answer, Board, Case, Direction, Link, Move, Rules, Trace, Turn};
