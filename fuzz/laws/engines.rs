//! The fast engines against their oracles, on every back end.

use chainfall::internals::compare::FastEngine;
use chainfall::internals::{Planted, RuleSet, Verified, mayan_oracle};
use chainfall::mayan::{Board, Case, Move, Rules, Solver};

use super::boards::MEMO_BUDGET;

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
    let compared = FastEngine::<Rules>::SHIPPED.compare_move(board, played);
    compared.unwrap_or_else(|fault| panic!("{fault}"));
}

/// The whole trace is that of the reference with a memo, if that can afford it, however small the table.
pub fn deep_agree(rules: Rules, case: &Case) {
    let Some(expected) = mayan_oracle::memo_trace_within(case, rules, MEMO_BUDGET) else { return };
    gives(rules, case, &expected);
    let cramped = Solver::new(rules).memory(1 << 10).threads(2);
    assert_eq!(cramped.trace(case), expected, "{rules:?}, with little memory\n{case}");
}

/// The answer clears the board, and comes no later than the planted solution.
pub fn finds_planted(rules: Rules, planted: &Planted) {
    let (case, solution) = (planted.case(), &planted.solution[..]);
    let trace = Solver::new(rules).trace(&case);
    let answer = Rules::answer_of(&trace);
    let context = || format!("{rules:?}: {answer:?}, planted {solution:?}\n{case}");
    let found = answer.moves().unwrap_or_else(|| panic!("{}", context()));
    assert!(found.len() == solution.len() && found <= solution, "{}", context());
    let turns = mayan_oracle::replay(case.board(), found.iter().copied());
    assert!(turns.last().map_or(case.board(), |turn| turn.after()).is_empty(), "{}", context());
    assert_eq!(trace.turns, Some(turns), "{}", context());
    gives(rules, &case, &trace);
}
