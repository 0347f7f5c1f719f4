//! Families of solvable cases that the contest allows.

use super::stored::{found_or_stored, stored};
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::mayan::backwards::{Blueprint, Planted, Shape, take_back};
use crate::cases::mayan::blocks::{
    affordable_blocks, count, height, needs_run, numbered, run_cells, swapped, until,
};
use crate::model::mayan::{Board, Case, Direction, HEIGHT, Move, Rules, Turn, WIDTH};
use crate::oracle;

/// The first solution of exactly `moves` moves.
pub(super) fn first(board: &Board, moves: usize, rules: Rules) -> Option<Vec<Turn>> {
    oracle::mayan::memo_trace(&Case { board: *board, moves: moves as u8 }, rules).turns
}

/// Builds boards from `blueprints` until one satisfies `is_wanted`.
fn find(
    rng: &mut Rng,
    blueprints: impl Fn(&mut Rng) -> Blueprint,
    is_wanted: impl Fn(&Planted) -> bool,
) -> Case {
    let built = until(|| blueprints(rng).attempt(rng).filter(&is_wanted));
    numbered(rng, built.case().moves(), &built.board)
}

/// The first solution, if both rule sets give it.
fn agreed(built: &Planted) -> Option<Vec<Turn>> {
    let solve = |rules| first(&built.board, built.solution.len(), rules);
    solve(Rules::Original).filter(|turns| solve(Rules::Statement).as_ref() == Some(turns))
}

fn with_boards<'a>(
    start: &'a Board,
    turns: &'a [Turn],
) -> impl Iterator<Item = (&'a Board, &'a Turn)> {
    std::iter::once(start).chain(turns.iter().map(Turn::after)).zip(turns)
}

pub(super) fn places(rng: &mut Rng, index: u64) -> Case {
    // A vertical run has 25 positions and a horizontal one 21. The row varies fastest, top first.
    let turn = (index / 2 % (25 * 21)) as usize;
    let (x, y, wide, tall) = if index.is_multiple_of(2) {
        ((4 + turn + turn / 5) % 5, 4 - turn % 5, 1, 3)
    } else {
        ((2 + turn) % 3, 6 - turn % 7, 3, 1)
    };
    let mut ceilings = [HEIGHT; WIDTH];
    ceilings[x..x + wide].fill(HEIGHT - tall);
    // Enough blocks to support the run, and the block that moves in from the side.
    let support = (y * (wide + 1)).max(3);
    let kind = format!("run {wide}x{tall} at {x} {y}");
    let case = found_or_stored(rng, &kind, 24, |rng| {
        let blocks = rng.between(support, support + 8);
        let moves = if blocks + 3 > affordable_blocks(3) { 1 } else { rng.between(1, 2) };
        let colours = rng.between(3, 9);
        let rest = Blueprint { ceilings, ..Blueprint::new(moves, blocks, colours) }.attempt(rng)?;
        let colour = rng.between(1, colours + 1) as u8;
        let landed = Shape::at(x, y, wide, tall).put_into(&rest.board, colour)?;
        let run = Some(run_cells(&landed)).filter(|run| run.count_ones() == 3)?;
        let (board, played) = take_back(rng, &landed, &rest.board)?;
        let built = Planted { board, solution: [vec![played], rest.solution].concat() };
        // The built solution is a cheap first filter; the answer may be another.
        let is_needed = needs_run(&board, built.solution.iter().copied(), run)
            && needs_run(&board, agreed(&built)?.iter().map(|turn| turn.played), run);
        is_needed.then_some(Case { board, moves: moves as u8 + 1 })
    });
    numbered(rng, case.moves(), &case.board)
}

pub(super) fn crosses(rng: &mut Rng, index: u64) -> Case {
    let blueprints = |rng: &mut Rng| Blueprint {
        fancy: 7,
        ..Blueprint::affordable(rng, in_turn(&[2, 1, 3], index))
    };
    find(rng, blueprints, |built| {
        let turns = oracle::mayan::replay(&built.board, built.solution.iter().copied());
        turns.iter().flat_map(|turn| &turn.links).any(|link| !link.popped.len().is_multiple_of(3))
    })
}

pub(super) fn order(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[3, 2, 3], index);
    let blueprints = |rng: &mut Rng| Blueprint::new(moves, rng.between(3, 9), rng.between(1, 3));
    find(rng, blueprints, |built| {
        let Some(turns) = agreed(built) else { return false };
        with_boards(&built.board, &turns).zip((0..moves).rev()).any(|((board, turn), left)| {
            let other = Move { direction: Direction::Left, ..turn.played };
            other != turn.played
                && oracle::mayan::moves(board, Rules::Original).any(|allowed| allowed == other)
                && first(&oracle::mayan::after(board, other), left, Rules::Original).is_some()
        })
    })
}

pub(super) fn mid_air(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[1, 2], index);
    let blueprints = |rng: &mut Rng| Blueprint {
        fancy: 3,
        ..Blueprint::new(moves, rng.between(4, 16), rng.between(1, 3))
    };
    find(rng, blueprints, |built| {
        let turns = oracle::mayan::replay(&built.board, built.solution.iter().copied());
        with_boards(&built.board, &turns).any(|(board, turn)| {
            let early = run_cells(&swapped(board, turn.played));
            early != 0 && early != run_cells(&turn.landed)
        })
    })
}

pub(super) fn cascades(rng: &mut Rng, index: u64) -> Case {
    let (moves, links) = in_turn(&[(1, 9), (2, 6), (1, 4), (3, 3), (1, 7), (2, 2), (1, 5)], index);
    let blueprints = |rng: &mut Rng| {
        let blocks = rng.between(3 * links + 3, affordable_blocks(moves));
        Blueprint::new(moves, blocks, rng.between(3, 8))
    };
    find(rng, blueprints, |built| {
        let turns = oracle::mayan::replay(&built.board, built.solution.iter().copied());
        turns.iter().any(|turn| turn.links.len() >= links)
    })
}

pub(super) fn exact(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[5, 4, 3, 2, 1], index);
    let blocks = affordable_blocks(moves);
    let case = found_or_stored(rng, &format!("exact {moves}"), 1, |rng| {
        let blueprint =
            Blueprint::new(moves, rng.between(blocks.min(9), blocks), rng.between(3, 6));
        let board = blueprint.attempt(rng)?.board;
        let is_shortest = (1..moves).all(|fewer| first(&board, fewer, Rules::Original).is_none());
        is_shortest.then_some(Case { board, moves: moves as u8 })
    });
    numbered(rng, moves, &case.board)
}

/// A stored full board that 1, 2, 4 or 5 moves clear. Building one takes thousands of tries.
pub(super) fn full_board(rng: &mut Rng, moves: usize) -> Board {
    let mut case = stored(rng, &format!("full board {moves}")).expect("some are stored");
    if rng.one_in(2) {
        case.board.cells.reverse();
    }
    case.board
}

pub(super) fn full_columns(rng: &mut Rng, index: u64) -> Case {
    let (moves, full) =
        in_turn(&[(2, 5), (1, 3), (2, 1), (1, 2), (3, 1), (2, 3), (1, 1), (2, 2)], index);
    if full == WIDTH {
        let moves = in_turn(&[2, 1], index / 8);
        let board = full_board(rng, moves);
        return numbered(rng, moves, &board);
    }
    let blueprints = |rng: &mut Rng| {
        let blocks = rng.between(HEIGHT * full + 6, affordable_blocks(moves));
        Blueprint { fancy: 2, ..Blueprint::new(moves, blocks, rng.between(3, 9)) }
    };
    find(rng, blueprints, |built| {
        (0..WIDTH).filter(|&x| height(&built.board, x) == HEIGHT).count() >= full
    })
}

pub(super) fn left_moves(rng: &mut Rng, index: u64) -> Case {
    let (moves, lefts, blocks) =
        in_turn(&[(3, 3, 12), (2, 2, 18), (1, 1, 24), (4, 2, 9), (2, 1, 24)], index);
    let count_lefts = |moves: &mut dyn Iterator<Item = Move>| {
        moves.filter(|played| played.direction == Direction::Left).count()
    };
    let blueprints =
        |rng: &mut Rng| Blueprint::new(moves, rng.between(3, blocks), rng.between(1, 5));
    find(rng, blueprints, |built| {
        count_lefts(&mut built.solution.iter().copied()) >= lefts
            && agreed(built).is_some_and(|turns| {
                count_lefts(&mut turns.iter().map(|turn| turn.played)) >= lefts
            })
    })
}

pub(super) fn ten_colours(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[2, 3, 1, 2], index);
    let blueprints =
        |_: &mut Rng| Blueprint { fancy: 0, ..Blueprint::new(moves, affordable_blocks(moves), 10) };
    find(rng, blueprints, |built| count(&built.board) >= 30 && built.board.colours().len() == 10)
}

/// The best of several boards of at most `colours` colours. With few colours, the boards that
/// [`find`] waits for may not exist.
fn best_in(
    rng: &mut Rng,
    (moves, colours): (usize, usize),
    merit: impl Fn(&Planted) -> usize,
) -> Case {
    let build = |rng: &mut Rng| {
        until(|| {
            let most = affordable_blocks(moves).min(12 * colours);
            Blueprint::new(moves, rng.between(most / 2, most), colours).attempt(rng)
        })
    };
    let built = (0..6).map(|_| build(rng)).max_by_key(merit).expect("some are built");
    numbered(rng, moves, &built.board)
}

pub(super) fn cascades_in(rng: &mut Rng, index: u64, colours: usize) -> Case {
    best_in(rng, (in_turn(&[1, 2, 1, 3], index), colours), |built| {
        let turns = oracle::mayan::replay(&built.board, built.solution.iter().copied());
        turns.iter().map(|turn| turn.links.len()).max().unwrap_or(0)
    })
}

pub(super) fn full_columns_in(rng: &mut Rng, index: u64, colours: usize) -> Case {
    best_in(rng, (in_turn(&[2, 1, 2, 3], index), colours), |built| {
        (0..WIDTH).filter(|&x| height(&built.board, x) == HEIGHT).count()
    })
}
