//! Families aimed at a search's lower bound, its endgame and its first move.

use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::mayan::backwards::{Blueprint, Shape, origins};
use crate::cases::mayan::blocks::{CELLS, count, numbered, run_cells, until};
use crate::model::mayan::{Board, Case};
use crate::oracle::mayan::{after, steps_needed};

/// The board `moves` moves earlier, none of which clears. Each move is one of those that
/// scatter the colours most, so that a lower bound from their columns leaves no slack.
fn scattered(rng: &mut Rng, mut board: Board, moves: usize) -> Option<Board> {
    for _ in 0..moves {
        let mut earlier: Vec<Board> = origins(&board).into_iter().map(|origin| origin.0).collect();
        earlier.retain(|earlier| run_cells(earlier) == 0);
        rng.shuffle(&mut earlier);
        board = earlier.into_iter().max_by_key(steps_needed)?;
    }
    Some(board)
}

pub(super) fn tight(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[9, 8, 7, 9, 6, 5, 9, 4, 8, 3, 2], index);
    // A colour of three blocks needs three steps at most, so many moves need many colours.
    let colours = rng.between(moves + 1, 11);
    let board = until(|| {
        let clearing = rng.between(1, 2);
        let blocks = (3 * colours + rng.below(3)).min(CELLS);
        let end = Blueprint::new(clearing, blocks, colours).attempt(rng)?.board;
        scattered(rng, end, moves - clearing).filter(|board| count(board) + 2 >= blocks)
    });
    // One case in five has a move too few, and one has a move to spare.
    let asked = in_turn(&[moves, moves, moves - 1, moves, moves + 1], index).min(9);
    numbered(rng, asked, &board)
}

pub(super) fn deep_large(rng: &mut Rng, index: u64) -> Case {
    // Deeper searches get more colours, and are scattered for longer, to stay within an oracle's reach.
    let (moves, fewest_colours, quiet) =
        in_turn(&[(9, 9, 5), (6, 5, 1), (8, 8, 4), (7, 6, 3), (6, 9, 0), (7, 10, 1)], index);
    let board = until(|| {
        let colours = rng.between(fewest_colours, 11);
        let blocks = rng.between((3 * colours).max(20), CELLS);
        let end = Blueprint::new(moves - quiet, blocks, colours).attempt(rng)?.board;
        let is_large = count(&end) >= 18 && end.colours().len() >= fewest_colours;
        is_large.then(|| scattered(rng, end, quiet))?
    });
    numbered(rng, moves, &board)
}

pub(super) fn few_colours(rng: &mut Rng, index: u64) -> Case {
    let (moves, colours) = in_turn(&[(2, 2), (3, 2), (2, 3), (2, 2), (3, 3), (2, 4)], index);
    let board = until(|| {
        let blocks = rng.between(14, (10 + 6 * colours).min(30));
        let built = Blueprint::new(rng.between(moves - 1, moves), blocks, colours).attempt(rng)?;
        (count(&built.board) >= 14).then_some(built.board)
    });
    numbered(rng, moves, &board)
}

pub(super) fn run_in_any_colour(rng: &mut Rng, index: u64) -> Case {
    let (moves, colours) = (in_turn(&[2, 1, 3, 2, 4], index), in_turn(&[10, 4, 8, 2, 7, 5], index));
    let board = until(|| {
        let blocks = rng.between(3 * colours, (3 * colours + 6).min(CELLS - 3));
        let built = Blueprint::new(moves, blocks, colours).attempt(rng)?;
        // The run goes in before the first move, or in place of it.
        let first = built.solution[0];
        let rest = after(&built.board, first);
        let colour = if rng.one_in(3) { rng.between(1, colours) } else { colours + 1 } as u8;
        let into = if rng.one_in(3) { built.board } else { rest };
        let landed = (0..20).find_map(|_| {
            let is_fancy = rng.one_in(4);
            Shape::random(rng, &into, is_fancy).put_into(&into, colour)
        })?;
        let mut starts: Vec<Board> = origins(&landed).into_iter().map(|origin| origin.0).collect();
        starts.retain(|start| run_cells(start) != 0);
        Some(if starts.is_empty() || into != rest || rng.one_in(3) {
            landed
        } else {
            rng.pick(&starts)
        })
    });
    numbered(rng, moves, &board)
}
