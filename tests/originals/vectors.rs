//! Records `tests/vectors/` from the original programs, and checks that it is current.

use std::collections::HashSet;
use std::path::Path;

use chainfall::Puzzle;
use chainfall::internals::{RuleSet, mayan_oracle};
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::Boj;

use crate::{identity, original, read, tokens};

const SEED: u64 = 1;

/// How many cases each family gives. They are named, so that a new family changes nothing.
const PUYO: [(&str, usize); 15] = [
    ("chains", 150),
    ("mixed-chains", 100),
    ("tiles", 50),
    ("flat", 50),
    ("several-groups", 100),
    ("full-columns", 100),
    ("shapes", 200),
    ("two-gaps", 50),
    ("altered-chains", 100),
    ("edges", 100),
    ("large-groups", 50),
    ("towers", 50),
    ("heights", 100),
    ("winding", 50),
    ("floating", 250),
];

const MAYAN: [(&str, usize); 20] = [
    ("places", 46),
    ("crosses", 14),
    ("order", 20),
    ("too-early", 20),
    ("mid-air", 20),
    ("cascades", 20),
    ("exact", 25),
    ("spare-moves", 25),
    ("full-columns", 20),
    ("left-moves", 20),
    ("near-misses", 40),
    ("ten-colours", 10),
    ("random", 30),
    ("rules-differ", 20),
    ("dense", 10),
    ("run-at-start", 40),
    ("large-colours", 40),
    ("tiny", 30),
    ("few-colours", 20),
    ("run-in-any-colour", 30),
];

/// Whether the port, which prunes nothing, is likely to answer within a fraction of a second.
fn is_quick(case: &Case) -> bool {
    let branches = mayan_oracle::moves(case.board(), Rules::Original).count() as u64;
    case.moves() <= 5 && branches.pow(case.moves() as u32) <= 1_000_000
}

/// The file for `puzzle`, with the first distinct cases of each family that `is_wanted` accepts.
fn recording<P: Puzzle>(
    puzzle: P,
    shares: &[(&str, usize)],
    is_wanted: fn(&P::Case) -> bool,
    legend: &str,
) -> String {
    let name = P::Layers::PUZZLE;
    let [problem, hash] = identity(name);
    let mut text = format!(
        "# Seeded cases, with the answers that the unchanged original {name}.cpp prints.\n\
         # It solves {problem}, and its SHA-256 is {hash}.\n\
         # Each line is a comment, which starts with #, or INPUT = OUTPUT, in words one space apart.\n\
         {legend}\n\
         # To record this file again, with DIR/originals/{name}.cpp in place:\n\
         #   CHAINFALL_RECORD=1 CHAINFALL_SHARED=DIR cargo test --test originals vectors -- --ignored\n"
    );
    let (run, families, mut seen) = (original(name), puzzle.families(), HashSet::new());
    for &(name, count) in shares {
        let family = families.iter().find(|family| family.name() == name).expect(name);
        text += &format!("# family {name}, seed {SEED}\n");
        let cases = (0..).map(|index| family.case(SEED, index));
        for case in cases.filter(|case| is_wanted(case) && seen.insert(*case)).take(count) {
            let input = case.to_string();
            text += &tokens(&format!("{input} = {}", run(&input))).join(" ");
            text += "\n";
        }
    }
    text
}

fn assert_current(file: &str, recording: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors").join(file);
    if std::env::var_os("CHAINFALL_RECORD").is_some_and(|value| value == "1") {
        std::fs::write(&path, recording).unwrap();
    }
    let committed = read(&path);
    let stale = format!("{file} is not current; its header says how to record it again");
    for (committed, recorded) in committed.lines().zip(recording.lines()) {
        assert_eq!(committed, recorded, "{stale}");
    }
    assert_eq!(committed.len(), recording.len(), "{stale}");
}

#[test]
#[ignore = "needs CHAINFALL_SHARED and g++"]
fn puyo_vectors_are_current() {
    let legend = "# INPUT is the twelve rows, from the top. OUTPUT is the number of links.";
    assert_current("puyo.txt", &recording(Boj, &PUYO, |_| true, legend));
}

#[test]
#[ignore = "needs CHAINFALL_SHARED and g++"]
fn mayan_vectors_are_current() {
    let legend = "# INPUT is n, then the five columns, each from the bottom and ended by 0.\n\
                  # OUTPUT is -1, or x y g for each of the n moves, which is nothing when n is 0.";
    assert_current("mayan.txt", &recording(Rules::Original, &MAYAN, is_quick, legend));
}
