//! Puyo's cases.

#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub mod backwards;
mod colours;
mod families;
pub mod misreadings;
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
mod sample;
mod shrink;

pub(super) use self::colours::ORDER as COLOURS;
use super::family::Family;
use super::shrink::{Reach, Weight};
use super::{Cases, Misreading, Rng, Violation};
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};

impl<R: Variant> Cases for R {
    const USUAL_COLOURS: usize = Puyo::COLOURS.len();
    const MOST_COLOURS: usize = Puyo::COLOURS.len();

    fn all_families(self) -> Vec<Family<Field<R>>> {
        families::all()
    }

    fn misreadings(self) -> Vec<Misreading<Field<R>>> {
        misreadings::catalogue()
    }

    fn weight(field: &Field<R>) -> Weight {
        shrink::weight(field)
    }

    fn shrink_candidates(field: &Field<R>, reach: Reach) -> Vec<Field<R>> {
        match reach {
            Reach::Near => shrink::near(field),
            Reach::Far => shrink::far(field),
        }
    }

    fn colours_needed(field: &Field<R>) -> usize {
        colours::needed(field)
    }

    fn folded(field: &Field<R>, limit: usize, rng: &mut Rng) -> Option<Field<R>> {
        Some(colours::folded(field, limit, rng))
    }

    fn violation(field: &Field<R>) -> Option<Violation> {
        let mut cells = (1..R::HEIGHT).rev().flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let (x, y) =
            cells.find(|&(x, y)| field.get(x, y).is_some() && field.get(x, y - 1).is_none())?;
        let cause = format!("the puyo in column {} floats", x + 1);
        Some(Violation { line: R::HEIGHT - y, cause })
    }
}
