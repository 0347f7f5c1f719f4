//! The fast engines against their oracles, on every back end.

use chainfall::internals::audit::{Audit, Setup};
use chainfall::internals::compare::{Disagreement, FastEngine};
use chainfall::internals::{Rng, Verified};
use chainfall::mayan::{Board, Case, Move, Rules};

/// A comparison found no disagreement. Returns its result.
pub fn agreed<T>(compared: Result<T, Disagreement>) -> T {
    compared.unwrap_or_else(|fault| panic!("{fault}"))
}

/// The whole trace is `expected`.
pub fn gives<P: Verified>(puzzle: P, case: &P::Case, expected: &P::Trace) {
    let compared = FastEngine::SHIPPED.compare_case(puzzle, case, expected);
    compared.unwrap_or_else(|fault| panic!("{puzzle:?}\n{case}{fault}"));
}

/// The whole trace is the reference's. Returns it.
pub fn agree<P: Verified>(puzzle: P, case: &P::Case) -> P::Trace {
    let expected = puzzle.reference_trace(case);
    gives(puzzle, case, &expected);
    expected
}

/// Solving the cases together gives each its own answer.
pub fn batch_agrees<P: Verified>(puzzle: P, solved: impl Iterator<Item = (P::Case, P::Answer)>) {
    let (cases, expected): (Vec<_>, Vec<_>) = solved.unzip();
    let compared = FastEngine::SHIPPED.compare_batch(puzzle, &cases, &expected);
    compared.unwrap_or_else(|(index, fault)| panic!("{:?}\n{fault}", cases.get(index)));
}

/// One move's cascade is the reference's.
pub fn move_agrees(board: &Board, played: Move) {
    agreed(FastEngine::<Rules>::SHIPPED.compare_move(board, played));
}

/// The fast search passes the audit under this setup.
pub fn passes(audit: &Audit, setup: Setup, case: &Case, rng: &mut Rng) {
    let audited = audit.run(FastEngine::<Rules>::SHIPPED.search, setup, rng);
    audited.unwrap_or_else(|fault| panic!("{case}{fault}"));
}
