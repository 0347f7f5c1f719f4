//! `quickcheck::Arbitrary`. Boards have a fixed size, so `Gen::size` is ignored.

use quickcheck::{Arbitrary, Gen};

use super::simpler::Simpler;
use super::{Sample, for_each_sample};
use crate::cases::Rng;

macro_rules! implement {
    ($sample:ty) => {
        impl Arbitrary for $sample {
            fn arbitrary(source: &mut Gen) -> Self {
                // `u64::arbitrary` favours 0, 1 and the maximum, whereas `choose` is uniform.
                let digits: [u64; 16] = std::array::from_fn(|digit| digit as u64);
                let seed = (0..16).filter_map(|_| source.choose(&digits));
                Self::draw(&mut Rng::new(seed.fold(0, |seed, digit| seed << 4 | digit)))
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                Box::new(self.simpler().into_iter())
            }
        }
    };
}
for_each_sample!(implement);
