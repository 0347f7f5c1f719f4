//! Families of solvable cases that the contest allows.

use super::backwards::{Built, Plan, Shape, take_back};
use super::blocks::{
    affordable_blocks, count, height, needs_run, numbered, run_cells, swapped, until,
};
use super::stored::{found_or_stored, stored};
use crate::family::{Rng, in_turn};
use crate::mayan::contest::colours;
use crate::mayan::{
    Board, Case, Direction, HEIGHT, Move, Rules, Turn, WIDTH, deep_reference, reference,
};

/// The first solution of exactly `moves` moves.
pub(super) fn first(board: &Board, moves: usize, rules: Rules) -> Option<Vec<Turn>> {
    deep_reference::solve(&Case { board: *board, moves: moves as u8 }, rules).turns
}

/// The first case built to one of `plans` that `is_wanted`.
fn find(
    rng: &mut Rng,
    plans: impl Fn(&mut Rng) -> Plan,
    is_wanted: impl Fn(&Built) -> bool,
) -> Case {
    let built = until(|| plans(rng).attempt(rng).filter(&is_wanted));
    numbered(rng, built.solution.len(), &built.board)
}

/// The first solution, if both rule sets give it.
fn agreed(built: &Built) -> Option<Vec<Turn>> {
    let solve = |rules| first(&built.board, built.solution.len(), rules);
    solve(Rules::Original).filter(|turns| solve(Rules::Statement).as_ref() == Some(turns))
}

/// Each turn with the board before it.
fn with_boards<'a>(
    start: &'a Board,
    turns: &'a [Turn],
) -> impl Iterator<Item = (&'a Board, &'a Turn)> {
    std::iter::once(start).chain(turns.iter().map(Turn::after)).zip(turns)
}

pub(super) fn places(rng: &mut Rng, index: u64) -> Case {
    // Upright runs have 25 places and level ones 21. Each kind goes down the rows first.
    let turn = (index / 2 % (25 * 21)) as usize;
    let (x, y, wide, tall) = if index.is_multiple_of(2) {
        ((4 + turn + turn / 5) % 5, 4 - turn % 5, 1, 3)
    } else {
        ((2 + turn) % 3, 6 - turn % 7, 3, 1)
    };
    let mut ceilings = [HEIGHT; WIDTH];
    ceilings[x..x + wide].fill(HEIGHT - tall);
    // The run stands on these blocks, and so does the one that moves in from the side.
    let support = (y * (wide + 1)).max(3);
    let kind = format!("run {wide}x{tall} at {x} {y}");
    let case = found_or_stored(rng, &kind, 24, |rng| {
        let blocks = rng.between(support, support + 8);
        let moves = if blocks + 3 > affordable_blocks(3) { 1 } else { rng.between(1, 2) };
        let colours = rng.between(3, 9);
        let rest = Plan { ceilings, ..Plan::new(moves, blocks, colours) }.attempt(rng)?;
        let colour = rng.between(1, colours + 1) as u8;
        let landed = Shape::at(x, y, wide, tall).put_into(&rest.board, colour)?;
        let run = Some(run_cells(&landed)).filter(|run| run.count_ones() == 3)?;
        let (board, played) = take_back(rng, &landed, &rest.board)?;
        let built = Built { board, solution: [vec![played], rest.solution].concat() };
        // The built solution is a cheap first filter; the answer may be another.
        let is_needed = needs_run(&board, built.solution.iter().copied(), run)
            && needs_run(&board, agreed(&built)?.iter().map(|turn| turn.played), run);
        is_needed.then_some(Case { board, moves: moves as u8 + 1 })
    });
    numbered(rng, case.moves(), &case.board)
}

pub(super) fn crosses(rng: &mut Rng, index: u64) -> Case {
    let plans =
        |rng: &mut Rng| Plan { fancy: 7, ..Plan::affordable(rng, in_turn(&[2, 1, 3], index)) };
    find(rng, plans, |built| {
        let turns = reference::replay(&built.board, built.solution.iter().copied());
        turns.iter().flat_map(|turn| &turn.links).any(|link| !link.popped.len().is_multiple_of(3))
    })
}

pub(super) fn order(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[3, 2, 3], index);
    let plans = |rng: &mut Rng| Plan::new(moves, rng.between(3, 9), rng.between(1, 3));
    find(rng, plans, |built| {
        let Some(turns) = agreed(built) else { return false };
        with_boards(&built.board, &turns).zip((0..moves).rev()).any(|((board, turn), left)| {
            let other = Move { direction: Direction::Left, ..turn.played };
            other != turn.played
                && deep_reference::moves(board, Rules::Original).any(|allowed| allowed == other)
                && first(&reference::after(board, other), left, Rules::Original).is_some()
        })
    })
}

pub(super) fn mid_air(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[1, 2], index);
    let plans = |rng: &mut Rng| Plan {
        fancy: 3,
        ..Plan::new(moves, rng.between(4, 16), rng.between(1, 3))
    };
    find(rng, plans, |built| {
        let turns = reference::replay(&built.board, built.solution.iter().copied());
        with_boards(&built.board, &turns).any(|(board, turn)| {
            let early = run_cells(&swapped(board, turn.played));
            early != 0 && early != run_cells(&turn.landed)
        })
    })
}

pub(super) fn cascades(rng: &mut Rng, index: u64) -> Case {
    let (moves, links) = in_turn(&[(1, 9), (2, 6), (1, 4), (3, 3), (1, 7), (2, 2), (1, 5)], index);
    let plans = |rng: &mut Rng| {
        let blocks = rng.between(3 * links + 3, affordable_blocks(moves));
        Plan::new(moves, blocks, rng.between(3, 8))
    };
    find(rng, plans, |built| {
        let turns = reference::replay(&built.board, built.solution.iter().copied());
        turns.iter().any(|turn| turn.links.len() >= links)
    })
}

pub(super) fn exact(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[5, 4, 3, 2, 1], index);
    let blocks = affordable_blocks(moves);
    let case = found_or_stored(rng, &format!("exact {moves}"), 1, |rng| {
        let plan = Plan::new(moves, rng.between(blocks.min(9), blocks), rng.between(3, 6));
        let board = plan.attempt(rng)?.board;
        let is_shortest = (1..moves).all(|fewer| first(&board, fewer, Rules::Original).is_none());
        is_shortest.then_some(Case { board, moves: moves as u8 })
    });
    numbered(rng, moves, &case.board)
}

/// A board of 35 blocks that 1, 2, 4 or 5 moves clear. [`Plan`] builds one only
/// in thousands of tries.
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
    let plans = |rng: &mut Rng| {
        let blocks = rng.between(HEIGHT * full + 6, affordable_blocks(moves));
        Plan { fancy: 2, ..Plan::new(moves, blocks, rng.between(3, 9)) }
    };
    find(rng, plans, |built| {
        (0..WIDTH).filter(|&x| height(&built.board, x) == HEIGHT).count() >= full
    })
}

pub(super) fn left_moves(rng: &mut Rng, index: u64) -> Case {
    let (moves, lefts, blocks) =
        in_turn(&[(3, 3, 12), (2, 2, 18), (1, 1, 24), (4, 2, 9), (2, 1, 24)], index);
    let count_lefts = |moves: &mut dyn Iterator<Item = Move>| {
        moves.filter(|played| played.direction == Direction::Left).count()
    };
    let plans = |rng: &mut Rng| Plan::new(moves, rng.between(3, blocks), rng.between(1, 5));
    find(rng, plans, |built| {
        count_lefts(&mut built.solution.iter().copied()) >= lefts
            && agreed(built).is_some_and(|turns| {
                count_lefts(&mut turns.iter().map(|turn| turn.played)) >= lefts
            })
    })
}

pub(super) fn ten_colours(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[2, 3, 1, 2], index);
    let plans = |_: &mut Rng| Plan { fancy: 0, ..Plan::new(moves, affordable_blocks(moves), 10) };
    find(rng, plans, |built| count(&built.board) >= 30 && colours(&built.board).len() == 10)
}
