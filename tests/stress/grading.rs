//! `chainfall grade`.

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran, wait_until};
use crate::sources::{solution, wrong};

/// A folder in which the C compiler is a script that takes a shell script for C.
fn class(submissions: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let compiler = r#"while [ "$1" != -o ]; do shift; done
case $3 in *trivial.c) : > "$3";; esac
sh -n "$3" && { echo '#!/bin/sh'; cat "$3"; } > "$2" && chmod +x "$2""#;
    folder.write(".cc", compiler);
    submissions.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

fn grade(folder: &Folder, arguments: &[&str]) -> Ran {
    let mut command = folder.command(CHAINFALL);
    command.env("CC", format!("sh '{}'", folder.path(".cc").display()));
    Ran::of(command.args(["grade", "puyo", "--cases", "6", "--no-sandbox"]).args(arguments))
}

pub fn verdicts(ran: &Ran) -> Vec<String> {
    let verdict = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        format!("{} {}", row["file"].as_str().unwrap(), row["verdict"].as_str().unwrap())
    };
    ran.stdout.lines().map(verdict).collect()
}

#[test]
fn each_submission_gets_a_row_and_a_page() {
    let folder = class(&[
        ("class/ada/main.c", "exec chainfall puyo"),
        ("class/ada-main.c", "echo ("),
        ("class/bo.c", "exit 3"),
        ("class/._bo.c", ""),
        ("class/ada/notes.txt", ""),
    ]);
    let ran = grade(&folder, &["--json", "--html", "pages", "class", "class/bo.c"]);
    assert_eq!(
        verdicts(&ran),
        ["class/ada/main.c ok", "class/ada-main.c compile-error", "class/bo.c crash"]
    );
    assert_eq!(ran.code, 0);
    assert!(ran.stderr.contains("skipped class/ada/notes.txt"), "{ran:?}");
    for (page, heading) in
        [("ada-main.c", "Passed"), ("ada-main.c-2", "Compile error"), ("bo.c", "Crash")]
    {
        assert!(folder.read(&format!("pages/{page}.html")).contains(&format!("<h1>{heading}")));
    }

    let again = grade(&folder, &["--html", "pages", "class"]);
    assert!(
        again.code == 2 && again.stdout.is_empty() && again.stderr.contains("never overwritten")
    );
    folder.write("empty/README.md", "");
    assert!(grade(&folder, &["empty"]).stderr.contains("found no source file"));
    let table = grade(&folder, &["class/ada/main.c"]).stdout;
    assert!(
        table.contains("class/ada/main.c  ok ") && table.ends_with("1 of 1 passed.\n"),
        "{table}"
    );
}

#[test]
fn a_submission_that_cannot_be_graded_stops_no_other() {
    let others =
        ["c.zip", "d.ipynb", "e.pas", "f.cpp.txt", "g/main.cpp.txt", "h/work.docx", "i/b.zip"];
    let folder = class(&[("b.c", "exec chainfall puyo"), ("i/a.c", "exec chainfall puyo")]);
    others.iter().for_each(|name| folder.write(name, ""));
    std::os::unix::fs::symlink("b.c", folder.path("a.c")).unwrap();
    let ran = grade(&folder, &["--json", "."]);
    let mut expected = vec!["./a.c not-graded".to_owned(), "./b.c ok".into(), "./i/a.c ok".into()];
    expected.extend(others.map(|name| format!("./{name} not-graded")));
    expected.sort();
    assert_eq!(verdicts(&ran), expected);
    assert!(ran.code == 2 && ran.stdout.contains("./a.c is a link"), "{ran:?}");
    assert!(ran.stdout.contains("./c.zip is in no known language"), "{ran:?}");
}

#[test]
fn the_csv_starts_with_the_mark_that_excel_needs() {
    let csv = grade(&class(&[("김민준.c", "exec chainfall puyo")]), &["--csv", "김민준.c"]).stdout;
    assert!(csv.starts_with("\u{FEFF}file,") && csv.contains("\n김민준.c,ok,"), "{csv}");
}

#[test]
fn a_hang_up_ends_a_run_unless_it_is_under_nohup() {
    // The tests may run under nohup themselves, and a shell cannot undo that for its children.
    let is_under_nohup =
        Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    for (start, code) in [("trap '' HUP;", 0), ("", if is_under_nohup { 0 } else { 130 })] {
        let folder = class(&[]);
        let [started, sent] =
            ["started", "sent"].map(|name| folder.path(name).display().to_string());
        folder.write(
            "a.c",
            &format!(
                ": > {started}; until [ -e {sent} ]; do sleep 0.01; done; exec chainfall puyo"
            ),
        );
        let script = format!(
            r#"{start} CC="sh $PWD/.cc" exec chainfall grade puyo --cases 6 --time-limit 60 --no-sandbox a.c"#
        );
        let child = folder
            .command("sh")
            .args(["-c", &script])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let mut child = child.unwrap();
        wait_until(|| folder.path("started").exists());
        assert_eq!(
            Ran::of(folder.command("sh").args(["-c", &format!("kill -HUP {}", child.id())])).code,
            0
        );
        if code == 0 {
            folder.write("sent", "");
        }
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn names_and_output_stay_text() {
    let names = ["=1+1,\"x\";@a.c", "<img src=x>\x1b[2J\u{9b}\n.c"];
    let loud = r"printf -- '-2+3\033[2J<script>x'; exit 1";
    let folder = class(&names.map(|name| (name, loud)));
    let csv = grade(&folder, &["--csv", "--html", "pages", names[0], names[1]]);
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.stdout.as_bytes()).into_records().flatten().collect();
    assert_eq!((&rows[0][0], &rows[0][7]), ("'=1+1,\"x\";'@a.c", r"'-2+3\u{1b}[2J<script>x"));
    assert_eq!(&rows[1][0], r"<img src=x>\u{1b}[2J\u{9b}\n.c");
    let page = folder.read(&rows[1][8]);
    assert!(!page.contains("<img") && !page.contains("<script>x") && page.contains("&lt;img"));
    for ran in [csv, grade(&folder, &[names[1]]), grade(&folder, &["--json", names[1]])] {
        assert!(ran.code == 0 && !(ran.stdout + &ran.stderr).contains(['\x1b', '\u{9b}']));
    }
}

#[test]
#[ignore = "needs gcc and python3"]
fn one_submission_spoils_no_other() {
    let folder = Folder::new();
    for (name, text) in [
        ("a.c", solution("a.c", "for (;;) {}")),
        ("b.c", solution("b.c", r#"for (;;) puts("more");"#)),
        (
            "c.c",
            solution("c.c", r#"for (freopen("output.txt", "w", stdout);;) printf("%9999d", 1);"#),
        ),
        ("d.c", wrong("d.c")),
        ("queue.py", "print(input() / 0)".into()),
        ("z.py", solution("z.py", "import queue")),
    ] {
        folder.write(name, &text);
    }
    let sandbox = if cfg!(target_os = "linux") { "" } else { "--no-sandbox" };
    let ran = folder
        .run(&format!("grade puyo --json --cases 6 --family shapes --time-limit 3 {sandbox} ."));
    let expected =
        ["a.c timeout", "b.c wrong", "c.c wrong", "d.c wrong", "queue.py crash", "z.py ok"];
    assert_eq!(verdicts(&ran), expected.map(|row| format!("./{row}")));
}
