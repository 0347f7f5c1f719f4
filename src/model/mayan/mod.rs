//! Mayan's data types.

mod board;
mod moves;
mod rules;
mod trace;

pub use board::{Board, Case};
pub use moves::{Answer, Direction, Move};
pub use rules::Rules;
pub use trace::{Link, Trace, Turn};

use super::RuleSet;

/// The number of columns.
pub const WIDTH: usize = 5;
/// The number of rows.
pub const HEIGHT: usize = 7;
/// The highest colour number that the original's arrays hold.
pub const MAX_COLOUR: u8 = 99;
/// The highest n that the original's arrays hold.
pub const MAX_MOVES: u8 = 9;

impl RuleSet for Rules {
    type Case = Case;
    type Answer = Answer;
    type Trace = Trace;

    const PUZZLE: &'static str = "mayan";

    fn name(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::Statement => "statement",
        }
    }

    fn alternative(self) -> Option<Self> {
        Some(match self {
            Self::Original => Self::Statement,
            Self::Statement => Self::Original,
        })
    }

    fn answer_of(trace: &Trace) -> Answer {
        Answer(trace.turns.as_ref().map(|turns| turns.iter().map(|turn| turn.played).collect()))
    }
}
