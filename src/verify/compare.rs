//! The engine comparison shared by `check`, `--engine both`, property tests and fuzz targets.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Verified;
use crate::fast;
use crate::fast::mayan::{Hooks, Solver};
use crate::format::scene::Scene;
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::model::mayan::{Answer, Board, Case, Move, Turn};
use crate::oracle;

/// A difference between the fast engine and the reference.
#[derive(Clone, Debug)]
pub struct Disagreement {
    /// The back end that ran the fast engine.
    pub backend: Backend,
    /// What each engine gave at the first difference.
    pub detail: String,
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the engines disagree on the {} back end\n{}", self.backend, self.detail)
    }
}

/// Compares the reference's trace with the fast engine's trace and with its untraced `answer`,
/// which comes from a different code path.
pub fn compare<P: Verified>(
    expected: &P::Trace,
    got: &P::Trace,
    answer: Option<&P::Answer>,
    backend: Backend,
) -> Result<(), Disagreement> {
    let right = P::answer_of(expected);
    let detail = if expected != got {
        first_difference(&P::scene(expected), &P::scene(got))
    } else if let Some(answer) = answer.filter(|&answer| *answer != right) {
        format!("without a trace, the answers differ\nreference:\n{right}\nfast:\n{answer}\n")
    } else {
        return Ok(());
    };
    Err(Disagreement { backend, detail })
}

fn first_difference(expected: &Scene, got: &Scene) -> String {
    let same = expected.frames.iter().zip(&got.frames).take_while(|(a, b)| a == b).count();
    let [expected, got] = [expected, got].map(|scene| Scene {
        frames: scene.frames.iter().skip(same).take(1).cloned().collect(),
        ..scene.clone()
    });
    format!("step {} differs first\n\nreference: {expected}\nfast: {got}", same + 1)
}

/// A fast search with hooks: [`Solver::solve_with`], or a test's faulty stand-in.
pub type Search = fn(&Solver, &Case, Hooks<'_>) -> Option<Answer>;

type Answers<P> = fn(P, &[<P as RuleSet>::Case], Backend) -> Vec<<P as RuleSet>::Answer>;

/// The fast engine's entry points, which tests replace to inject faults.
/// The methods compare them with the reference on every back end.
#[derive(Clone, Debug)]
pub struct FastEngine<P: RuleSet> {
    /// One case, step by step.
    pub trace: fn(P, &P::Case, Backend) -> P::Trace,
    /// One case, with no trace.
    pub answer: fn(P, &P::Case, Backend) -> P::Answer,
    /// A batch of cases.
    pub answers: Answers<P>,
    /// One Mayan move.
    pub play: fn(&Board, Move, Backend) -> Turn,
    /// A Mayan search that can be audited.
    pub search: Search,
}

impl<P: Verified> FastEngine<P> {
    /// The engine as it ships.
    pub const SHIPPED: Self = Self {
        trace: P::fast_trace,
        answer: P::fast_answer,
        answers: P::fast_answers,
        play: fast::mayan::play::play,
        search: Solver::solve_with,
    };

    /// Compares one case with the `expected` trace.
    pub fn compare_case(
        &self,
        rules: P,
        case: &P::Case,
        expected: &P::Trace,
    ) -> Result<(), Disagreement> {
        Backend::available().try_for_each(|backend| {
            let got = guarded(backend, || (self.trace)(rules, case, backend))?;
            let answer = guarded(backend, || (self.answer)(rules, case, backend))?;
            compare::<P>(expected, &got, Some(&answer), backend)
        })
    }

    /// Compares a batch. An error has the index of its first wrong answer.
    pub fn compare_batch(
        &self,
        rules: P,
        cases: &[P::Case],
        expected: &[P::Answer],
    ) -> Result<(), (usize, Disagreement)> {
        for backend in Backend::available() {
            let got = guarded(backend, || (self.answers)(rules, cases, backend))
                .map_err(|panic| (0, panic))?;
            let wrong = got.iter().zip(expected).position(|(got, expected)| got != expected);
            let detail = match wrong {
                Some(i) => format!(
                    "as case {} of a batch of {}, the answers differ\nreference:\n{}\nfast:\n{}\n",
                    i + 1,
                    cases.len(),
                    expected[i],
                    got[i]
                ),
                None if got.len() == cases.len() => continue,
                None => format!("a batch of {} has {} answers\n", cases.len(), got.len()),
            };
            return Err((wrong.unwrap_or(0), Disagreement { backend, detail }));
        }
        Ok(())
    }

    /// Compares one Mayan move and its cascade, and returns the turn.
    pub fn compare_move(&self, board: &Board, played: Move) -> Result<Turn, Disagreement> {
        let expected = oracle::mayan::play(board, played);
        for backend in Backend::available() {
            let got = guarded(backend, || (self.play)(board, played, backend))?;
            if got != expected {
                let [expected, got] = [&expected, &got].map(describe);
                let detail = format!(
                    "the move {played} differs on {board:?}\nreference:\n{expected}fast:\n{got}"
                );
                return Err(Disagreement { backend, detail });
            }
        }
        Ok(expected)
    }
}

fn describe(turn: &Turn) -> String {
    let links = turn.links.iter().map(|link| {
        let cells: Vec<_> = link.popped.iter().map(|at| (at.x, at.y)).collect();
        format!("  clears {cells:?}, leaving {:?}\n", link.after)
    });
    format!("  lands as {:?}\n{}", turn.landed, links.collect::<String>())
}

/// Calls the fast engine, and counts a panic as a disagreement.
pub(super) fn guarded<T>(backend: Backend, call: impl FnOnce() -> T) -> Result<T, Disagreement> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Disagreement { backend, detail: format!("the fast engine panicked: {message}\n") }
    })
}
