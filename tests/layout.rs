//! The source tree keeps to the layout in `docs/contributing.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

// These build with nothing of the crate around them.
#[path = "../src/reference/mayan.rs"]
mod mayan_port;
#[path = "../src/reference/puyo.rs"]
mod puyo_port;

/// What each folder of `src/` may import. `api` and `cli` may import anything.
const IMPORTS: [(&str, &str); 11] = [
    ("reference", ""),
    ("model", ""),
    ("lanes", ""),
    ("oracle", "reference model"),
    ("fast", "lanes model"),
    ("cases", "oracle model"),
    ("format", "model oracle lanes"),
    ("render", "format model"),
    ("strategies", "cases model"),
    ("verify", "reference model lanes oracle fast cases format render"),
    ("program", "verify format model"),
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each Rust file under `folder`, as its path from `src/` and its code less comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.strip_prefix(src()).unwrap().to_str().unwrap().replace('\\', "/");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push((name, code.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The ways in which a file breaks the layout.
fn faults(path: &str, code: &str) -> Vec<String> {
    let folder = path.split('/').next().unwrap();
    let Some((_, allowed)) = IMPORTS.iter().find(|(name, _)| *name == folder) else {
        let is_free = ["api", "cli", "lib.rs", "main.rs", "internals.rs"].contains(&folder);
        return Vec::from_iter((!is_free).then(|| format!("{path} is in no known folder")));
    };
    let mut faults = Vec::new();
    for rest in code.split("crate::").skip(1) {
        // `crate::{a, b}` and `crate::Item` name no folder, so they fail too.
        let imported = rest.split(|c| !is_word(c)).next().unwrap();
        let is_own = imported == folder && folder != "reference";
        if !is_own && !allowed.split_whitespace().any(|name| name == imported) {
            faults.push(format!("{path} imports crate::{imported}"));
        }
    }
    let depth = path.matches('/').count() - usize::from(path.ends_with("/mod.rs"));
    if code.contains(&"super::".repeat(depth + 1)) {
        faults.push(format!("{path} leaves its folder through `super`"));
    }
    for (own, other) in [("puyo", "mayan"), ("mayan", "puyo")] {
        if path.contains(own) && code.split(|c| !is_word(c)).any(|word| word == other) {
            faults.push(format!("{path} knows the other puzzle"));
        }
    }
    faults
}

#[test]
fn each_folder_imports_only_what_the_table_allows() {
    let all = sources(&src());
    assert!(IMPORTS.iter().all(|(folder, _)| all.iter().any(|(path, _)| path.starts_with(folder))));
    let faults: Vec<_> = all.iter().flat_map(|(path, code)| faults(path, code)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn planted_imports_are_found() {
    for (path, code) in [
        ("fast/puyo/mod.rs", "use crate::oracle::Oracle;"),
        ("cases/mayan/shrink.rs", "let answer = crate::fast::mayan::Solver::new(rules);"),
        ("cases/shrink.rs", "use crate::{fast, model};"),
        ("verify/mod.rs", "use crate::Puzzle;"),
        ("reference/tsu.rs", "use crate::reference::puyo;"),
        ("fast/mod.rs", "use super::reference;"),
        ("fast/puyo/batch.rs", "use super::super::super::reference;"),
        ("model/puyo/field.rs", "use crate::model::mayan::Board;"),
        ("helpers.rs", ""),
    ] {
        assert_eq!(faults(path, code).len(), 1, "{path}: {code}");
    }
}

#[test]
fn each_module_is_declared_once_and_no_lint_is_allowed_wholesale() {
    for (path, code) in sources(&src()) {
        let declared = code.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod "));
        let mut seen = BTreeSet::new();
        assert!(declared.into_iter().all(|(_, name)| seen.insert(name)), "{path}");
        assert!(!code.contains("#![") && !code.contains("allow(dead_code"), "{path}");
    }
}

#[test]
fn the_ports_answer_the_contests_samples_alone() {
    let mut field = [['.'; 6]; 12];
    for (row, text) in field[8..].iter_mut().zip([".Y....", ".YG...", "RRYG..", "RRYGG."]) {
        row.iter_mut().zip(text.chars()).for_each(|(cell, letter)| *cell = letter);
    }
    assert_eq!(puyo_port::solve(field, |_, _| {}), 3);

    let mut board = mayan_port::Columns::default();
    for (column, blocks) in
        board.iter_mut().zip([&[1][..], &[2, 1], &[2, 3, 4], &[3, 1], &[2, 4, 3, 4]])
    {
        column[..blocks.len()].copy_from_slice(blocks);
    }
    let lines = mayan_port::solve(3, &board, false).unwrap();
    assert_eq!(lines, [(2, 1, 1), (3, 1, 1), (3, 0, 1)]);
    let end =
        lines.into_iter().fold(board, |board, line| mayan_port::play(&board, line, |_, _| {}));
    assert_eq!(end, mayan_port::Columns::default());
}
