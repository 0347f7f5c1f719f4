//! All that `chainfall check` checks, on every family: answers, audited searches, threads,
//! batches and their text.

use chainfall::internals::check::{Campaign, Checked, Coverage};
use chainfall::internals::compare::FastEngine;
use chainfall::internals::shard::Shard;
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};

use crate::runners::setting;

/// Checks so many cases of each family that `is_chosen`, and returns their total coverage.
fn check<P: Checked>(puzzle: P, is_chosen: impl Fn(&str) -> bool, each: u32) -> Coverage {
    let mut families = puzzle.all_families();
    families.retain(|family| is_chosen(family.name()));
    let cases = 0..u64::from(each * setting("CHAINFALL_SCALE")) * families.len() as u64;
    let (engine, seed) = (FastEngine::SHIPPED, setting("CHAINFALL_SEED").into());
    let campaign = Campaign { puzzle, engine, families, seed, cases, shard: Shard::WHOLE, jobs: 1 };
    let coverages = campaign.run(|_| true).unwrap_or_else(|found| {
        panic!("{}\non {:?}", found.disagreement, &found.input[..found.input.len().min(20)])
    });
    let mut total = Coverage::default();
    coverages.iter().for_each(|coverage| total.add(coverage));
    total
}

#[test]
fn boj_passes_on_every_family() {
    assert_eq!(check(Boj, |_| true, 1500).longest, 18);
}

#[test]
fn tsu_passes_on_every_family() {
    assert_eq!(check(Tsu, |_| true, 1500).longest, 19);
}

/// The families whose cases take longest, and so get fewer.
const LARGE: [&str; 3] = ["dense", "deep-large", "tight"];

fn passes_on_every_family(rules: Rules) {
    let usual = check(rules, |name| !LARGE.contains(&name), 40);
    assert!(usual.by_port > 0 && usual.by_memo > 0, "{usual:?}");
    check(rules, |name| ["few-colours", "run-in-any-colour"].contains(&name), 200);
}

fn passes_on_large_boards(rules: Rules) {
    let large = check(rules, |name| LARGE.contains(&name), 12);
    assert!(large.by_bound > large.by_laws && large.audited > 10_000, "{large:?}");
}

#[test]
fn original_passes_on_every_family() {
    passes_on_every_family(Rules::Original);
}

#[test]
fn statement_passes_on_every_family() {
    passes_on_every_family(Rules::Statement);
}

#[test]
fn original_passes_on_large_boards() {
    passes_on_large_boards(Rules::Original);
}

#[test]
fn statement_passes_on_large_boards() {
    passes_on_large_boards(Rules::Statement);
}
