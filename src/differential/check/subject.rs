//! The engine under test.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Puzzle;
use crate::differential::compare::{Disagreement, compare_traces};
use crate::lanes::Backend;
use crate::mayan::{self, Board, Move, Turn};

type SolveAll<P> = fn(P, &[<P as Puzzle>::Case], Backend) -> Vec<<P as Puzzle>::Answer>;

/// The fast engine's ways in. Tests replace one to plant a fault.
#[derive(Clone, Debug)]
pub struct Subject<P: Puzzle> {
    /// One case, step by step.
    pub trace: fn(P, &P::Case, Backend) -> P::Trace,
    /// A batch of cases, with no trace.
    pub answers: SolveAll<P>,
    /// One Mayan move.
    pub play: fn(&Board, Move, Backend) -> Turn,
}

impl<P: Puzzle> Subject<P> {
    /// The engine as it ships.
    pub const FAST: Self =
        Self { trace: P::fast_trace, answers: P::solve_all_on, play: mayan::fast::play };

    /// Compares the trace, and the answer given without one, on every back end.
    pub(super) fn compare_case(
        &self,
        puzzle: P,
        case: &P::Case,
        expected: &P::Trace,
    ) -> Result<P::Answer, Disagreement> {
        for backend in Backend::available() {
            let got = guarded(backend, || (self.trace)(puzzle, case, backend))?;
            compare_traces::<P>(expected, &got, backend)?;
        }
        let answer = P::answer_of(expected);
        let compared = self.compare_answers(puzzle, &[*case], std::slice::from_ref(&answer));
        compared.map(|()| answer).map_err(|(_, disagreement)| disagreement)
    }

    /// Compares a batch on every back end. An error has the place of its first wrong answer.
    pub(super) fn compare_answers(
        &self,
        puzzle: P,
        cases: &[P::Case],
        expected: &[P::Answer],
    ) -> Result<(), (usize, Disagreement)> {
        for backend in Backend::available() {
            let got = guarded(backend, || (self.answers)(puzzle, cases, backend))
                .map_err(|panic| (0, panic))?;
            if got == expected {
                continue;
            }
            let count = cases.len();
            let wrong = got.iter().zip(expected).position(|(got, expected)| got != expected);
            let detail = match wrong {
                Some(place) => format!(
                    "as case {} of a batch of {count}, the answers differ\nreference:\n{}\nfast:\n{}\n",
                    place + 1,
                    expected[place],
                    got[place]
                ),
                None => format!("a batch of {count} has {} answers\n", got.len()),
            };
            return Err((wrong.unwrap_or(0), Disagreement { backend, detail }));
        }
        Ok(())
    }
}

/// Calls the fast engine, and counts a panic as a disagreement.
pub(super) fn guarded<T>(backend: Backend, call: impl FnOnce() -> T) -> Result<T, Disagreement> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Disagreement { backend, detail: format!("the fast engine panicked: {message}\n") }
    })
}
