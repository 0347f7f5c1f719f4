//! `chainfall grade`.

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran};
use crate::sources::{solution, wrong};

/// A folder in which `gcc` is a script that takes a shell script for C.
fn class(submissions: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let gcc = r#"#!/bin/sh
while [ "$1" != -o ]; do shift; done
sh -n "$3" && { echo '#!/bin/sh'; cat "$3"; } > "$2" && chmod +x "$2""#;
    folder.write("gcc", gcc);
    assert_eq!(Ran::of(folder.command("chmod").args(["+x", "gcc"])).code, 0);
    for (name, text) in submissions {
        std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        folder.write(name, text);
    }
    folder
}

fn grade(folder: &Folder, arguments: &[&str]) -> Ran {
    let script = r#"PATH=$PWD:$PATH exec "$0" grade puyo --cases 6 "$@""#;
    Ran::of(folder.command("sh").args(["-c", script, CHAINFALL]).args(arguments))
}

fn verdicts(ran: &Ran) -> Vec<String> {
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
        ("class/cy.kt", ""),
    ]);
    let ran = grade(&folder, &["--json", "--html", "pages", "class", "class/bo.c"]);
    assert_eq!(
        verdicts(&ran),
        ["class/ada/main.c ok", "class/ada-main.c compile-error", "class/bo.c crash"]
    );
    assert_eq!(ran.code, 0);
    assert!(
        ran.stderr.contains("no sandbox") && ran.stderr.contains("skipped class/cy.kt"),
        "{ran:?}"
    );
    for (page, heading) in
        [("ada-main.c", "Passed"), ("ada-main.c-2", "Compile error"), ("bo.c", "Crash")]
    {
        assert!(folder.read(&format!("pages/{page}.html")).contains(&format!("<h1>{heading}")));
    }

    let again = grade(&folder, &["--html", "pages", "class"]);
    assert!(
        again.code == 2 && again.stdout.is_empty() && again.stderr.contains("never overwritten")
    );
    assert!(grade(&folder, &["pages"]).stderr.contains("found no source file"));
    let table = grade(&folder, &["class/ada"]).stdout;
    assert!(
        table.contains("class/ada/main.c  ok ") && table.ends_with("1 of 1 passed.\n"),
        "{table}"
    );
}

#[test]
fn a_submission_that_cannot_be_graded_stops_no_other() {
    let folder = class(&[("b.c", "exec chainfall puyo")]);
    std::os::unix::fs::symlink("gone", folder.path("a.c")).unwrap();
    let ran = grade(&folder, &["--json", "."]);
    assert_eq!(verdicts(&ran), ["./a.c not-graded", "./b.c ok"]);
    assert!(ran.code == 2 && ran.stderr.contains("cannot read ./a.c"), "{ran:?}");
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
        ("queue.py", "raise SystemExit(1)".into()),
        ("z.py", solution("z.py", "import queue")),
    ] {
        folder.write(name, &text);
    }
    let ran = folder.run("grade puyo --json --cases 6 --family shapes --time-limit 3 .");
    let expected =
        ["a.c timeout", "b.c wrong", "c.c wrong", "d.c wrong", "queue.py crash", "z.py ok"];
    assert_eq!(verdicts(&ran), expected.map(|row| format!("./{row}")));
}
