//! The generator families of cases.
//!
//! They use the references only, so that a fault in the fast engine cannot
//! filter out the cases that show it. A seed's cases are a promise: a change to
//! any draw from the generator here changes them, so add a family instead of
//! editing one.

mod backwards;
mod blocks;
mod solvable;
mod stored;
mod varied;

pub use backwards::{Built, Plan};

use super::Case;
use crate::family::Family;

/// The families, most telling first.
pub fn families() -> Vec<Family<Case>> {
    vec![
        Family::new("places", "a needed run at each place, from the top", solvable::places),
        Family::new("crosses", "crosses, and runs of 4 and 5", solvable::crosses),
        Family::new("order", "a block that solves by going either way", solvable::order),
        Family::new("too-early", "solvable in fewer than n moves only", varied::too_early),
        Family::new("mid-air", "a run that would be there before blocks land", solvable::mid_air),
        Family::new("cascades", "one move that sets off many clears", solvable::cascades),
        Family::new("exact", "solvable in n moves and no fewer", solvable::exact),
        Family::new("spare-moves", "solvable in n moves, and in fewer", varied::spare_moves),
        Family::new(
            "full-columns",
            "solvable, with full columns and up to 35 blocks",
            solvable::full_columns,
        ),
        Family::new("left-moves", "the answer moves a block left", solvable::left_moves),
        Family::new("near-misses", "a solvable case with one change", varied::near_misses),
        Family::new("ten-colours", "solvable, with ten colours", solvable::ten_colours),
        Family::new("random", "random boards with no run", varied::random),
        Family::new("rules-differ", "the two rule sets answer differently", varied::rules_differ),
        Family::new("dense", "n = 4 and 5 with 20 to 35 blocks", varied::dense).costly(),
        Family::new("run-at-start", "runs of 3 to 7 before the first move", varied::run_at_start)
            .outside_contest(),
        Family::new(
            "large-colours",
            "colour numbers up to 99, and up to 35 colours",
            varied::large_colours,
        )
        .outside_contest(),
        Family::new("tiny", "n from 0, and at most four blocks", varied::tiny).outside_contest(),
        Family::new("deep", "n = 6 to 9: solvable boards and near misses", varied::deep)
            .outside_contest()
            .costly(),
    ]
}
