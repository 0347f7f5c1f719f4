//! The cases behind the snapshots. Their answers come from the rules and the
//! original programs, so that accepting a wrong trace is not enough to pass.

/// A name, a case and its answer.
pub type Row = (&'static str, &'static str, &'static str);

/// Columns from the left, each from the bottom.
pub const BOJ: &[Row] = &[
    ("sample", "RR/RRYY/YYG/GG/G", "3"),
    ("empty", "", "0"),
    ("three_do_not_pop", "RRR", "0"),
    ("square", "RR/RR", "1"),
    ("row_at_the_right_edge", "//R/R/R/R", "1"),
    ("t_shape", "R/RR/R", "1"),
    ("s_shape", "R/RR/GR", "1"),
    ("diagonals_do_not_join", "RG/GR/RG/GR", "0"),
    ("sides_do_not_join", "R/R///R/R", "0"),
    ("top_does_not_join_the_next_bottom", "GBGBGBGBGBRR/RR", "0"),
    ("column_of_twelve", "RRRRRRRRRRRR", "1"),
    ("two_groups_are_one_link", "RR/RG/RG/RG/RG", "1"),
    ("fall_makes_a_second_link", "RR/R/RRGG/GG", "2"),
    ("arch_pops_around_a_puyo", "RRGG/GR/RRG", "2"),
    ("two_gaps_in_one_column", "GRRRRGBBBBGG", "2"),
    ("floating_puyos_wait_for_a_pop", "R.RRR", "0"),
    ("floating_puyos_fall_after_any_pop", "R.RRR//GGGG", "2"),
    ("floating_group_pops", "/..RR/..RR", "1"),
    ("group_in_the_top_row", "GBGBGBGBGBGR/BGBGBGBGBGBR/GBGBGBGBGBGR/BGBGBGBGBGBR", "1"),
    (
        "full_field_of_one_colour",
        "YYYYYYYYYYYY/YYYYYYYYYYYY/YYYYYYYYYYYY/YYYYYYYYYYYY/YYYYYYYYYYYY/YYYYYYYYYYYY",
        "1",
    ),
    ("five_colours_at_once", "RRRR/GGGG/BBBB/PPPP/YYYY", "1"),
    (
        "eighteen_links",
        "RRGGRGGBBRGB/PBRGBBGRPBGR/PBGBGPRGPRGB/RRGPBGBRPBPR/RPRPBPBRGGRG/GGRPPGPBRPPR",
        "18",
    ),
];

/// The answer is the links and the score.
pub const TSU: &[Row] = &[
    ("lone_group_scores_forty", "RRRR", "1 40"),
    ("chain_power_and_group_bonus", "R/R/RBB/RB/BY/BB", "2 700"),
    ("two_groups_of_one_colour", "BB/BB///BB/BB", "1 80"),
    ("five_colour_bonus", "RRRR/GGGG/BBBB/PPPP/YYYY", "1 4800"),
    ("group_of_eleven", "RRRRRRRRRRR", "1 1100"),
    ("only_touching_garbage_clears", "RRRROO/O", "1 40"),
    ("garbage_forms_no_group", "OOOO", "0 0"),
    ("cleared_garbage_opens_a_link", "GGORRRRGG", "2 360"),
    ("hidden_row_does_not_count", "GBGBGBGBGRRRR", "0 0"),
    ("hidden_garbage_stays", "BGBGBGBGRRRRO", "1 40"),
    ("hidden_puyo_falls_and_pops", "BBBBGYGYGRRRR", "2 360"),
    (
        "nineteen_links",
        "PPRRGGRGBRGRR/RBPPBGRPBGRP/GRBGPPRBPBPBP/BGPBGRPRBGRBB/BPGBRGBGPGPG/BBGGPPPBGBRPG",
        "19 175080",
    ),
];

/// Lines are parted by `/`.
pub const ORIGINAL: &[Row] = &[
    ("sample", "3/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0", "2 1 1, 3 1 1, 3 0 1"),
    ("empty_board_in_no_moves", "0/0/0/0/0/0", ""),
    ("left_move_into_a_gap", "1/1 0/1 0/0/1 0/0", "3 0 -1"),
    ("early_clear_is_no_solution", "2/0/0/1 1 0/0/1 0", "2 0 -1, 4 0 -1"),
    ("right_comes_before_left", "3/0/0/1 0/0/1 1 0", "2 0 1, 3 0 -1, 4 0 -1"),
    ("blocks_land_before_they_clear", "1/0/1 0/1 0/0/1 1 0", "4 0 -1"),
    ("run_in_the_top_rows", "2/0/0/1 1 2 1 2 1 1 0/2 2 1 0/0", "2 4 1, 2 2 1"),
    ("runs_that_share_a_block", "2/0/0/1 1 0/2 1 1 0/1 2 2 0", "2 0 -1, 3 0 1"),
    ("run_of_five", "1/1 0/1 0/0/1 1 0/1 0", "3 0 -1"),
    ("block_falls_and_two_colours_clear", "1/2 2 1 2 0/1 1 0/0/0/0", "0 2 1"),
    ("one_move_sets_off_three_links", "1/3 3 2 2 1 2 3 0/0/1 0/1 0/0", "0 4 1"),
    ("large_colour_numbers", "1/99 99 7 0/7 7 99 0/0/0/0", "0 2 1"),
    ("two_blocks_never_clear", "2/1 0/1 0/0/0/0", "-1"),
    ("no_spare_move", "2/1 0/1 1 0/0/0/0", "-1"),
    ("starting_run_is_no_solution", "1/1 0/1 0/1 0/0/0", "-1"),
    (
        "five_move_cascade_on_a_full_board",
        "5/1 3 3 5 4 4 1 0/4 6 1 3 5 6 5 0/1 7 6 4 5 4 4 0/7 1 5 2 3 2 2 0/7 3 5 3 1 3 3 0",
        "0 0 1, 0 3 1, 1 4 -1, 3 2 1, 3 2 -1",
    ),
    (
        "five_links_on_a_full_board",
        "2/5 4 4 5 4 5 5 0/1 4 4 5 4 1 1 0/5 1 5 2 1 5 5 0/1 2 1 5 2 1 1 0/3 4 5 4 4 3 3 0",
        "2 2 1, 2 3 1",
    ),
];

/// The first two have no solution under the original's rules.
pub const STATEMENT: &[Row] = &[
    ("equal_swap_uses_a_spare_move", "2/1 0/1 1 0/0/0/0", "0 0 1, 1 0 1"),
    ("equal_swap_sets_off_a_starting_run", "1/1 0/1 0/1 0/0/0", "0 0 1"),
    ("sample", "3/1 0/2 1 0/2 3 4 0/3 1 0/2 4 3 4 0", "2 1 1, 3 1 1, 3 0 1"),
];

/// Texts that are not fields, each after its fault.
pub fn bad_fields() -> Vec<(&'static str, String)> {
    let ending = |rows: &str| "......\n".repeat(11) + rows;
    vec![
        ("nothing", String::new()),
        ("a short row", ending("RRGG.")),
        ("a long row", ending("RRGG...")),
        ("a missing row", ending("")),
        ("an extra row", ending("RRGG..\nRRGG..")),
        ("an unknown character", ending("RRX...")),
        ("garbage under boj", ending("RRO...")),
        ("both cases of a letter", ending("RRrr..")),
        ("a title and a missing row", format!("Input\n{}", ending(""))),
        ("a URL of another site", "https://example.com/s/9090".into()),
        ("a URL that is a database key", "https://puyonexus.com/chainsim/chain/abcde".into()),
    ]
}

/// Texts that are not Mayan cases.
pub const BAD_CASES: &[(&str, &str)] = &[
    ("nothing", ""),
    ("n out of range", "10/0/0/0/0/0"),
    ("a colour out of range", "1/100 0/0/0/0/0"),
    ("a negative colour", "1/-1 0/0/0/0/0"),
    ("a column of eight", "1/1 2 1 2 1 2 1 2 0/0/0/0/0"),
    ("a missing 0", "1/1 1/1 0/0/0/0"),
    ("a missing column", "1/1 1 0/1 0/0/0"),
    ("a second case", "1/0/0/0/0/0/1/0/0/0/0/0"),
];

/// Texts that are not Mayan traces.
pub const BAD_JSON: &[(&str, &str)] = &[
    ("a later format", r#"{"version":2,"puzzle":"mayan","rules":"original"}"#),
    ("the other puzzle", r#"{"version":1,"puzzle":"puyo","rules":"boj"}"#),
    ("a missing key", r#"{"version":1,"puzzle":"mayan","rules":"original"}"#),
];
