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

// Without these features, parts of the crate's insides have no caller.
#![cfg_attr(not(all(feature = "cli", feature = "internals")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod mayan;
pub mod puyo;
mod puzzle;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod strategies;
mod threads;

// Public only with the `internals` feature. A macro would hide these from rustfmt and cargo-mutants.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod differential;
#[cfg(not(feature = "internals"))]
mod differential;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod family;
#[cfg(not(feature = "internals"))]
mod family;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod fault;
#[cfg(not(feature = "internals"))]
mod fault;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod input;
#[cfg(not(feature = "internals"))]
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod lanes;
#[cfg(not(feature = "internals"))]
mod lanes;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod render;
#[cfg(not(feature = "internals"))]
mod render;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod scene;
#[cfg(not(feature = "internals"))]
mod scene;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use differential::stress::Stress;
pub use family::Family;
pub use input::ParseError;
pub use puzzle::{BoardError, Engine, Position, Puzzle};
