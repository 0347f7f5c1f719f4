//! Cases as they are pasted from pages, chats, spreadsheets and programs.

use chainfall::ParseErrorKind::{ExtraInput, Unreadable};
use chainfall::internals::Verified;
use chainfall::internals::read::Layout::{Batch, Single};
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};

use crate::{assert_batch_refused, assert_refused, single, told};

const BOARD: &str = "2\n0\n10 0\n1 1 0\n2 1 1 0\n1 2 2 0\n";
const TITLES: [&str; 23] = [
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
    "11559번",
    "例1",
    "例 1",
    "#1",
    "#11559",
    "P1312",
    "1.",
    "puyo",
    "problem",
    "Sample Input 1\nCopy",
];

fn field() -> String {
    "......\n".repeat(10) + ".Y...P\nRRGB.Y\n"
}

fn tall_field() -> String {
    "O.....\n".repeat(11) + "OY...P\nRRGB.Y\n"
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
    assert_reads_pastes::<Tsu>(&tall_field(), cells);
}

#[test]
fn pasted_boards_give_the_clean_case() {
    assert_reads_pastes::<Rules>(BOARD, |line| line.split(' ').map(String::from).collect());
}

#[track_caller]
fn assert_reads_samples<P: Verified>(clean: &str, outputs: &[&str]) {
    let case = single::<P>(clean).unwrap();
    for (above, label) in [
        ("예제 입력 1", "예제 출력 1\n"),
        ("输入 #1复制", "\n输出 #1复制\n"),
        ("Input:", "Output: "),
        ("input", "output\n"),
        ("INPUT", "OUTPUT:\n"),
        ("**Input**\n```", "```\n**Output**\n```\n"),
    ] {
        for output in outputs {
            let sample = format!("{above}\n{clean}{label}{output}\n");
            let page = format!("{sample}Hint\nThe limit is 1 s, for n up to 5.\n");
            assert_eq!(told::<P>(&sample, Single), (vec![case], vec![]), "{sample}");
            assert_eq!(told::<P>(&page, Single), (vec![case], vec![]), "{page}");
            assert_eq!(told::<P>(&sample.repeat(3), Batch), (vec![case; 3], vec![]), "{sample}");
            let second = single::<P>(sample.repeat(2)).unwrap_err();
            assert_eq!(second.kind(), ExtraInput, "{sample}");
        }
    }
}

#[test]
fn a_sample_may_have_its_labelled_output_below() {
    assert_reads_samples::<Boj>(&field(), &["3", "0"]);
    assert_reads_samples::<Tsu>(&tall_field(), &["3 1000", "0 0"]);
    assert_reads_samples::<Rules>(BOARD, &["-1", "3 0 -1", "2 1 1\n0 0 1\n3 0 1"]);
    assert_eq!(single::<Tsu>("RRRR..\nOutput\n1 40"), single::<Tsu>("RRRR.."));
}

#[test]
fn a_label_hides_no_part_of_a_case() {
    assert_eq!(single::<Tsu>("GG....\nand then\nRRRRGG").unwrap_err().line(), 3);
    assert_eq!(single::<Tsu>("GG....\nRRXX").unwrap_err().line(), 2);
    let cause = "the field ends after 11 rows; it needs 12";
    assert_refused(single::<Boj>(format!("{}Output\n3", &field()[7..])), 11, 7, cause);
    // The first line of this second case looks like a move.
    let wrapped = format!("{BOARD}Second\n2 1 1\n2 0 0\n0 0 0\n");
    assert_batch_refused::<Rules>(&wrapped, 1, 8, 1, "extra input after the 5 columns");
}

#[test]
fn a_title_or_a_label_may_be_in_a_legacy_encoding() {
    // CP949, GBK twice, Shift JIS and Latin-1.
    let titles: [&[u8]; 5] = [
        b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1",
        b"\xC0\xFD1",
        b"\xB2\xE2\xB2\xE2\xC0\xFD",
        b"\x93\xFC\x97\xCD\x97\xE1",
        b"Entr\xE9e",
    ];
    for title in titles {
        let around = |case: &str| [title, b"\r\n", case.as_bytes(), title, b"\r\n3\r\n"].concat();
        assert_eq!(single::<Boj>(around(&field())), single::<Boj>(field()), "{title:?}");
        assert_eq!(single::<Rules>(around(BOARD)), single::<Rules>(BOARD), "{title:?}");
    }
    assert_eq!(single::<Tsu>(b"RR\xB7\xB7\xB7\xB7\nRRGGBB").unwrap_err().kind(), Unreadable);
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
    assert_batch_refused::<Rules>("Next\ncase\n", 0, 1, 1, cause);
    assert_eq!(single::<Rules>("Note\n".repeat(20) + BOARD), single::<Rules>(BOARD));
    assert_refused(single::<Rules>("Note\n".repeat(21) + BOARD), 1, 1, cause);
}
