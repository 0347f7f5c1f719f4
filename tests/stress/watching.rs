//! A program's own boards, and the lines that a report names.

use serde_json::Value;

use crate::command::Folder;
use crate::shared_programs::shared;
use crate::sources::solution;

fn stress(file: &str, source: &str, options: &str) -> Value {
    let folder = Folder::new();
    folder.write(file, source);
    folder.run(&format!("stress puyo --json {options} {file}")).json()
}

fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}

/// The solution with one change.
fn changed(file: &str, old: &str, new: &str) -> String {
    let source = solution(file, "");
    assert!(source.contains(old), "{old}");
    source.replace(old, new)
}

#[test]
#[ignore = "needs gcc and python3"]
fn the_first_board_that_the_rules_cannot_give_is_named_with_its_line() {
    for (file, old, new, said, at_fault) in [
        ("a.c", "pass < 12", "pass < 1", "still float", "field[at] = '.'"),
        (
            "a.c",
            "members >= 4",
            "members >= 4 && (members = 4)",
            "should have popped with them",
            "] = '.'",
        ),
        ("a.c", "members >= 4", "members >= 3", "gone, but", "] = '.'"),
        ("a.py", "range(x, 72, 6)", "range(x + 6, 72, 6)", "lacks a puyo", "field[x::6]"),
    ] {
        let source = changed(file, old, new);
        let result = stress(file, &source, "");
        let step = &result["own_play"]
            [result["departure"].as_u64().unwrap_or_else(|| panic!("{result}")) as usize];
        let line = source.lines().nth(step["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert!(
            result["why"].as_str().unwrap().contains(said) && line.contains(at_fault),
            "{new}: {line}: {result}"
        );
        assert_eq!(
            result["own_play"][0]["rows"],
            Value::from_iter(result["input"].as_str().unwrap().lines())
        );
    }
}

/// Each style is a correct, model-written solution that is made to print one too many, once a chain is long enough.
#[test]
#[ignore = "needs g++ and python3"]
fn right_boards_never_get_a_departure() {
    let (mut wrong, mut watched) = (Vec::new(), 0);
    let styles =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stress/styles")).unwrap();
    let styles = Vec::from_iter(styles.map(|entry| entry.unwrap().path()));
    for (path, least) in styles.iter().zip([2, 3, 4].into_iter().cycle()) {
        let (name, source) =
            (path.file_name().unwrap().to_str().unwrap(), std::fs::read_to_string(path).unwrap());
        let source = match name.ends_with(".py") {
            true => format!(
                "import builtins\nprint = lambda n: builtins.print(n + (n >= {least}))\n{source}"
            ),
            false => {
                format!(
                    "#include <stdio.h>\nint shown(int n) {{ return printf(\"%d\", n + (n >= {least})); }}\n"
                ) + &source.replace(r#"printf("%d\n", "#, "shown(")
            }
        };
        let result = stress(name, &source, "");
        watched += usize::from(result["why"].to_string().contains("the counting is at fault"));
        if result["verdict"] != "wrong"
            || !result["departure"].is_null()
            || result["why"].to_string().contains("can still pop")
        {
            wrong.push(format!("{name}: {result}"));
        }
    }
    assert!(wrong.is_empty() && watched > styles.len() / 2, "{watched}: {wrong:#?}");
}

#[test]
#[ignore = "needs python3"]
fn nothing_is_said_of_a_copy_or_of_a_run_that_differs_when_watched() {
    let hidden = "rows = sys.stdin.read().split()\nprint(sum(map(len, {'x' * row.count('R') for row in rows})) % 3)";
    let shy = changed("a.py", ">= 4", ">= (4 if sys.gettrace() else 5)");
    for source in [format!("import sys\n{hidden}"), shy] {
        let result = stress("a.py", &source, "");
        assert!(result["verdict"] == "wrong" && result["own_play"].is_null(), "{result}");
    }
}

#[test]
#[ignore = "needs gcc, python3, java and node"]
fn a_crash_and_an_endless_loop_name_their_lines_in_the_sandbox_too() {
    for (file, crash, hang) in [
        (
            "a.c",
            "*(volatile int *)8 = 1;",
            "for (volatile int n = 0; n < 9; n &= 3) visit(0, 0), n++;",
        ),
        ("a.py", "[].pop()", "while os.sep: len(os.sep)"),
        (
            "a.java",
            "if (deep(1) == 1) throw new IllegalStateException();",
            "while (deep(9) == 9) deep(3);",
        ),
        ("a.js", "null.length;", "for (let n = 0; n < 9; n &= 3) n += String(n).length;"),
    ] {
        for (habit, verdict) in [(crash, "crash"), (hang, "timeout")] {
            let (folder, source) = (Folder::new(), solution(file, habit));
            folder.write(file, &source);
            let sandbox = if cfg!(target_os = "linux") { "" } else { "--no-sandbox" };
            let options = format!("--json --cases 1 --family heights --time-limit 1 {sandbox}");
            let result = folder.run(&format!("grade puyo {options} {file}")).json();
            let first = &result["lines"][0];
            assert!(
                result["verdict"] == verdict
                    && first["file"] == file
                    && first["line"] == line_of(&source, habit),
                "{result}"
            );
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_pass_gets_a_warning_for_what_the_sanitizers_find() {
    let source = changed(
        "a.c",
        "int group[72], seen[72], members;",
        "int seen[72], members; struct { int small[60], spare[12]; } queue;\n#define group queue.small",
    );
    let result = stress("a.c", &source, "--cases 100");
    assert!(
        result["verdict"] == "ok" && result["warnings"].to_string().contains("out of bounds"),
        "{result}"
    );
    assert_eq!(result["lines"][0]["line"], line_of(&source, "group[members++]"));
}

#[test]
#[ignore = "needs python3"]
fn the_page_plays_both_boards_and_its_source_stays_text() {
    let folder = Folder::new();
    folder.write("a.py", &changed("a.py", "links += 1", "links += 2  # </pre><script>x"));
    assert!(
        folder.run("stress puyo --html page.html a.py").stdout.contains("Your program's play:\n")
    );
    let page = folder.read("page.html");
    assert!(
        page.contains("id=\"own-play\"")
            && page.contains("<mark>")
            && page.contains("&lt;script&gt;x")
            && !page.contains("<script>x")
    );
}

#[test]
fn a_mayan_programs_moves_are_played() {
    let folder = Folder::new();
    folder.write("kept/a.in", "2\n1 0\n1 0\n0\n0\n1 0\n");
    folder.write("a.sh", r#"chainfall mayan | sed 's/^4 0 -1/0 0 1/'"#);
    let result =
        folder.run("stress mayan --json --rules statement --save kept --cases 0 -- sh a.sh").json();
    let steps = result["own_play"].as_array().unwrap_or_else(|| panic!("{result}"));
    assert!(steps.len() > 1 && steps.last().unwrap()["rows"][6] != ". . . . .", "{result}");
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn the_shared_programs_get_their_lines() {
    let run = |puzzle, name| {
        Folder::new()
            .run(&format!(
                "stress {puzzle} --json {}",
                shared(&format!("verdicts/{name}")).display()
            ))
            .json()
    };
    let result = run("mayan", "harmless-read-first.cpp");
    assert_eq!(result["lines"][0]["line"], 35, "{result}");
    let result = run("puyo --time-limit 1", "flag-never-reset.c");
    assert!((19..=28).contains(&result["lines"][0]["line"].as_u64().unwrap_or(0)), "{result}");
    let result = run("puyo", "row-overwritten.c");
    assert!(result["why"].to_string().contains("should have popped with them"), "{result}");
}
