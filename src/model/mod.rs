//! The data types: fields, pairs, boards, moves, traces and rule sets.

pub mod game;
pub mod mayan;
pub mod parts;
pub mod puyo;

use std::fmt::{self, Debug, Display};
use std::hash::Hash;

use crate::words::Message;

/// A puzzle under one rule set. Higher layers extend this trait with their own.
pub trait RuleSet: Copy + Debug + Eq + Send + Sync + 'static {
    /// One input.
    type Case: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static;
    /// One result.
    type Answer: Clone + Debug + Display + Eq + Send + Sync + 'static;
    /// The step-by-step record of a result.
    type Trace: Clone + Debug + Eq + Send + Sync + 'static;

    /// The puzzle's name.
    const PUZZLE: &'static str;

    /// The rule set's name.
    fn name(self) -> &'static str;

    /// The other rule set that a correct contest solution may follow.
    fn alternative(self) -> Option<Self> {
        None
    }

    /// The result that a trace ends in.
    fn answer_of(trace: &Self::Trace) -> Self::Answer;
}

/// A cell's coordinates: `x` from the left and `y` from the bottom, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

/// Why a board cannot be built or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    kind: BoardErrorKind,
    message: String,
}

/// What a [`BoardError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// Garbage, under rules that have none.
    NeedsTsu,
    /// A colour, a cell or a number of moves is out of range.
    OutOfRange,
    /// A column has no room for its pieces.
    ColumnFull,
    /// The rule set does not allow this move on this board.
    IllegalMove,
}

impl BoardErrorKind {
    #[cold]
    pub(crate) fn error(self, message: Message) -> BoardError {
        BoardError { kind: self, message: message.to_string() }
    }
}

impl BoardError {
    /// What it is about. Unlike the message, this is safe to match on.
    pub fn kind(&self) -> BoardErrorKind {
        self.kind
    }
}

impl Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for BoardError {}

/// A count with its noun, such as `1 link` or `3 links`.
#[cfg(feature = "cli")]
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
