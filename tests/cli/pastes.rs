//! What the commands say about pasted and damaged input.

use std::path::Path;

use crate::command::Ran;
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
fn a_doubtful_board_is_answered_with_a_note() {
    let told = "chainfall: note: standard input: line 1: two lines hold a single number";
    assert_ends(&run("mayan", &format!("1\n{BOARD}")), 0, "-1\n", told);
    let told = "chainfall: note: standard input: line 1: a single number is above a line";
    assert_ends(&run("mayan --batch", "1\n1 0 0 0 0 0\n"), 0, "-1\n", told);
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn the_reported_inputs_give_their_results() {
    // The table describes each message in its own words. These are ours.
    const MESSAGES: [(&str, &str); 7] = [
        ("puyo-answer-below.txt", "line 14, column 1: extra input after the field's 12 rows\n"),
        ("puyo-13-then-11-rows.txt", "13 rows, which only the tsu rules allow; use --rules tsu"),
        ("mayan-count-line.txt", "two lines hold a single number before the columns"),
        ("mayan-no-n.txt", "five column lines and no line for n"),
        ("mayan-line-numbers.txt", "the lines seem to be numbered"),
        ("mayan-batch-count-line.txt", "may be a count of cases"),
        ("link-garbage-drop.txt", "a garbage drop"),
    ];
    let folder = Path::new(&std::env::var_os("CHAINFALL_SHARED").unwrap()).join("reports");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() >= 24);
    for row in table.lines().skip(1) {
        let [file, words, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = Ran::with_input(piped(words).current_dir(&folder).arg(file), "");
        let message = MESSAGES.iter().find(|(name, _)| *name == file).map_or(file, |row| row.1);
        match result.split(':').next().unwrap() {
            "refused" => assert_ends(&ran, 2, "", message),
            "warned" => assert!(ran.stderr.contains(message), "{row}: {ran:?}"),
            "valid" => assert_ends(&ran, 0, "", ""),
            answer => assert_ends(&ran, 0, &(answer.replace(" / ", "\n") + "\n"), ""),
        }
    }
}
