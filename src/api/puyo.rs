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

use super::Puzzle;
use crate::fast::puyo::{PlayOut, drop, link};
use crate::lanes::Backend;
use crate::model::puyo::Variant;
pub use crate::model::puyo::{
    Boj, Chain, Field, Group, Link, Pair, Placement, Pop, Puyo, Rotation, Trace, Tsu,
};
use crate::model::{BoardError, BoardErrorKind};
use crate::words::say;

/// A Puyo rule set: [`Boj`] or [`Tsu`].
pub trait Rules: Puzzle<Case = Field<Self>, Trace = Trace<Self>> + Variant + PlayOut {}

impl Rules for Boj {}
impl Rules for Tsu {}

impl<R: Rules> Field<R> {
    /// Lets every puyo fall. Nothing pops.
    pub fn settle(&mut self) {
        link::settle(self, Backend::current());
    }

    /// Plays one link: the groups pop, and everything falls. If nothing pops, the field stays as
    /// it is. `earlier_links` counts the chain's links before this one, for the score.
    ///
    /// ```
    /// use chainfall::puyo::{Field, Puyo, Tsu};
    ///
    /// let mut field: Field<Tsu> = ("......\n".repeat(9) + "..B...\n..BBYB\nRRRRBB").parse()?;
    /// assert_eq!(field.play_link(0).unwrap().score, Some(40));
    /// let second = field.play_link(1).unwrap();
    /// assert_eq!((second.groups[0].colour, second.groups[0].cells.len()), (Puyo::Blue, 6));
    /// assert_eq!(field.play_link(2), None);
    /// # Ok::<(), chainfall::ParseError>(())
    /// ```
    pub fn play_link(&mut self, earlier_links: u8) -> Option<Pop> {
        link::play_link(self, earlier_links, Backend::current())
    }

    /// Plays the whole chain, and leaves the final field in `self`. It does not allocate.
    /// Under [`Boj`], which keeps no score, the score is 0.
    #[inline]
    pub fn play_out(&mut self) -> Chain {
        R::play_out(self, Backend::current())
    }
}

impl Field<Tsu> {
    /// Drops a pair. Each puyo lands on the highest one of its column, and nothing pops.
    /// A partner that would land in row 14 is deleted.
    ///
    /// Whether a player could steer the pair there is not checked.
    ///
    /// ```
    /// use chainfall::puyo::{Field, Pair, Placement, Puyo, Rotation, Tsu};
    ///
    /// let mut field = Field::<Tsu>::EMPTY;
    /// let reds = Pair::new(Puyo::Red, Puyo::Red).unwrap();
    /// for x in [0, 1] {
    ///     field.drop_pair(reds, Placement::new(x, Rotation::Up).unwrap())?;
    /// }
    /// assert_eq!(field.heights(), [2, 2, 0, 0, 0, 0]);
    /// assert_eq!(field.play_out().score, 40);
    /// assert_eq!(field, Field::EMPTY);
    /// # Ok::<(), chainfall::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the pivot would land above row 13. The field stays as it is.
    #[inline]
    pub fn drop_pair(&mut self, pair: Pair, at: Placement) -> Result<(), BoardError> {
        if drop::drop_pair(self, pair, at) {
            return Ok(());
        }
        Err(BoardErrorKind::ColumnFull.error(say!("board-pivot-column-full")))
    }

    /// Drops `counts[x]` garbage puyos in column `x`. Those above row 13 are deleted.
    pub fn drop_garbage(&mut self, counts: [usize; 6]) {
        drop::drop_garbage(self, counts);
    }

    /// The placements that [`drop_pair`](Self::drop_pair) accepts, by column and then rotation:
    /// 22 on a low field. For a pair of one colour, mirror images are listed once, which leaves 11.
    ///
    /// Whether a player could steer the pair there is not checked.
    #[inline]
    pub fn placements(&self, pair: Pair) -> impl Iterator<Item = Placement> + use<> {
        drop::placements(self, pair)
    }
}
