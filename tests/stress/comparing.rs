//! `stress --compare` and `--colours`, and the report's two boards.

use serde_json::json;

use crate::command::Folder;
use crate::engine_runs::{json, puyos, stress};

#[test]
fn parts_pass_in_any_order_with_or_without_persistence() {
    for (rules, parts) in [
        ("boj", "field"),
        ("boj", "steps,links"),
        ("tsu", "score"),
        ("tsu", "field,score,steps,links"),
        ("mayan", "moves,steps"),
        ("mayan", "steps,moves"),
        ("mayan", "steps"),
    ] {
        let options = if rules == "mayan" {
            "--cases 12 --family crosses --family too-early"
        } else {
            "--cases 25"
        };
        let result = json(rules, options, parts, "");
        assert_eq!(result["verdict"], "ok", "{result}");
        assert_eq!(result["compare"], json!(Vec::from_iter(parts.split(','))));
        let ran = stress(&Folder::new(), rules, options, parts, "reads-rows wraps");
        assert_eq!(ran.code, 0, "{ran:?}");
    }
}

#[test]
fn bad_options_are_named() {
    for (options, cause) in [
        ("puyo --compare score", "has no score, only links, field, steps"),
        ("mayan --compare moves,field", "has no field"),
        ("puyo --compare links,links", "named twice"),
        ("puyo --compare lnks", "possible values"),
        ("puyo --colours 6", "1 to 5 colours"),
        ("mayan --colours 0", "1 to 99 colours"),
        ("mayan --colours 1 --family ten-colours", "need more colours"),
        ("puyo --persistent --input-file in.txt", "cannot be used with"),
    ] {
        let ran = Folder::new().run(&format!("stress {options} -- true"));
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_first_link_that_differs_is_shown() {
    let (folder, fault) = (Folder::new(), "spares-garbage-in-link-2");
    let result = json("tsu", "", "links,steps", fault);
    assert!(result["difference"]["step"] == 2 && puyos(&result["input"]) <= 12, "{result}");
    assert_eq!(result["difference"]["cells"].as_array().unwrap().len(), 1);

    let report =
        stress(&folder, "tsu", "--persistent --html page.html", "links,steps", fault).stdout;
    assert!(
        report.contains("The board after link 2 is wrong. 1 cell differs.\n\nexpected "),
        "{report}"
    );
    assert!(report.lines().any(|row| row.contains("*.*") && row.contains("*O*")), "{report}");
    let page = folder.read("page.html");
    assert!(page.contains("after link 2") && page.matches("class=\"differs\"").count() == 2);
}

#[test]
fn the_first_move_that_differs_is_shown() {
    let result = json("mayan", "--family order", "moves,steps", "mirrors-move-2");
    assert_eq!(result["difference"]["step"], 2, "{result}");
    assert_ne!(result["difference"]["expected"], result["difference"]["actual"]);
}

#[test]
#[cfg(unix)]
fn a_move_that_differs_is_found_in_the_contests_answer() {
    let folder = Folder::new();
    folder.write("sol.sh", "chainfall mayan | sed '2s/ 1$/ -1/'");
    let result = folder.run("stress mayan --family order --json -- sh sol.sh").json();
    assert_eq!(result["difference"]["step"], 2, "{result}");
}

#[test]
#[cfg(unix)]
fn what_a_program_prints_as_a_board_stays_text() {
    let folder = Folder::new();
    folder.write("sol.sh", r"sed '$s/.*/<b>\x1b\&./'");
    let ran = folder.run("stress puyo --compare field --html page.html -- sh sol.sh");
    assert!(ran.stdout.contains("*<**b**>**?**&*") && !ran.stdout.contains('\x1b'), "{ran:?}");
    assert!(!folder.read("page.html").contains("<b>"));
}

#[test]
fn garbage_in_row_13_gets_a_note_and_no_verdict() {
    for parts in ["field", "steps"] {
        for (habit, finding) in
            [("", "keeps that garbage"), ("clears-row-13", "clears that garbage")]
        {
            let result = json("tsu", "--cases 3000", parts, habit);
            assert_eq!(result["verdict"], "ok", "{result}");
            assert!(result["notes"].to_string().contains(finding), "{result}");
        }
    }
    let result = json("tsu", "", "links,score", "clears-row-13");
    assert!(
        result["verdict"] == "ok" && !result["notes"].to_string().contains("garbage"),
        "{result}"
    );
}

#[test]
fn garbage_faults_show_early() {
    // A later link often clears what link 2 has spared, so the final field shows that less often.
    for (fault, by_field) in
        [("spares-garbage-below", 50), ("clears-a-diagonal", 50), ("spares-garbage-in-link-2", 150)]
    {
        for (parts, cases) in [("field", by_field), ("links,score", 300)] {
            for seed in 1..=3 {
                let options = format!("--cases {cases} --seed {seed} --colours {}", 6 - seed);
                assert_eq!(
                    json("tsu", &options, parts, fault)["verdict"],
                    "wrong",
                    "{fault} {options}"
                );
            }
        }
    }
}

#[test]
fn cases_and_shrunk_forms_keep_to_the_colours() {
    assert_eq!(json("tsu", "", "links", "four-colours")["verdict"], "crash");
    assert_eq!(json("tsu", "--colours 4", "links", "four-colours")["verdict"], "ok");
    assert_eq!(json("mayan", "--colours 3 --cases 15", "moves", "three-colours")["verdict"], "ok");
}

#[test]
#[cfg(unix)]
fn no_run_sees_another_colour() {
    let folder = Folder::new();
    folder.write("sol.sh", "n=$(tee -a seen | chainfall puyo); echo $((n > 2 ? 2 : n))");
    assert_eq!(folder.run("stress puyo --colours 2 -- sh sol.sh").code, 1);
    assert!(!folder.read("seen").contains(['B', 'Y', 'P']));
}
