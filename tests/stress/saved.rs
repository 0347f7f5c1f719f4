//! The cases that `--save` finds in its folder.

use crate::command::Folder;

/// Only the rule set `original` lets the two blocks at the left change places, and so waste a move.
const DISPUTED: &str = "2\n1 0\n1 0\n0\n1 0\n0\n";

fn field(last_rows: &str) -> String {
    "......\n".repeat(12 - last_rows.lines().count()) + last_rows
}

#[test]
fn every_input_is_run_whatever_its_name() {
    let folder = Folder::new();
    folder.write("kept/from a friend.IN", &field("RRRR..\n"));
    let result = folder.run("stress puyo --json --cases 3 --save kept -- chainfall puyo").json();
    assert_eq!(
        (&result["cases"], &result["families"]["saved"]),
        (&4.into(), &1.into()),
        "{result}"
    );
}

#[test]
fn an_input_that_cannot_be_run_stops_the_test() {
    for (text, options, cause) in
        [(field("RRRB..\n"), "--colours 2", "--colours"), (DISPUTED.into(), "", "line")]
    {
        let folder = Folder::new();
        folder.write("kept/old.in", &text);
        let ran =
            folder.run(&format!("stress puyo --cases 3 --save kept {options} -- chainfall puyo"));
        assert!(
            ran.code == 2 && ran.stderr.contains("old.in") && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn a_case_on_which_the_rules_differ_is_run_and_either_answer_passes() {
    let folder = Folder::new();
    folder.write("kept/mayan001.in", DISPUTED);
    let answers = ["original", "statement"]
        .map(|rules| folder.run_on(&format!("mayan --rules {rules}"), DISPUTED).stdout);
    assert_ne!(answers[0], answers[1]);
    for (rules, on_saved, verdict) in [
        ("original", &answers[0][..], "ok"),
        ("statement", &answers[1], "ok"),
        ("statement", &answers[0], "wrong"),
        ("original", "4 4 1\n", "wrong"),
    ] {
        folder.write("answer", on_saved);
        let script = format!(
            "cat > in$$; if cmp -s in$$ kept/mayan001.in; then cat answer; else chainfall mayan --rules {rules} in$$; fi"
        );
        folder.write("sol.sh", &script);
        let result = folder.run("stress mayan --json --cases 3 --save kept -- sh sol.sh").json();
        assert_eq!(result["verdict"], verdict, "{rules}: {result}");
    }
}

#[test]
fn a_saved_sequence_is_sent_to_one_process() {
    let (folder, line) = (Folder::new(), field("RRRR..\n").replace('\n', "") + "\n");
    folder.write("kept/puyo-sequence001.txt", &line.repeat(2));
    let script = r#"while read -r line; do [ "$line" = "$last" ] && echo 9 || echo "$line" | chainfall puyo; last=$line; done"#;
    folder.write("sol.sh", script);
    assert_eq!(folder.run("stress puyo --persistent --cases 3 -- sh sol.sh").code, 0);
    assert_eq!(folder.run("stress puyo --persistent --cases 3 --save kept -- sh sol.sh").code, 1);
}
