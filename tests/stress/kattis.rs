//! `gen --format kattis`. `.ci/kattis` also holds the packages to Kattis's own `verifyproblem`.

use crate::command::Folder;
use crate::packs::{files, pairs};

#[test]
fn a_package_has_a_sample_and_a_group_for_each_family() {
    let folder = Folder::new();
    let ran = folder.run("gen puyo --format kattis --seed 1 --cases 20 --out puyo");
    assert_eq!(ran.stderr, "wrote 20 cases to puyo\n");
    assert_eq!(folder.read("puyo/data/sample/1.ans"), "2\n");
    assert_eq!(pairs(&folder.path("puyo/data"), "ans").len(), 21);
    assert_eq!(folder.read("puyo/data/secret/chains/puyo001.ans"), "18\n");
    assert!(folder.path("puyo/data/secret").read_dir().unwrap().count() >= 14);
    let solution = folder.read("puyo/submissions/accepted/reference_boj.rs");
    assert!(solution.contains(include_str!("../../src/reference/puyo.rs")));
}

#[test]
fn a_package_is_added_to_only_on_its_own_terms() {
    let folder = Folder::new();
    let run = |options| folder.run(&format!("gen puyo --seed 1 --cases 5 --out puyo {options}"));
    assert_eq!(run("--format kattis").code, 0);
    folder.write("puyo/problem.yaml", "name: Mine\n");
    let before = files(&folder.path("puyo"));
    for (options, told) in [
        ("--format kattis", "problem.yaml exists"),
        ("--append", "add --format kattis"),
        ("--format kattis --append --rules tsu", "not a package for this puzzle and these --rules"),
        ("--format kattis --append --family floating", "floating are not valid inputs"),
    ] {
        let ran = run(options);
        assert!(ran.code == 2 && ran.stderr.contains(told), "{options}: {ran:?}");
    }
    assert_eq!(files(&folder.path("puyo")), before);
    assert_eq!(run("--format kattis --append").code, 0);
    assert_eq!(pairs(&folder.path("puyo/data"), "ans").len(), 11);
    assert_eq!(folder.read("puyo/problem.yaml"), "name: Mine\n");
    assert_eq!(folder.run("gen puyo --format kattis").code, 2);
}

/// A valid input with each character lost, and with each replaced or preceded by one of `others`.
#[cfg(unix)]
fn near(text: &str, others: &[&str]) -> Vec<String> {
    let mut texts = vec![format!("{text}\n")];
    for at in 0..text.len() {
        let (head, tail) = text.split_at(at);
        texts.push(format!("{head}{}", &tail[1..]));
        for other in others {
            texts.extend([format!("{head}{other}{}", &tail[1..]), format!("{head}{other}{tail}")]);
        }
    }
    texts
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and rustc"]
fn a_package_works_without_chainfall() {
    use std::fs::File;

    use crate::command::Ran;

    let fields =
        |rows| near(&("......\n".repeat(rows) + "R....Y\nGB...P\n"), &[".", "R", "O", "\r"]);
    let boards =
        near("5\n1 2 1 2 1 2 1 0\n1 3 3 0\n10 0\n0\n9 0\n", &["0", "1", "3", "6", " ", "3 ", "\r"]);
    for (puzzle, inputs) in [
        ("puyo", fields(10)),
        ("puyo --rules tsu", fields(11)),
        ("mayan", boards),
        ("mayan --rules original --family rules-differ", vec![]),
        ("mayan --rules statement --family rules-differ", vec![]),
    ] {
        let folder = Folder::new();
        assert_eq!(
            folder.run(&format!("gen {puzzle} --format kattis --seed 1 --cases 12 --out p")).code,
            0
        );
        // Kattis compiles Rust as the 2021 edition.
        let build = "rustc -D warnings --edition 2021 -C opt-level=1 p/submissions/accepted/*.rs -o solution \
                     && g++ -Wall -Werror p/input_validators/*.cpp -o validator";
        let built = Ran::of(folder.command("sh").args(["-c", build]));
        assert_eq!(built.code, 0, "{built:?}");
        let run = |program: &str, input: &str| {
            folder.write("input", input);
            let stdin = File::open(folder.path("input")).unwrap();
            Ran::of(folder.command(folder.path(program).to_str().unwrap()).stdin(stdin))
        };
        for (input, answer) in pairs(&folder.path("p/data"), "ans") {
            assert_eq!(
                (run("validator", &input).code, run("solution", &input).stdout),
                (42, answer)
            );
        }

        let mut validate = format!("validate {puzzle}");
        for (number, input) in inputs.iter().enumerate() {
            folder.write(&format!("{number}.in"), input);
            validate += &format!(" {number}.in");
        }
        let failures = folder.run(&validate).stderr;
        for (number, input) in inputs.iter().enumerate() {
            let is_valid = !failures.contains(&format!("FAIL {number}.in,"));
            assert_eq!(run("validator", input).code, if is_valid { 42 } else { 43 }, "{input:?}");
        }
    }
}
