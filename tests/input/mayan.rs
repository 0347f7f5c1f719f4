//! The reader of Mayan cases.

use chainfall::mayan::{Board, Case, Rules};

use crate::{assert_batch_refused, assert_reads_saved_forms, assert_refused, batch, single};

const CLEAN: &str = "9\n1 2 3 4 5 6 99 0\n0\n10 0\n7 7 0\n8 0\n";

#[test]
fn the_largest_numbers_and_a_full_column_are_read() {
    let board = Board::from_columns([&[1, 2, 3, 4, 5, 6, 99][..], &[], &[10], &[7, 7], &[8]]);
    assert_eq!(CLEAN.parse().ok(), Case::new(9, board.unwrap()).ok());
}

#[test]
fn saved_forms_give_the_clean_case() {
    assert_reads_saved_forms::<Rules>(CLEAN);
}

#[test]
fn any_blank_parts_two_numbers() {
    let case = CLEAN.parse().unwrap();
    let wrapped = "9 1 2 3\n4 5 6 99 0\n0\n10 0\n7 7 0\n8 0\n";
    let two_wrapped = "9\n1 2 3\n4 5 6 99 0\n0\n10 0\n7 7 0 8 0\n".replace("10 0", "10\n0");
    for form in
        [CLEAN.replace(' ', "\n"), CLEAN.replace(' ', "\u{3000}"), wrapped.into(), two_wrapped]
    {
        assert_eq!(single::<Rules>(&form), Ok(case), "{form}");
        assert_eq!(batch::<Rules>(form.repeat(2).as_bytes()), (vec![case; 2], None), "{form}");
    }
    assert_eq!(single::<Rules>(CLEAN.replace("7 7", "7\n7")), Ok(case));
}

#[test]
fn numbers_that_the_original_cannot_hold_are_refused() {
    let cause = |what| format!("{what}, the most that the original program can hold");
    assert_refused(single::<Rules>(" 10 0 0 0 0 0"), 1, 2, &cause("n is above 9"));
    for colour in ["100", "256", "257", "18446744073709551617"] {
        let text = format!("1\n1 {colour} 0 0 0 0 0");
        assert_refused(single::<Rules>(text), 2, 3, &cause("a colour is above 99"));
    }
}

#[test]
fn an_unknown_character_is_named() {
    let cause = "unknown character '-': n is a number from 0 to 9";
    assert_refused(single::<Rules>("-1 0 0 0 0 0"), 1, 1, cause);
    let cause = "unknown character '.': a colour is a number from 0 to 99";
    assert_refused(single::<Rules>("1\n0\n3 12.0"), 3, 5, cause);
}

#[test]
fn a_column_of_eight_is_refused() {
    let cause = "column 2 has 8 blocks or more; at most 7 fit";
    assert_refused(single::<Rules>("1\n0\n1 2 1 2 1 2 1 2 0\n0\n0\n0"), 3, 15, cause);
    assert_refused(single::<Rules>("1\n1\n0\n1 2 1 2 1 2 1 2 0\n0\n0\n0"), 4, 15, cause);
}

#[test]
fn a_missing_zero_is_placed_where_it_belongs() {
    let cause = |column| format!("column {column} has no closing 0");
    assert_refused(single::<Rules>("1\n0\n0\n0\n0\n1 2\n"), 6, 4, &cause(5));
    assert_refused(single::<Rules>("1\n0\n1 2\n3 0\n0\n0\n"), 3, 4, &cause(2));
    assert_refused(single::<Rules>("1\n1 2 1 2\n1 2 1 2 0\n0\n0\n0\n"), 2, 8, &cause(1));
    // In a batch, the next case's n must not become a block.
    let text =
        format!("{CLEAN}1\n0\n1 2\n3 0\n0\n0\n{CLEAN}").replace("9\n1 2 3 4 5 6 99 0", "9\n1 0");
    assert_batch_refused::<Rules>(&text, 1, 9, 4, &cause(2));
    assert_batch_refused::<Rules>("1\n0\n0\n0\n0\n1\n2\n0\n0\n0\n0\n0\n", 0, 6, 2, &cause(5));
}

#[test]
fn a_case_has_five_columns() {
    assert_refused(
        single::<Rules>("1\n0\n0\n0\n1 0\n"),
        5,
        4,
        "the case ends after 4 of its 5 columns",
    );
    let cause = "extra input after the 5 columns";
    assert_refused(single::<Rules>(CLEAN.repeat(2)), 7, 1, cause);
}
