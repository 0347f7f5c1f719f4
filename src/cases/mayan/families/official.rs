//! Families with what the contest's official tests have, and the other families lack.

use super::varied::nudged;
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::cases::mayan::backwards::Blueprint;
use crate::cases::mayan::blocks::{count, numbered, renamed, until};
use crate::cases::mayan::contest::MOST_COLOURS;
use crate::model::mayan::Case;

pub(super) fn skipped_colours(rng: &mut Rng, index: u64) -> Case {
    let moves = in_turn(&[2, 1, 3, 2, 4], index);
    let board = until(|| {
        let board = Blueprint::affordable(rng, moves).attempt(rng)?.board;
        (2..usize::from(MOST_COLOURS)).contains(&board.colours().len()).then_some(board)
    });
    // Two cases in three skip one colour, as the official test does. The others end at the last.
    let used = board.colours().len();
    let highest = if index % 3 == 2 { MOST_COLOURS } else { used as u8 + 1 };
    let mut names: Vec<u8> = (1..highest).collect();
    rng.shuffle(&mut names);
    names[used - 1] = highest;
    rng.shuffle(&mut names[..used]);
    Case { board: renamed(&board, &names), moves: moves as u8 }
}

pub(super) fn contest_sized(rng: &mut Rng, index: u64) -> Case {
    // A solution that leaves the first columns alone comes late in a search.
    let (moves, first_column) = in_turn(&[(5, 1), (5, 0), (5, 1), (4, 0), (5, 1), (5, 0)], index);
    let board = until(|| {
        let built = Blueprint::new(moves, 25, rng.between(5, 6)).attempt(rng)?;
        let is_late = built.solution.iter().all(|played| played.x >= first_column);
        (count(&built.board) >= 22 && is_late).then_some(built.board)
    });
    // The official tests' one large board with no solution has four moves.
    let board = if moves == 4 { nudged(rng, &board) } else { board };
    numbered(rng, moves, &board)
}
