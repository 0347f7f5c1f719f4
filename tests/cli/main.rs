//! `chainfall puyo`, `mayan`, `gen`, `judge`, `validate`, `completions` and `man`, run as a user
//! runs them.

#![cfg(feature = "cli")]

mod answers;
#[path = "../common/command.rs"]
mod command;
mod formats;
mod generate;
mod judge;
mod languages;
mod manual;
mod pastes;
#[cfg(unix)]
#[path = "../common/shared_programs.rs"]
mod shared_programs;
mod streams;
mod terminal;
mod validate;

use std::process::{Command, Stdio};

use crate::command::{Ran, chainfall};

/// The contests' samples.
const FIELD: &str = include_str!("../formats/puyo001.in");
const BOARD: &str = include_str!("../formats/mayan001.in");
const MOVES: &str = "2 1 1\n3 1 1\n3 0 1\n";
/// Two blocks and a gap: `3 0 -1` is the first solution.
const GAP: &str = "1\n1 0\n1 0\n0\n1 0\n0\n";
/// A case on which the two Mayan rule sets differ.
const SPARE_MOVE: &str = "2  1 0  1 1 0  0  0  0\n";
/// Nine moves on a dense board of few colours: a long search for either engine.
const HARD: &str =
    "9  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 0";
/// A chain of five links.
const STAIRS: &str = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";

fn three_links() -> String {
    "......\n".repeat(8) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n"
}

/// The command with these words, in the folder of stored files and with every stream piped.
fn piped(words: &str) -> Command {
    let mut command = chainfall(words);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(words: &str, input: &str) -> Ran {
    Ran::with_input(&mut piped(words), input)
}

/// The output of a run that succeeds in silence.
#[track_caller]
fn output(words: &str, input: &str) -> String {
    let ran = run(words, input);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{words}");
    ran.stdout
}

#[track_caller]
fn assert_ends(ran: &Ran, code: i32, stdout: &str, told: &str) {
    assert_eq!((ran.code, ran.stdout.as_str()), (code, stdout), "{ran:?}");
    assert!(ran.stderr.contains(told), "{ran:?}");
}
