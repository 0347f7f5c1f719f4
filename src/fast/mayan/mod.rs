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

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::Fast;
use crate::lanes::Backend;
use crate::model::mayan::{Answer, Case, Rules, Trace, Turn};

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
    progress: Option<Arc<AtomicU64>>,
}

impl Solver {
    /// One thread, and at most 256 MiB.
    pub fn new(rules: Rules) -> Self {
        Self { rules, threads: 1, memory: 256 << 20, backend: Backend::current(), progress: None }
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

    /// Makes each search add the number of boards it rules out to `boards`.
    #[doc(hidden)]
    #[must_use]
    pub fn progress(self, boards: Arc<AtomicU64>) -> Self {
        Self { progress: Some(boards), ..self }
    }

    /// The first solution.
    pub fn solve(&self, case: &Case) -> Answer {
        Answer(rounds::first_solution(self, case))
    }

    /// The first solution, step by step.
    pub fn trace(&self, case: &Case) -> Trace {
        let turns = self.solve(case).0.map(|moves| {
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
