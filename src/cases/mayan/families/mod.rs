//! The generator families of cases.
//!
//! A seed's cases must never change, and any new random draw alters them: add a family instead.

mod extremes;
mod official;
mod searching;
mod solvable;
mod stored;
mod varied;

use crate::cases::family::Family;
use crate::model::mayan::Case;

pub(super) fn all() -> Vec<Family<Case>> {
    let family = Family::new;
    vec![
        family("places", "a needed run at each place, from the top", solvable::places),
        family("crosses", "crosses, and runs of 4 and 5", solvable::crosses),
        family("order", "a block that solves by going either way", solvable::order),
        family("too-early", "solvable in fewer than n moves only", varied::too_early),
        family("mid-air", "a run that would be there before blocks land", solvable::mid_air),
        family("cascades", "one move that sets off many clears", solvable::cascades)
            .in_few_colours(solvable::cascades_in),
        family("exact", "solvable in n moves and no fewer", solvable::exact),
        family("spare-moves", "solvable in n moves, and in fewer", varied::spare_moves),
        family(
            "full-columns",
            "solvable, with full columns and up to 35 blocks",
            solvable::full_columns,
        )
        .in_few_colours(solvable::full_columns_in),
        family("left-moves", "the answer moves a block left", solvable::left_moves),
        family("near-misses", "a solvable case with one change", varied::near_misses),
        family("ten-colours", "solvable, with ten colours", solvable::ten_colours),
        family("random", "random boards with no run", varied::random),
        family("rules-differ", "the two rule sets answer differently", varied::rules_differ)
            .splitting_rule_sets(),
        family("dense", "n = 4 and 5 with 20 to 35 blocks", varied::dense).costly(),
        family("run-at-start", "runs of 3 to 7 before the first move", varied::run_at_start)
            .outside_contest(),
        family(
            "large-colours",
            "colour numbers up to 99, and up to 35 colours",
            varied::large_colours,
        )
        .outside_contest(),
        family("tiny", "n from 0, and at most four blocks", varied::tiny).outside_contest(),
        family("deep", "n = 6 to 9: solvable boards and near misses", varied::deep)
            .outside_contest()
            .costly(),
        family("few-colours", "14 or more blocks in 2 to 4 colours", searching::few_colours),
        family(
            "run-in-any-colour",
            "a run at the start, among up to 11 colours",
            searching::run_in_any_colour,
        )
        .outside_contest(),
        family("tight", "n up to 9, with no slack in the lower bound", searching::tight)
            .outside_contest()
            .costly(),
        family("deep-large", "n = 6 to 9, solvable, with 18 to 35 blocks", searching::deep_large)
            .outside_contest()
            .costly(),
        family("skipped-colours", "solvable, with a gap in the colours", official::skipped_colours),
        family("trailing-blanks", "solvable, with a blank at the end of a line", official::plain)
            .with_blanks(),
        family("contest-sized", "22 to 25 blocks, most with n = 5", official::contest_sized)
            .contest_sized(),
        extremes::in_contest(),
        extremes::for_the_engine(),
    ]
}
