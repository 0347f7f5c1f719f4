//! The Mayan search's other pruning rules keep the first answer.

use std::array::from_fn;
use std::collections::HashSet;
use std::sync::LazyLock;

use chainfall::internals::Oracle;
use chainfall::internals::Rng;
use chainfall::internals::WordsRegister;
use chainfall::internals::bits;
use chainfall::internals::mayan_oracle;
use chainfall::internals::moves::{
    ColourPlanes, Counts, Swaps, first_in_order, last_swaps, move_of,
};
use chainfall::internals::table::Key;
use chainfall::mayan::{Board, Case, Direction, Move, Rules};

use crate::boards::{board_cells, small_boards};
use crate::proof_mayan::{bit, swaps};
use crate::rules::{self, any};

/// Of any set of swaps, only the lowest of each direction can be first, so pairs cover all sets.
#[test]
fn the_first_of_two_swaps_is_that_of_the_first_move() {
    let kinds = || swaps().flat_map(|at| [(at, Direction::Right), (at, Direction::Left)]);
    let described = |((x, y), direction): ((usize, usize), Direction)| {
        let is_left = direction == Direction::Left;
        (
            bit((x, y)),
            if is_left { 0 } else { bit((x, y)) },
            Move::new(x + usize::from(is_left), y, direction).unwrap(),
        )
    };
    for (a, a_block, a_move) in kinds().map(described) {
        for (b, b_block, b_move) in
            kinds().map(described).filter(|&(b, _, b_move)| b != a || b_move == a_move)
        {
            let occupied = a_block | b_block;
            assert_eq!(move_of(first_in_order(a | b, occupied), occupied), a_move.min(b_move));
        }
    }
}

#[test]
fn every_bit_of_a_board_and_of_the_moves_left_shows_in_its_key() {
    let cells = || (0..40).map(|at| 1 << at).filter(|cell| bits::CELLS & cell != 0);
    // A key is an OR of shifted bits, so one that shows among all the others has a place of its own.
    for (planes, left) in [([0; 4], 1), ([bits::CELLS; 4], 15)] {
        let mut keys: Vec<_> = (1..=15).map(|left| Key::new(planes, left)).collect();
        for (plane, cell) in (0..4).flat_map(|plane| cells().map(move |cell| (plane, cell))) {
            keys.push(Key::new(from_fn(|i| planes[i] ^ if i == plane { cell } else { 0 }), left));
        }
        assert!((0..keys.len()).all(|i| !keys[..i].contains(&keys[i])));
    }
}

/// Every board of up to five blocks, and random ones of up to 11 colours.
fn boards() -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(1);
    let random = (0..2000).map(move |_| {
        let colours = rng.between(2, 11);
        let column =
            |_| (0..rng.below(9).min(7)).map(|_| rng.between(1, colours) as u8).collect::<Vec<_>>();
        Board::from_columns(from_fn(column)).unwrap()
    });
    small_boards(5, 2).into_iter().chain(random)
}

fn swap_of(played: Move) -> u64 {
    bit((played.x() - usize::from(played.direction() == Direction::Left), played.y()))
}

/// The moves that the search owes a board, and the swaps of two blocks that clear nothing.
struct Expected {
    board: Board,
    rules: Rules,
    moves: Vec<Move>,
    quiet: Option<u64>,
}

/// A move of the reference is left out only if it is a left move onto a block or
/// a second pass, and an earlier move that is kept gives the same board.
static EXPECTED: LazyLock<Vec<Expected>> = LazyLock::new(|| {
    let expect = |board: Board, rules| {
        let beside = |played: Move| {
            board.get(
                if played.direction() == Direction::Left { played.x() - 1 } else { played.x() + 1 },
                played.y(),
            )
        };
        let is_pass = |played: Move| beside(played) == board.get(played.x(), played.y());
        let (mut moves, mut reached, mut quiet) = (Vec::new(), HashSet::new(), 0);
        for played in mayan_oracle::moves(&board, rules) {
            let turn = mayan_oracle::play(&board, played);
            let is_left_onto_block =
                played.direction() == Direction::Left && beside(played).is_some();
            if is_left_onto_block || (is_pass(played) && moves.iter().copied().any(is_pass)) {
                assert!(reached.contains(turn.after()), "{played} is new on\n{board}");
                continue;
            }
            moves.push(played);
            reached.insert(*turn.after());
            if beside(played).is_some() && !is_pass(played) && turn.links.is_empty() {
                quiet |= swap_of(played);
            }
        }
        let is_still = !any(rules::in_runs::<bool>(&board_cells(&board, 11)).concat().concat());
        Expected { board, rules, moves, quiet: is_still.then_some(quiet) }
    };
    boards()
        .flat_map(|board| [Rules::Original, Rules::Statement].map(|rules| expect(board, rules)))
        .collect()
});

/// Colour `c` is in lane `c - 1`. None if the colours do not fit.
#[inline(always)]
fn load<R: WordsRegister, const K: usize>(board: &Board) -> Option<[R; K]> {
    let mut lanes = [[0; 4]; K];
    for x in 0..5 {
        for (y, &colour) in board.column(x).iter().enumerate() {
            *lanes.as_flattened_mut().get_mut(usize::from(colour) - 1)? |= bit((x, y));
        }
    }
    Some(lanes.map(R::from_array))
}

fn check_moves<R: WordsRegister, const K: usize>(expected: &Expected) {
    let Expected { board, rules, .. } = expected;
    let Some(lanes) = load::<R, K>(board) else { return };
    let planes = ColourPlanes::of(lanes);
    for (x, y) in (0..8).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let number: u8 = (0..4).map(|i| u8::from(planes.0[i] & bit((x, y)) != 0) << i).sum();
        assert_eq!(number, board.get(x, y).map_or(0, |colour| colour + 3), "{board}");
    }
    let (occupied, mut moves) = (planes.occupied(), Vec::new());
    let swaps = Swaps::of(lanes, occupied, *rules);
    let mut untried = swaps.real | swaps.pass;
    while untried != 0 {
        let swap = first_in_order(untried, occupied);
        moves.push(move_of(swap, occupied));
        untried -= swap;
    }
    assert_eq!(moves, expected.moves, "{rules:?} on\n{board}");
    assert!(expected.quiet.is_none_or(|quiet| quiet == swaps.quiet & swaps.real), "{board}");
    assert_eq!(swaps.quiet & !(occupied & occupied >> 8), 0);
    if expected.quiet.is_some() {
        let promising = Counts::of(lanes).promising::<R>(planes, swaps.real & !swaps.quiet, 0);
        assert_eq!(last_swaps(lanes, occupied), promising, "{board}");
    }
}

on_each_backend!(the_moves_tried_are_the_references_in_order_less_repeats, C, {
    for expected in EXPECTED.iter() {
        check_moves::<C::Words, 1>(expected);
        check_moves::<C::Words, 2>(expected);
        check_moves::<C::Words, 3>(expected);
    }
});

/// Boards, each with a first move and a number of further moves that empty it.
static SOLUTIONS: LazyLock<Vec<(Board, Move, usize)>> = LazyLock::new(|| {
    // Tall columns of one colour stand at the edge of the table.
    let towers =
        small_boards(11, 1).into_iter().filter(|board| (0..5).any(|x| board.column(x).len() > 5));
    let (mut known, mut solutions) = (std::collections::HashMap::new(), Vec::new());
    for board in small_boards(6, 2).into_iter().chain(towers) {
        for played in mayan_oracle::moves(&board, Rules::Statement) {
            let after = mayan_oracle::after(&board, played);
            let clears_in = |left| {
                Rules::Statement.reference_trace(&Case::new(left, after).unwrap()).turns.is_some()
            };
            let clears: [bool; 3] = *known.entry(after).or_insert_with(|| from_fn(clears_in));
            solutions.extend((0..3).filter(|&left| clears[left]).map(|left| (board, played, left)));
        }
    }
    solutions
});

/// A solution that the move filter prunes, if it takes `short` moves fewer to be left.
fn pruned_solution<R: WordsRegister>(short: usize) -> Option<(Board, Move, usize)> {
    SOLUTIONS.iter().copied().find(|&(board, played, left)| {
        let (lanes, left) = (load::<R, 1>(&board).unwrap(), left.saturating_sub(short));
        let (counts, planes, swap) = (Counts::of(lanes), ColourPlanes::of(lanes), swap_of(played));
        let real = Swaps::of(lanes, planes.occupied(), Rules::Original).real & swap;
        let is_last = left == 0 && bits::merged(bits::matched(lanes)).is_zero();
        (is_last && last_swaps(lanes, planes.occupied()) & swap == 0)
            || counts.planned_swaps::<R>(left + 1) & swap == 0
            || counts.promising::<R>(planes, real, left) != real
    })
}

on_each_backend!(the_move_filter_keeps_every_first_move_of_a_solution, C, {
    assert_eq!(pruned_solution::<C::Words>(0), None);
});

on_each_backend!(twin_a_move_filter_that_is_one_move_short_prunes_a_solution, C, {
    assert!(pruned_solution::<C::Words>(1).is_some_and(|(_, _, left)| left > 0));
});
