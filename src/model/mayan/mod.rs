//! Mayan's data types.

mod board;
mod moves;
mod rules;
mod trace;

pub use board::{Board, Case};
pub use moves::{Answer, Direction, Move};
pub use rules::Rules;
pub use trace::{Link, Trace, Turn};

/// The number of columns.
pub const WIDTH: usize = 5;
/// The number of rows.
pub const HEIGHT: usize = 7;
/// The highest colour number that the original's arrays hold.
pub const MAX_COLOUR: u8 = 99;
/// The highest n that the original's arrays hold.
pub const MAX_MOVES: u8 = 9;
