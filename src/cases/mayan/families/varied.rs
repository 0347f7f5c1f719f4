//! Families of altered solvable cases, random boards, and cases outside the contest's limits.

use std::collections::HashSet;

use super::solvable::{first, full_board};
use super::stored::found_or_stored;
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::mayan::backwards::{Blueprint, Shape};
use crate::cases::mayan::blocks::{
    CELLS, affordable_blocks, any_block, count, height, insert, numbered, renamed, run_cells, until,
};
use crate::model::mayan::{Board, Case, HEIGHT, MAX_COLOUR, MAX_MOVES, Rules, WIDTH};
use crate::oracle;

/// A case with n = `asked`, on a small board that `built` moves clear and `is_wanted` accepts.
fn with_more_moves(
    rng: &mut Rng,
    family: &str,
    (built, asked): (usize, usize),
    is_wanted: fn(&Board, usize) -> bool,
) -> Case {
    let case = found_or_stored(rng, &format!("{family} {built} as {asked}"), 1, |rng| {
        let blocks = rng.between(3, [15, 12, 7, 6][asked - 2]);
        let board = Blueprint::new(built, blocks, rng.between(1, 4)).attempt(rng)?.board;
        is_wanted(&board, asked).then_some(Case { board, moves: asked as u8 })
    });
    numbered(rng, asked, &case.board)
}

fn rules_agree(board: &Board, moves: usize) -> bool {
    first(board, moves, Rules::Original) == first(board, moves, Rules::Statement)
}

pub(super) fn too_early(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[(1, 2), (2, 3), (1, 2)], index);
    with_more_moves(rng, "too early", moves, |board, moves| {
        first(board, moves, Rules::Statement).is_none()
    })
}

pub(super) fn spare_moves(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[(3, 5), (2, 4), (3, 4), (1, 3), (4, 5), (2, 3), (1, 2)], index);
    with_more_moves(rng, "spare", moves, |board, moves| {
        let revisits = revisits(board, moves, &mut HashSet::new());
        revisits.is_some_and(|revisits| revisits || moves < 4) && rules_agree(board, moves)
    })
}

/// Whether the first solution, if any, visits a board that already failed at another depth.
fn revisits(board: &Board, left: usize, failed: &mut HashSet<(Board, usize)>) -> Option<bool> {
    if left == 0 || failed.contains(&(*board, left)) {
        return (left == 0 && board.is_empty()).then_some(false);
    }
    let has_failed = (1..=MAX_MOVES).any(|other| failed.contains(&(*board, other.into())));
    let mut moves = oracle::mayan::moves(board, Rules::Original);
    let later =
        moves.find_map(|played| revisits(&oracle::mayan::after(board, played), left - 1, failed));
    if later.is_none() {
        failed.insert((*board, left));
    }
    Some(later? || has_failed)
}

pub(super) fn rules_differ(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[(1, 2), (2, 3), (1, 3), (3, 4), (2, 5)], index);
    with_more_moves(rng, "differ", moves, |board, moves| !rules_agree(board, moves))
}

/// The board with two blocks exchanged, one recoloured or one moved, and still no run.
pub(super) fn nudged(rng: &mut Rng, board: &Board) -> Board {
    until(|| {
        let ((x, y), (other_x, other_y)) = (any_block(rng, board), any_block(rng, board));
        let mut changed = *board;
        match rng.below(4) {
            0 => changed.cells[x][y] = board.cells[other_x][other_y],
            1 => {
                let colour = std::mem::take(&mut changed.cells[x][height(board, x) - 1]);
                insert(&mut changed, rng.below(WIDTH), rng.below(y + 1), colour)?;
            }
            _ => {
                changed.cells[x][y] = board.cells[other_x][other_y];
                changed.cells[other_x][other_y] = board.cells[x][y];
            }
        }
        (changed != *board && run_cells(&changed) == 0).then_some(changed)
    })
}

pub(super) fn near_misses(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[3, 2, 4, 1, 5, 2], index);
    let blueprint = Blueprint::affordable(rng, moves);
    let board = if rng.one_in(3) {
        Blueprint { moves: moves + 1, ..blueprint }.build(rng).board
    } else {
        let board = blueprint.build(rng).board;
        nudged(rng, &board)
    };
    numbered(rng, moves, &board)
}

/// Drops up to `blocks` random blocks, skipping any that would make a run.
fn dropped(rng: &mut Rng, blocks: usize, colours: usize) -> Board {
    let (mut board, mut placed) = (Board::EMPTY, 0);
    for _ in 0..8 * blocks {
        let (mut next, x) = (board, rng.below(WIDTH));
        let fits = insert(&mut next, x, height(&board, x), rng.between(1, colours) as u8).is_some();
        if fits && run_cells(&next) == 0 {
            (board, placed) = (next, placed + 1);
        }
        if placed == blocks {
            break;
        }
    }
    board
}

pub(super) fn random(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[2, 5, 1, 3, 2, 4, 1], index);
    let most = affordable_blocks(moves);
    let blocks = if index.is_multiple_of(4) { most } else { rng.between(1, most) };
    let colours = rng.pick(&[2, 2, 3, 3, 4, 6, 10]);
    let board = dropped(rng, blocks, colours);
    numbered(rng, moves, &board)
}

pub(super) fn dense(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[5, 4], index);
    let least = in_turn(&[CELLS, 30, 20, 25, 28], index);
    let mut board = until(|| {
        if least == CELLS {
            return Some(full_board(rng, moves));
        }
        let blueprint =
            Blueprint { fancy: 2, ..Blueprint::new(moves, least + 4, rng.between(3, 8)) };
        blueprint.attempt(rng).map(|built| built.board).filter(|board| count(board) >= least)
    });
    if index % 3 == 2 {
        board = nudged(rng, &board);
    }
    numbered(rng, moves, &board)
}

pub(super) fn run_at_start(rng: &mut Rng, index: u64) -> Case {
    let (wide, tall) =
        in_turn(&[(1, 7), (5, 1), (1, 6), (3, 1), (1, 3), (3, 3), (4, 1), (1, 4), (1, 5)], index);
    let moves = rng.between(1, 2);
    let board = until(|| {
        let rest = if rng.one_in(8) {
            Board::EMPTY
        } else {
            Blueprint::affordable(rng, moves).attempt(rng)?.board
        };
        let shape =
            Shape::at(rng.between(0, WIDTH - wide), rng.between(0, HEIGHT - tall), wide, tall);
        shape.put_into(&rest, rng.between(1, 4) as u8)
    });
    let asked = moves + rng.below(2);
    numbered(rng, asked, &board)
}

pub(super) fn large_colours(rng: &mut Rng, index: u64) -> Case {
    let moves = rng.between(1, 2);
    let board = match index % 4 {
        // Eleven colours are the most that a solvable board has.
        0 => until(|| {
            let board = Blueprint { fancy: 0, ..Blueprint::new(moves, 33, 11) }.attempt(rng)?.board;
            (count(&board) == 33).then_some(board)
        }),
        // Many colours, with a run one move away.
        1 => {
            let mut board = Blueprint::new(1, 12, 3).build(rng).board;
            let empty = board.cells.as_flattened_mut().iter_mut().filter(|colour| **colour == 0);
            empty.zip(4..).for_each(|(cell, colour)| *cell = colour);
            board
        }
        2 if rng.one_in(8) => Board {
            cells: std::array::from_fn(|x| std::array::from_fn(|y| (x * HEIGHT + y + 1) as u8)),
        },
        _ => Blueprint::affordable(rng, moves).build(rng).board,
    };
    // Half the time, use colours 16 apart, which collide if a program keeps only four bits.
    let mut names: Vec<u8> = (1..=MAX_COLOUR).rev().collect();
    if rng.one_in(2) {
        names.sort_by_key(|name| (MAX_COLOUR - name) % 16);
    } else {
        rng.shuffle(&mut names[1..]);
    }
    Case { board: renamed(&board, &names), moves: moves as u8 }
}

pub(super) fn tiny(rng: &mut Rng, index: u64) -> Case {
    let mut board = Board::EMPTY;
    for _ in 0..in_turn(&[0, 3, 4, 1, 3, 2, 4], index) {
        let x = rng.below(WIDTH);
        board.cells[x][height(&board, x)] = if rng.one_in(8) { 2 } else { 1 };
    }
    Case { board, moves: (index % 6) as u8 }
}

pub(super) fn deep(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[9, 6, 8, 7], index);
    // More blocks would reach too many boards for the memo oracle.
    let blocks = if moves <= 7 { rng.between(8, 10) } else { rng.between(7, 9) };
    let mut board = Blueprint::new(moves, blocks, 3).build(rng).board;
    for _ in 0..in_turn(&[0, 1, 4], index) {
        board = nudged(rng, &board);
    }
    numbered(rng, moves, &board)
}
