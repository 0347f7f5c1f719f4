//! The cases of games.

mod families;
mod shrink;

use super::family::Family;
use super::shrink::{Reach, Weight};
use super::{Cases, Misreading, Rng, Violation};
use crate::model::game::{Game, Rules};
use crate::model::puyo::{Field, Puyo, Tsu, Variant};
use crate::oracle::{self, Oracle};

impl Cases for Rules {
    const USUAL_COLOURS: usize = Tsu::USUAL_COLOURS;
    const MOST_COLOURS: usize = Tsu::MOST_COLOURS;

    fn all_families(self) -> Vec<Family<Game>> {
        families::all()
    }

    /// The report names the turn and the part that differ, so nothing has to be guessed.
    fn misreadings(self) -> Vec<Misreading<Game>> {
        Vec::new()
    }

    fn weight(game: &Game) -> Weight {
        shrink::weight(game)
    }

    fn shrink_candidates(game: &Game, reach: Reach) -> Vec<Game> {
        shrink::candidates(game, reach)
    }

    fn colours_needed(game: &Game) -> usize {
        let puyos = game.turns().iter().flat_map(|turn| [turn.pair.pivot(), turn.pair.partner()]);
        let needed = |puyo: Puyo| {
            super::puyo::COLOURS.iter().position(|&it| it == puyo).map_or(0, |place| place + 1)
        };
        puyos.map(needed).fold(Tsu::colours_needed(game.start()), usize::max)
    }

    /// Merging colours would change every chain. The families also make games of few colours.
    fn folded(_game: &Game, _limit: usize, _rng: &mut Rng) -> Option<Game> {
        None
    }

    fn violation(game: &Game) -> Option<Violation> {
        if !is_still(game.start()) {
            return Some(Violation { line: 1, cause: "a group pops before the first turn".into() });
        }
        let trace = Self::default().reference_trace(game);
        let (line, cause) =
            (Tsu::HEIGHT + 2 + trace.turns.len(), "no player can play this turn".into());
        (!trace.is_complete()).then_some(Violation { line, cause })
    }
}

fn is_still(field: &Field<Tsu>) -> bool {
    oracle::puyo::popping(field).is_empty()
}
