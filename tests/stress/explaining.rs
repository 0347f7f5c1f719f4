//! What `stress` says about a failure, what it spends on one, and the contest-sized cases.

use crate::command::Folder;
use crate::programs::{json, stress};

const ONE_TOO_MANY: &str = "n=$(($(chainfall puyo) + 1))";
/// Reads a Mayan case into `$case`, and its number of words into `$size`.
const MAYAN: &str = r#"case=$(cat); size=$(echo $case | wc -w)
answer() { echo "$case" | chainfall mayan; }"#;

#[test]
fn a_misreading_is_seen_through_timers_and_debug_output() {
    for printing in ["echo $n; echo took 90.$$ s", "echo process $$; echo links=$n"] {
        let result = json("puyo", &format!("{ONE_TOO_MANY}; {printing}"));
        assert!(result["misreading"].to_string().contains("counts the last round"), "{result}");
        assert!(result["why"].to_string().contains("other text around the answer"), "{result}");
    }
}

#[test]
fn a_number_in_a_log_is_not_taken_for_the_answer() {
    for script in [
        "n=$((n > 3 ? 3 : n)); seq -f 'link %g' $n; echo $n",
        "[ $n = 0 ] || echo link 1; echo $((n > 1 ? n + 40 : n))",
    ] {
        let result = json("puyo", &format!("n=$(chainfall puyo); {script}"));
        assert!(result["verdict"] == "wrong" && result["misreading"].is_null(), "{result}");
    }
}

#[test]
fn a_misreading_is_named_only_if_it_predicts_nine_in_ten() {
    let result = json("puyo", "n=$(chainfall puyo); echo $((n > 1 && n < 9 ? 1 : n))");
    assert!(result["misreading"].is_null() && result["consistent_with"].is_null(), "{result}");
    assert!(!result["why"].to_string().contains("Likely bug"), "{result}");

    let result = json("puyo", "n=$(chainfall puyo); echo $((n > 1 && n != 11 ? 1 : n))");
    assert_eq!(result["consistent_with"], "stops after the first link", "{result}");
    assert!(result["misreading"].is_null() && result["why"].to_string().contains("Likely bug"));
}

#[test]
fn an_unknown_fault_is_located_and_takes_under_300_runs() {
    let folder = Folder::new();
    let script = "echo >> runs; n=$(chainfall puyo); echo $((n > 4 ? 4 : n))";
    let result = stress(&folder, "puyo --json --jobs 1", script).json();
    let why = result["why"].as_str().unwrap();
    for clue in ["You printed 4, but there are 5 links.", "is the field after link 1"] {
        assert!(why.contains(clue), "{why}");
    }
    let searched = result["cases"].as_u64().unwrap() as usize;
    assert!(folder.read("runs").lines().count() - searched < 300);
}

#[test]
#[ignore = "waits for seconds"]
fn a_slow_start_does_not_keep_a_hang_from_shrinking() {
    let script = "sleep 0.3; n=$(chainfall puyo); [ $n -lt 1 ] || sleep 600; echo $n";
    let result = json("puyo --family chains --time-limit 3 --jobs 1", script);
    let puyos = result["input"].as_str().unwrap().matches(char::is_alphabetic).count();
    assert!(result["verdict"] == "timeout" && puyos <= 20, "{result}");
}

#[test]
#[ignore = "waits for seconds"]
fn shrinking_stops_at_its_time_limit() {
    let script = "sleep 0.3; n=$(chainfall puyo); echo $((n > 9 ? 9 : n))";
    let result = json("puyo --family chains --seconds 3", script);
    assert!(result["notes"].to_string().contains("Shrinking stopped after 5 s"), "{result}");
}

#[test]
fn a_constant_output_gets_a_short_report() {
    let report = stress(&Folder::new(), "puyo", "echo 0").stdout;
    assert!(report.starts_with("Ignores its input") && report.lines().count() < 50, "{report}");
}

#[test]
fn a_parser_that_trips_on_a_final_blank_is_told_so() {
    let result =
        json("mayan", &format!(r#"{MAYAN}; echo "$case" | grep -q ' $' && exit 1; answer"#));
    assert!(result["why"].to_string().contains("without the blanks"), "{result}");
}

#[test]
fn the_advice_on_rule_sets_says_what_to_change() {
    let result = json("mayan --rules statement --family rules-differ", "chainfall mayan");
    let why = result["why"].as_str().unwrap();
    assert!(why.contains("remove the condition that skips") && !why.contains("--rules"), "{why}");
}

#[test]
#[ignore = "waits for seconds"]
fn contest_sized_boards_follow_a_pass() {
    let on_large = |action: &str| {
        let script = format!(
            r#"{MAYAN}; if [ $size -ge 28 ] && [ "${{case%%[!0-9]*}}" = 5 ]; then {action}; else answer; fi"#
        );
        json("mayan --cases 25 --time-limit 4", &script)
    };
    assert!(on_large("answer")["notes"].to_string().contains("also passed 1 contest-sized case"));
    let wrong = on_large("echo -1");
    assert!(wrong["verdict"] == "wrong" && wrong["family"] == "contest-sized", "{wrong}");
    let slow = on_large("sleep 600");
    assert!(
        slow["verdict"] == "too-slow" && slow["why"].to_string().contains("limit is 4 s"),
        "{slow}"
    );
}
