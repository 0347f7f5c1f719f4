//! The generator families of fields.
//!
//! A seed's cases are a promise: a change to any draw from the generator here
//! changes them, so add a family instead of editing one.

mod chains;
mod groups;
mod paint;
mod stacks;

use super::{Field, Rules};
use crate::family::Family;

/// The families, most telling first.
pub fn families<R: Rules>() -> Vec<Family<Field<R>>> {
    let mut families = vec![
        Family::new("chains", "every chain length, from the longest that fits", chains::exact),
        Family::new("mixed-chains", "links of several groups, or of winding ones", chains::mixed),
        Family::new("tiles", "rows packed with groups of four", groups::tiles),
        Family::new("flat", "2 to 5 rows, each drawn in runs", stacks::flat),
        Family::new("several-groups", "several groups in the first link", groups::several),
        Family::new("full-columns", "columns that reach the top", stacks::full_columns),
        Family::new("shapes", "every group of 3, 4 and 5, at every edge", groups::shapes),
        Family::new("two-gaps", "two pops at once in one column", groups::two_gaps),
        Family::new("altered-chains", "chains with puyos changed and added", chains::altered),
        Family::new("edges", "groups that would join if an edge wrapped round", groups::edges),
        Family::new("large-groups", "one group of 11 to 72", groups::large),
        Family::new("towers", "one to three columns, drawn in runs", stacks::towers),
        Family::new(
            "heights",
            "the empty field, then random ones of 1 to 5 colours",
            stacks::heights,
        ),
        Family::new("floating", "puyos with nothing under them", stacks::floating)
            .outside_contest(),
    ];
    if R::HAS_GARBAGE {
        let arcade = [
            Family::new("garbage", "garbage among groups and chains", chains::with_garbage),
            Family::new("hidden-row", "groups that reach into the 13th row", groups::hidden_row),
            Family::new("scores", "many colours and group sizes in one link", stacks::scores),
        ];
        families.splice(1..1, arcade);
    }
    families
}
