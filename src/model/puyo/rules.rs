//! Puyo's two rule sets.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;

use super::VISIBLE_ROWS;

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

/// Which rule set a [`Variant`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// [`Boj`].
    Boj,
    /// [`Tsu`].
    Tsu,
}

/// What differs between the Puyo rule sets. Every layer is generic over this.
pub trait Variant: Copy + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// The contest's output: the links, and the score if the rules keep one.
    type Printed: Copy + Debug + Display + Eq + Send + Sync + 'static;

    /// Which rule set this is.
    const KIND: Kind;
    /// The number of rows, hidden ones included.
    const HEIGHT: usize;
    /// Whether a field may hold garbage.
    const HAS_GARBAGE: bool;
    /// Whether links are scored.
    const HAS_SCORE: bool;

    /// The part of a chain's result that these rules print.
    fn printed(chain: Chain) -> Self::Printed;
    /// The number of links in what was printed.
    fn links_in(printed: Self::Printed) -> u8;
}

impl Variant for Boj {
    type Printed = u8;

    const KIND: Kind = Kind::Boj;
    const HEIGHT: usize = VISIBLE_ROWS;
    const HAS_GARBAGE: bool = false;
    const HAS_SCORE: bool = false;

    #[inline]
    fn printed(chain: Chain) -> u8 {
        chain.links
    }

    fn links_in(links: u8) -> u8 {
        links
    }
}

impl Variant for Tsu {
    type Printed = Chain;

    const KIND: Kind = Kind::Tsu;
    const HEIGHT: usize = VISIBLE_ROWS + 1;
    const HAS_GARBAGE: bool = true;
    const HAS_SCORE: bool = true;

    #[inline]
    fn printed(chain: Chain) -> Chain {
        chain
    }

    fn links_in(chain: Chain) -> u8 {
        chain.links
    }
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
