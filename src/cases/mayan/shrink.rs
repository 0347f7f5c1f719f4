//! Shrink candidates for a Mayan case.

use super::blocks::without;
use super::contest::MOST_MOVES;
use crate::cases::shrink::Weight;
use crate::model::mayan::{Board, Case, Direction, HEIGHT, Move, WIDTH};
use crate::oracle;

/// The number of far candidates grows with the cube of the blocks, and each costs a search.
const FAR_BLOCKS: std::ops::RangeInclusive<usize> = 7..=24;

pub(super) fn weight(case: &Case) -> Weight {
    let blocks: Vec<_> = case.board.blocks().collect();
    let spread = blocks.iter().map(|&(x, y, colour)| x + y * WIDTH + usize::from(colour)).sum();
    [blocks.len(), case.moves(), case.board.colours().len(), spread]
}

pub(super) fn near(&Case { board, moves }: &Case) -> Vec<Case> {
    let (blocks, colours) = (Vec::from_iter(board.blocks()), board.colours());
    let mut boards = vec![board];
    boards
        .extend(colours.iter().map(|&colour| without(&board, |x, y| board.cells[x][y] == colour)));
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
        boards.extend(played.map(|played| oracle::mayan::after(&board, played)));
    }
    // Each of those boards is also tried with one move fewer.
    let counts = || moves.saturating_sub(1)..=moves;
    let mut candidates: Vec<Case> =
        boards.iter().flat_map(|&board| counts().map(move |moves| Case { board, moves })).collect();

    let mut push = |board| candidates.push(Case { board, moves });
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
    candidates.extend((0..moves).map(|moves| Case { board, moves }));
    candidates
}

/// Removes two or three blocks of one colour at once, or recolours one block.
pub(super) fn far(&Case { board, moves }: &Case) -> Vec<Case> {
    let blocks: Vec<_> = board.blocks().collect();
    let mut candidates = Vec::new();
    if !FAR_BLOCKS.contains(&blocks.len()) || moves > MOST_MOVES {
        return candidates;
    }
    for (i, a) in blocks.iter().enumerate() {
        // Recolouring removes nothing, but may let a later step remove a whole colour.
        for colour in 1..a.2 {
            let mut board = board;
            board.cells[a.0][a.1] = colour;
            candidates.push(Case { board, moves });
        }
        for (j, b) in blocks[..i].iter().enumerate().filter(|(_, b)| b.2 == a.2) {
            // When `c` is `b`, only two blocks go.
            for c in blocks[..=j].iter().filter(|c| c.2 == a.2) {
                let board = without(&board, |x, y| [a, b, c].contains(&&(x, y, a.2)));
                candidates
                    .extend((moves.saturating_sub(1)..=moves).map(|moves| Case { board, moves }));
            }
        }
    }
    candidates
}
