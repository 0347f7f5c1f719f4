//! `gen`, `judge` and `validate`, against testlib's and Kattis's conventions.

use chainfall::puyo::{Boj, Field};
use chainfall::{Engine, Puzzle};

use crate::command::{CHAINFALL, Folder, Ran};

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
        "judge mayan in missing wrong",
        "judge mayan missing right",
        "judge mayan in right missing",
        "judge mayan --rule statement in right",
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
fn an_output_in_utf16_is_read() {
    let folder = Folder::new();
    folder.write("in", GAP);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for (name, text) in [("right", "\u{FEFF}3 0 -1\r\n"), ("wrong", "\u{FEFF}-1\r\n")] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            std::fs::write(folder.path(name), bytes).unwrap();
        }
        assert_eq!(folder.run("judge mayan in right right").code, 0);
        assert_eq!(folder.run("judge mayan in wrong right").code, 1);
        let mut kattis = folder.command(CHAINFALL);
        kattis.args("judge mayan --protocol kattis in right ./".split(' '));
        assert_eq!(
            Ran::of(kattis.stdin(std::fs::File::open(folder.path("right")).unwrap())).code,
            42
        );
    }
}

#[test]
fn a_missing_output_is_the_contestants_fault() {
    let folder = Folder::new();
    folder.write("in", GAP);
    let ran = folder.run("judge mayan in missing");
    assert_eq!(
        (ran.code, &ran.stderr[..]),
        (2, "wrong output format there is no output file missing\n")
    );
}

#[test]
fn options_may_stand_anywhere() {
    let folder = Folder::new();
    for (name, text) in [("in", SPARE_MOVE), ("out", "-1\n"), ("jury", "0 0 1\n1 0 1\n")] {
        folder.write(name, text);
    }
    for (arguments, code) in [
        ("in out jury report -appes --testset tests", 0),
        ("in --group=2 out jury report -appes --rules statement", 1),
        ("in jury ./ case_sensitive --protocol kattis", 42),
        ("in jury ./ -x --rules=statement n=5 --protocol kattis", 43),
        ("in out jury report -appes --nonsense", 3),
    ] {
        let ran = folder.run_on(&format!("judge mayan {arguments}"), "-1");
        assert_eq!(ran.code, code, "{arguments}: {ran:?}");
    }
    assert!(folder.read("report").contains("\"wrong-answer\""));
}

#[test]
fn only_a_failure_of_the_judge_is_a_kattis_error() {
    let folder = Folder::new();
    for (name, text) in [("in", GAP), ("right", "3 0 -1\n"), ("wrong", "-1\n")] {
        folder.write(name, text);
    }
    assert_eq!(folder.run_on("judge mayan --protocol kattis in right ./", "-1").code, 43);
    assert!(!folder.path("judgeerror.txt").exists());
    assert_eq!(folder.run_on("judge mayan --protocol kattis in wrong ./", "-1").code, 3);
    assert!(folder.read("judgeerror.txt").starts_with("FAIL the jury's answer is wrong"));
}

#[test]
fn a_doubtful_input_is_named_after_the_verdict() {
    let folder = Folder::new();
    folder.write("in", &format!("1\n{GAP}"));
    folder.write("out", "3 0 -1\n");
    for (arguments, verdict) in [
        ("judge mayan in out", "wrong answer "),
        ("judge mayan in out out", "FAIL "),
        ("validate mayan in", "FAIL "),
    ] {
        let told = folder.run(arguments).stderr;
        assert!(told.starts_with(verdict) && told.contains("may be a count of cases"), "{told}");
    }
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

#[test]
#[cfg(unix)]
fn no_escape_code_in_a_name_reaches_the_terminal() {
    let (folder, name) = (Folder::new(), "a\u{1b}[2J\u{9b}\u{202e}");
    folder.write(name, "bad");
    folder.write("in", GAP);
    for arguments in [
        "validate mayan @",
        "validate mayan @-missing",
        "validate mayan -@",
        "judge mayan @ in",
        "judge mayan in @-missing",
        "judge mayan in in @-missing",
        "judge mayan in @ @ @",
        "judge @ in in",
        "gen puyo --seed 1 --cases 1 --out @-pack",
        "gen puyo --seed 1 --cases 1 --out @-pack",
        "gen puyo --seed 1 --out @",
        "gen puyo @",
        "puyo @",
    ] {
        let told = folder.run(&arguments.replace('@', name)).stderr;
        assert!(told.contains(r"a\u{1b}[2J\u{9b}\u{202e}"), "{arguments}: {told:?}");
        assert!(!told.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{arguments}: {told:?}");
    }
}

#[test]
fn a_family_of_the_tsu_rules_names_them() {
    let folder = Folder::new();
    for command in ["gen puyo --family flat", "check --rules boj"] {
        let ran = folder.run(&format!("{command} --family garbage"));
        assert!(ran.code == 2 && ran.stderr.ends_with("use --rules tsu\n"), "{ran:?}");
    }
    for command in ["gen mayan --family garbage", "gen puyo --family nonsense"] {
        assert!(folder.run(command).stderr.contains("has no family"), "{command}");
    }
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
