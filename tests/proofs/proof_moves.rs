//! The shipped Mayan move filters do what the search relies on, on every board.

use std::array::from_fn;

use chainfall::internals::moves::{Swaps, last_swaps_within};
use chainfall::internals::{Words, bits};
use chainfall::mayan::{Board, Direction, Move};

use crate::boards::{any_board, board_cells, board_of};
use crate::circuit::Wire;
use crate::claim::{Claim, prove, refute};
use crate::proof_mayan::{bit, has_run, is_settled, lanes, swaps, turn};
use crate::rules::{self, Cells, all, any, filled, same};
use crate::vector::{SymbolicWord as S, SymbolicWords as W, Vector};

/// A swap's left cell.
type Swap = (usize, usize);

/// Proves a claim for each of the search's sizes.
macro_rules! prove_for_each_size {
    ($claim:ident, $kernel:expr) => {
        prove(|claim| $claim::<1>(claim, $kernel));
        prove(|claim| $claim::<2>(claim, $kernel));
        prove(|claim| $claim::<3>(claim, $kernel));
    };
}

fn first_lane(words: W) -> S {
    Vector([words.0[0]])
}

fn only(swap: Swap) -> S {
    S::splat(bit(swap))
}

fn has(set: S, (x, y): Swap) -> Wire {
    set.0[0][8 * x + y]
}

/// The padding is zero, so equality with such a set proves that too.
fn set_of(mut is_in: impl FnMut(Swap) -> Wire) -> S {
    S::from_fn(|_, at| if at < 32 && at % 8 < 7 { is_in((at / 8, at % 8)) } else { Wire::FALSE })
}

fn classify<const K: usize>(board: [W; K], may_pass: Wire) -> Swaps<S> {
    let occupied = first_lane(bits::occupied(board));
    Swaps::classify(board, occupied, S::from_fn(|_, _| may_pass), first_lane)
}

fn after(board: &Cells<Wire>, (x, y): Swap) -> Cells<Wire> {
    rules::swapped(board, x, y)
}

fn differs(board: &Cells<Wire>, (x, y): Swap) -> Wire {
    !same(&board[x][y], &board[x + 1][y])
}

fn has_two_blocks(board: &Cells<Wire>, (x, y): Swap) -> Wire {
    filled(&board[x][y]) & filled(&board[x + 1][y])
}

fn is_quiet(board: &Cells<Wire>, swap: Swap) -> Wire {
    has_two_blocks(board, swap) & !has_run(&after(board, swap))
}

fn is_stable(board: &Cells<Wire>) -> Wire {
    is_settled(board) & !has_run(board)
}

fn any_stable_board(claim: &mut Claim, colours: usize) -> Cells<Wire> {
    let board = any_board(claim, colours);
    claim.assume(is_stable(&board));
    board
}

/// The reference's board after two swaps and their cascades.
fn after_both(board: &Board, first: Swap, second: Swap) -> Board {
    *turn(turn(board, first.0, first.1).after(), second.0, second.1).after()
}

/// Under either rule set, and even on a board with a run.
fn finds_moves<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn([W; K], Wire) -> Swaps<S>,
) -> Cells<Wire> {
    let (board, may_pass) = (any_board(claim, 4 * K), claim.input());
    let got = kernel(lanes(&board), may_pass);
    let is_idle = |swap| has_two_blocks(&board, swap) & !differs(&board, swap);
    let is_first = |swap| !any(swaps().filter(|&other| other < swap).map(is_idle));
    let pass = set_of(|swap| may_pass & is_idle(swap) & is_first(swap));
    claim.require_equal(got.real.wires(), set_of(|swap| differs(&board, swap)).wires());
    claim.require_equal(got.pass.wires(), pass.wires());
    board
}

#[test]
fn real_swaps_change_the_board_and_the_pass_is_the_first_idle_swap() {
    prove_for_each_size!(finds_moves, classify);
}

#[test]
fn twin_a_pass_from_the_first_vector_alone_fails() {
    let faulty = |board: [W; 2], may_pass| Swaps {
        pass: classify([board[0]], may_pass).pass,
        ..classify(board, may_pass)
    };
    let board = board_of(&refute(|claim| {
        let board = finds_moves(claim, faulty);
        claim.assume(is_settled(&board));
        board
    }));
    assert!(
        swaps().any(|(x, y)| board.get(x, y) > Some(4) && board.get(x, y) == board.get(x + 1, y))
    );
}

/// On a stable board, the quiet swaps are those of two blocks that make no run. They leave the
/// board stable and not empty, so the search may skip their cascade, and no last move is quiet.
fn finds_quiet_swaps<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn([W; K], Wire) -> Swaps<S>,
) -> Cells<Wire> {
    let board = any_stable_board(claim, 4 * K);
    let quiet = kernel(lanes(&board), claim.input()).quiet;
    claim.require_equal(quiet.wires(), set_of(|swap| is_quiet(&board, swap)).wires());
    for (x, y) in swaps() {
        let after = after(&board, (x, y));
        claim.require(!has(quiet, (x, y)) | (is_settled(&after) & filled(&after[x][y])));
    }
    board
}

#[test]
fn quiet_swaps_are_those_of_two_blocks_after_which_nothing_falls_or_clears() {
    prove_for_each_size!(finds_quiet_swaps, classify);
}

#[test]
fn twin_a_quiet_swap_with_an_empty_cell_fails() {
    let faulty = |board: [W; 1], may_pass| {
        let (swaps, occupied) = (classify(board, may_pass), first_lane(bits::occupied(board)));
        let from_under_a_block = occupied & !(occupied >> 8) & occupied >> 1;
        Swaps { quiet: swaps.quiet | (from_under_a_block & S::splat(bits::SWAPS)), ..swaps }
    };
    let cells = refute(|claim| finds_quiet_swaps(claim, faulty));
    let (board, quiet) = (board_of(&cells), faulty(lanes(&cells), Wire::TRUE).quiet);
    let stays =
        |(x, y)| board_cells::<Wire>(turn(&board, x, y).after(), 4) == after(&cells, (x, y));
    assert!(swaps().any(|swap| has(quiet, swap).value() && !stays(swap)));
}

/// Two swaps that commute reach one board in either order, cascades included. Whichever is first
/// leaves a stable board, so it has no cascade. The second may well make a run, but its cascade
/// starts from the same board in both orders.
///
/// Each also keeps its two blocks while the other is played. So it stays a move to the right, of
/// equal colours or not, and a rule set that allowed it still does.
fn commute<const K: usize>(claim: &mut Claim, kernel: impl Fn(Swaps<S>, S) -> S) -> Cells<Wire> {
    let board = any_stable_board(claim, 4 * K);
    let kinds = classify::<K>(lanes(&board), claim.input());
    let keeps = |first, (x, y): Swap| {
        let after = after(&board, first);
        same(&after[x][y], &board[x][y]) & same(&after[x + 1][y], &board[x + 1][y])
    };
    let both = |first, second| after(&after(&board, first), second).concat().concat();
    let mut in_a_pair = S::splat(0);
    for s in swaps() {
        let commuting = kernel(kinds, only(s));
        claim.require(!any((commuting & !S::splat(bits::SWAPS)).0[0]));
        for t in swaps() {
            let agree = same(&both(s, t), &both(t, s)) & keeps(s, t) & keeps(t, s);
            claim.require(!has(commuting, t) | agree);
        }
        in_a_pair = in_a_pair | commuting | (only(s) & S::from_fn(|_, _| any(commuting.0[0])));
    }
    for swap in swaps() {
        let has_no_cascade = has_two_blocks(&board, swap) & is_stable(&after(&board, swap));
        claim.require(!has(in_a_pair, swap) | has_no_cascade);
    }
    board
}

#[test]
fn commuting_swaps_reach_one_board_in_either_order() {
    prove_for_each_size!(commute, Swaps::commuting_with);
}

/// Each pair of swaps that a kernel takes to commute, on a board of constants.
fn pairs(cells: &Cells<Wire>, kernel: impl Fn(Swaps<S>, S) -> S) -> Vec<(Swap, Swap)> {
    let kinds = classify::<1>(lanes(cells), Wire::TRUE);
    let pairs = swaps().flat_map(|s| swaps().map(move |t| (s, t)));
    pairs.filter(|&(s, t)| has(kernel(kinds, only(s)), t).value()).collect()
}

#[test]
fn twin_swaps_that_share_a_cell_do_not_commute() {
    let faulty = |kinds: Swaps<S>, swap: S| {
        kinds.commuting_with(swap) | (kinds.quiet & (swap & kinds.quiet) << 8)
    };
    let cells = refute(|claim| commute::<1>(claim, faulty));
    let board = board_of(&cells);
    assert!(
        pairs(&cells, faulty)
            .iter()
            .any(|&(s, t)| after_both(&board, s, t) != after_both(&board, t, s))
    );
}

#[test]
fn twin_a_swap_that_makes_a_run_does_not_commute() {
    let faulty = |kinds: Swaps<S>, swap: S| {
        Swaps { quiet: kinds.quiet | swap, ..kinds }.commuting_with(swap)
    };
    let cells = refute(|claim| {
        let board = commute::<1>(claim, faulty);
        // On a full board every swap has two blocks, so only a run can break the claim.
        claim.assume(all(rules::mask_of(&board).concat()));
        board
    });
    let board = board_of(&cells);
    assert!(pairs(&cells, faulty).iter().any(|&((x, y), _)| !turn(&board, x, y).links.is_empty()));
}

/// For any kinds of swap and any set of failures, so for those of every board.
fn inherits(claim: &mut Claim, kernel: impl Fn(Swaps<S>, S, S) -> S) -> (Swaps<S>, S) {
    let [real, pass, quiet, failed] = from_fn(|_| set_of(|_| claim.input()));
    let kinds = Swaps { real, pass, quiet };
    for swap in swaps().map(only) {
        let unsound = kernel(kinds, failed, swap) & !(failed & kinds.commuting_with(swap));
        claim.require(!any(unsound.0[0]));
    }
    (kinds, failed)
}

#[test]
fn inherited_swaps_commute_and_have_failed() {
    prove(|claim| inherits(claim, Swaps::inherited));
}

#[test]
fn twin_inheriting_every_quiet_failure_fails() {
    let (kinds, failed) = refute(|claim| inherits(claim, |kinds, failed, _| failed & kinds.quiet));
    assert_ne!((failed & kinds.quiet).values(), [0]);
}

/// Whether the move that makes `first` comes before the one that makes `second` in an answer.
fn comes_before(board: &Cells<Wire>, first: Swap, second: Swap) -> Wire {
    let moves = |(x, y): Swap| {
        let goes_right = filled(&board[x][y]);
        [
            (goes_right, Move::new(x, y, Direction::Right).unwrap()),
            (!goes_right, Move::new(x + 1, y, Direction::Left).unwrap()),
        ]
    };
    let cases =
        moves(first).map(|(if_a, a)| moves(second).map(|(if_b, b)| if_a & if_b & (a < b).into()));
    any(cases.concat())
}

/// For any promising moves, a covered swap commutes with the first, and is a move that has failed
/// or comes earlier. So no two swaps cover each other.
fn covers<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn(Swaps<S>, S, S) -> S,
) -> (Swaps<S>, S) {
    let board = any_board(claim, 4 * K);
    let kinds = classify::<K>(lanes(&board), claim.input());
    let moves = kinds.real | kinds.pass;
    let promising = moves & set_of(|_| claim.input());
    for s in swaps() {
        let is_ruled_out = set_of(|t| !has(promising, t) | comes_before(&board, t, s));
        let allowed = kinds.commuting_with(only(s)) & moves & is_ruled_out;
        claim.require(!any((kernel(kinds, promising, only(s)) & !allowed).0[0]));
    }
    (kinds, promising)
}

#[test]
fn covered_swaps_commute_and_have_failed_or_come_earlier() {
    prove_for_each_size!(covers, Swaps::covered);
}

#[test]
fn twin_covering_later_swaps_too_fails() {
    let faulty = |kinds: Swaps<S>, _, swap| kinds.inherited(kinds.real | kinds.pass, swap);
    let (kinds, promising) = refute(|claim| covers::<1>(claim, faulty));
    let drops = |s, t| has(faulty(kinds, promising, only(s)) & promising, t).value();
    assert!(swaps().any(|s| swaps().any(|t| s < t && drops(s, t))));
}

fn last_swaps<const K: usize>(board: [W; K], steps: [W; K]) -> S {
    last_swaps_within(board, steps, first_lane(bits::occupied(board)), first_lane)
}

/// Whatever the table for the last move holds, the filter keeps exactly the real swaps that are not
/// quiet and that give each colour a step which the table allows, or no step if it needs none.
fn finds_last_swaps<const K: usize>(
    claim: &mut Claim,
    kernel: impl Fn([W; K], [W; K]) -> S,
) -> (Cells<Wire>, [W; K]) {
    let board = any_stable_board(claim, 4 * K);
    let steps: [W; K] = from_fn(|_| W::unknown(claim));
    let expected = set_of(|(x, y)| {
        let suits = |colour: usize| {
            let steps = steps[colour / 4].0[colour % 4];
            let (goes_right, goes_left) = (board[x][y][colour], board[x + 1][y][colour]);
            (goes_right & steps[8 * x + y])
                | (goes_left & steps[32 + 8 * x + y])
                | (!goes_right & !goes_left & !steps[63])
        };
        differs(&board, (x, y)) & !is_quiet(&board, (x, y)) & all((0..4 * K).map(suits))
    });
    claim.require_equal(kernel(lanes(&board), steps).wires(), expected.wires());
    (board, steps)
}

#[test]
fn last_swaps_are_not_quiet_and_leave_every_colour_clearable() {
    prove_for_each_size!(finds_last_swaps, last_swaps);
}

#[test]
fn twin_last_swaps_that_must_make_a_run_at_once_fail() {
    let faulty = |board: [W; 1], steps| {
        last_swaps(board, steps) & first_lane(bits::matching_swaps(board[0]).union())
    };
    let (cells, steps) = refute(|claim| finds_last_swaps(claim, faulty));
    let lost = last_swaps(lanes(&cells), steps) & !faulty(lanes(&cells), steps);
    assert!(swaps().any(|swap| (has(lost, swap) & !has_two_blocks(&cells, swap)).value()));
}
