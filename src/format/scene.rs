//! A trace of either puzzle as a series of frames: the renderers' only input.

use crate::model::Position;
use crate::words::Message;

/// The frames of one trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The puzzle and its rule set, such as `puyo, boj rules`.
    pub title: Message,
    /// The result, such as `3 links`.
    pub outcome: Message,
    /// How many of the top rows are hidden in the game.
    pub hidden_rows: usize,
    /// The steps in order; never empty. The last shows the final board.
    pub frames: Vec<Frame>,
}

/// A board, and what is about to happen on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Such as `link 2: 4 pop`.
    pub caption: Message,
    /// The cells, as `columns[x][y]`. All columns have the board's full height.
    pub columns: Vec<Vec<Option<Piece>>>,
    /// What happens next.
    pub event: Event,
    /// What that scores, if the rules keep a score.
    pub score: Option<Score>,
}

/// A link's score, and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The link's number, from 1.
    pub link: usize,
    /// The chain power, the colour bonus and the group bonus.
    pub bonuses: [u32; 3],
    /// The score of this link.
    pub points: u32,
    /// The score of the chain so far, this link included.
    pub total: u64,
}

/// What turns one frame into the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// These cells pop, and the rest fall.
    Pop(Vec<Position>),
    /// The block at `from` changes places with the cell `to`, and blocks fall.
    Swap {
        /// The block that the move names.
        from: Position,
        /// The cell beside it.
        to: Position,
    },
    /// Nothing happens. These cells differ from the frame that this one is compared with.
    Differ(Vec<Position>),
    /// Nothing happens. This is the last frame.
    End,
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A puyo, by its letter; `O` is garbage.
    Puyo(char),
    /// A Mayan block, by its colour number.
    Block(u8),
}
