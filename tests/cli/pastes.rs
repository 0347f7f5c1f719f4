//! What the commands say about pasted and damaged input.

use std::path::PathBuf;

use crate::command::{Folder, Ran};
use crate::{BOARD, FIELD, assert_ends, piped, run};

#[test]
fn only_a_whole_second_case_needs_a_batch() {
    for (words, input, ending) in [
        ("puyo", format!("{FIELD}\nCase 2\n{FIELD}"), "rows; a second case needs --batch\n"),
        (
            "puyo",
            format!("{FIELD}\n3\n"),
            "line 14, column 1: extra input after the field's 12 rows\n",
        ),
        ("puyo", format!("......\n{FIELD}"), "use --rules tsu\n"),
        ("puyo", format!("......\n{FIELD}\n").repeat(2), "use --rules tsu\n"),
        ("mayan", format!("{BOARD}-1\n"), "line 7, column 1: extra input after the 5 columns\n"),
    ] {
        assert_ends(&run(words, &input), 2, "", ending);
    }
}

#[test]
fn the_top_of_a_long_field_in_a_file_gets_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    for before in [0, 1, 8] {
        let text =
            format!("{}......\n{FIELD}\n{}", format!("{FIELD}\n").repeat(before), &FIELD[7..]);
        std::fs::write(folder.path().join("saved"), text).unwrap();
        let ran = Ran::with_input(piped("puyo --batch saved").current_dir(folder.path()), "");
        assert_ends(&ran, 2, &"3\n".repeat(before), "has 13 rows");
    }
}

#[test]
fn a_doubtful_board_gets_no_answer() {
    assert_ends(&run("mayan", &format!("1\n{BOARD}")), 2, "", "line 1, column 1: this line stands");
    for count in [1, 2, 9] {
        let text = format!("{count}\n{}", "1 0 0 0 0 0\n".repeat(count));
        assert_ends(&run("mayan --batch", &text), 2, "", "line 1, column 1: this number is above");
        assert_ends(&run("mayan", &text), 2, "", "line 1, column 1: this number is above");
    }
}

#[test]
fn a_batch_of_the_other_height_gets_no_answer_and_the_other_rules_are_named() {
    let (folder, tall) = (Folder::new(), format!("......\n{FIELD}"));
    for count in [2, 12, 13, 1560] {
        for (rules, field, other) in [("boj", &tall[..], "tsu"), ("tsu", FIELD, "boj")] {
            for parting in ["", "\n"] {
                let words = format!("puyo --batch --rules {rules}");
                let ran = folder.run_on(&words, &format!("{field}{parting}").repeat(count));
                assert_ends(&ran, 2, "", &format!("; use --rules {other}\n"));
                assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn the_reported_inputs_give_their_results() {
    // The table describes each message in its own words. These are ours.
    const MESSAGES: [(&str, &str); 7] = [
        ("puyo-answer-below.txt", "line 14, column 1: extra input after the field's 12 rows\n"),
        ("puyo-13-then-11-rows.txt", "13 rows, which only the tsu rules allow; use --rules tsu"),
        ("mayan-count-line.txt", "may be a count of cases"),
        ("mayan-no-n.txt", "five column lines and no line for n"),
        ("mayan-line-numbers.txt", "the lines seem to be numbered"),
        ("mayan-batch-count-line.txt", "may be a count of cases"),
        ("link-garbage-drop.txt", "a garbage drop"),
    ];
    let shared = PathBuf::from(std::env::var_os("CHAINFALL_SHARED").unwrap());
    let tables = ["reports", "verdicts"].map(|name| {
        let table = std::fs::read_to_string(shared.join(name).join("expected.tsv")).unwrap();
        let rows = table.lines().skip(1).filter(|row| !row.contains("\tstress "));
        Vec::from_iter(rows.map(|row| (shared.join(name), row.to_owned())))
    });
    assert!(tables[0].len() >= 23 && tables[1].len() >= 10);
    for (folder, row) in tables.concat() {
        let [file, words, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = Ran::with_input(piped(words).current_dir(&folder).arg(file), "");
        let message = MESSAGES.iter().find(|(name, _)| *name == file).map_or(file, |row| row.1);
        match result.split(':').next().unwrap() {
            "refused" | "refused or" => assert_ends(&ran, 2, "", message),
            "warned" => assert!(ran.stderr.contains(message), "{row}: {ran:?}"),
            "valid" => assert_ends(&ran, 0, "", ""),
            answer => assert_ends(&ran, 0, &(answer.replace(" / ", "\n") + "\n"), ""),
        }
    }
}
