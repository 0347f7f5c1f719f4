//! The families of extreme cases: what they reach, and the search that found them.

mod engine;
mod fills;
mod grid;
mod mayan;
mod puyo;
mod search;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use chainfall::internals::puyo_oracle;
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{self as fields, Boj, Field, Tsu};
use chainfall::{Engine, Puzzle, Stress};

use crate::search::{Fact, Space, limits, search};

const BOJ: &str = include_str!("reached/boj.txt");
const TSU: &str = include_str!("reached/tsu.txt");
const MAYAN: &str = include_str!("reached/mayan.txt");
const ENDGAME: &str = include_str!("reached/endgame.txt");

const STEPS: usize = 300_000;

/// A line for each amount with its least and greatest value, and for each step with its places.
fn summary<S: Space>(space: &S, cases: &[S::Case]) -> String {
    let facts = search::with_digits(cases.iter().flat_map(|case| space.all_facts(case)).collect());
    let mut text = format!("cases: {}\n", cases.len());
    for (name, [least, greatest]) in limits(facts.iter()) {
        let digits = |power: &usize| facts.contains(&Fact::Digits(name, power.ilog2() + 1));
        let powers = (0..20).map(|it| 1 << it).filter(|it| (least..=greatest).contains(it));
        let skipped = Vec::from_iter(powers.filter(|power| !digits(power)));
        text += &format!("{name}: {least} to {greatest}");
        text += &if skipped.is_empty() { "\n".into() } else { format!(", skipping {skipped:?}\n") };
    }
    let mut places = BTreeMap::new();
    for fact in facts {
        if let Fact::Place(name, _) = fact {
            *places.entry(name).or_insert(0) += 1;
        }
    }
    places.into_iter().fold(text, |text, (name, count)| text + &format!("{name}: {count} places\n"))
}

/// The stored cases of the family `name`. The first line of its summary says how many there are.
fn stored<P: Puzzle>(puzzle: P, name: &str, seed: u64, summary: &str) -> Vec<P::Case> {
    let family = puzzle.families().into_iter().find(|it| it.name() == name).unwrap();
    let count = summary.split_whitespace().nth(1).unwrap().parse().unwrap();
    (0..count).map(|index| family.case(seed, index)).collect()
}

/// Measures the stored cases of the family `name`, which the space must allow.
fn assert_reaches<P: Puzzle>(
    puzzle: P,
    space: impl Space<Case = P::Case>,
    name: &str,
    expected: &str,
) {
    for seed in 1..=2 {
        let cases = stored(puzzle, name, seed, expected);
        assert!(cases.iter().all(|case| !space.facts(case).is_empty()));
        assert_eq!(summary(&space, &cases), expected);
    }
}

#[test]
fn boj_reaches_its_records() {
    assert_reaches(Boj, puyo::Fields(puyo_oracle::link), "extremes", BOJ);
}

#[test]
fn tsu_reaches_its_records() {
    assert_reaches(Tsu, puyo::Fields(puyo_oracle::link), "extremes", TSU);
}

#[test]
fn mayan_reaches_its_records() {
    assert_reaches(Rules::Original, mayan::Contest, "extremes", MAYAN);
}

#[test]
fn the_endgame_reaches_its_records() {
    assert_reaches(Rules::Original, engine::Endgame, "engine-limits", ENDGAME);
}

#[test]
fn the_first_200_cases_of_a_test_have_every_extreme() {
    fn assert_early<P: Puzzle>(puzzle: P, reached: &str) {
        let given = Mutex::new(Vec::new());
        Stress::new(puzzle).seed(2).cases(200).run(|case| {
            given.lock().unwrap().push(*case);
            puzzle.solve(case, Engine::Fast)
        });
        let given = given.into_inner().unwrap();
        for case in stored(puzzle, "extremes", 2, reached) {
            assert!(given[..200].contains(&case), "{case}");
        }
    }
    assert_early(Boj, BOJ);
    assert_early(Rules::Original, MAYAN);
}

/// Searches from the cases of the families, and writes what it finds under `target/tmp`.
fn find<P: Puzzle>(
    puzzle: P,
    space: impl Space<Case = P::Case>,
    name: &str,
    line: fn(&P::Case) -> String,
) {
    let mut families = puzzle.families();
    families.retain(|it| (it.is_in_contest() || it.name() == "engine-limits") && !it.is_costly());
    let seeds = (0..100).flat_map(|index| families.iter().map(move |it| it.case(1, index)));
    let found = search(&space, seeds.collect(), STEPS);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, String::from_iter(found.iter().map(|case| line(case) + "\n"))).unwrap();
    println!("{}\n{}", path.display(), summary(&space, &found));
    assert!(found.iter().all(|case| !space.facts(case).is_empty()));
}

fn find_fields<R: fields::Rules>(rules: R, name: &str) {
    let link = |field: &Field<R>, earlier_links: usize| {
        let mut after = *field;
        Some((after.play_link(earlier_links as u8)?, after))
    };
    find(rules, puyo::Fields(link), name, |field| {
        let letters = |x| (0..R::HEIGHT).filter_map(move |y| Some(field.get(x, y)?.letter()));
        [0, 1, 2, 3, 4, 5].map(|x| String::from_iter(letters(x))).join("/")
    });
}

fn one_line(case: &Case) -> String {
    case.to_string().trim_end().replace('\n', "  ")
}

#[test]
#[ignore = "a search of about ten seconds"]
fn long_run_for_boj() {
    find_fields(Boj, "extremes-boj.txt");
}

#[test]
#[ignore = "a search of about ten seconds"]
fn long_run_for_tsu() {
    find_fields(Tsu, "extremes-tsu.txt");
}

#[test]
#[ignore = "a search of about ten seconds"]
fn long_run_for_mayan() {
    find(Rules::Original, mayan::Contest, "extremes.txt", one_line);
}

#[test]
#[ignore = "a search of about ten seconds"]
fn long_run_for_the_endgame() {
    find(Rules::Original, engine::Endgame, "engine-limits.txt", one_line);
}
