//! Boards for property tests and fuzzers.
//!
//! [`Field`](crate::puyo::Field) under both rule sets, and Mayan's
//! [`Board`](crate::mayan::Board), [`Case`](crate::mayan::Case) and
//! [`Move`](crate::mayan::Move), implement the `Arbitrary` trait of `proptest`,
//! `quickcheck` and `arbitrary`, each behind the feature of that name.
//!
//! Uniform boards have short chains and no solution, so most values are built
//! backwards from the empty board, or, except for a fuzzer, come from the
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
mod mayan;
mod puyo;

#[cfg(feature = "proptest")]
pub use for_proptest::{Samples, Shrinker};
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use mayan::{DeepCase, Planted};

use sample::{Choices, Sample};

mod sample {
    use std::fmt::Debug;

    use crate::Puzzle;
    use crate::family::Rng;

    /// What the three packages' traits are made from.
    pub trait Sample: Clone + Debug + 'static {
        /// The value that `choices` describe.
        fn draw(choices: &mut impl Choices) -> Self;

        /// Values that are strictly simpler, boldest first.
        fn simpler(&self) -> Vec<Self>;
    }

    /// A source of decisions: random, or a fuzzer's bytes.
    pub trait Choices {
        /// A number in `0..bound`.
        fn below(&mut self, bound: usize) -> usize;

        /// A generator for one step's trial and error, which would otherwise use
        /// up a fuzzer's bytes and shift all the later ones.
        fn trials(&mut self) -> Rng {
            Rng::new(self.below(1 << 16) as u64)
        }

        /// A case of one of the puzzle's families, if they suit this source.
        fn family_case<P: Puzzle>(&mut self, puzzle: P) -> Option<P::Case> {
            let mut families = puzzle.families();
            families.retain(|family| !family.costly);
            let family = &families[self.below(families.len())];
            Some(family.case(self.below(1 << 16) as u64, self.below(1 << 16) as u64))
        }
    }

    impl Choices for Rng {
        fn below(&mut self, bound: usize) -> usize {
            Rng::below(self, bound)
        }
    }
}

/// Calls `implement!` with each type that is a [`Sample`].
macro_rules! for_each_sample {
    ($implement:ident) => {
        $implement!(crate::puyo::Field<crate::puyo::Boj>);
        $implement!(crate::puyo::Field<crate::puyo::Tsu>);
        $implement!(crate::mayan::Board);
        $implement!(crate::mayan::Case);
        $implement!(crate::mayan::Move);
        $implement!(super::mayan::DeepCase);
        $implement!(super::mayan::Planted);
    };
}
use for_each_sample;

/// The columns less one column, one row, one colour or one cell.
fn thinned<T: Copy + Ord>(columns: &[Vec<T>]) -> Vec<Vec<Vec<T>>> {
    let without = |goes: &dyn Fn(usize, usize) -> bool| -> Vec<Vec<T>> {
        let kept = |x: usize| (0..columns[x].len()).filter(move |&y| !goes(x, y));
        (0..columns.len()).map(|x| kept(x).map(|y| columns[x][y]).collect()).collect()
    };
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let colours: std::collections::BTreeSet<T> = columns.iter().flatten().copied().collect();

    let mut all = Vec::new();
    all.extend((0..columns.len()).map(|column| without(&|x, _| x == column)));
    all.extend((0..height).map(|row| without(&|_, y| y == row)));
    all.extend(colours.into_iter().map(|colour| without(&|x, y| columns[x][y] == colour)));
    for (column, cells) in columns.iter().enumerate() {
        all.extend((0..cells.len()).rev().map(|row| without(&|x, y| (x, y) == (column, row))));
    }
    all.retain(|thinner| thinner != columns);
    all
}
