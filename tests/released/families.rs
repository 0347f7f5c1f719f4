//! A family, a seed and an index give the same case in every release.

use std::collections::BTreeMap;

use chainfall::Puzzle;
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};

use crate::{fingerprint, rows};

/// Compares each family with its row of `families.txt`, by its first `count` cases under seed 1.
fn assert_released<P: Puzzle>(puzzle: P, label: &str, count: u64) {
    let mut released = BTreeMap::new();
    for row in rows(include_str!("families.txt")) {
        let words: Vec<&str> = row.split_whitespace().collect();
        let [rules, name, expected] = words[..] else { panic!("not three words: {row}") };
        if rules == label {
            assert!(released.insert(name, expected).is_none(), "a second row: {row}");
        }
    }

    let mut faults = Vec::new();
    for family in puzzle.families() {
        let text: String = (0..count).map(|index| family.case(1, index).to_string()).collect();
        let (name, got) = (family.name(), fingerprint(text.as_bytes()));
        match released.remove(name) {
            Some(expected) if expected == got => {}
            Some(expected) => faults.push(format!("{name} has changed from {expected} to {got}")),
            None => faults.push(format!("add to families.txt: {label:<6} {name:<15} {got}")),
        }
    }
    faults.extend(released.keys().map(|name| format!("{name} is gone")));
    assert!(faults.is_empty(), "the {label} families:\n{}", faults.join("\n"));
}

#[test]
fn boj() {
    assert_released(Boj, "boj", 200);
}

#[test]
fn tsu() {
    assert_released(Tsu, "tsu", 200);
}

#[test]
fn mayan() {
    assert_released(Rules::Original, "mayan", 60);
    assert_released(Rules::Statement, "mayan", 60);
}
