//! `validate`, against testlib's and Kattis's conventions.

use crate::command::Folder;
use crate::{GAP, three_links};

#[test]
fn validation_is_strict() {
    let (folder, field) = (Folder::new(), three_links());
    let options = "--testset a --group b --testOverviewLogFileName c --testMarkupFileName d --testCase 1 --testCaseFileName e";
    for (puzzle, text) in [("puyo", &field[..]), ("puyo --rules tsu", &field), ("mayan", GAP)] {
        assert_eq!(folder.run_on(&format!("validate {puzzle} {options}"), text).code, 0);
        assert_eq!(folder.run_on(&format!("validate {puzzle} --protocol kattis"), text).code, 42);
    }
    for (puzzle, text, why) in [
        ("puyo", field.trim_end(), "line 12, column 7: expected a line end"),
        ("puyo", &field.replace('\n', "\r\n"), "line 1, column 7"),
        ("puyo", &format!("{field}\n"), "line 13, column 1: expected the end of the file"),
        ("puyo", &field.to_lowercase(), "line 9, column 2"),
        ("puyo", &field.replace("RRYGG.", "RRY.G."), "line 11: the puyo in column 4 floats"),
        ("puyo --rules tsu", &field.replace("RRYGG.", "RRY.G."), "line 11: the puyo"),
        ("mayan", "", "line 1"),
        ("mayan", "6\n1 0\n0\n0\n0\n0\n", "line 1: n is 6"),
        ("mayan", "1\n01 0\n0\n0\n0\n0\n", "line 2, column 1"),
        ("mayan", "1\n1 0 \n0\n0\n0\n0\n", "line 2, column 4"),
        ("mayan", "1\n1 2 3 4 5 6 0\n7 8 9 10 11 0\n0\n0\n0\n", "line 3: colour 11 is above 10"),
        ("mayan", "1\n0\n0\n1 0\n1 0\n1 0\n", "line 4: a run of three"),
        ("mayan", "1\n0\n0\n0\n0\n1 1 1 0\n", "line 6: a run of three"),
    ] {
        let ran = folder.run_on(&format!("validate {puzzle}"), text);
        assert!(
            ran.code == 3 && ran.stderr.starts_with(&format!("FAIL stdin, {why}")),
            "{text}{ran:?}"
        );
        assert_eq!(folder.run_on(&format!("validate {puzzle} --protocol kattis"), text).code, 43);
    }
}

#[test]
fn lenient_validation_forgives_only_the_ends_of_lines() {
    let folder = Folder::new();
    for (puzzle, clean) in
        [("mayan", GAP), ("puyo", &three_links()), ("puyo --rules tsu", &three_links())]
    {
        let lenient = |text: &str| folder.run_on(&format!("validate {puzzle} --lenient"), text);
        for end in ["\r\n", " \n", " \t\r\n"] {
            let text = clean.replace('\n', end);
            assert_eq!(lenient(&text).code, 0, "{text:?}");
            let strict = folder.run_on(&format!("validate {puzzle}"), &text);
            assert!(strict.code == 3 && strict.stderr.ends_with("--lenient accepts this\n"));
        }
        for text in [
            clean.trim_end().into(),
            format!("{clean}\n"),
            format!(" {clean}"),
            format!("Input\n{clean}"),
            clean.replace('\n', "\r"),
        ] {
            assert_eq!(lenient(&text).code, 3, "{text:?}");
        }
    }
    let ran = folder.run_on("validate mayan --lenient", "1 \r\n0\r\n1 1 1 0 \r\n0\r\n0\r\n0\r\n");
    assert!(ran.stderr.starts_with("FAIL stdin, line 3: a run of three"), "{ran:?}");
}

#[test]
fn a_package_may_pass_its_own_arguments_to_the_validator() {
    let folder = Folder::new();
    for arguments in ["n=5 --protocol kattis", "--protocol kattis --max_n 5 -s small"] {
        for (text, code) in [(GAP, 42), ("1\n", 43)] {
            assert_eq!(folder.run_on(&format!("validate mayan {arguments}"), text).code, code);
        }
    }
    folder.write("bad", "1\n");
    assert_eq!(folder.run_on("validate mayan --protocol kattis n=5 bad", GAP).code, 43);
    assert_eq!(folder.run_on("validate mayan --protocol kattis missing.in", GAP).code, 3);
    assert_eq!(folder.run_on("validate mayan n=5", GAP).code, 3);
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn the_official_tests_are_valid() {
    let data =
        std::path::Path::new(&std::env::var_os("CHAINFALL_SHARED").unwrap()).join("data/mayan");
    let folder = Folder::new();
    for number in 1..=10 {
        let text = std::fs::read_to_string(data.join(format!("mayan{number}.in"))).unwrap();
        assert_eq!(folder.run_on("validate mayan", &text).code, if number == 3 { 3 } else { 0 });
        assert_eq!(folder.run_on("validate mayan --lenient", &text).code, 0);
    }
}
