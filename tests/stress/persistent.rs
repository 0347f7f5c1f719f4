//! `stress --persistent`: each way to break the protocol, and the quirks that do not.

use serde_json::{Value, json};

use crate::command::Folder;
#[cfg(unix)]
use crate::command::Ran;
use crate::engine_runs::{json, puyos, stress};

fn tsu(options: &str, habits: &str) -> Value {
    json("tsu", options, "links,score", habits)
}

fn blame(result: &Value) -> (&str, &str) {
    (result["verdict"].as_str().unwrap(), result["cause"].as_str().unwrap_or(""))
}

/// The engine's faults strike at three links, which take twelve puyos.
fn assert_pinned(result: &Value) {
    assert!(result["expected"].as_str().unwrap().starts_with("3 "), "{result}");
    assert!(puyos(&result["input"]) <= 16, "{result}");
    assert_eq!(result["sequence"].as_array().unwrap().len(), 1, "{result}");
}

/// These runs mostly wait for a time-out, so they wait side by side.
fn side_by_side<Row: Send>(rows: impl IntoIterator<Item = Row>, check: impl Fn(Row) + Sync) {
    std::thread::scope(|scope| {
        for row in rows {
            scope.spawn(|| check(row));
        }
    });
}

#[test]
fn the_program_starts_once_a_job() {
    let folder = Folder::new();
    let ran = stress(&folder, "boj", "--persistent --cases 5000 --jobs 3", "links", "logs-starts");
    assert!(ran.stdout.starts_with("No failure in 5000 cases"), "{ran:?}");
    // One more start checks the flushing, and a busy machine may cost a job a few more.
    assert!((3..=12).contains(&folder.read("starts").lines().count()));
    assert_eq!(tsu("--cases 10 --shard 2/3", "")["cases"], 3);
    assert_eq!(tsu("--seconds 0.2", "")["verdict"], "ok");
}

#[test]
fn quirks_are_not_blamed() {
    let rows = [
        ("pads logs", ""),
        ("starts-slowly", ""),
        ("answers-in-blocks", "only in blocks"),
        ("answers-in-blocks dawdles", "only in blocks"),
        ("throws-at-the-end", "exits with code 101"),
        ("lingers", "does not exit"),
    ];
    side_by_side(rows, |(habits, note)| {
        // A block of the dawdler's takes 1.5 s, a hundred times as long as one case alone.
        let limit = if habits.contains("dawdles") { 4 } else { 1 };
        let result = tsu(&format!("--cases 250 --time-limit {limit}"), habits);
        assert_eq!(
            (blame(&result), &result["cases"]),
            (("ok", ""), &json!(250)),
            "{habits}: {result}"
        );
        assert!(result["notes"].to_string().contains(note), "{habits}: {result}");
    });
    assert_eq!(json("boj", "--cases 300", "steps", "pads")["verdict"], "ok");
}

#[test]
#[cfg(unix)]
fn a_shell_loop_passes() {
    for puzzle in ["puyo", "mayan"] {
        let script =
            format!("while read -r case; do echo $(echo $case | chainfall {puzzle}); done");
        let folder = Folder::new();
        folder.write("sol.sh", &script);
        assert_eq!(
            folder.run(&format!("stress {puzzle} --persistent --cases 20 -- sh sol.sh")).code,
            0
        );
    }
}

#[test]
fn a_crash_or_a_hang_is_pinned_on_its_case() {
    let first = tsu("--jobs 1", "crashes");
    assert!(blame(&first) == ("crash", "") && first["stderr"] == "out of luck\n", "{first}");
    assert_pinned(&first);
    assert_eq!(first, tsu("--jobs 4", "crashes"));
    let rows = [
        ("crashes answers-in-blocks", "crash"),
        ("crashes throws-at-the-end", "crash"),
        ("skips", "wrong"),
        ("hangs", "timeout"),
    ];
    side_by_side(rows, |(habits, verdict)| {
        let result = tsu("--time-limit 1", habits);
        assert_eq!(
            (blame(&result), &result["cases"]),
            ((verdict, ""), &first["cases"]),
            "{habits}: {result}"
        );
        assert_pinned(&result);
    });
}

#[test]
fn a_stray_line_is_pinned_on_its_case() {
    let cases = &tsu("", "crashes")["cases"];
    for habits in ["chats-before", "chats-after", "stutters"] {
        let result = tsu("", habits);
        assert_eq!(
            (blame(&result), &result["cases"]),
            (("extra-output", "stray-line"), cases),
            "{result}"
        );
        assert_pinned(&result);
    }
    let last = tsu(&format!("--cases {cases}"), "chats-after");
    assert_eq!(blame(&last), ("extra-output", "stray-line"), "{last}");
    for habits in ["greets", "wraps"] {
        let result = tsu("", habits);
        assert_eq!((blame(&result), &result["cases"]), (("extra-output", "stray-line"), &json!(1)));
    }
}

#[test]
fn a_missing_flush_is_named() {
    let rows = [
        ("links", "never-flushes"),
        ("field", "never-flushes"),
        ("links", "never-ends-lines"),
        ("links,score", "forgets-a-flush"),
    ];
    side_by_side(rows, |(parts, habits)| {
        let result = json("tsu", "--time-limit 1", parts, habits);
        assert_eq!(blame(&result), ("timeout", "missing-flush"), "{result}");
        match habits {
            "forgets-a-flush" => assert_eq!(result["expected"], "0 0\n", "{result}"),
            _ => assert_eq!(result["cases"], 1, "{result}"),
        }
    });
}

#[test]
fn leaked_state_comes_with_a_sequence_that_repeats_it() {
    let folder = Folder::new();
    let ran = stress(&folder, "tsu", "--persistent --save kept", "links", "leaks");
    assert!(ran.stdout.starts_with("Leaked state: a case fails after 1 earlier case\n"), "{ran:?}");
    let saved = folder.read("kept/tsu-sequence001.txt");
    assert_eq!(Vec::from_iter(saved.lines().map(|line| puyos(&line.into()))), [1, 8]);
    #[cfg(unix)]
    {
        let command = ran.stdout.lines().find(|line| line.starts_with("{ printf")).unwrap();
        assert_eq!(Ran::of(folder.command("sh").args(["-c", command])).stdout, "0 \n12 \n");
    }

    for (habits, verdict, length) in [("tires", "wrong", 300), ("overflows", "crash", 200)] {
        let result = tsu("--cases 1000", habits);
        assert_eq!(blame(&result), (verdict, "leaked-state"), "{result}");
        let sequence = result["sequence"].as_array().unwrap();
        assert!(
            sequence.len() == length && sequence.iter().all(|line| puyos(line) == 0),
            "{result}"
        );
    }
}

#[test]
fn other_failures_are_not_called_leaks() {
    assert_eq!(blame(&tsu("", "is-random")), ("flaky", ""));
    assert_eq!(blame(&tsu("", "answers-once")), ("crash", "single-case"));
    let folder = Folder::new();
    #[cfg(unix)]
    for command in ["yes 0", "true"] {
        assert_eq!(folder.run(&format!("stress puyo --persistent -- {command}")).code, 1);
    }
    assert_eq!(folder.run("stress puyo --persistent -- ./missing").code, 2);
}

#[test]
fn shrinking_starts_few_processes_and_leaves_none() {
    let folder = Folder::new();
    let ran = stress(
        &folder,
        "tsu",
        "--persistent --time-limit 1",
        "field",
        "logs-starts spares-garbage-below lingers",
    );
    assert!(
        ran.stdout.starts_with("Wrong answer") && ran.stdout.contains("Shrunk from"),
        "{ran:?}"
    );
    let starts = folder.read("starts");
    assert!(starts.lines().count() <= 8, "{starts}");
    #[cfg(unix)]
    for pid in starts.lines() {
        assert_ne!(Ran::of(folder.command("sh").args(["-c", "kill -0 $0", pid])).code, 0);
    }
}
