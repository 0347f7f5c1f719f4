//! The data types of a game: one player's turns under Tsu.

use std::fmt::{self, Debug, Display, Write};
use std::hash::{Hash, Hasher};

use super::parts::one_line;
use super::puyo::{Chain, Field, Link, Pair, Placement, Puyo, Tsu, WIDTH};
use super::{BoardError, BoardErrorKind, RuleSet};
use crate::words::say;

/// The column in which a pair appears, from 0.
pub const SPAWN_COLUMN: usize = 2;

/// The rules of a game. Engines differ on these two points, and the default is chainfall's reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What becomes of a partner in row 14.
    pub row_14: Row14,
    /// What becomes of garbage in row 13 when the puyo below it pops.
    pub hidden_garbage: HiddenGarbage,
}

/// What becomes of a partner that lands in row 14.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Row14 {
    /// It vanishes.
    #[default]
    Delete,
    /// It stays there for good, and blocks later pairs.
    Keep,
    /// No pair can be placed like that.
    Refuse,
}

/// What becomes of garbage in row 13 when the puyo below it pops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum HiddenGarbage {
    /// It stays, and falls into view.
    #[default]
    Stays,
    /// It goes with that puyo.
    Pops,
}

impl RuleSet for Rules {
    type Case = Game;
    type Answer = Answer;
    type Trace = Trace;

    const PUZZLE: &'static str = "game";

    fn name(self) -> &'static str {
        "tsu"
    }

    fn answer_of(trace: &Trace) -> Answer {
        let turns =
            trace.turns.iter().map(|played| (played.placements, played.outcome, played.after));
        Answer { turns: turns.collect() }
    }
}

/// A pair, where it goes, and the garbage that falls after its chain. It displays as a line of a game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The pair.
    pub pair: Pair,
    /// Where it is dropped.
    pub placement: Placement,
    /// How much garbage falls on each column.
    pub garbage: [u8; WIDTH],
}

impl Turn {
    /// A turn after which no garbage falls.
    #[inline]
    pub fn new(pair: Pair, placement: Placement) -> Self {
        Self { pair, placement, garbage: [0; WIDTH] }
    }

    /// The turn's text without the garbage, such as `RG 2 up`.
    pub(crate) fn placed(self) -> String {
        let [pivot, partner] = [self.pair.pivot(), self.pair.partner()].map(Puyo::letter);
        format!("{pivot}{partner} {} {}", self.placement.x(), self.placement.rotation().name())
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.placed())?;
        self.garbage.iter().try_for_each(|count| write!(f, " {count}"))
    }
}

/// A field, and the turns to play on it. It parses from, and displays as, the 13 rows, the number
/// of turns, and a line for each turn.
#[derive(Clone, Copy)]
pub struct Game {
    start: Field<Tsu>,
    /// Every case is `Copy`, so the turns are not in a `Vec`.
    turns: [Turn; Self::MOST_TURNS],
    length: usize,
}

impl Game {
    /// The most turns that a game can have.
    pub const MOST_TURNS: usize = 500;

    /// The game. Whether its turns are possible shows when it is played.
    ///
    /// # Errors
    /// If a puyo floats, or there are more than [`Self::MOST_TURNS`].
    pub fn new(start: Field<Tsu>, turns: &[Turn]) -> Result<Self, BoardError> {
        if !start.is_settled() {
            return Err(BoardErrorKind::OutOfRange.error(say!("game-floating-puyo")));
        }
        let unused =
            Turn::new(Pair::new(Puyo::Red, Puyo::Red).expect("red is a colour"), Placement::ALL[0]);
        let mut game = Self { start, turns: [unused; Self::MOST_TURNS], length: turns.len() };
        let too_many = || {
            BoardErrorKind::OutOfRange.error(say!("game-too-many-turns", most = Self::MOST_TURNS))
        };
        game.turns.get_mut(..turns.len()).ok_or_else(too_many)?.copy_from_slice(turns);
        Ok(game)
    }

    /// The field before the first turn.
    pub fn start(&self) -> &Field<Tsu> {
        &self.start
    }

    /// The turns, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.length]
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.turns()) == (other.start, other.turns())
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.turns()).hash(state);
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}{}", self.start, self.length)?;
        self.turns().iter().try_for_each(|turn| writeln!(f, "{turn}"))
    }
}

impl Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({})", one_line(self.to_string()).trim_end())
    }
}

/// A set of placements. It displays as 22 digits, in the order of [`Placement::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placements(pub(crate) u32);

impl Placements {
    pub(crate) fn of(has: impl Fn(Placement) -> bool) -> Self {
        Self(Placement::ALL.iter().filter(|&&at| has(at)).map(|at| 1 << at.index()).sum())
    }

    /// Whether it has this placement.
    #[inline]
    pub fn contains(self, at: Placement) -> bool {
        self.0 >> at.index() & 1 == 1
    }

    /// Its placements, in the order of [`Placement::ALL`].
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Placement> {
        std::iter::from_fn(move || {
            let next = Placement::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(*next)
        })
    }
}

impl Display for Placements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Placement::ALL
            .iter()
            .try_for_each(|&at| f.write_char(if self.contains(at) { '1' } else { '0' }))
    }
}

/// The result of one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The links and the score of its chain.
    pub chain: Chain,
    /// The garbage that the chain sends.
    pub sent: u32,
    /// Whether the chain has emptied the field.
    pub is_all_clear: bool,
    /// Whether the player is dead, after the chain and the garbage.
    pub is_dead: bool,
}

/// The results of a game, up to the first turn that is impossible. It displays as a line for each
/// turn, with the links, the score and the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// For each turn: the reachable placements before it, its result, and the field after it.
    pub turns: Vec<(Placements, Outcome, Field<Tsu>)>,
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(_, outcome, field): &(_, Outcome, Field<Tsu>)| {
            format!("{} {}", outcome.chain, one_line(field.to_string()).trim_end())
        };
        f.write_str(&Vec::from_iter(self.turns.iter().map(line)).join("\n"))
    }
}

/// Every step of a game. It displays as `--trace text` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The rules under which it was played.
    pub rules: Rules,
    /// The game.
    pub game: Game,
    /// Its turns, up to the first that is impossible: one after a death, or one out of reach.
    pub turns: Vec<Played>,
}

impl Trace {
    /// Whether every turn of the game was possible.
    pub fn is_complete(&self) -> bool {
        self.turns.len() == self.game.turns().len()
    }

    /// The field before each turn, and then the last one.
    pub(crate) fn fields(&self) -> impl Iterator<Item = &Field<Tsu>> {
        [self.game.start()].into_iter().chain(self.turns.iter().map(|played| &played.after))
    }
}

/// Every step of one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The placements that were reachable before it.
    pub placements: Placements,
    /// The field with the pair on it, before anything pops.
    pub landed: Field<Tsu>,
    /// The links of its chain.
    pub links: Vec<Link<Tsu>>,
    /// The field after the chain and the garbage.
    pub after: Field<Tsu>,
    /// Its result.
    pub outcome: Outcome,
}
