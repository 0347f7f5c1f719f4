//! Cases as they are pasted from pages, chats, spreadsheets and programs.

use chainfall::internals::Verified;
use chainfall::internals::read::Layout::{Batch, Single};
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};

use crate::{assert_batch_refused, assert_refused, single, told};

const BOARD: &str = "2\n0\n10 0\n1 1 0\n2 1 1 0\n1 2 2 0\n";
const TITLES: [&str; 13] = [
    "Sample Input 1",
    "Sample",
    "Input:",
    "Case #0",
    "Puyo Puyo",
    "# Board",
    "예제 입력 1",
    "输入样例 #1",
    "1. My test, exported 2026-01-05 10:22",
    "Example\n-------\n",
    "https://example.com/problem/1312",
    "field = [",
    "Title,,,,,",
];

fn field() -> String {
    "......\n".repeat(10) + ".Y...P\nRRGB.Y\n"
}

/// The forms of a case whose lines have these cells or numbers.
fn pasted_forms(clean: &str, cells: fn(&str) -> Vec<String>) -> Vec<String> {
    let lines: Vec<&str> = clean.lines().collect();
    let table: Vec<_> = clean.lines().map(cells).collect();
    let parted = |by: &str| table.iter().map(|row| row.join(by) + "\n").collect::<String>();
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        _ => c,
    };
    vec![
        format!("```\n{clean}```\n"),
        format!("```py\n{clean}```\n"),
        format!("~~~cpp\n{clean}~~~\n"),
        format!("```{}```\n", clean.trim_end()),
        lines.iter().map(|line| format!("> {line}\n")).collect(),
        parted(","),
        parted("; "),
        parted(" | "),
        parted("\",\""),
        format!("{lines:?}\n").replace('"', "'"),
        format!("{lines:#?}\n"),
        format!("{table:?}\n"),
        format!("{table:?}\n").replace('"', "").replace("], ", "],\n "),
        format!("{:?}\n", clean.split_inclusive('\n').collect::<Vec<_>>()),
        format!("{:?}\n", table.concat()),
        parted(",").chars().map(full_width).collect(),
        clean.replace("...", "…"),
    ]
}

#[track_caller]
fn assert_reads_pastes<P: Verified>(clean: &str, cells: fn(&str) -> Vec<String>) {
    let case = single::<P>(clean).unwrap();
    let mut forms = pasted_forms(clean, cells);
    forms.extend(TITLES.map(|title| format!("{title}\n{clean}")));
    for form in forms {
        assert_eq!(told::<P>(&form, Single), (vec![case], vec![]), "{form}");
        if !form.starts_with("http") {
            assert_eq!(told::<P>(&form.repeat(3), Batch), (vec![case; 3], vec![]), "{form}");
        }
    }
}

#[test]
fn pasted_fields_give_the_clean_field() {
    let cells = |row: &str| row.chars().map(String::from).collect();
    assert_reads_pastes::<Boj>(&field(), cells);
    assert_reads_pastes::<Tsu>(&format!("O.....\n{}", field()), cells);
}

#[test]
fn pasted_boards_give_the_clean_case() {
    assert_reads_pastes::<Rules>(BOARD, |line| line.split(' ').map(String::from).collect());
}

#[test]
fn a_mistyped_row_is_no_title() {
    // Skipping it would leave a whole Tsu field.
    for row in [
        "GG0000",
        "GGxxxx",
        "GG----",
        "GGX..",
        "GG",
        "XXYYZZ",
        "0 0 1 1 0 0",
        "🔴🔴⬛⬛⬛⬛",
        "my top row = ['GG....',",
    ] {
        let error = single::<Tsu>(format!("{row}\nRRRRGG\n")).expect_err(row);
        assert_eq!(error.line(), 1, "{error}");
    }
}

#[test]
fn a_batch_skips_no_line_that_could_be_a_case() {
    let zeros = field().replace('.', "0").replace('\n', "");
    for line in ["https://puyop.co/s/99", "puyop.org/s/99", &zeros] {
        let (fields, messages) = told::<Boj>(&format!("{line}\n{}", field()), Batch);
        assert!(fields.is_empty() && messages[0].starts_with("line 1, "), "{messages:?}");
    }
    for line in ["Case 1: 1 0 0 0 0 0", "n = 2", "x", "l O"] {
        let (cases, messages) = told::<Rules>(&format!("{line}\n{BOARD}"), Batch);
        assert!(cases.is_empty() && messages[0].starts_with("line 1, "), "{messages:?}");
    }
}

#[test]
fn a_title_needs_a_case_close_below_it() {
    let cause = "unknown character 'N': n is a number from 0 to 9";
    assert_batch_refused::<Rules>(&format!("{BOARD}Next\ncase\n"), 1, 7, 1, cause);
    assert_eq!(single::<Rules>("Note\n".repeat(20) + BOARD), single::<Rules>(BOARD));
    assert_refused(single::<Rules>("Note\n".repeat(21) + BOARD), 1, 1, cause);
}
