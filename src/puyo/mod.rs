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

// Public only with the `internals` feature. A macro would hide these from rustfmt and cargo-mutants.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod clean_text;
#[cfg(not(feature = "internals"))]
pub(crate) mod clean_text;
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
pub mod link;
#[cfg(not(feature = "internals"))]
pub(crate) mod link;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod reference;
#[cfg(not(feature = "internals"))]
pub(crate) mod reference;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod tsu_reference;
#[cfg(not(feature = "internals"))]
pub(crate) mod tsu_reference;

pub use field::{Field, Puyo};
pub use rules::{Boj, Chain, Rules, Tsu};
pub use trace::{Link, Trace};

/// The number of columns.
pub(crate) const WIDTH: usize = 6;
/// The number of rows in which puyos pop.
pub(crate) const VISIBLE_ROWS: usize = 12;
