//! Mayan cases of more moves than the literal port can afford, and their checks.

use chainfall::internals::{Choices, Planted, RuleSet, mayan_oracle, planted};
use chainfall::mayan::{Board, Case, Rules, Solver};

use crate::laws::engines::gives;

/// The moves that the memo oracle may play on one case.
const MEMO_BUDGET: u64 = 50_000;

/// A board of any size, with up to six moves that clear it.
pub fn large_planted(choices: &mut impl Choices) -> Planted {
    planted(choices, 6, Board::WIDTH * Board::HEIGHT)
}

/// A case of up to nine moves on a small board, which is often not solvable.
pub fn deep_case(choices: &mut impl Choices) -> Case {
    let Planted { mut board, solution } = planted(choices, 9, 10);
    for _ in 0..choices.below(4) {
        let moves: Vec<_> = mayan_oracle::moves(&board, Rules::Original).collect();
        if !moves.is_empty() {
            board = mayan_oracle::after(&board, moves[choices.below(moves.len())]);
        }
    }
    let moves = (solution.len() + choices.below(6)).saturating_sub(2).min(9);
    Case::new(moves, board).expect("nine moves at most")
}

/// The whole trace is that of the reference with a memo, if that can afford it, however small the table.
pub fn deep_agree(rules: Rules, case: &Case) {
    let Some(expected) = mayan_oracle::memo_trace_within(case, rules, MEMO_BUDGET) else { return };
    gives(rules, case, &expected);
    let cramped = Solver::new(rules).memory(1 << 10);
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
