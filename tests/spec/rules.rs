//! Runs the Lean rules against the original programs' answers and against public data.

use std::fs;
use std::path::{Path, PathBuf};

use chainfall::mayan::Case;

use crate::{assert_lean_agrees, lean_answers, one_line};

/// Mayan's rules try every sequence, which is too slow for more moves than this.
const MOST_MOVES: usize = 3;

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

/// Every case goes to the search's model, which is proved to give the rules' answer, and the short
/// ones also to the rules themselves.
fn assert_mayan_answers(rules: &str, pairs: Vec<(String, String)>) {
    let is_short = |case: &str| case.parse::<Case>().unwrap().moves() <= MOST_MOVES;
    let short = pairs.iter().filter(|(case, _)| is_short(case)).cloned();
    assert_lean_agrees(&["mayan", "rules", rules], short);
    assert_lean_agrees(&["mayan", "fast", rules], pairs);
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn mayan_has_the_recorded_answers() {
    assert_mayan_answers("original", recorded(include_str!("../vectors/mayan.txt")).collect());
}

#[test]
#[ignore = "needs CHAINFALL_SPEC and the public data"]
fn public_mayan_tests_and_levels() {
    let text = |path: &Path| one_line(&fs::read_to_string(path).unwrap());
    let files = fs::read_dir(shared("data/mayan")).unwrap().map(|entry| entry.unwrap().path());
    let inputs = files.filter(|path| path.extension() == Some("in".as_ref()));
    let pairs = Vec::from_iter(inputs.map(|path| (text(&path), text(&path.with_extension("ans")))));
    assert_eq!(pairs.len(), 70);
    assert_mayan_answers("original", pairs.clone());
    assert_mayan_answers("statement", pairs);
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
