//! The fast engines against their oracles, on every back end.

use chainfall::Puzzle;
use chainfall::differential::compare::{compare, compare_with};
use chainfall::lanes::Backend;
use chainfall::mayan::{Board, Case, Move, Rules, Solver, deep_reference, fast, reference};
use chainfall::strategies::Planted;

/// The whole trace is the reference's. Returns it.
pub fn agree<P: Puzzle>(puzzle: P, case: &P::Case) -> P::Trace {
    compare(puzzle, case).unwrap_or_else(|fault| panic!("{puzzle:?}\n{case}{fault}"))
}

/// Solving the cases together gives each its own answer.
pub fn batch_agrees<P: Puzzle>(puzzle: P, solved: impl Iterator<Item = (P::Case, P::Answer)>) {
    let (cases, expected): (Vec<_>, Vec<_>) = solved.unzip();
    for backend in Backend::available() {
        let got = puzzle.solve_all_on(&cases, backend);
        assert_eq!(got.len(), cases.len(), "{backend}");
        for (place, case) in cases.iter().enumerate() {
            assert_eq!(
                got[place],
                expected[place],
                "{backend}: {place} of {}\n{case}",
                cases.len()
            );
        }
    }
}

/// One move's cascade is the reference's.
pub fn move_agrees(board: &Board, played: Move) {
    let expected = reference::play(board, played);
    for backend in Backend::available() {
        assert_eq!(fast::play(board, played, backend), expected, "{backend}: {played} on\n{board}");
    }
}

/// The whole trace is that of the reference with a memo, however small the table.
pub fn deep_agree(rules: Rules, case: &Case) {
    let expected = deep_reference::solve(case, rules);
    compare_with(rules, case, &expected).unwrap_or_else(|fault| panic!("{rules:?}\n{case}{fault}"));
    let cramped = Solver::new(rules).memory(1 << 10).threads(2);
    assert_eq!(cramped.trace(case), expected, "{rules:?}, with little memory\n{case}");
}

/// The answer clears the board, and comes no later than the planted solution.
pub fn finds_planted(rules: Rules, Planted { case, moves }: &Planted) {
    for backend in Backend::available() {
        let trace = rules.fast_trace(case, backend);
        let answer = Rules::answer_of(&trace);
        let context = format!("{rules:?} on {backend}: {answer:?}, planted {moves:?}\n{case}");
        let found = answer.moves().unwrap_or_else(|| panic!("{context}"));
        assert!(found.len() == moves.len() && found <= moves.as_slice(), "{context}");
        let turns = reference::replay(case.board(), found.iter().copied());
        assert!(turns.last().map_or(case.board(), |turn| turn.after()).is_empty(), "{context}");
        assert_eq!(trace.turns, Some(turns), "{context}");
    }
}
