//! `arbitrary::Arbitrary`: each of a fuzzer's bytes makes one decision.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{Sample, for_each_sample};
use crate::cases::sample::Choices;

impl Choices for Unstructured<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.int_in_range(0..=bound - 1).unwrap_or(0)
    }

    fn can_search(&self) -> bool {
        false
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
