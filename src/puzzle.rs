//! What the puzzles have in common.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::family::Family;
use crate::fault::{Breach, Misreading, Reach, Weight};
use crate::input::{Layout, ParseError, Scanner};
use crate::lanes::Backend;
use crate::scene::Scene;

/// Which of a puzzle's two implementations answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The tuned engine, on the best back end that the CPU has.
    #[default]
    Fast,
    /// The literal port. For Mayan it takes seconds at n = 5, and 25 times
    /// longer or more for each further move.
    Reference,
}

/// A cell's place: `x` counts from the left and `y` from the bottom, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

/// Why a board cannot be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(pub(crate) String);

impl Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BoardError {}

/// Keeps other crates from implementing a trait, so that it can grow.
pub trait Sealed {}

/// A puzzle under one rule set: [`Boj`](crate::puyo::Boj),
/// [`Tsu`](crate::puyo::Tsu) or [`mayan::Rules`](crate::mayan::Rules).
///
/// The trait is sealed. Its hidden methods are outside the compatibility promise.
pub trait Puzzle: Sealed + Copy + Debug + Eq + Send + Sync + 'static {
    /// One input. It parses from, and displays as, the contest's text.
    type Case: Copy
        + Debug
        + Display
        + Eq
        + Hash
        + FromStr<Err = ParseError>
        + Send
        + Sync
        + 'static;
    /// One result. It displays as the contest's output, less the final newline.
    type Answer: Clone + Debug + Display + Eq + Send + Sync + 'static;
    /// Every step towards a result. It displays as `--trace text` prints it.
    type Trace: Clone + Debug + Display + Eq + Send + Sync + 'static;

    /// Answers one case.
    fn solve(self, case: &Self::Case, engine: Engine) -> Self::Answer;

    /// Answers many cases, in order. For Puyo this is several times faster than
    /// a loop over [`solve`](Self::solve).
    fn solve_all(self, cases: &[Self::Case], engine: Engine) -> Vec<Self::Answer> {
        match engine {
            Engine::Fast => self.solve_all_on(cases, Backend::current()),
            Engine::Reference => cases.iter().map(|case| self.solve(case, engine)).collect(),
        }
    }

    /// Answers one case and records every step.
    fn trace(self, case: &Self::Case, engine: Engine) -> Self::Trace {
        match engine {
            Engine::Fast => self.fast_trace(case, Backend::current()),
            Engine::Reference => self.reference_trace(case),
        }
    }

    /// The puzzle's name on the command line.
    #[doc(hidden)]
    fn name(self) -> &'static str;

    /// The rule set's name on the command line.
    #[doc(hidden)]
    fn rules_name(self) -> &'static str;

    /// The other rule set that a correct contest solution may follow.
    #[doc(hidden)]
    fn rival(self) -> Option<Self> {
        None
    }

    #[doc(hidden)]
    fn solve_all_on(self, cases: &[Self::Case], backend: Backend) -> Vec<Self::Answer>;

    #[doc(hidden)]
    fn fast_trace(self, case: &Self::Case, backend: Backend) -> Self::Trace;

    #[doc(hidden)]
    fn reference_trace(self, case: &Self::Case) -> Self::Trace;

    #[doc(hidden)]
    fn answer_of(trace: &Self::Trace) -> Self::Answer;

    /// A simulator's link to the case, if the puzzle has one.
    #[doc(hidden)]
    fn share_link(_case: &Self::Case) -> Option<String> {
        None
    }

    /// The trace as pictures.
    #[doc(hidden)]
    fn scene(trace: &Self::Trace) -> Scene;

    /// Reads one case. The scanner stands at its first character.
    #[doc(hidden)]
    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Self::Case, ParseError>;

    /// Takes from the scanner's buffer any cases that a quicker path can read.
    #[doc(hidden)]
    fn read_clean(_scanner: &mut Scanner<'_>, _cases: &mut Vec<Self::Case>) {}

    /// What fills a cell, such as `puyo`.
    #[doc(hidden)]
    const PIECE: &'static str;

    #[doc(hidden)]
    fn weight(case: &Self::Case) -> Weight;

    /// Cases near this one, most of them lighter.
    #[doc(hidden)]
    fn cuts(self, case: &Self::Case, reach: Reach) -> Vec<Self::Case>;

    /// The first of the contest's guarantees that the case breaks.
    #[doc(hidden)]
    fn breach(case: &Self::Case) -> Option<Breach>;

    /// The same case, with its colours named as the contest names them.
    #[doc(hidden)]
    fn renumbered(case: &Self::Case) -> Self::Case {
        *case
    }

    /// The answer of a reference, unless it would take more than seconds.
    #[doc(hidden)]
    fn second_opinion(self, case: &Self::Case) -> Option<Self::Answer> {
        Some(self.solve(case, Engine::Reference))
    }

    /// A name for the kind of case, and how far this one goes, for a tally.
    #[doc(hidden)]
    fn measure(case: &Self::Case, answer: &Self::Answer) -> (&'static str, usize);

    /// Whether `numbers` could be the answer to some case.
    #[doc(hidden)]
    fn is_answer_shaped(numbers: &[i64]) -> bool;

    /// Why `numbers`, which are not the answer, are not; if there is more to say than that.
    #[doc(hidden)]
    fn objection(self, _case: &Self::Case, _numbers: &[i64]) -> Option<String> {
        None
    }

    #[doc(hidden)]
    fn misreadings(self) -> Vec<Misreading<Self::Case>>;

    /// The generator families, most telling first.
    fn families(self) -> Vec<Family<Self::Case>>;
}
