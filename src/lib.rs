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

/// Declares modules that only the `internals` feature makes public.
macro_rules! internal {
    ($($module:ident),*) => {$(
        #[cfg(feature = "internals")]
        #[doc(hidden)]
        pub mod $module;
        #[cfg(not(feature = "internals"))]
        pub(crate) mod $module;
    )*};
}

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod mayan;
pub mod puyo;
mod puzzle;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod strategies;
internal!(differential, family, fault, input, lanes, render, scene);

pub use differential::stress::Stress;
pub use family::Family;
pub use input::ParseError;
pub use puzzle::{BoardError, Engine, Position, Puzzle};
