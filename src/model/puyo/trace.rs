//! The record of a chain.

use super::{Boj, Field, Variant};
use crate::model::Position;

/// Every link of a chain. It displays as `--trace text` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace<R: Variant = Boj> {
    /// The field before anything pops.
    pub start: Field<R>,
    /// The links, in order.
    pub links: Vec<Link<R>>,
}

/// One pop and the fall after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link<R: Variant = Boj> {
    /// The cells that pop, garbage included, ordered by column and then row.
    pub popped: Vec<Position>,
    /// The field after the fall.
    pub after: Field<R>,
    /// This link's score, if the rules keep one.
    pub score: Option<u32>,
}
