//! The test of a Rust closure.

use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use super::{DEFAULT_CASES, DEFAULT_SEED, Ending, Length, Run, Test};
use crate::Puzzle;
use crate::differential::series::{Series, Standard};
use crate::differential::shard::Shard;
use crate::scene::Scene;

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

    /// Takes cases only from this one of [`Puzzle::families`], and any others so named.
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
        let solve = Mutex::new(solve);
        let subject = |case: &P::Case, _time_limit| {
            let mut solve = solve.lock().expect("its panics are caught");
            Ok(run_caught(|| solve(case).to_string()))
        };
        let standard = Standard { puzzle: self.puzzle, is_lenient: false };
        let report = Series::new(standard, &self.families, self.seed).and_then(|series| {
            let test = Test {
                series,
                saved: Vec::new(),
                length: Length::Cases(self.cases),
                shard: Shard::WHOLE,
                jobs: 1,
                time_limit: Duration::MAX,
                subject: &subject,
                progress: &|_| {},
            };
            test.run()
        });
        match report {
            Ok(report) if report.failure.is_none() => {}
            Ok(report) => panic!("{}", report.text(Scene::to_string)),
            Err(cause) => panic!("{cause}"),
        }
    }
}

thread_local! {
    /// Present while this thread is inside a solution; takes its panic's message.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Shrinking may panic hundreds of times, so these panics are kept from being printed.
fn run_caught(solve: impl FnOnce() -> String) -> Run {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let keep = |caught: &RefCell<Option<String>>| {
                caught.borrow_mut().as_mut().map(|text| *text = panic.to_string())
            };
            if CAUGHT.try_with(keep).ok().flatten().is_none() {
                usual(panic);
            }
        }));
    });
    let (start, outer) = (Instant::now(), CAUGHT.replace(Some(String::new())));
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    let stderr = CAUGHT.replace(outer).unwrap_or_default().into_bytes();
    let ending = if result.is_ok() { Ending::Finished } else { Ending::Crashed("panics".into()) };
    Run { ending, stdout: result.unwrap_or_default().into_bytes(), stderr, took: start.elapsed() }
}
