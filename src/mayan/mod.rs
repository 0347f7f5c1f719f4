//! Mayan: which are the first n moves, in order, that clear a match-3 board?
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

mod board;
mod contest;
mod misreadings;
mod moves;
mod rules;
mod shrink;
mod text;
mod trace;

// Public only with the `internals` feature. A macro would hide these from rustfmt and cargo-mutants.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod deep_reference;
#[cfg(not(feature = "internals"))]
pub(crate) mod deep_reference;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod fast;
#[cfg(not(feature = "internals"))]
pub(crate) mod fast;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod generate;
#[cfg(not(feature = "internals"))]
pub(crate) mod generate;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod reference;
#[cfg(not(feature = "internals"))]
pub(crate) mod reference;

pub use board::{Board, Case};
pub use fast::Solver;
pub use moves::{Answer, Direction, Move};
pub use rules::Rules;
pub use trace::{Link, Trace, Turn};

/// The number of columns.
pub(crate) const WIDTH: usize = 5;
/// The number of rows.
pub(crate) const HEIGHT: usize = 7;
/// The highest colour number that the original's arrays hold.
pub(crate) const MAX_COLOUR: u8 = 99;
/// The highest n that the original's arrays hold.
pub(crate) const MAX_MOVES: u8 = 9;
