//! The contests' limits on time and memory.

use crate::command::{CHAINFALL, Folder, Ran};
use crate::shared_programs::shared;
use crate::sources::{judge, solution};

#[test]
#[ignore = "needs gcc and python3"]
fn the_contests_limits_decide_unless_others_are_given() {
    let burning = |seconds| format!("while (clock() < {seconds} * CLOCKS_PER_SEC) {{}}");
    let filling =
        |mib| format!("for (int n = 0; n < {mib} << 8; n++) *(volatile char *)malloc(4096) = 1;");
    let python_filling = |mib| format!("kept = b'x' * ({mib} << 20)");
    for (file, habit, options, verdict) in [
        ("a.c", burning(1.2), "", "too-slow"),
        ("a.c", burning(1.2), "--time-limit 3", "ok"),
        ("a.c", "sleep(2);".into(), "", "ok"),
        ("a.py", "import time\nwhile time.process_time() < 1.2: pass".into(), "", "ok"),
        ("a.c", filling(300), "", "out-of-memory"),
        ("a.c", filling(300), "--memory-limit 400", "ok"),
        ("a.py", python_filling(300), "", "ok"),
        ("a.py", python_filling(300), "--memory-limit 256", "out-of-memory"),
    ] {
        let folder = Folder::new();
        folder.write(
            file,
            &format!("#include <time.h>\n#include <unistd.h>\n{}", solution(file, &habit)),
        );
        let result = folder
            .run(&format!("stress puyo --json --cases 1 --family heights {options} {file}"))
            .json();
        assert_eq!(result["verdict"], verdict, "{habit} {options}: {result}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_main_that_returns_nothing_is_told_so() {
    let result = judge("a.c", solution("a.c", "").replace("links) < 0;", "links);"), "");
    assert!(
        result["verdict"] == "crash" && result["why"].as_str().unwrap().contains("return 0"),
        "{result}"
    );
}

#[test]
#[ignore = "needs g++, python3, node and CHAINFALL_SHARED"]
fn the_shared_programs_get_their_verdicts() {
    let (table, mut wrong) =
        (std::fs::read_to_string(shared("verdicts/expected.tsv")).unwrap(), Vec::new());
    let rows = table.lines().map(|line| Vec::from_iter(line.split('\t')));
    let rows = Vec::from_iter(rows.filter(|row| row[1].starts_with("stress")));
    for row in &rows {
        let mut stress = Folder::new().command(CHAINFALL);
        stress.current_dir(shared("verdicts")).args(row[1].split(' ')).args(["--json", row[0]]);
        let is_short = row[2] == "ok" && !row[1].contains("--cases");
        let result =
            Ran::of(stress.args(if is_short { &["--cases", "30"][..] } else { &[] })).json();
        if result["verdict"] != row[2].split(':').next().unwrap() {
            wrong.push(format!("{}: {result}", row[0]));
        }
    }
    assert!(rows.len() > 10 && wrong.is_empty(), "{wrong:#?}");
}
