//! `judge`, against testlib's and Kattis's conventions.

use crate::command::{CHAINFALL, Folder, Ran};
use crate::{GAP, three_links};

/// `-1` under the original rules, and `0 0 1`, `1 0 1` under the statement's.
const SPARE_MOVE: &str = "2\n1 0\n1 1 0\n0\n0\n0\n";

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
        ("-1", "You printed -1, but a solution exists"),
        ("2 0 1", "Move 1 (2 0 1) is illegal: no block"),
        ("0 0 -1", "Move 1 (0 0 -1) is illegal: it leaves the board"),
        ("3 0 2", "Move 1 (3 0 2) is illegal: the direction"),
        ("3 0 1", "There are 3 blocks left"),
        ("3 0 -1 3 0 -1", "You printed 2 moves, but n is 1"),
    ] {
        assert_judged("mayan", GAP, output, 1, &format!("wrong answer {why}"));
    }
    let two_ways = "1\n1 1 2 0\n2 2 1 0\n0\n0\n0\n";
    assert_judged(
        "mayan",
        two_ways,
        "1 2 -1",
        1,
        "wrong answer Your moves are a valid solution, but not the first",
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
    assert_eq!(folder.read("report"), "ok the answer is 3 0 -1\n");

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
        ("in jury jury report -appes --testset tests", 0),
        ("in --group=2 out jury report -appes --rules statement", 1),
        ("in out ./ case_sensitive --protocol kattis", 42),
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
fn a_doubtful_input_is_the_jurys_fault() {
    let folder = Folder::new();
    folder.write("in", &format!("1\n{GAP}"));
    folder.write("out", "-1\n");
    for arguments in ["judge mayan in out", "judge mayan in out out", "validate mayan in"] {
        let told = folder.run(arguments).stderr;
        assert!(told.starts_with("FAIL ") && told.contains("may be a count of cases"), "{told}");
    }
}

#[test]
fn the_jurys_answer_chooses_the_rules() {
    let folder = Folder::new();
    for (name, text) in [("in", SPARE_MOVE), ("none", "-1\n"), ("moves", "0 0 1\n1 0 1\n")] {
        folder.write(name, text);
    }
    for (output, jury) in [("none", "moves"), ("moves", "none")] {
        assert_eq!(folder.run(&format!("judge mayan in {jury} {jury}")).code, 0);
        assert_eq!(folder.run(&format!("judge mayan in {output} {jury}")).code, 1);
        let kattis = format!("judge mayan --protocol kattis in {jury} ./");
        assert_eq!(folder.run_on(&kattis, &folder.read(output)).code, 43);
    }
}

#[test]
fn only_an_empty_file_or_an_earlier_report_is_overwritten() {
    let folder = Folder::new();
    for (name, text) in [("in", GAP), ("right", "3 0 -1\n"), ("wrong", "-1\n"), ("report", "")] {
        folder.write(name, text);
    }
    for (files, code) in
        [("right right", 0), ("wrong right", 1), ("in right", 1), ("right wrong", 3)]
    {
        for form in ["", "-appes", ""] {
            assert_eq!(folder.run(&format!("judge mayan in {files} report {form}")).code, code);
            assert_eq!(folder.read("report").starts_with("<?xml"), form == "-appes");
        }
    }
    for text in ["3 0 -1\n", "3", GAP, "my notes", "ok so far\nmy notes\n"] {
        for (name, arguments) in [
            ("kept", "in right right kept"),
            ("kept", "in right right kept -appes"),
            ("judgemessage.txt", "--protocol kattis in right ./"),
        ] {
            folder.write(name, text);
            let ran = folder.run_on(&format!("judge mayan {arguments}"), "3 0 -1");
            assert!(ran.code == 3 && ran.stderr.contains("is not a report"), "{ran:?}");
            assert_eq!(folder.read(name), text);
        }
    }
}
