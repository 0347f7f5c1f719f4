//! The forgiving reader of fields.

use chainfall::internals::read::Layout;
use chainfall::puyo::{Boj, Field, Puyo, Tsu};

use crate::{assert_batch_refused, assert_reads_saved_forms, assert_refused, batch, single, told};

const THIRTEEN_ROWS: &str = "this field has 13 rows, which only the tsu rules allow";

/// `bottom` under as many empty rows as make `count` rows.
fn rows(count: usize, bottom: &[&str]) -> String {
    "......\n".repeat(count - bottom.len()) + &bottom.join("\n") + "\n"
}

fn clean() -> String {
    rows(12, &[".Y...P", "RRGB.Y"])
}

#[test]
fn the_top_row_comes_first() {
    let field: Field = clean().parse().unwrap();
    let cells = [(0, 0), (2, 0), (3, 0), (5, 1), (1, 1)].map(|(x, y)| field.get(x, y));
    assert_eq!(cells, Puyo::COLOURS.map(Some));
}

#[test]
fn saved_forms_give_the_clean_field() {
    assert_reads_saved_forms::<Boj>(&clean());
    assert_reads_saved_forms::<Tsu>(&rows(13, &["O.....", "RGBPYO"]));
}

#[test]
fn typed_forms_give_the_clean_field() {
    let spaced: String = clean().chars().flat_map(|c| [c, ' ']).collect();
    let forms = [
        clean().to_lowercase(),
        clean().replace('R', "r"),
        clean().replace('\n', "") + "\n",
        clean().replace("RRGB.Y", "RRG B.Y"),
        spaced.replace('\n', "") + "\n",
        spaced,
    ];
    let field = clean().parse().unwrap();
    for form in forms {
        assert_eq!(single::<Boj>(&form), Ok(field), "{form}");
        assert_eq!(batch::<Boj>(form.repeat(2).as_bytes()), (vec![field; 2], None), "{form}");
    }
}

#[test]
fn a_row_has_six_cells() {
    for (row, column, cells) in [
        ("RRGB.", 1, "5 cells"),
        ("RRGB..Y", 1, "7 cells"),
        ("  R R G B . . Y", 3, "7 cells"),
        ("RRG BBB Y", 1, "7 cells"),
        ("RRGB..RRGB..", 1, "12 cells"),
        ("R", 1, "1 cell"),
        (&".".repeat(72), 1, "72 cells"),
    ] {
        let cause = format!("this row has {cells}; it needs 6");
        assert_refused(single::<Boj>(rows(12, &[row, "......"])), 11, column, &cause);
    }
    for cells in [66, 71, 73, 84] {
        let cause = format!("this row has {cells} cells; it needs 6");
        assert_refused(single::<Boj>(".".repeat(cells)), 1, 1, &cause);
    }
}

#[test]
fn a_field_has_twelve_rows() {
    let cause = "the field ends after 11 rows; it needs 12";
    assert_refused(single::<Boj>(rows(11, &["RRRR.."])), 11, 7, cause);
    let thirteen = rows(13, &["RRRR.."]);
    assert_refused(single::<Boj>(&thirteen), 13, 1, THIRTEEN_ROWS);
    assert_refused(single::<Boj>(thirteen.replace('\n', "\n\n")), 25, 1, THIRTEEN_ROWS);
    assert_refused(single::<Boj>(thirteen.replace('\n', "")), 1, 1, THIRTEEN_ROWS);
    for more in ["......\n......", "3", "\n......"] {
        let line = 13 + u64::from(more.starts_with('\n'));
        assert_refused(
            single::<Boj>(clean() + more),
            line,
            1,
            "extra input after the field's 12 rows",
        );
    }
}

#[test]
fn a_tsu_field_may_lack_its_top_rows_but_not_in_a_batch() {
    let field = |count| rows(count, &["RO...."]);
    let expected = single::<Tsu>(field(13)).unwrap();
    for form in (1..=13).flat_map(|count| [field(count), field(count).replace('\n', "")]) {
        assert_eq!(single::<Tsu>(form), Ok(expected));
    }
    let cause = "extra input after the field's 13 rows";
    assert_refused(single::<Tsu>(field(14)), 14, 1, cause);
    let cause = "the field ends after 12 rows; it needs 13 in a batch";
    assert_batch_refused::<Tsu>(&field(12), 0, 12, 7, cause);
}

#[test]
fn an_unknown_cell_is_named() {
    let cause =
        |c, rest| format!("unknown cell '{c}', so this is not a row: a cell is . or one of {rest}");
    assert_refused(single::<Boj>(rows(12, &["RR 0000"])), 12, 4, &cause('0', "R G B P Y"));
    assert_refused(single::<Boj>("Case 1\n"), 1, 1, &cause('C', "R G B P Y"));
    assert_refused(single::<Tsu>(rows(12, &["..é..."])), 12, 3, &cause('é', "R G B P Y O"));
    let garbage = cause('o', "R G B P Y; only the tsu rules have garbage");
    assert_refused(single::<Boj>(rows(12, &[".....o"])), 12, 6, &garbage);
}

#[test]
fn one_letter_in_both_cases_is_refused() {
    let cause = "both r and R in one field; the original program reads them as two colours";
    assert_refused(single::<Boj>(rows(12, &["RRr..."])), 12, 3, cause);
    assert_refused(single::<Boj>(rows(12, &["r.....", ".R...."])), 12, 2, cause);
}

#[test]
fn a_short_field_in_a_batch_does_not_borrow_from_the_next() {
    let (good, short) = (clean(), rows(11, &["RRRR.."]));
    let cause = "the field ends after 11 rows; it needs 12";
    assert_batch_refused::<Boj>(&format!("{good}\n{short}\n{good}\n{good}"), 1, 24, 7, cause);
    // With blank lines between all rows, the first of the widest gaps is the field's end.
    let text = format!("{short}\n{good}").replace('\n', "\n\n");
    assert_batch_refused::<Boj>(&text, 0, 21, 7, cause);
    let text = format!("......\n\n......\n\n{good}");
    assert_batch_refused::<Boj>(&text, 0, 1, 7, "the field ends after 1 row; it needs 12");
}

#[test]
fn a_long_field_in_a_batch_does_not_lend_to_the_next() {
    let (long, short) = (rows(13, &["RRRR.."]), rows(11, &["RRRR.."]));
    // The vector reader takes the first fields of the longer batches.
    for before in 0..10 {
        let text = format!("{}{long}\n{short}", (clean() + "\n").repeat(before));
        let line = 13 * (before as u64 + 1);
        assert_batch_refused::<Boj>(&text, before + 1, line, 7, THIRTEEN_ROWS);
        let text = format!("{}{long}\n{short}", clean().repeat(before));
        assert_batch_refused::<Boj>(&text, before + 1, line - before as u64, 7, THIRTEEN_ROWS);
    }
    let text = format!("......\n{long}\n{}", rows(12, &["RRRR.."]));
    assert_batch_refused::<Tsu>(&text, 1, 14, 7, "this field has 14 rows; it needs 13");
}

#[test]
fn rows_are_never_joined_across_a_stray_blank_line_in_silence() {
    let note = |line| {
        format!(
            "line {line}: a blank line follows this row; the rows on both sides are read as one field"
        )
    };
    // It is no end of a field if the fields are parted as widely.
    let (stray, field) = (clean().replacen('\n', "\n\n", 1), clean().parse().unwrap());
    let text = format!("{stray}\n{stray}");
    assert_eq!(told::<Boj>(&text, Layout::Batch), (vec![field; 2], vec![note(1), note(15)]));
    assert_eq!(told::<Tsu>("GG....\nRRRRGG\n\nBBBB..", Layout::Single).1, [note(2)]);
    assert_eq!(told::<Tsu>("RRRR..\n\nBBBB..", Layout::Single).1, [note(1)]);
}
