//! The search for the first solution, with a memo of failed boards.

use std::collections::HashSet;

use super::{Solver, play};
use crate::mayan::{Board, Case, Direction, HEIGHT, Move, Rules, WIDTH};

pub(super) fn first_solution(solver: &Solver, case: &Case) -> Option<Vec<Move>> {
    search(solver, &case.board, case.moves, &mut HashSet::new())
}

fn search(solver: &Solver, board: &Board, left: u8, failed: &mut HashSet<(Board, u8)>) -> Option<Vec<Move>> {
    if left == 0 {
        return board.is_empty().then(Vec::new);
    }
    let mut counts = [0u8; 100];
    board.cells.as_flattened().iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    if counts[1..].iter().any(|count| matches!(count, 1 | 2)) || !failed.insert((*board, left)) {
        return None;
    }
    for (x, y) in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
        for played in [Direction::Right, Direction::Left].into_iter().filter_map(|to| Move::new(x, y, to)) {
            let (block, other) = (board.get(x, y), board.get(played.target_x(), y));
            let is_tried = match played.direction {
                Direction::Right => block != other || solver.rules == Rules::Statement,
                Direction::Left => other.is_none(),
            };
            if block.is_some() && is_tried {
                let turn = play(board, played, solver.backend);
                if let Some(mut moves) = search(solver, turn.after(), left - 1, failed) {
                    moves.insert(0, played);
                    return Some(moves);
                }
            }
        }
    }
    None
}
