//! Seeded runners. `CHAINFALL_SEED` picks other cases, and `CHAINFALL_SCALE` multiplies their number.

use chainfall::internals::Backend;
use chainfall::internals::{Fast, Rng, RuleSet};
use chainfall::{Engine, Puzzle};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quickcheck::{Gen, QuickCheck, Testable};

pub fn setting(name: &str) -> u32 {
    std::env::var(name)
        .map_or(1, |value| value.parse().unwrap_or_else(|error| panic!("{name}: {error}")))
}

pub fn proptest_runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases: cases * setting("CHAINFALL_SCALE"),
        rng_seed: RngSeed::Fixed(setting("CHAINFALL_SEED").into()),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    })
}

/// Runs `check` under proptest.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let outcome = proptest_runner(cases).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn quickcheck_runner(cases: u32) -> QuickCheck {
    let cases = u64::from(cases * setting("CHAINFALL_SCALE"));
    let source = Gen::from_size_and_seed(100, setting("CHAINFALL_SEED").into());
    QuickCheck::new().rng(source).tests(cases).max_tests(cases).min_tests_passed(cases)
}

/// Runs `law` under quickcheck.
pub fn holds(cases: u32, law: impl Testable) {
    quickcheck_runner(cases).quickcheck(law);
}

/// The reference, or the fast engine on one back end.
#[derive(Clone, Copy, Debug)]
pub struct Lone(pub Option<Backend>);

impl Lone {
    pub fn all() -> impl Iterator<Item = Self> {
        Backend::available().map(Some).chain([None]).map(Self)
    }

    pub fn trace<P: Puzzle>(self, puzzle: P, case: &P::Case) -> P::Trace {
        match self.0 {
            Some(backend) => P::Layers::from(puzzle).fast_trace(case, backend),
            None => puzzle.trace(case, Engine::Reference),
        }
    }

    pub fn solve<P: Puzzle>(self, puzzle: P, case: &P::Case) -> P::Answer {
        P::Layers::answer_of(&self.trace(puzzle, case))
    }
}

/// The values that `make` draws from a random generator. They do not shrink.
pub fn drawn<T: std::fmt::Debug>(make: fn(&mut Rng) -> T) -> impl Strategy<Value = T> {
    proptest::num::u64::ANY.no_shrink().prop_map(move |seed| make(&mut Rng::new(seed)))
}
