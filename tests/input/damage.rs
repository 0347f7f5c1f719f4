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
    assert_never_silent(Rules::Original, &["0", "1 0", "-1", "", "Input"], 3);
}

#[test]
fn a_damaged_field_is_never_misread_in_silence() {
    assert_never_silent(Boj, &["RRRR..", "1", "12 6", "", "Input"], 1);
}

#[test]
fn a_board_that_would_be_misread_is_refused_with_the_cause() {
    let (count, no_n, numbered) = ("count of cases", "no line for n", "seem to be numbered");
    for (text, cause) in [
        ("1\n2\n1 0\n0\n0\n0\n3 0", count),
        ("Input\n1\n\n2\n0\n0\n0\n0\n3 0", count),
        ("1\n2\n1 0 0 0 0 3 0", count),
        ("1\n2 1 0 0 0 0 3 0", count),
        ("5 7\n2\n1 0\n0\n0\n0\n3 0", count),
        ("10\n2\n1 0\n0\n0\n0\n3 0", "if line 1 counts the cases"),
        ("1\n2\n1 2 1 2 1 2 1 0\n0\n0\n0\n3 0", "if line 1 counts the cases"),
        ("1 2\n1 0\n0\n0\n0\n3 0", "it needs only n"),
        ("2 1 0\n0\n0\n0\n3 0", no_n),
        ("步数：3\n2 1 0\n0\n0\n0\n3 0", "line 1 was read as a title"),
        ("n=3\n0\n1 0\n0\n0\n3 0", "line 1 was read as a title"),
        ("n=3\n2 1 0 0 0 0 3 0", "n may be in the title"),
        ("Steps: 3\n2 1 0 0\n0 0 3 0", "n may be in the title"),
        ("Steps 3\n2 1 0 0 0 0 3 0", "n may be in the title"),
        ("In 3 moves\n2 1 0 0 0 0 3 0", "n may be in the title"),
        ("3步\n2 1 0 0 0 0 3 0", "n may be in the title"),
        ("[[2, 1, 0], [0], [0], [0], [3, 0]]", no_n),
        ("['2 1 0', '0', '0', '0', '3 0']", no_n),
        ("1 2\n2 0\n3 0\n4 0\n5 0\n6 0", numbered),
        ("2\n1) 1 0\n2) 0\n3) 0\n4) 0\n5) 3 0", numbered),
    ] {
        for layout in [Single, Batch] {
            let (cases, messages) = told::<Rules>(text, layout);
            assert!(cases.is_empty() && messages[0].contains(cause), "{text}: {messages:?}");
        }
    }
}

#[test]
fn a_board_that_is_only_laid_out_oddly_gets_no_message() {
    let clean = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
    let (case, numbers) =
        (single::<Rules>(clean).unwrap(), Vec::from_iter(clean.split_whitespace()));
    let wrapped = |width| numbers.chunks(width).map(|line| line.join(" ") + "\n").collect();
    let mut forms: Vec<String> = (1..numbers.len()).map(wrapped).collect();
    forms.push("3\n1 0 2 1 0 2 3 4 0 3 1 0 2 4 3 4 0\n".into());
    forms.push("3\n1 0 2 1 0\n2 3 4 0 3 1 0\n2 4 3 4 0\n".into());
    forms.push(clean.replace("2 3 4", "2 3\n4"));
    for form in forms {
        assert_eq!(told::<Rules>(&form, Single), (vec![case], vec![]), "{form}");
        assert_eq!(told::<Rules>(&form.repeat(3), Batch), (vec![case; 3], vec![]), "{form}");
    }
}
