//! Runs the Lean rules against the original programs' answers and against public data.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{assert_lean_agrees, lean_answers};

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each input and output of a file in `tests/vectors/`.
fn recorded(text: &str) -> impl Iterator<Item = (String, String)> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" =").unwrap()).map(|(case, got)| (case.into(), one_line(got)))
}

fn shared(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("CHAINFALL_SHARED").expect("CHAINFALL_SHARED is not set"))
        .join(path)
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn puyo_has_the_recorded_answers() {
    assert_lean_agrees(&["puyo", "rules", "boj"], recorded(include_str!("../vectors/puyo.txt")));
}

#[test]
#[ignore = "needs CHAINFALL_SPEC and the public data"]
fn public_tsu_chains_and_scores() {
    let text = fs::read_to_string(shared("data/puyo/tsu.jsonl")).unwrap();
    let records: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let rows = |record: &serde_json::Value| {
        serde_json::from_value::<Vec<String>>(record["rows"].clone()).unwrap().join(" ")
    };
    let cases: Vec<_> = records.iter().map(rows).collect();
    let mut scored = 0;
    for (record, answer) in records.iter().zip(lean_answers(&["puyo", "rules", "tsu"], &cases)) {
        let (links, score) = answer.split_once(' ').unwrap();
        assert_eq!(links, record["chain"].to_string(), "{record}");
        if !record["score"].is_null() {
            assert_eq!(score, record["score"].to_string(), "{record}");
            scored += 1;
        }
    }
    assert_eq!((records.len(), scored), (250, 38));
}
