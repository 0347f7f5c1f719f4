//! Case generators, shrinkers, and models of known wrong solutions.
//!
//! Nothing here calls a fast engine, so a fault in one cannot hide the cases that show it.

pub mod family;
mod game;
pub mod mayan;
pub mod puyo;
mod rng;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod sample;
pub mod shard;
pub mod shrink;

pub use rng::Rng;

use self::family::Family;
use self::shrink::{Reach, Weight};
use crate::model::parts::Parts;
use crate::oracle::Oracle;

/// A rule set whose cases can be generated and shrunk.
pub trait Cases: Oracle {
    /// The most colours that the contest allows.
    const USUAL_COLOURS: usize;
    /// The most colours that a case can have.
    const MOST_COLOURS: usize;

    /// The generator families, those that find the most faults first.
    fn all_families(self) -> Vec<Family<Self::Case>>;

    /// The stored extreme cases of every family, in the colours that `seed` chooses.
    #[cfg(feature = "internals")]
    fn extremes(self, seed: u64) -> Vec<Self::Case> {
        let stored =
            |family: Family<_>| (0..family.extremes).map(move |index| family.case(seed, index));
        self.all_families().into_iter().flat_map(stored).collect()
    }

    /// The known ways to get these rules wrong.
    fn misreadings(self) -> Vec<Misreading<Self::Case>>;

    /// How large a case is, for the shrinker.
    fn weight(case: &Self::Case) -> Weight;

    /// The cases that the shrinker tries next. Most have a lower weight.
    fn shrink_candidates(case: &Self::Case, reach: Reach) -> Vec<Self::Case>;

    /// The first of the contest's guarantees that the case breaks.
    fn violation(case: &Self::Case) -> Option<Violation>;

    /// The lowest limit on colours that admits the case.
    fn colours_needed(case: &Self::Case) -> usize;

    /// A similar case in the first `limit` colours, if there is one. `limit` is at least 1.
    fn folded(case: &Self::Case, limit: usize, rng: &mut Rng) -> Option<Self::Case>;

    /// The same case, with its colours numbered from the first without a gap.
    fn renumbered(case: &Self::Case) -> Self::Case {
        *case
    }
}

/// Predicts these parts of a wrong program's output, or gives `None` if that takes too long.
type Prediction<Case> = Box<dyn Fn(&Case, Parts) -> Option<String>>;

/// A known way to get the rules wrong.
pub struct Misreading<Case> {
    /// What the JSON report calls it, such as `counts each group as a link`.
    pub name: &'static str,
    /// The key of the hint that a report shows.
    pub hint: &'static str,
    /// What it prints.
    pub predict: Prediction<Case>,
}

/// A guarantee of the contest that a case breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The line of the case's text, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}
