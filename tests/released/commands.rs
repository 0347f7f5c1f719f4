//! Runs the recorded command lines. A row of a table is
//!
//! ```text
//! EXIT-CODE  ARGUMENTS  => CHECK; CHECK
//! ```
//!
//! Each row runs in a new folder that holds the files of `inputs.rs`. As in a shell, `< FILE` is
//! standard input, `|` feeds one run of the command to the next, and `NAME=VALUE` before the
//! arguments sets a variable. `chainfall` among the arguments is the command itself.
//! `BOJ-FAMILIES` and its like name the families of the recording, since the default ones may change.
//!
//! A check names `stdout`, `stderr`, a file or a folder, and then one of these:
//!
//! | Check | Meaning |
//! |---|---|
//! | `exists` | The file was written, and is not empty. |
//! | `is "TEXT"` | The whole text, as a JSON string. |
//! | `starts "TEXT"` | Its start. |
//! | `hashes HEX` | Its fingerprint. A folder's covers the names and contents of its files. |
//! | `has {…}` | A JSON object with at least these keys and values. |
//! | `keys A B …` | A JSON object with at least these keys. |
//!
//! The wording of messages, the help, the SVG and the HTML may change, so no row records them.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Map, Value};

use crate::command::{CHAINFALL, Folder, Ran};
use crate::{fingerprint, inputs, rows};

const PUYO_FAMILIES: &str = "mixed-chains tiles flat several-groups full-columns shapes two-gaps \
    altered-chains edges large-groups towers heights";
const MAYAN_FAMILIES: &str = "places crosses order too-early mid-air cascades exact spare-moves \
    full-columns left-moves near-misses ten-colours random rules-differ";

fn families(names: &str) -> Vec<String> {
    names.split(' ').map(|name| format!("--family={name}")).collect()
}

/// Runs a pipeline, and returns what its last stage did.
fn run(line: &str, folder: &Folder) -> Ran {
    let mut command = folder.command(CHAINFALL);
    let stage = match line.rsplit_once(" | ") {
        Some((earlier, stage)) => {
            folder.write("piped", &run(earlier, folder).stdout);
            command.stdin(File::open(folder.path("piped")).unwrap());
            stage
        }
        None => line,
    };
    let mut words = stage.split_whitespace();
    while let Some(word) = words.next() {
        match (word, word.split_once('=')) {
            ("<", _) => command.stdin(File::open(folder.path(words.next().unwrap())).unwrap()),
            ("BOJ-FAMILIES", _) => command.args(families(&format!("chains {PUYO_FAMILIES}"))),
            ("TSU-FAMILIES", _) => {
                command.args(families(&format!("chains garbage hidden-row scores {PUYO_FAMILIES}")))
            }
            ("MAYAN-FAMILIES", _) => command.args(families(MAYAN_FAMILIES)),
            ("chainfall", _) => command.arg(CHAINFALL),
            (_, Some((name, value))) if name.starts_with("CHAINFALL_") => command.env(name, value),
            _ => command.arg(word),
        };
    }
    Ran::of(&mut command)
}

/// A file's text, or the name and text of each file in a folder.
fn contents(path: &Path) -> Result<String, String> {
    let Ok(entries) = fs::read_dir(path) else {
        return fs::read_to_string(path).map_err(|error| error.to_string());
    };
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    let named = |name: &std::ffi::OsString| {
        Ok(format!("{}\n{}", name.display(), contents(&path.join(name))?))
    };
    names.iter().map(named).collect()
}

/// Applies one check. The error says what was found instead.
fn apply(check: &str, ran: &Ran, folder: &Folder) -> Result<(), String> {
    let (source, rest) = check.split_once(' ').expect(check);
    let (verb, expected) = rest.split_once(' ').unwrap_or((rest, ""));
    let got = match source {
        "stdout" => ran.stdout.clone(),
        "stderr" => ran.stderr.clone(),
        path => contents(&folder.path(path))?,
    };
    let text = || serde_json::from_str::<String>(expected).expect(check);
    let object = |json| serde_json::from_str::<Map<String, Value>>(json);
    let holds = match verb {
        "exists" => !got.is_empty(),
        "is" => got == text(),
        "starts" => got.starts_with(&text()),
        "hashes" => fingerprint(got.as_bytes()) == expected,
        "has" => object(&got).is_ok_and(|got| {
            object(expected).expect(check).iter().all(|(key, value)| got.get(key) == Some(value))
        }),
        "keys" => {
            object(&got).is_ok_and(|got| expected.split(' ').all(|key| got.contains_key(key)))
        }
        _ => panic!("not a check: {check}"),
    };
    let start: String = got.chars().take(400).collect();
    holds
        .then_some(())
        .ok_or(format!("got {start:?}, which hashes {}", fingerprint(got.as_bytes())))
}

fn assert_released(table: &str) {
    let mut faults = Vec::new();
    for row in rows(table) {
        let (code, rest) = row.split_once(' ').unwrap_or((row, ""));
        let (line, checks) = rest.split_once(" => ").unwrap_or((rest, ""));
        let line = line.trim();

        let folder = &Folder::new();
        for (name, bytes) in inputs::files() {
            folder.write(name, &bytes);
        }
        let ran = run(line, folder);
        if ran.code != code.parse::<i32>().expect(row) {
            faults.push(format!("{line}\n    not code {code}: {}, {:?}", ran.code, ran.stderr));
        }
        for check in checks.split_terminator("; ") {
            if let Err(found) = apply(check, &ran, folder) {
                faults.push(format!("{line}\n    not {check}: {found}"));
            }
        }
    }
    assert!(faults.is_empty(), "these differ from the release:\n{}", faults.join("\n"));
}

#[test]
fn answers_and_traces() {
    assert_released(include_str!("answers.txt"));
}

#[test]
fn generated_cases_and_packs() {
    assert_released(include_str!("gen.txt"));
}

#[test]
fn judge_and_validate() {
    assert_released(include_str!("judge.txt"));
}

#[test]
fn stress_and_check() {
    assert_released(include_str!("stress.txt"));
}
