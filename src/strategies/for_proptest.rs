//! `proptest::arbitrary::Arbitrary`, shrinking the board and not the choices that made it.

use std::marker::PhantomData;

use proptest::arbitrary::{Arbitrary, any};
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::simpler::Simpler;
use super::{Sample, for_each_sample};
use crate::cases::Rng;

/// The strategy that `any::<T>()` gives for this crate's types.
#[derive(Clone, Copy, Debug)]
pub struct Samples<T>(PhantomData<T>);

impl<T: Sample + Simpler> Strategy for Samples<T> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let current = T::draw(&mut Rng::new(any::<u64>().new_tree(runner)?.current()));
        Ok(Shrinker {
            current,
            failing: None,
            is_exhausted: false,
            untried: Vec::new().into_iter(),
        })
    }
}

/// The value tree of [`Samples`].
#[derive(Clone, Debug)]
pub struct Shrinker<T> {
    current: T,
    /// The simplest value known to fail, while the simpler `current` is being tested.
    failing: Option<T>,
    is_exhausted: bool,
    untried: std::vec::IntoIter<T>,
}

impl<T: Sample + Simpler> ValueTree for Shrinker<T> {
    type Value = T;

    fn current(&self) -> T {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        // We are back at the failing value because every simpler candidate passed.
        if self.is_exhausted {
            return false;
        }
        let mut untried = self.current.simpler().into_iter();
        let Some(next) = untried.next() else { return false };
        self.untried = untried;
        self.failing = Some(std::mem::replace(&mut self.current, next));
        true
    }

    fn complicate(&mut self) -> bool {
        if let Some(next) = self.untried.next() {
            self.current = next;
        } else if let Some(failing) = self.failing.take() {
            (self.current, self.is_exhausted) = (failing, true);
        } else {
            return false;
        }
        true
    }
}

macro_rules! implement {
    ($sample:ty) => {
        impl Arbitrary for $sample {
            type Parameters = ();
            type Strategy = Samples<Self>;

            fn arbitrary_with((): ()) -> Samples<Self> {
                Samples(PhantomData)
            }
        }
    };
}
for_each_sample!(implement);
