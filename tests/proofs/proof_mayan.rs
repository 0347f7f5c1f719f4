//! The shipped Mayan kernels follow the rules on every board.

use std::array::from_fn;

use chainfall::internals::Words;
use chainfall::internals::bits;
use chainfall::internals::mayan_oracle;
use chainfall::mayan::{Board, Direction, Move, Turn};

use crate::boards::{any_board, board_cells, board_of, has_one_colour_at_most, mask_at};
use crate::circuit::Wire;
use crate::claim::{Claim, prove, refute};
use crate::rules::{self, Cells, all, any, filled, table};
use crate::vector::SymbolicWords as W;

/// A lane for each colour. The padding is zero, so equality with these proves that too.
pub fn lanes<const K: usize>(cells: &Cells<Wire>) -> [W; K] {
    from_fn(|vector| {
        W::from_fn(|lane, bit| {
            cells
                .get(bit / 8)
                .and_then(|column| column.get(bit % 8))
                .map_or(Wire::FALSE, |cell| cell[4 * vector + lane])
        })
    })
}

/// The inverse of [`lanes`].
fn cells_of<const K: usize>(board: [W; K]) -> Cells<Wire> {
    table(5, 7, |x, y| (0..4 * K).map(|lane| board[lane / 4].0[lane % 4][8 * x + y]).collect())
}

fn require_board<const K: usize>(claim: &mut Claim, got: [W; K], expected: &Cells<Wire>) {
    for (got, expected) in got.iter().zip(lanes::<K>(expected)) {
        claim.require_equal(got.wires(), expected.wires());
    }
}

/// Each swap's left cell.
pub fn swaps() -> impl Iterator<Item = (usize, usize)> {
    table(4, 7, |x, y| (x, y)).into_iter().flatten()
}

pub fn bit((x, y): (usize, usize)) -> u64 {
    1 << (8 * x + y)
}

pub fn is_settled(board: &Cells<Wire>) -> Wire {
    all(board
        .iter()
        .flat_map(|column| column.windows(2))
        .map(|pair| filled(&pair[0]) | !filled(&pair[1])))
}

pub fn has_run(board: &Cells<Wire>) -> Wire {
    any(rules::in_runs(board).concat().concat())
}

/// The reference's turn for a swap.
pub fn turn(board: &Board, x: usize, y: usize) -> Turn {
    mayan_oracle::play(board, Move::new(x, y, Direction::Right).unwrap())
}

/// Proves a claim for the search's sizes, and for that of replays.
macro_rules! prove_for_each_size {
    ($claim:ident, $kernel:expr) => {
        prove(|claim| $claim::<1>(claim, $kernel));
        prove(|claim| $claim::<2>(claim, $kernel));
        prove(|claim| $claim::<3>(claim, $kernel));
        prove(|claim| $claim::<9>(claim, $kernel));
    };
}

fn matches<const K: usize>(claim: &mut Claim, kernel: impl Fn([W; K]) -> [W; K]) -> Cells<Wire> {
    let board = any_board(claim, 4 * K);
    require_board(claim, kernel(lanes(&board)), &rules::in_runs(&board));
    board
}

#[test]
fn the_match_mask_is_the_runs_of_three_or_more() {
    prove_for_each_size!(matches, bits::matched);
}

#[test]
fn twin_a_match_mask_blind_to_the_top_row_fails() {
    let faulty = |[colours]: [W; 1]| bits::matched([colours & W::splat(0x3F_3F3F_3F3F)]);
    let cells = refute(|claim| {
        let board = matches(claim, faulty);
        // The reference shows the runs after a swap, so let one change nothing.
        claim.assume(is_settled(&board) & rules::same(&board[0][0], &board[1][0]));
        board
    });
    let popped = mask_at::<Wire>(&turn(&board_of(&cells), 0, 0).links[0].popped, 5, 7);
    let found = bits::occupied(faulty(lanes(&cells)));
    assert_ne!(table(5, 7, |x, y| found.0[0][8 * x + y]), popped);
}

fn clears<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn([W; K], [W; K]) -> [W; K],
) -> Cells<Wire> {
    let board = any_board(claim, 4 * K);
    let mask = table(5, 7, |_, _| claim.input());
    let kept = table(5, 7, |x, y| !mask[x][y]);
    require_board(
        claim,
        kernel(lanes(&board), lanes(&rules::emptied(&board, &kept))),
        &rules::emptied(&board, &mask),
    );
    board
}

#[test]
fn without_empties_the_cells_it_is_given() {
    prove_for_each_size!(clears, bits::without);
}

#[test]
fn twin_clearing_that_skips_a_vector_fails() {
    let cells = refute(|claim| {
        let board =
            clears(claim, |board: [W; 2], cells| [bits::without(board, cells)[0], board[1]]);
        claim.assume(is_settled(&board));
        board
    });
    assert!((0..5).any(|x| board_of(&cells).column(x).iter().any(|&colour| colour > 4)));
}

fn merges<const K: usize>(claim: &mut Claim, kernel: impl Fn([W; K]) -> W) -> Cells<Wire> {
    let board = any_board(claim, 4 * K);
    require_board(
        claim,
        [kernel(lanes(&board))],
        &table(5, 7, |x, y| vec![filled(&board[x][y]); 4]),
    );
    board
}

#[test]
fn occupied_is_the_cells_of_any_colour() {
    prove_for_each_size!(merges, bits::occupied);
}

#[test]
fn twin_occupied_cells_of_one_lane_fail() {
    let cells = refute(|claim| {
        let board = merges::<1>(claim, bits::merged);
        claim.assume(is_settled(&board));
        board
    });
    assert!(!board_of(&cells).is_empty());
}

/// The lanes may even overlap, so nothing is assumed.
fn falls<const K: usize>(claim: &mut Claim, kernel: impl Fn([W; K]) -> [W; K]) -> Cells<Wire> {
    let board = table(5, 7, |_, _| (0..4 * K).map(|_| claim.input()).collect());
    require_board(claim, kernel(lanes(&board)), &rules::fallen(&board));
    board
}

#[test]
fn blocks_fall_in_order_and_leave_no_gap() {
    prove_for_each_size!(falls, bits::fall);
}

#[test]
fn twin_a_fall_of_each_vector_on_its_own_fails() {
    let faulty = |board: [W; 2]| board.map(|colours| bits::fall([colours])[0]);
    let cells = refute(|claim| {
        let (board, settled) = (falls(claim, faulty), any_board(claim, 8));
        claim.assume(
            is_settled(&settled)
                & rules::same(&board.concat().concat(), &settled.concat().concat()),
        );
        board
    });
    // Nothing floats on this board, yet the faulty kernel moves a block.
    assert_ne!(faulty(lanes(&cells)), lanes(&board_cells(&board_of(&cells), 8)));
}

fn exchanges<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn([W; K], W) -> [W; K],
) -> Cells<Wire> {
    let board = any_board(claim, 4 * K);
    for (x, y) in swaps() {
        require_board(
            claim,
            kernel(lanes(&board), W::splat(1 << (8 * x + y))),
            &rules::swapped(&board, x, y),
        );
    }
    board
}

#[test]
fn each_swap_exchanges_its_two_cells() {
    prove_for_each_size!(exchanges, bits::swapped);
    assert_eq!(bits::SWAPS, swaps().map(|(x, y)| 1 << (8 * x + y)).sum::<u64>());
}

#[test]
fn twin_a_swap_that_misses_the_top_row_fails() {
    let faulty = |board: [W; 1], swap: W| bits::swapped(board, swap & W::splat(0x3F3F_3F3F));
    let cells = refute(|claim| {
        let board = exchanges(claim, faulty);
        claim.assume(is_settled(&board));
        board
    });
    let board = board_of(&cells);
    assert!((0..4).any(|x| turn(&board, x, 6).landed != board));
}

/// The other proofs assume at most one colour in a cell, so each step must keep that.
fn stays_valid<const K: usize>(claim: &mut Claim, fall: impl Fn([W; K]) -> [W; K]) -> Cells<Wire> {
    let cells = any_board(claim, 4 * K);
    let board = lanes(&cells);
    let swapped = swaps().map(|swap| bits::swapped(board, W::splat(bit(swap))));
    for after in swapped.chain([bits::without(board, bits::matched(board)), fall(board)]) {
        cells_of(after)
            .concat()
            .iter()
            .for_each(|cell| claim.require(has_one_colour_at_most(cell)));
    }
    cells
}

#[test]
fn a_swap_a_clear_and_a_fall_leave_at_most_one_colour_in_a_cell() {
    prove_for_each_size!(stays_valid, bits::fall);
}

#[test]
fn twin_a_fall_onto_the_colours_of_another_vector_fails() {
    let faulty = |board: [W; 2]| board.map(|colours| bits::fall([colours])[0]);
    let after = faulty(lanes(&refute(|claim| stays_valid(claim, faulty))));
    assert_ne!((after[0].union() & after[1].union()).values(), [0; 4]);
}

/// The endgame plays on from the kernel's board, starting with a fall. So that board must be the
/// rules' board just before a fall: after the first clear if the swap is level, and otherwise
/// after the swap. The board may hold a run, as the first one of a search can.
fn begins_cascade<const K: usize>(
    claim: &mut Claim,
    level_swaps: impl Fn(W) -> W,
    kernel: impl Fn([W; K], W, W) -> [W; K],
) -> Cells<Wire> {
    let cells = any_board(claim, 4 * K);
    cells.iter().for_each(|column| claim.assume(is_settled(&vec![column.clone()])));
    let board = lanes(&cells);
    let level = level_swaps(bits::occupied(board));
    for (x, y) in swaps() {
        // The fall that is skipped moves nothing, so the first clear takes the runs of `swapped`.
        claim.require(!level.0[0][8 * x + y] | is_settled(&rules::swapped(&cells, x, y)));

        // These kernels are proved above, and comparing with them is far quicker than the rules.
        let swap = W::splat(bit((x, y)));
        let swapped = bits::swapped(board, swap);
        let cleared = bits::without(swapped, bits::matched(swapped));
        for (is_level, expected) in [(0, swapped), (!0, cleared)] {
            require_board(claim, kernel(board, swap, W::splat(is_level)), &cells_of(expected));
        }
    }
    cells
}

#[test]
fn clearing_at_once_after_a_level_swap_equals_falling_first() {
    prove(|claim| begins_cascade::<1>(claim, bits::level_swaps, bits::swapped_and_cleared));
    prove(|claim| begins_cascade::<2>(claim, bits::level_swaps, bits::swapped_and_cleared));
    prove(|claim| begins_cascade::<3>(claim, bits::level_swaps, bits::swapped_and_cleared));
}

#[test]
fn twin_a_level_swap_with_an_empty_cell_fails() {
    let cells =
        refute(|claim| begins_cascade::<1>(claim, |occupied| occupied, bits::swapped_and_cleared));
    let board = board_of(&cells);
    let falls =
        |x, y| board_cells::<Wire>(&turn(&board, x, y).landed, 4) != rules::swapped(&cells, x, y);
    assert!(swaps().any(|(x, y)| board.get(x, y).is_some() && falls(x, y)));
}

#[test]
fn twin_clearing_at_once_after_every_swap_fails() {
    let faulty = |board: [W; 1], swap, _| bits::swapped_and_cleared(board, swap, W::splat(!0));
    let cells = refute(|claim| begins_cascade(claim, bits::level_swaps, faulty));
    assert!(swaps().any(|(x, y)| has_run(&rules::swapped(&cells, x, y)).value()));
}

fn finds_idle_swaps(claim: &mut Claim, kernel: impl Fn(W) -> W) -> Cells<Wire> {
    let board = any_board(claim, 4);
    let idle = table(4, 7, |x, y| {
        (0..4).map(|colour| board[x][y][colour] & board[x + 1][y][colour]).collect()
    });
    require_board(claim, lanes::<1>(&board).map(kernel), &idle);
    board
}

#[test]
fn idle_swaps_are_those_of_one_colour() {
    prove(|claim| finds_idle_swaps(claim, bits::idle_swaps));
}

#[test]
fn twin_idle_swaps_that_ignore_colour_fail() {
    let cells = refute(|claim| {
        let board = finds_idle_swaps(claim, |cells| cells & cells.union() >> 8);
        claim.assume(is_settled(&board));
        board
    });
    let board = board_of(&cells);
    assert!(
        swaps().any(|(x, y)| board.get(x, y).zip(board.get(x + 1, y)).is_some_and(|(a, b)| a != b))
    );
}

/// On a board with no run, and for each swap that is not idle.
fn finds_matching_swaps(claim: &mut Claim, kernel: impl Fn(W) -> W) -> Cells<Wire> {
    let board = any_board(claim, 4);
    rules::in_runs(&board).concat().concat().into_iter().for_each(|in_run| claim.assume(!in_run));
    let [cells] = lanes(&board);
    let makes_run = table(4, 7, |x, y| {
        let runs = rules::in_runs(&rules::swapped(&board, x, y)).concat();
        (0..4).map(|colour| any(runs.iter().map(|cell| cell[colour]))).collect()
    });
    require_board(claim, [kernel(cells) & !bits::idle_swaps(cells)], &makes_run);
    board
}

#[test]
fn matching_swaps_are_those_that_make_a_run() {
    prove(|claim| finds_matching_swaps(claim, bits::matching_swaps));
}

#[test]
fn twin_matching_swaps_that_only_move_right_fail() {
    let faulty = |cells: W| bits::matching_swaps(cells) & cells;
    let cells = refute(|claim| {
        let board = finds_matching_swaps(claim, faulty);
        // On a full board nothing falls, so the reference can judge.
        claim.assume(all(rules::mask_of(&board).concat()));
        board
    });
    let found = faulty(lanes::<1>(&cells)[0]).union().values()[0];
    assert!(
        swaps().any(|(x, y)| found >> (8 * x + y) & 1 == 0
            && !turn(&board_of(&cells), x, y).links.is_empty())
    );
}
