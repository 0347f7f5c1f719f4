//! The generator families of fields.
//!
//! A seed's cases must never change, and any new random draw alters them: add a family instead.

mod chains;
mod extremes;
mod garbage;
mod groups;
mod paint;
mod stacks;

use crate::cases::family::Family;
use crate::model::puyo::{Field, Kind, Variant};

pub(super) fn all<R: Variant>() -> Vec<Family<Field<R>>> {
    let family = Family::new;
    let mut families = vec![
        family("chains", "every chain length, from the longest that fits", chains::exact)
            .in_few_colours(chains::exact_in),
        family("mixed-chains", "links of several groups, or of winding ones", chains::mixed)
            .in_few_colours(chains::mixed_in),
        family("tiles", "rows packed with groups of four", groups::tiles),
        family("flat", "2 to 5 rows, each drawn in runs", stacks::flat),
        family("several-groups", "several groups in the first link", groups::several),
        family("full-columns", "columns that reach the top", stacks::full_columns),
        family("shapes", "every group of 3, 4 and 5, at every edge", groups::shapes),
        family("two-gaps", "two pops at once in one column", groups::two_gaps),
        family("altered-chains", "chains with puyos changed and added", chains::altered)
            .in_few_colours(chains::altered_in),
        family("edges", "groups that would join if an edge wrapped round", groups::edges),
        family("large-groups", "one group of 11 to 72", groups::large),
        family("towers", "one to three columns, drawn in runs", stacks::towers),
        family("heights", "the empty field, then random ones of 1 to 5 colours", stacks::heights),
        family("winding", "long, thin groups: serpentines, spirals and mazes", groups::winding),
        family("floating", "puyos with nothing under them", stacks::floating).outside_contest(),
        extremes::family(),
    ];
    if R::KIND == Kind::Tsu {
        let arcade = [
            family(
                "buried",
                "groups in solid garbage, under a row that must land level",
                garbage::buried,
            )
            .taking_turns(5),
            family(
                "garbage-chains",
                "chains in which every link clears garbage",
                chains::through_garbage,
            )
            .in_few_colours(chains::through_garbage_in)
            .taking_turns(2),
            family("garbage-mix", "tall columns of few colours and much garbage", garbage::mixed)
                .taking_turns(2),
            family("garbage", "garbage among groups and chains", chains::with_garbage)
                .in_few_colours(chains::with_garbage_in),
            family("hidden-row", "groups that reach into the 13th row", groups::hidden_row),
            family("scores", "many colours and group sizes in one link", stacks::scores),
            family(
                "hidden-garbage",
                "garbage in the 13th row, over a group or near one",
                garbage::hidden,
            )
            .splitting_rule_sets(),
        ];
        families.splice(1..1, arcade);
    }
    families
}
