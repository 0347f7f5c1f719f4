//! The fast Mayan engine.

pub mod bits;
pub mod bound;
mod endgame;
pub mod moves;
pub mod palette;
pub mod play;
pub mod rounds;
mod search;
pub mod table;
mod tuning;

use std::fmt;

pub use tuning::Tuning;

use super::Fast;
use crate::lanes::Backend;
use crate::model::mayan::{Answer, Board, Case, Rules, Trace, Turn};

impl Fast for Rules {
    fn fast_answer(self, case: &Case, backend: Backend) -> Answer {
        Solver::new(self).backend(backend).solve(case)
    }

    fn fast_trace(self, case: &Case, backend: Backend) -> Trace {
        Solver::new(self).backend(backend).trace(case)
    }
}

/// The fast engine with its settings. None of them changes an answer.
///
/// ```
/// use chainfall::mayan::{Case, Rules, Solver};
///
/// let case: Case = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse()?;
/// let solver = Solver::new(Rules::Original).threads(2).memory(64 << 20);
/// assert_eq!(solver.solve(&case).to_string(), "2 1 1\n3 1 1\n3 0 1");
/// # Ok::<(), chainfall::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    threads: usize,
    memory: usize,
    backend: Backend,
    tuning: Tuning,
}

/// A search was stopped before it had an answer. The case may or may not have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was cancelled")
    }
}

impl std::error::Error for Cancelled {}

type OnBoard<'a> = &'a (dyn Fn(&Board, usize) -> bool + Sync);

/// What a search calls as it runs, from any thread. Returning false cancels it.
#[derive(Clone, Copy, Default)]
pub struct Hooks<'a> {
    /// Is told, now and then, how many more boards have been ruled out.
    pub on_progress: Option<&'a (dyn Fn(u64) -> bool + Sync)>,
    /// Is shown each board that the search comes to, with the moves left.
    pub on_board: Option<OnBoard<'a>>,
}

impl Solver {
    /// One thread, and at most 256 MiB.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            threads: 1,
            memory: 256 << 20,
            backend: Backend::current(),
            tuning: Tuning::SHIPPED,
        }
    }

    /// Lets a long search use this many threads. Short ones always use one.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 1024), ..self }
    }

    /// Limits a search's memory to this many bytes. It takes only what it needs.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// The first solution.
    pub fn solve(&self, case: &Case) -> Answer {
        self.solve_with(case, Hooks::default()).expect("only a hook cancels a search")
    }

    /// The first solution, unless `should_stop` returns true first. It is called before the search
    /// and then after every few dozen boards, from any of its threads, so it can watch a deadline
    /// or a flag. It is not called while the transposition table grows.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use chainfall::mayan::{Case, Rules, Solver};
    ///
    /// let case: Case = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse()?;
    /// let solver = Solver::new(Rules::Original);
    /// let deadline = Instant::now() + Duration::from_secs(60);
    /// assert!(solver.solve_until(&case, || Instant::now() >= deadline).is_ok());
    /// assert!(solver.solve_until(&case, || true).is_err());
    /// # Ok::<(), chainfall::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the search was stopped before it had the answer.
    pub fn solve_until(
        &self,
        case: &Case,
        should_stop: impl Fn() -> bool + Sync,
    ) -> Result<Answer, Cancelled> {
        if should_stop() {
            return Err(Cancelled);
        }
        let hooks = Hooks { on_progress: Some(&|_| !should_stop()), on_board: None };
        self.solve_with(case, hooks).ok_or(Cancelled)
    }

    #[doc(hidden)]
    pub fn solve_with(&self, case: &Case, hooks: Hooks<'_>) -> Option<Answer> {
        rounds::answer(self, case, hooks)
    }

    /// The first solution, step by step.
    pub fn trace(&self, case: &Case) -> Trace {
        self.trace_of(case, self.solve(case))
    }

    pub(crate) fn trace_of(&self, case: &Case, answer: Answer) -> Trace {
        let turns = answer.0.map(|moves| {
            let mut turns: Vec<Turn> = Vec::new();
            for played in moves {
                let board = turns.last().map_or(&case.board, Turn::after);
                turns.push(play::play(board, played, self.backend));
            }
            turns
        });
        Trace { rules: self.rules, case: *case, turns }
    }
}
