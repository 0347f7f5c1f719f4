//! The cases that are a little simpler than a given one. None has an empty board.

use super::contest::{MOST_MOVES, blocks, colours};
use super::{Board, Case, Direction, HEIGHT, Move, Rules, WIDTH, reference};
use crate::fault::{Reach, Weight};
use crate::{Engine, Puzzle};

/// Far cuts grow with the cube of the blocks, and each costs a search.
const FAR_BLOCKS: std::ops::RangeInclusive<usize> = 7..=24;

pub(super) fn weight(case: &Case) -> Weight {
    let blocks = blocks(&case.board);
    let spread = blocks.iter().map(|&(x, y, colour)| x + y * WIDTH + usize::from(colour)).sum();
    [blocks.len(), case.moves(), colours(&case.board).len(), spread]
}

pub(super) fn cuts(case: &Case, reach: Reach) -> Vec<Case> {
    let mut cuts = match reach {
        Reach::Near => near_cuts(case),
        Reach::Far => far_cuts(case),
    };
    cuts.retain(|cut| !cut.board.is_empty());
    cuts
}

fn near_cuts(&Case { board, moves }: &Case) -> Vec<Case> {
    let (blocks, colours) = (blocks(&board), colours(&board));
    let mut boards = vec![board];
    boards.extend(colours.iter().map(|&cut| without(&board, |x, y| board.cells[x][y] == cut)));
    boards.extend((0..WIDTH).map(|column| without(&board, |x, _| x == column)));
    boards.extend((0..HEIGHT).map(|row| without(&board, |_, y| y == row)));
    for column in 0..WIDTH {
        let mut closed = without(&board, |x, _| x == column);
        closed.cells[column..].rotate_left(1);
        boards.push(closed);
    }
    for &(x, y, _) in &blocks {
        let left = Some(Direction::Left).filter(|_| x > 0 && board.cells[x - 1][y] == 0);
        let played = [Direction::Right].into_iter().chain(left).filter_map(|g| Move::new(x, y, g));
        boards.extend(played.map(|played| reference::after(&board, played)));
    }
    // Each of those may save a move, too.
    let counts = || moves.saturating_sub(1)..=moves;
    let mut cuts: Vec<Case> =
        boards.iter().flat_map(|&board| counts().map(move |moves| Case { board, moves })).collect();

    let mut push = |board| cuts.push(Case { board, moves });
    for &(column, row, _) in &blocks {
        push(without(&board, |x, y| x == column && y >= row));
        push(without(&board, |x, y| (x, y) == (column, row)));
    }
    for (number, &from) in (1..).zip(&colours) {
        for &to in colours.iter().filter(|&&to| to < from).chain([&number]) {
            let recolour = |colour| if colour == from { to } else { colour };
            push(Board { cells: board.cells.map(|column| column.map(recolour)) });
        }
    }
    cuts.extend((0..moves).map(|moves| Case { board, moves }));
    cuts
}

/// Two or three blocks of one colour at once, or one block recoloured, where a solution remains.
fn far_cuts(&Case { board, moves }: &Case) -> Vec<Case> {
    let blocks = blocks(&board);
    let mut cuts = Vec::new();
    if !FAR_BLOCKS.contains(&blocks.len()) || moves > MOST_MOVES {
        return cuts;
    }
    for (i, a) in blocks.iter().enumerate() {
        // These take nothing, but may free the blocks of a colour that only props others up.
        for colour in 1..a.2 {
            let mut board = board;
            board.cells[a.0][a.1] = colour;
            cuts.push(Case { board, moves });
        }
        for (j, b) in blocks[..i].iter().enumerate().filter(|(_, b)| b.2 == a.2) {
            // With `c` as `b`, the cut is a pair.
            for c in blocks[..=j].iter().filter(|c| c.2 == a.2) {
                let board = without(&board, |x, y| [a, b, c].contains(&&(x, y, a.2)));
                cuts.extend((moves.saturating_sub(1)..=moves).map(|moves| Case { board, moves }));
            }
        }
    }
    cuts.retain(|cut| Rules::Statement.solve(cut, Engine::Fast).moves().is_some());
    cuts
}

/// Takes blocks out, and lets the rest fall.
fn without(board: &Board, is_cut: impl Fn(usize, usize) -> bool) -> Board {
    let mut rest = Board::EMPTY;
    for x in 0..WIDTH {
        for (to, from) in (0..HEIGHT).filter(|&y| !is_cut(x, y)).enumerate() {
            rest.cells[x][to] = board.cells[x][from];
        }
    }
    rest
}
