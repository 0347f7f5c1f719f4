//! Fast, cross-checked engines for two falling-block puzzles: [`puyo`] and [`mayan`].
//!
//! Each rule set implements [`Puzzle`], and answers with either [`Engine`].
//!
//! ```
//! use chainfall::{Engine, Puzzle, mayan};
//!
//! let case: mayan::Case = "1  1 1 0  1 0  0  0  0".parse()?;
//! let rules = mayan::Rules::Original;
//! assert_eq!(rules.solve(&case, Engine::Fast).to_string(), "-1");
//! assert_eq!(rules.trace(&case, Engine::Fast), rules.trace(&case, Engine::Reference));
//! # Ok::<(), chainfall::ParseError>(())
//! ```

mod api;
mod cases;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod fast;
mod format;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod judging;
mod lanes;
mod model;
mod oracle;
#[cfg(feature = "cli")]
mod program;
mod reference;
mod render;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod strategies;
#[cfg(any(feature = "cli", feature = "internals"))]
mod verify;
mod words;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use api::any_rules::AnyRules;
pub use api::report::{Failure, Report, StressError};
pub use api::runner::Runner;
pub use api::stress::Stress;
pub use api::tools::{read_batch, read_with_notes, shrink};
pub use api::{Engine, Puzzle, game, mayan, puyo};
pub use cases::family::Family;
pub use format::{ParseError, ParseErrorKind};
pub use judging::run::{Ending, Run};
pub use model::parts::Part;
pub use model::{BoardError, BoardErrorKind, Position};
#[cfg(feature = "languages")]
pub use words::Language;
