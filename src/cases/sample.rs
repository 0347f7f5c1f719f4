//! Values for property tests and fuzzers, drawn from a source of choices.

use std::fmt::Debug;

use super::{Cases, Rng};

/// A type that can be drawn at random.
pub trait Sample: Clone + Debug + 'static {
    /// The value that `choices` describe.
    fn draw(choices: &mut impl Choices) -> Self;
}

/// A source of decisions: random numbers, or a fuzzer's bytes.
pub trait Choices {
    /// A number in `0..bound`.
    fn below(&mut self, bound: usize) -> usize;

    /// Whether slow, search-based generators may run. A fuzzer needs thousands of values a second.
    fn can_search(&self) -> bool;

    /// A generator for trial and error, which would otherwise use up a fuzzer's bytes.
    fn rng(&mut self) -> Rng {
        Rng::new(self.below(1 << 24) as u64)
    }
}

impl Choices for Rng {
    fn below(&mut self, bound: usize) -> usize {
        Rng::below(self, bound)
    }

    fn can_search(&self) -> bool {
        true
    }
}

/// A case of one of the families that are quick to solve. One in four is at or near an extreme.
pub(super) fn family_case<P: Cases>(rules: P, choices: &mut impl Choices) -> P::Case {
    let mut families = rules.all_families();
    families.retain(|family| !family.costly);
    if choices.below(4) == 3 {
        families.retain(|family| family.extremes > 0);
    }
    let family = &families[choices.below(families.len())];
    family.case(choices.below(1 << 16) as u64, choices.below(1 << 16) as u64)
}
