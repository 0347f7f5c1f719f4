//! Boards for property tests and fuzzers.
//!
//! [`Field`](crate::puyo::Field) under both rule sets, and Mayan's
//! [`Board`](crate::mayan::Board), [`Case`](crate::mayan::Case) and
//! [`Move`](crate::mayan::Move), implement the `Arbitrary` trait of `proptest`,
//! `quickcheck` and `arbitrary`, each behind the feature of that name.
//!
//! Uniform boards have short chains and no solution, so most values are built
//! backwards from the empty board, or come from the
//! [families](crate::Puzzle::families). Some fields float, and some boards start
//! with a run. A case's n is kept low enough for the reference to answer in
//! milliseconds. Under `proptest` and `quickcheck`, a failing value shrinks to a
//! small valid one.
//!
//! Which value a seed gives may change between releases.
//!
//! ```
//! # #[cfg(feature = "proptest")] {
//! use chainfall::puyo::{Boj, Field};
//! use chainfall::{Engine, Puzzle};
//! use proptest::prelude::*;
//!
//! proptest!(|(field: Field)| {
//!     prop_assert_eq!(Boj.solve(&field, Engine::Fast), Boj.solve(&field, Engine::Reference));
//! });
//! # }
//! ```

#[cfg(feature = "arbitrary")]
mod for_arbitrary;
#[cfg(feature = "proptest")]
mod for_proptest;
#[cfg(feature = "quickcheck")]
mod for_quickcheck;
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
mod simpler;

#[cfg(feature = "proptest")]
pub use for_proptest::{Samples, Shrinker};

use crate::cases::sample::Sample;

/// Calls `implement!` with each type that is a [`Sample`].
macro_rules! for_each_sample {
    ($implement:ident) => {
        $implement!(crate::model::puyo::Field<crate::model::puyo::Boj>);
        $implement!(crate::model::puyo::Field<crate::model::puyo::Tsu>);
        $implement!(crate::model::mayan::Board);
        $implement!(crate::model::mayan::Case);
        $implement!(crate::model::mayan::Move);
    };
}
use for_each_sample;
