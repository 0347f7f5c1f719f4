//! Mayan's cases.

pub mod backwards;
mod blocks;
mod colours;
mod contest;
mod families;
pub mod misreadings;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod sample;
mod shrink;

use super::family::Family;
use super::shrink::{Reach, Weight};
use super::{Cases, Misreading, Rng, Violation};
use crate::model::mayan::{Case, MAX_COLOUR, Rules};

impl Cases for Rules {
    const USUAL_COLOURS: usize = contest::MOST_COLOURS as usize;
    const MOST_COLOURS: usize = MAX_COLOUR as usize;

    fn all_families(self) -> Vec<Family<Case>> {
        families::all()
    }

    fn misreadings(self) -> Vec<Misreading<Case>> {
        misreadings::catalogue(self)
    }

    fn weight(case: &Case) -> Weight {
        shrink::weight(case)
    }

    fn shrink_candidates(case: &Case, reach: Reach) -> Vec<Case> {
        match reach {
            Reach::Near => shrink::near(case),
            Reach::Far => shrink::far(case),
        }
    }

    fn violation(case: &Case) -> Option<Violation> {
        contest::violation(case)
    }

    fn colours_needed(case: &Case) -> usize {
        case.board.cells.as_flattened().iter().max().map_or(0, |&colour| colour.into())
    }

    fn folded(case: &Case, limit: usize, rng: &mut Rng) -> Option<Case> {
        colours::folded(case, limit, rng)
    }

    fn renumbered(case: &Case) -> Case {
        Case {
            board: blocks::renamed(&case.board, &Vec::from_iter(1..=blocks::CELLS as u8)),
            ..*case
        }
    }
}
