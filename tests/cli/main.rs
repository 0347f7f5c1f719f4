//! `chainfall puyo`, `mayan`, `completions` and `man`, run as a user runs them.

#![cfg(feature = "cli")]

mod answers;
mod formats;
mod manual;
mod pastes;
mod streams;
mod terminal;

use std::io::Write;
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_chainfall");
/// The contests' samples.
const FIELD: &str = include_str!("../formats/puyo001.in");
const BOARD: &str = include_str!("../formats/mayan001.in");
const MOVES: &str = "2 1 1\n3 1 1\n3 0 1\n";
/// A case on which the two Mayan rule sets differ.
const SPARE_MOVE: &str = "2  1 0  1 1 0  0  0  0\n";
/// Nine moves on a dense board of few colours: a long search for either engine.
const HARD: &str =
    "9  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 3 0  3 4 1 2 3 4 1 0  1 2 3 4 1 2 0";
/// A chain of five links.
const STAIRS: &str = "https://puyonexus.com/chainsim/?chain=47650054765054765554765";

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// The command with these words, in the folder of stored files and with every stream piped.
fn command(words: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(words.split_whitespace());
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(words: &str, input: &str) -> Ran {
    feed(&mut command(words), input)
}

/// The output of a run that succeeds in silence.
#[track_caller]
fn output(words: &str, input: &str) -> String {
    let ran = run(words, input);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{words}");
    ran.stdout
}

#[track_caller]
fn assert_ends(ran: &Ran, code: i32, stdout: &str, told: &str) {
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(code), stdout), "{ran:?}");
    assert!(ran.stderr.contains(told), "{ran:?}");
}
