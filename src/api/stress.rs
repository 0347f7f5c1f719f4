use std::fmt::Display;

use super::Puzzle;
use crate::verify::stress::{DEFAULT_CASES, DEFAULT_SEED, test_closure};

/// Tests your solution on generated cases, as `chainfall stress` tests a program.
///
/// ```
/// use chainfall::puyo::Boj;
/// use chainfall::{Engine, Puzzle, Stress};
///
/// # let my_links = |field: &chainfall::puyo::Field| Boj.solve(field, Engine::Reference);
/// Stress::new(Boj).cases(200).run(|field| my_links(field));
/// ```
///
/// A wrong answer or a panic is shrunk to a small case, and fails the test:
///
/// ```should_panic
/// # use chainfall::{Engine, Puzzle, Stress, puyo::Boj};
/// Stress::new(Boj).run(|field| Boj.solve(field, Engine::Fast).min(3));
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is tested until `run`"]
pub struct Stress<P> {
    puzzle: P,
    cases: u64,
    seed: u64,
    families: Vec<String>,
}

impl<P: Puzzle> Stress<P> {
    /// A test against these rules, on 1,000 cases that the contest allows, with seed 1.
    pub fn new(puzzle: P) -> Self {
        Self { puzzle, cases: DEFAULT_CASES, seed: DEFAULT_SEED, families: Vec::new() }
    }

    /// Tries this many cases, and at least one.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases: cases.max(1), ..self }
    }

    /// Tries the cases of another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Takes cases only from the named one of [`Puzzle::families`]. Call it again to add more.
    pub fn family(mut self, name: &str) -> Self {
        self.families.push(name.into());
        self
    }

    /// Calls `solve` on each case. What it returns must display as the contest's
    /// output, with any spacing. There is no time limit.
    ///
    /// # Panics
    /// With a report, if `solve` is wrong or panics; or if a family is unknown.
    #[track_caller]
    pub fn run<A: Display>(self, solve: impl FnMut(&P::Case) -> A + Send) {
        let Self { puzzle, cases, seed, families } = self;
        match test_closure(P::Layers::from(puzzle), &families, cases, seed, solve) {
            Ok(report) if report.failure.is_none() => {}
            Ok(report) => panic!("{}", report.text(ToString::to_string)),
            Err(cause) => panic!("{cause}"),
        }
    }
}
