//! The strategies reach the hard cases, and shrink to small ones.

use std::collections::BTreeSet;

use chainfall::internals::{Planted, Rng};
use chainfall::mayan::{Board, Case, Rules};
use chainfall::puyo::{Boj, Field};
use chainfall::{Engine, Puzzle};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};

use crate::boards::{deep_case, large_planted};
use crate::runners::{proptest_runner, quickcheck_runner};

fn samples<T: Arbitrary>(count: usize) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| any::<T>().new_tree(&mut runner).unwrap().current()).collect()
}

fn blocks(board: &Board) -> usize {
    (0..Board::WIDTH).map(|x| board.column(x).len()).sum()
}

fn is_solvable(case: &Case) -> bool {
    Rules::Original.solve(case, Engine::Fast).moves().is_some()
}

#[test]
fn fields_have_long_chains_and_some_float() {
    let fields = samples::<Field>(1000);
    let links: BTreeSet<u8> = Boj.solve_all(&fields, Engine::Fast).into_iter().collect();
    assert!((0..=12).all(|length| links.contains(&length)), "{links:?}");
    let floating = fields.iter().filter(|field| !field.is_settled()).count();
    assert!((100..500).contains(&floating), "{floating}");
}

#[test]
fn many_cases_are_solvable_and_many_are_not() {
    let solvable = samples::<Case>(300).into_iter().filter(is_solvable).count();
    assert!((100..250).contains(&solvable), "{solvable}");
}

#[test]
fn deep_cases_have_both_outcomes_at_every_depth() {
    let cases = Vec::from_iter((0..400).map(|seed| deep_case(&mut Rng::new(seed))));
    let seen: BTreeSet<_> = cases.iter().map(|case| (case.moves(), is_solvable(case))).collect();
    assert!((1..=9).all(|moves| seen.contains(&(moves, true))), "{seen:?}");
    assert!((1..=7).all(|moves| seen.contains(&(moves, false))), "{seen:?}");
}

#[test]
fn planted_boards_are_large_and_deep() {
    let planted = Vec::from_iter((0..300).map(|seed| large_planted(&mut Rng::new(seed))));
    assert!(
        planted
            .iter()
            .any(|Planted { board, solution }| solution.len() == 6 && blocks(board) >= 20)
    );
}

#[test]
fn proptest_shrinks_a_pop_to_four_puyos() {
    let outcome = proptest_runner(100).run(&any::<Field>(), |field| {
        prop_assert!(!field.is_settled() || Boj.solve(&field, Engine::Reference) == 0);
        Ok(())
    });
    let Err(TestError::Fail(_, field)) = outcome else { panic!("{outcome:?}") };
    let puyos = field.to_string().matches(char::is_alphabetic).count();
    // One or two more may be needed to stand on.
    assert!((4..=6).contains(&puyos) && Boj.solve(&field, Engine::Reference) == 1, "{field}");
}

#[test]
fn quickcheck_shrinks_a_tall_board_to_one_column() {
    fn is_low(case: Case) -> bool {
        case.board().column(2).len() < 3
    }
    let failure = quickcheck_runner(100).quicktest(is_low as fn(_) -> bool).unwrap_err();
    let shown = format!("{failure:?}").replace(|c| matches!(c, '1'..='9'), "");
    assert!(shown.contains("Board(0 / 0 /    0 / 0 / 0), moves: 0"), "{failure:?}");
}
