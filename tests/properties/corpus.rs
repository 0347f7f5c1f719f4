//! Replays the fuzzers' committed inputs, so that a finding stays a regression test, and
//! some mutants of each.

use std::fs;
use std::path::{Path, PathBuf};

use chainfall::internals::{Rng, mayan_oracle};
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Engine, Puzzle};

use crate::laws::{self, encoding, mutate};

type Mutator = fn(&[u8], &mut Rng) -> Option<Vec<u8>>;

fn corpus(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/corpus").join(name)
}

fn read_all(folder: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
}

/// Returns every input tried.
fn replay(name: &str, law: fn(&[u8]), mutator: Mutator) -> Vec<Vec<u8>> {
    let mut inputs = read_all(&corpus(name));
    // `.ci/coverage` names a folder of inputs that the fuzzers have just found.
    if let Some(more) = std::env::var_os("CHAINFALL_CORPUS") {
        inputs.extend(read_all(&Path::new(&more).join(name)));
    }
    inputs.sort();
    inputs.extend([Vec::new(), vec![0x55; 300]]);
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let parent = &inputs[rng.below(inputs.len())];
        inputs.extend(mutator(parent, &mut rng).filter(|mutant| mutant.len() <= 1024));
    }
    inputs.iter().for_each(|input| law(input));
    inputs
}

#[test]
fn puyo_chain_meets_every_chain_length() {
    let inputs = replay("puyo_chain", laws::puyo_chain, mutate::field);
    let links = |bytes: &Vec<u8>| Boj.solve(&encoding::field(bytes), Engine::Reference);
    assert!((0..=18).all(|length| inputs.iter().any(|input| links(input) == length)));
}

#[test]
fn mayan_answer_meets_solutions_of_every_depth() {
    let inputs = replay("mayan_answer", laws::mayan_answer, mutate::case);
    let cases: Vec<_> = inputs.iter().map(|bytes| encoding::case(bytes)).collect();
    let is_solved = |case| {
        mayan_oracle::bounded_trace_within(case, Rules::Original, 800, |_, _| {})
            .is_some_and(|trace| trace.turns.is_some())
    };
    for moves in 0..=9 {
        assert!(cases.iter().any(|case| case.moves() == moves && is_solved(case)), "{moves}");
    }
}

#[test]
fn mayan_move() {
    replay("mayan_move", laws::mayan_move, mutate::case);
}

#[test]
fn puyo_play() {
    replay("puyo_play", laws::puyo_play, mutate::field);
}

#[test]
fn game_turns() {
    replay("game_turns", laws::game_turns, mutate::field);
}

#[test]
fn puyo_text() {
    replay("puyo_text", laws::puyo_text, mutate::puyo_text);
}

#[test]
fn mayan_text() {
    replay("mayan_text", laws::mayan_text, mutate::mayan_text);
}

/// An input that is refused at its first byte keeps every law, and tests nothing.
#[test]
fn the_text_inputs_are_read_to_their_ends() {
    let text = |name| fs::read_to_string(corpus(name)).unwrap();
    for name in ["puyo_text/field", "puyo_text/spaced", "puyo_text/link-puyop-moves"] {
        text(name).parse::<Field<Boj>>().expect(name);
    }
    text("puyo_text/tsu").parse::<Field<Tsu>>().unwrap();
    for name in ["mayan_text/case", "mayan_text/one-line"] {
        text(name).parse::<Case>().expect(name);
    }
    let refusal = text("puyo_text/link-full-column").parse::<Field<Boj>>().unwrap_err();
    assert!(refusal.to_string().contains("its column is full"), "{refusal}");
}
