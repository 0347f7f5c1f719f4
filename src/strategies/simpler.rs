//! The shrinker, in the form that proptest and quickcheck ask for.

use std::collections::HashSet;

use crate::cases::Cases;
use crate::cases::shrink::Reach;
use crate::model::mayan::{Board, Case, Move, Rules};
use crate::model::puyo::{Field, Variant};

pub trait Simpler: Sized {
    /// Values that are strictly simpler, those that remove most first.
    fn simpler(&self) -> Vec<Self>;
}

impl<R: Variant> Simpler for Field<R> {
    fn simpler(&self) -> Vec<Self> {
        lighter::<R>(self)
    }
}

impl Simpler for Case {
    fn simpler(&self) -> Vec<Self> {
        lighter::<Rules>(self)
    }
}

impl Simpler for Board {
    fn simpler(&self) -> Vec<Self> {
        Case { board: *self, moves: 0 }.simpler().into_iter().map(|case| case.board).collect()
    }
}

impl Simpler for Move {
    fn simpler(&self) -> Vec<Self> {
        let Self { x, y, direction } = *self;
        let lower = (0..y).map(|y| Self::new(x, y, direction));
        lower.chain((0..x).map(|x| Self::new(x, y, direction))).flatten().collect()
    }
}

/// The distinct `Reach::Near` shrink candidates that weigh less than `case`.
fn lighter<P: Cases>(case: &P::Case) -> Vec<P::Case> {
    let (weight, mut seen) = (P::weight(case), HashSet::new());
    let mut candidates = P::shrink_candidates(case, Reach::Near);
    candidates.retain(|next| P::weight(next) < weight && seen.insert(*next));
    candidates
}
