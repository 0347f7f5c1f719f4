//! The record of a solution.

use super::{Board, Case, Move, Rules};
use crate::model::Position;

/// Every move of the first solution. It displays as `--trace text` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The rule set.
    pub rules: Rules,
    /// The board and n.
    pub case: Case,
    /// The solution, if there is one.
    pub turns: Option<Vec<Turn>>,
}

/// One move and all that it sets off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The move.
    pub played: Move,
    /// The board after the swap and its fall, before anything clears.
    pub landed: Board,
    /// The clears, in order.
    pub links: Vec<Link>,
}

/// One clear and the fall after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cells that clear, ordered by column and then row.
    pub popped: Vec<Position>,
    /// The board after the fall.
    pub after: Board,
}

impl Turn {
    /// The board after the whole cascade.
    pub fn after(&self) -> &Board {
        self.links.last().map_or(&self.landed, |link| &link.after)
    }
}
