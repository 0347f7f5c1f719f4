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

mod contest;
mod field;
mod misreadings;
mod rules;
mod shrink;
mod text;
mod trace;
internal!(clean_text, fast, generate, link, reference, tsu_reference);

pub use field::{Field, Puyo};
pub use rules::{Boj, Chain, Rules, Tsu};
pub use trace::{Link, Trace};

/// The number of columns.
pub(crate) const WIDTH: usize = 6;
/// The number of rows in which puyos pop.
pub(crate) const VISIBLE_ROWS: usize = 12;
