//! What one link removes.

use super::Puyo;
use crate::model::Position;

/// The groups and the garbage that one link removes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pop {
    /// The groups, ordered by their first cells.
    pub groups: Vec<Group>,
    /// The garbage beside them, ordered by column and then row.
    pub garbage: Vec<Position>,
    /// The link's score, if the rules keep one.
    pub score: Option<u32>,
}

/// Four or more joined puyos of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub colour: Puyo,
    /// Their cells, ordered by column and then row. The length is the group's size.
    pub cells: Vec<Position>,
}
