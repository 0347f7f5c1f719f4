//! Answers, errors and exit codes.

use std::path::Path;

use chainfall::puyo::Boj;
use chainfall::{Engine, Puzzle};

use crate::command::{Folder, Ran};
use crate::{BOARD, FIELD, HARD, MOVES, SPARE_MOVE, STAIRS, assert_ends, output, piped, run};

#[test]
fn every_engine_answers_under_every_rule_set() {
    for engine in ["fast", "reference", "both"] {
        for (words, input, expected) in [
            ("puyo", FIELD, "3\n"),
            ("puyo --rules tsu", FIELD, "3 1000\n"),
            ("mayan --threads 2 --memory 1 --time-limit 1000", BOARD, MOVES),
            ("mayan --batch", SPARE_MOVE, "-1\n"),
            ("mayan --batch --rules statement", SPARE_MOVE, "0 0 1\n1 0 1\n"),
            ("mayan", "0  0 0 0 0 0", ""),
        ] {
            assert_eq!(output(&format!("{words} --engine {engine}"), input), expected, "{words}");
        }
    }
}

#[test]
fn a_single_case_is_told_of_the_other_rule_set_without_a_terminal() {
    let told = "note: standard input: with --rules statement the answer is 0 0 1 / 1 0 1\n";
    assert_ends(&run("mayan", SPARE_MOVE), 0, "-1\n", told);
    let told = "with --rules original the answer is -1\n";
    assert_ends(&run("mayan --rules statement", SPARE_MOVE), 0, "0 0 1\n1 0 1\n", told);
    let ran = run("mayan", &SPARE_MOVE.replace('2', "6"));
    assert!(ran.stderr.contains("with --rules statement the answer is 0 0 1 / 0 0 1"), "{ran:?}");
}

#[test]
fn inputs_are_answered_in_order() {
    let empty = "......\n".repeat(12);
    assert_eq!(output(&format!("puyo puyo001.in - {STAIRS}"), &empty), "3\n0\n5\n");
    let batch = format!("{BOARD}0  0 0 0 0 0\n{SPARE_MOVE}");
    assert_eq!(output("mayan --batch - mayan001.in", &batch), format!("{MOVES}-1\n{MOVES}"));
}

#[test]
fn a_long_batch_prints_answers_of_one_digit_and_of_two() {
    let chains = &Boj.families()[0];
    let fields: Vec<_> = (0..20).map(|index| chains.case(1, index)).collect();
    let answers = Boj.solve_all(&fields, Engine::Reference);
    assert!([9, 10, 18].iter().all(|links| answers.contains(links)), "{answers:?}");
    let input: String = fields.iter().map(ToString::to_string).collect();
    let expected: String = answers.iter().map(|links| format!("{links}\n")).collect();
    assert!(output("puyo --batch", &input.repeat(1000)) == expected.repeat(1000));
}

#[test]
fn a_bad_case_is_placed_and_the_answers_before_it_are_kept() {
    let told = "chainfall: standard input: line 1202, column 3: unknown cell 'x'";
    let input = FIELD.repeat(100) + "......\n..x...\n" + FIELD;
    for engine in ["fast", "both"] {
        assert_ends(
            &run(&format!("puyo --batch --engine {engine}"), &input),
            2,
            &"3\n".repeat(100),
            told,
        );
    }
    let told = "chainfall: puyo001.in: line 1, column 1: unknown character '.'";
    assert_ends(&run("mayan mayan001.in puyo001.in", ""), 2, MOVES, told);
    assert_ends(&run("puyo puyo001.in missing.txt", ""), 2, "3\n", "cannot open missing.txt: ");
    assert_ends(&run("mayan", &BOARD.repeat(2)), 2, "", "a second case needs --batch");
}

#[test]
fn the_option_that_mends_an_error_is_named() {
    assert_ends(&run("puyo", &FIELD.replace('G', "O")), 2, "", "use --rules tsu");
    assert_ends(&run("puyo puyop.com/s/6", ""), 2, "", "use --rules tsu");
}

#[test]
fn utf16_files_are_decoded() {
    let folder = tempfile::tempdir().unwrap();
    let ran = |words, bytes: &[u8]| {
        std::fs::write(folder.path().join("saved"), bytes).unwrap();
        Ran::with_input(piped(words).current_dir(folder.path()), "")
    };
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| -> Vec<u8> {
            format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(unit)
                .collect()
        };
        assert_ends(&ran("mayan saved", &saved(BOARD)), 0, MOVES, "");
        assert_ends(
            &ran("puyo --batch saved", &saved(&FIELD.repeat(999))),
            0,
            &"3\n".repeat(999),
            "",
        );
        let half_a_character = [saved("1\n2 "), unit(0xD800).into()].concat();
        assert_ends(&ran("mayan saved", &half_a_character), 2, "", "line 2, column 3: bytes that");
    }
}

#[test]
fn bad_options_are_named() {
    for (words, told) in [
        ("puyo --rules statement", "boj, tsu"),
        ("mayan --rules tsu", "original, statement"),
        ("mayan --threads 0", "--threads"),
        ("mayan --memory 0", "--memory"),
        ("mayan --time-limit nan", "--time-limit"),
        ("puyo --link --trace text", "--link"),
    ] {
        assert_ends(&run(words, ""), 2, "", told);
    }
    let ran = Ran::with_input(piped("puyo").env("CHAINFALL_BACKEND", "abacus"), FIELD);
    assert_ends(&ran, 2, "", "CHAINFALL_BACKEND is \"abacus\"");
}

#[test]
fn a_search_that_passes_its_limit_ends_with_3() {
    for words in ["fast", "reference", "both", "fast --trace json"] {
        let ran = run(&format!("mayan --batch --time-limit 0.001 --engine {words}"), HARD);
        let told = "standard input, case 1: no answer within the time limit of 0.001 s";
        assert_ends(&ran, 3, "", told);
    }
}

#[test]
fn urls_are_printed_and_their_notes_go_to_standard_error() {
    let link = output("puyo --link", FIELD);
    assert_eq!(link, "https://www.puyop.com/s/4004g09y09yg\n");
    assert_eq!(output("puyo --batch", &format!("{link}{FIELD}{STAIRS}")), "3\n3\n5\n");
    let told = "chainfall: note: standard input: line 1: the URL's pairs set off 2 chains";
    for words in ["puyo", "puyo --batch"] {
        assert_ends(&run(words, "ishikawapuyo.net/simu/pv.html?_0000e0e2"), 0, "1\n", told);
    }
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn the_shared_inputs_give_their_results() {
    let folder = Path::new(&std::env::var_os("CHAINFALL_SHARED").unwrap()).join("inputs");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(rows.len() >= 24);
    for (file, result) in rows {
        let puzzle = file.split('-').next().unwrap();
        let ran = Ran::with_input(
            piped(puzzle).current_dir(&folder).args(["--engine", "both", file]),
            "",
        );
        let Some(cause) = result.strip_prefix("refused: ") else {
            assert_ends(&ran, 0, &(result.replace(" / ", "\n") + "\n"), "");
            continue;
        };
        assert_ends(&ran, 2, "", &format!("chainfall: {file}: line "));
        // The table has the cause in a few words, all of which the message has too.
        let told: Vec<_> = ran.stderr.split([' ', ',', ';', ':', '\'', '\n']).collect();
        assert!(cause.split(' ').all(|word| told.contains(&word)), "{cause}: {ran:?}");
    }
}

#[test]
fn a_game_is_played_up_to_a_turn_that_is_refused_with_its_cause() {
    let walled = "...R..\n...G..\n".repeat(6) + "...B..\n";
    let game =
        |turns: &str| Folder::new().run_on("game --engine both", &format!("{walled}{turns}"));
    assert!(game("1\nRG 0 right 0 0 0 0 0 1").stdout.ends_with("...G.. RG.B.O\n"));
    for (turns, cause) in [
        ("1\nRG 4 up 0 0 0 0 0 0", "turn 1 (RG 4 up) has a placement that no player can reach"),
        (
            "2\nRG 0 up 0 0 12 0 0 0\nRG 0 up 0 0 0 0 0 0",
            "turn 2 (RG 0 up) comes after the player has died",
        ),
        ("1\nRG 0 left 0 0 0 0 0 0", "line 15, column 6: expected the side of turn 1"),
        ("2\nRG 0 up 0 0 0 0 0 0", "the two colours of turn 2, such as RG, but the input ends"),
        ("501", "the number of turns"),
    ] {
        let ran = game(turns);
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{ran:?}");
    }
}
