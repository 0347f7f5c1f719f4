//! Puyo: how many links does the chain on a field have?
//!
//! All groups of four or more puyos of one colour pop at once, everything
//! falls, and that is one link. Nothing falls before the first pop.
//!
//! ```
//! use chainfall::puyo::{Boj, Field};
//! use chainfall::{Engine, Puzzle};
//!
//! let field: Field = ("......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.").parse()?;
//! assert_eq!(Boj.solve(&field, Engine::Fast), 3);
//!
//! let trace = Boj.trace(&field, Engine::Reference);
//! assert_eq!(trace.links[0].popped.len(), 4);
//! assert_eq!(trace.links[2].after, Field::EMPTY);
//! # Ok::<(), chainfall::ParseError>(())
//! ```

use super::Puzzle;
use crate::model::puyo::Variant;
pub use crate::model::puyo::{Boj, Chain, Field, Link, Puyo, Trace, Tsu};

/// A Puyo rule set: [`Boj`] or [`Tsu`].
pub trait Rules: Puzzle<Case = Field<Self>, Trace = Trace<Self>> + Variant {}

impl Rules for Boj {}
impl Rules for Tsu {}
