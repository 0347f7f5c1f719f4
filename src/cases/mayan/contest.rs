//! What the contest guarantees of an input.

use crate::cases::Violation;
use crate::model::mayan::Case;

pub(super) const MOST_MOVES: u8 = 5;
pub(super) const MOST_COLOURS: u8 = 10;

pub(super) fn violation(case: &Case) -> Option<Violation> {
    if !(1..=MOST_MOVES).contains(&case.moves) {
        let cause = format!("n is {}; it must be from 1 to {MOST_MOVES}", case.moves);
        return Some(Violation { line: 1, cause });
    }
    let board = &case.board;
    board.blocks().find_map(|(x, y, colour)| {
        let starts_run = |dx: usize, dy: usize| {
            (1..3).all(|i| board.get(x + i * dx, y + i * dy) == Some(colour))
        };
        let cause = if colour > MOST_COLOURS {
            format!("colour {colour} is above {MOST_COLOURS}")
        } else if starts_run(1, 0) || starts_run(0, 1) {
            format!("a run of three starts at x = {x}, y = {y}")
        } else {
            return None;
        };
        Some(Violation { line: x + 2, cause })
    })
}
