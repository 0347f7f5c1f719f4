//! Stored cases that take each count to its limits, and that need each step at each place.
//! The search in `tests/extremes/` found them.

use super::stored::case_of;
use super::varied::nudged;
use crate::cases::Rng;
use crate::cases::family::{Family, line_in_turn};
use crate::cases::mayan::blocks::{numbered, run_cells};
use crate::model::mayan::Case;

const IN_CONTEST: &str = include_str!("extremes.txt");
const FOR_THE_ENGINE: &str = include_str!("engine-limits.txt");

pub(super) fn in_contest() -> Family<Case> {
    let about = "each count at its limits, and each step at each place";
    Family::new("extremes", about, |rng, index| case(IN_CONTEST, rng, index))
        .starting_with_extremes(IN_CONTEST)
}

pub(super) fn for_the_engine() -> Family<Case> {
    let about = "the longest cascades, and the fast search's queue at its fullest";
    Family::new("engine-limits", about, |rng, index| case(FOR_THE_ENGINE, rng, index))
        .starting_with_extremes(FOR_THE_ENGINE)
        .outside_contest()
}

fn case(lines: &str, rng: &mut Rng, index: u64) -> Case {
    let (line, is_repeat) = line_in_turn(lines, index);
    let Case { mut board, moves } = case_of(line);
    if is_repeat && rng.one_in(2) {
        board.cells.reverse();
    }
    if is_repeat && rng.one_in(2) && run_cells(&board) == 0 {
        board = nudged(rng, &board);
    }
    numbered(rng, moves.into(), &board)
}
