//! Keeping a case to its first few colours.

use super::blocks::{numbered, run_cells};
use crate::cases::Rng;
use crate::model::mayan::{Board, Case};

/// The case in colours 1 to `limit`, by merging colours; `None` if every merge makes a new run.
pub(super) fn folded(case: &Case, limit: usize, rng: &mut Rng) -> Option<Case> {
    let (mut board, mut colours) = (case.board, case.board.colours());
    let runs = run_cells(&board);
    rng.shuffle(&mut colours);
    while colours.len() > limit {
        let mut pairs = (1..colours.len()).flat_map(|from| (0..from).map(move |to| (from, to)));
        let (from, merged) = pairs.find_map(|(from, to)| {
            let recolour = |colour| if colour == colours[from] { colours[to] } else { colour };
            let merged = Board { cells: board.cells.map(|column| column.map(recolour)) };
            (run_cells(&merged) == runs).then_some((from, merged))
        })?;
        colours.remove(from);
        board = merged;
    }
    Some(numbered(rng, case.moves(), &board))
}
