//! `arbitrary::Arbitrary`: each of a fuzzer's bytes makes one decision.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{Choices, Sample, for_each_sample};
use crate::Puzzle;

impl Choices for Unstructured<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.int_in_range(0..=bound - 1).unwrap_or(0)
    }

    /// A family searches for its cases, which is slow, and a fuzzer cannot steer a seed.
    fn family_case<P: Puzzle>(&mut self, _puzzle: P) -> Option<P::Case> {
        None
    }
}

macro_rules! implement {
    ($sample:ty) => {
        impl Arbitrary<'_> for $sample {
            fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
                Ok(Self::draw(bytes))
            }
        }
    };
}
for_each_sample!(implement);
