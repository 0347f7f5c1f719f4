//! `gen`, `judge` and `validate`, against testlib's and Kattis's conventions.

use chainfall::puyo::{Boj, Field};
use chainfall::{Engine, Puzzle};

use crate::command::Folder;

/// Two blocks and a gap: `3 0 -1` is the first solution.
const GAP: &str = "1\n1 0\n1 0\n0\n1 0\n0\n";
/// `-1` under the original rules, and `0 0 1`, `1 0 1` under the statement's.
const SPARE_MOVE: &str = "2\n1 0\n1 1 0\n0\n0\n0\n";

fn three_links() -> String {
    "......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n"
}

#[track_caller]
fn assert_judged(options: &str, input: &str, output: &str, code: i32, message: &str) {
    let folder = Folder::new();
    folder.write("in", input);
    folder.write("out", output);
    let ran = folder.run(&format!("judge {options} in out"));
    assert!(ran.code == code && ran.stderr.starts_with(message), "{output:?}: {ran:?}");
}

#[test]
fn puyo_is_judged_as_by_ncmp() {
    for (outputs, code, prefix) in [
        (&["3", "\u{FEFF}3 \r\n\n"][..], 0, "ok "),
        (&["4", "", "3 3"], 1, "wrong answer "),
        (&["x", "03", "+3"], 2, "wrong output format "),
    ] {
        outputs
            .iter()
            .for_each(|output| assert_judged("puyo", &three_links(), output, code, prefix));
    }
    assert_judged("puyo", "RRRR", "1", 3, "FAIL in: line 1");
}

#[test]
fn a_mayan_verdict_says_why() {
    assert_judged("mayan", GAP, "3 0 -1", 0, "ok ");
    for (output, why) in [
        ("-1", "-1, but there is a solution"),
        ("2 0 1", "move 1 (2 0 1) is illegal: no block"),
        ("0 0 -1", "move 1 (0 0 -1) is illegal: it leaves the board"),
        ("3 0 2", "move 1 (3 0 2) is illegal: the direction"),
        ("3 0 1", "3 blocks left"),
        ("3 0 -1 3 0 -1", "wrong number of moves: 2, but n is 1"),
    ] {
        assert_judged("mayan", GAP, output, 1, &format!("wrong answer {why}"));
    }
    let two_ways = "1\n1 1 2 0\n2 2 1 0\n0\n0\n0\n";
    assert_judged(
        "mayan",
        two_ways,
        "1 2 -1",
        1,
        "wrong answer a valid solution, but not the first",
    );
}

#[test]
fn either_rule_set_passes_unless_one_is_named() {
    for (output, right, wrong) in
        [("-1", "original", "statement"), ("0 0 1\n1 0 1", "statement", "original")]
    {
        assert_judged("mayan", SPARE_MOVE, output, 0, "ok ");
        assert_judged(&format!("mayan --rules {right}"), SPARE_MOVE, output, 0, "ok ");
        assert_judged(&format!("mayan --rules {wrong}"), SPARE_MOVE, output, 1, "wrong answer ");
    }
}

#[test]
fn the_jury_and_the_caller_fail_with_three() {
    let folder = Folder::new();
    for (name, text) in [("in", GAP), ("right", "3 0 -1\n"), ("wrong", "-1\n")] {
        folder.write(name, text);
    }
    for arguments in [
        "judge mayan in right wrong",
        "judge mayan in missing",
        "judge mayan in",
        "judge mayan --rules tsu in right",
        "judge mayan in right right --nonsense",
        "judge mayan in wrong right right",
        "validate mayan --nonsense",
        "validate mayan missing",
    ] {
        let ran = folder.run(arguments);
        assert!(ran.code == 3 && ran.stderr.starts_with("FAIL "), "{arguments}: {ran:?}");
    }
    assert_eq!(folder.read("right"), "3 0 -1\n");
}

#[test]
fn reports_follow_each_protocol() {
    let folder = Folder::new();
    for (name, text) in [("in", GAP), ("jury", "3 0 -1\n"), ("out", "<b>")] {
        folder.write(name, text);
    }
    assert_eq!(folder.run("judge mayan --testset a --group b in out jury report -appes").code, 2);
    assert!(
        folder
            .read("report")
            .contains("\"presentation-error\">expected an integer, found &#34;&#60;b&#62;")
    );
    assert_eq!(folder.run("judge mayan in jury jury report --rules statement").code, 0);
    assert_eq!(folder.read("report"), "the answer is 3 0 -1");

    for (output, code) in [("3 0 -1", 42), ("x", 43), ("3 0 1", 43)] {
        assert_eq!(
            folder.run_on("judge mayan --protocol kattis in jury ./ case_sensitive", output).code,
            code
        );
    }
    assert!(folder.read("judgemessage.txt").contains("3 blocks left"));
}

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
fn a_pack_is_valid_and_right_and_overwrites_nothing() {
    let folder = Folder::new();
    assert_eq!(folder.run("gen puyo --seed 1 --out test").code, 0);
    let names: Vec<_> = (1..=50).map(|number| format!("test/puyo{number:03}.in")).collect();
    assert_eq!(folder.path("test").read_dir().unwrap().count(), 100);
    assert_eq!(folder.run(&format!("validate puyo {}", names.join(" "))).code, 0);
    for name in &names {
        let field: Field = folder.read(name).parse().unwrap();
        assert_eq!(
            folder.read(&name.replace(".in", ".out")),
            format!("{}\n", Boj.solve(&field, Engine::Reference))
        );
    }

    std::fs::remove_file(folder.path(&names[0])).unwrap();
    let again = folder.run("gen puyo --seed 2 --out test");
    assert!(again.code == 2 && !folder.path(&names[0]).exists(), "{again:?}");
}

#[test]
fn a_new_seed_is_named_and_gives_the_same_again() {
    let folder = Folder::new();
    let first = folder.run("gen mayan");
    assert_eq!(folder.run(&format!("gen mayan --{}", first.stderr)).stdout, first.stdout);
    assert_eq!(folder.run_on("validate mayan", &first.stdout).code, 0);
    assert_ne!(folder.run("gen mayan").stderr, first.stderr);

    let batch = folder.run("gen mayan --cases 30 --seed 1").stdout;
    let answers = |rules| folder.run_on(&format!("mayan --batch --rules {rules}"), &batch).stdout;
    assert!(batch.lines().count() == 180 && answers("original") == answers("statement"));
    assert!(
        folder.run("gen mayan --family rules-differ").stderr.contains("choose one with --rules")
    );
}
