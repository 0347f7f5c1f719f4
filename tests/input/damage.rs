//! A contest's case with a line added, lost or numbered gives the clean case or a message.

use chainfall::internals::Verified;
use chainfall::internals::read::Layout::{Batch, Single};
use chainfall::mayan::Rules;
use chainfall::puyo::Boj;

use crate::{single, told};

/// Every way to add one of `added` or a copy of a line, to lose a line, or to number the lines.
fn damaged(text: &str, added: &[&str]) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let mut texts = Vec::new();
    for place in 0..=lines.len() {
        let (above, below) = lines.split_at(place);
        for line in added.iter().chain(below.first()) {
            texts.push([above, &[line], below].concat().join("\n"));
        }
        texts.extend(below.get(1..).map(|rest| [above, rest].concat().join("\n")));
    }
    for (first, after) in
        [(1, " "), (0, " "), (1, "\t"), (1, ". "), (1, ") "), (1, " | "), (1, ",")]
    {
        let numbered =
            (first..).zip(&lines).map(|(number, line)| format!("{number}{after}{line}\n"));
        texts.push(numbered.collect());
    }
    texts
}

fn assert_never_silent<P: Verified>(puzzle: P, added: &[&str], seeds: u64) {
    let (mut doubted, mut clean) = (0, 0);
    let families = puzzle.all_families().into_iter();
    for family in families.filter(|family| family.is_in_contest() && !family.is_costly()) {
        for seed in 0..seeds {
            let cases = [0, 1, 2].map(|index| family.case(seed, index));
            let texts = cases.map(|case| case.to_string());
            for (text, layout, expected) in [
                (texts[0].clone(), Single, &cases[..1]),
                (texts.concat(), Batch, &cases),
                (texts.join("\n"), Batch, &cases),
            ] {
                assert_eq!(told::<P>(&text, layout), (expected.to_vec(), vec![]));
                for text in damaged(&text, added) {
                    let (read, messages) = told::<P>(&text, layout);
                    assert!(read == expected || !messages.is_empty(), "{layout:?}:\n{text}");
                    *if messages.is_empty() { &mut clean } else { &mut doubted } += 1;
                }
            }
        }
    }
    assert!(doubted > 1000 && clean > 500, "{doubted} and {clean}");
}

#[test]
fn a_damaged_board_is_never_misread_in_silence() {
    assert_never_silent(Rules::Original, &["0", "1", "3", "1 0", "5 7", "-1", "", "Input"], 3);
}

#[test]
fn a_damaged_field_is_never_misread_in_silence() {
    assert_never_silent(Boj, &["RRRR..", "1", "12 6", "", "Input"], 1);
}

#[test]
fn the_note_says_what_looks_wrong_and_how_the_case_was_read() {
    let count =
        "two lines hold a single number before the columns, so the first may be a count of cases";
    let count_above =
        "a single number is above a line that may be a whole case, so it may be a count of cases";
    let no_n = "there are five column lines and no line for n";
    for (text, fault, n, columns) in [
        ("1\n2\n1 0\n0\n0\n0\n3 0", count, 1, "2 1 0 / 0 / 0 / 0 / 3 0"),
        ("1\n2 1 0 0 0 0 3 0", count_above, 1, "2 1 0 / 0 / 0 / 0 / 3 0"),
        ("2 1 0\n0\n0\n0\n3 0", no_n, 2, "1 0 / 0 / 0 / 0 / 3 0"),
        ("[[2, 1, 0], [0], [0], [0], [3, 0]]", no_n, 2, "1 0 / 0 / 0 / 0 / 3 0"),
        ("['2 1 0', '0', '0', '0', '3 0']", no_n, 2, "1 0 / 0 / 0 / 0 / 3 0"),
        (
            "1 2\n2 0\n3 0\n4 0\n5 0\n6 0",
            "the lines seem to be numbered",
            1,
            "2 2 0 / 3 0 / 4 0 / 5 0 / 6 0",
        ),
        ("2\n1 0 0\n0 0\n3 0", "the lines do not match the columns", 2, "1 0 / 0 / 0 / 0 / 3 0"),
    ] {
        let case = single::<Rules>(format!("{n} {}", columns.replace('/', ""))).unwrap();
        let note = format!("line 1: {fault}; read as n = {n} and the columns {columns}");
        assert_eq!(told::<Rules>(text, Single), (vec![case], vec![note]));
    }
}
