//! proptest: the fast engines equal their oracles, and a batch equals one by one.

use chainfall::internals::Judged;
use chainfall::internals::check::Checked;
use chainfall::mayan::{Board, Case, Direction, Move, Rules};
use chainfall::puyo::{Boj, Field, Tsu};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::boards::{deep_agree, deep_case, finds_planted, large_planted};
use crate::laws::MAYAN_RULES;
use crate::laws::engines::{agree, batch_agrees, move_agrees};
use crate::runners::{drawn, for_all};

fn traces_agree<P: Judged<Case: Arbitrary>>(puzzle: P, cases: u32) {
    for_all(cases, any::<P::Case>(), |case| {
        let expected = P::answer_of(&agree(puzzle, &case));
        assert_eq!(puzzle.expected(&case), expected);
    });
}

#[test]
fn boj_traces_agree() {
    traces_agree(Boj, 2500);
}

#[test]
fn tsu_traces_agree() {
    traces_agree(Tsu, 2500);
}

#[test]
fn original_traces_agree() {
    traces_agree(Rules::Original, 4000);
}

#[test]
fn statement_traces_agree() {
    traces_agree(Rules::Statement, 2000);
}

#[test]
fn the_extremes_agree_alone_and_in_a_batch() {
    fn all_agree<P: Judged>(puzzle: P) {
        let solved = |case| (case, P::answer_of(&agree(puzzle, &case)));
        batch_agrees(puzzle, puzzle.extremes(1).into_iter().map(solved));
    }
    all_agree(Boj);
    all_agree(Tsu);
    MAYAN_RULES.into_iter().for_each(all_agree);
}

#[test]
fn batches_agree_at_every_fill_of_their_queues() {
    Boj.queue_fillers().for_each(|batch| batch_agrees(Boj, batch.into_iter()));
    Tsu.queue_fillers().for_each(|batch| batch_agrees(Tsu, batch.into_iter()));
}

#[test]
fn every_mayan_move_agrees() {
    let cells = (0..Board::WIDTH).flat_map(|x| (0..Board::HEIGHT).map(move |y| (x, y)));
    let both = |(x, y)| [Direction::Right, Direction::Left].map(|to| Move::new(x, y, to));
    let moves: Vec<Move> = cells.flat_map(both).flatten().collect();
    assert_eq!(moves.len(), 56);
    for_all(2000, any::<Board>(), |board| {
        moves.iter().for_each(|&played| move_agrees(&board, played))
    });
}

#[test]
fn deep_searches_agree_with_the_memo_oracle() {
    for rules in MAYAN_RULES {
        for_all(1500, drawn(deep_case), |case| deep_agree(rules, &case));
    }
}

#[test]
fn planted_solutions_are_found() {
    for rules in MAYAN_RULES {
        for_all(2500, drawn(large_planted), |planted| finds_planted(rules, &planted));
    }
}

fn solved<P: Judged>(puzzle: P, cases: &[P::Case]) -> Vec<(P::Case, P::Answer)> {
    cases.iter().map(|case| (*case, P::answer_of(&puzzle.reference_trace(case)))).collect()
}

#[test]
fn batches_of_every_length_equal_one_by_one() {
    every_length(Boj);
    every_length(Tsu);
}

fn every_length<P: Judged<Case: Arbitrary, Answer: Copy>>(rules: P) {
    // Past two fillings of the engine's queue.
    for_all(1, vec(any::<P::Case>(), 101), |fields| {
        let solved = solved(rules, &fields);
        for length in 0..=600 {
            batch_agrees(rules, solved.iter().copied().cycle().skip(length).take(length));
        }
        // Past the fields that a 16-bit lane can number.
        for length in [65_535, 65_536, 65_537, 65_600] {
            batch_agrees(rules, solved.iter().copied().cycle().take(length));
        }
    });
}

#[test]
fn a_field_has_one_answer_at_every_position_of_a_batch() {
    for_all(30, any::<[Field; 2]>(), |fields| {
        let solved = solved(Boj, &fields);
        for place in 0..70 {
            batch_agrees(Boj, (0..70).map(|i| solved[usize::from(i == place)]));
        }
    });
}

#[test]
fn tsu_and_mayan_batches_equal_one_by_one() {
    for_all(40, vec(any::<Field<Tsu>>(), 0..100), |fields| {
        batch_agrees(Tsu, solved(Tsu, &fields).into_iter());
    });
    for rules in MAYAN_RULES {
        for_all(10, vec(any::<Case>(), 0..10), |cases| {
            batch_agrees(rules, solved(rules, &cases).into_iter());
        });
    }
}
