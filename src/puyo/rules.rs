//! The two rule sets, and their place in the [`Puzzle`] trait.

use std::fmt;
use std::hash::Hash;

use super::{
    Field, Trace, VISIBLE_ROWS, clean_text, contest, fast, generate, misreadings, reference,
    shrink, text, tsu_reference,
};
use crate::family::Family;
use crate::fault::{Breach, Misreading, Reach, Weight};
use crate::input::{Layout, Scanner};
use crate::lanes::Backend;
use crate::puzzle::Sealed;
use crate::scene::Scene;
use crate::{Engine, ParseError, Puzzle};

/// The rules of BOJ 11559: 12 rows and five colours. The answer is the number of links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Boj;

/// The rules of Puyo Puyo Tsu: a hidden 13th row, garbage, and a score.
///
/// ```
/// use chainfall::puyo::{Field, Tsu};
/// use chainfall::{Engine, Puzzle};
///
/// let field: Field<Tsu> = ("......\n".repeat(9) + "..B...\n..BBYB\nRRRRBB").parse()?;
/// let chain = Tsu.solve(&field, Engine::Fast);
/// assert_eq!((chain.links, chain.score), (2, 700));
/// # Ok::<(), chainfall::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tsu;

/// A Puyo rule set: [`Boj`] or [`Tsu`].
pub trait Rules: Puzzle<Case = Field<Self>, Trace = Trace<Self>> + Default + Hash {
    #[doc(hidden)]
    const HEIGHT: usize;
    #[doc(hidden)]
    const HAS_GARBAGE: bool;
    #[doc(hidden)]
    const HAS_SCORE: bool;
}

impl Rules for Boj {
    const HEIGHT: usize = VISIBLE_ROWS;
    const HAS_GARBAGE: bool = false;
    const HAS_SCORE: bool = false;
}

impl Rules for Tsu {
    const HEIGHT: usize = VISIBLE_ROWS + 1;
    const HAS_GARBAGE: bool = true;
    const HAS_SCORE: bool = true;
}

/// The answer under [`Tsu`]. It displays as `LINKS SCORE`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Chain {
    /// The number of links.
    pub links: u8,
    /// The sum of their scores.
    pub score: u32,
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.links, self.score)
    }
}

/// The items of [`Puzzle`] that are the same for both rule sets.
macro_rules! shared_items {
    () => {
        type Case = Field<Self>;
        type Trace = Trace<Self>;

        fn name(self) -> &'static str {
            "puyo"
        }

        fn fast_trace(self, field: &Field<Self>, backend: Backend) -> Trace<Self> {
            fast::trace(field, backend)
        }

        fn share_link(field: &Field<Self>) -> Option<String> {
            super::link::encode(field)
        }

        fn scene(trace: &Trace<Self>) -> Scene {
            trace.scene()
        }

        fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Field<Self>, ParseError> {
            text::read_field(scanner, layout)
        }

        const PIECE: &'static str = "puyo";

        fn weight(field: &Field<Self>) -> Weight {
            shrink::weight(field)
        }

        fn cuts(self, field: &Field<Self>, reach: Reach) -> Vec<Field<Self>> {
            shrink::cuts(field, reach)
        }

        fn breach(field: &Field<Self>) -> Option<Breach> {
            contest::breach(field)
        }

        fn is_answer_shaped(numbers: &[i64]) -> bool {
            numbers.len() == 1 + usize::from(Self::HAS_SCORE)
        }

        fn misreadings(self) -> Vec<Misreading<Field<Self>>> {
            misreadings::catalogue()
        }

        fn families(self) -> Vec<Family<Field<Self>>> {
            generate::families()
        }
    };
}

impl Sealed for Boj {}

impl Puzzle for Boj {
    type Answer = u8;
    shared_items!();

    #[inline]
    fn solve(self, field: &Field, engine: Engine) -> u8 {
        match engine {
            Engine::Fast => fast::links(field, Backend::current()),
            Engine::Reference => Self::answer_of(&reference::solve(field)),
        }
    }

    fn rules_name(self) -> &'static str {
        "boj"
    }

    fn solve_all_on(self, fields: &[Field], backend: Backend) -> Vec<u8> {
        fast::links_of_all(fields, backend)
    }

    fn reference_trace(self, field: &Field) -> Trace {
        reference::solve(field)
    }

    fn measure(_field: &Field, links: &u8) -> (&'static str, usize) {
        ("links", usize::from(*links))
    }

    fn answer_of(trace: &Trace) -> u8 {
        trace.links.len() as u8
    }

    fn read_clean(scanner: &mut Scanner<'_>, fields: &mut Vec<Field>) {
        clean_text::read(scanner, fields, Backend::current());
    }
}

impl Sealed for Tsu {}

impl Puzzle for Tsu {
    type Answer = Chain;
    shared_items!();

    fn solve(self, field: &Field<Self>, engine: Engine) -> Chain {
        match engine {
            Engine::Fast => fast::chain(field, Backend::current()),
            Engine::Reference => Self::answer_of(&tsu_reference::solve(field)),
        }
    }

    fn rules_name(self) -> &'static str {
        "tsu"
    }

    fn solve_all_on(self, fields: &[Field<Self>], backend: Backend) -> Vec<Chain> {
        fields.iter().map(|field| fast::chain(field, backend)).collect()
    }

    fn reference_trace(self, field: &Field<Self>) -> Trace<Self> {
        tsu_reference::solve(field)
    }

    fn measure(_field: &Field<Self>, chain: &Chain) -> (&'static str, usize) {
        ("links", chain.links.into())
    }

    fn answer_of(trace: &Trace<Self>) -> Chain {
        Chain {
            links: trace.links.len() as u8,
            score: trace.links.iter().filter_map(|link| link.score).sum(),
        }
    }
}
