//! The source tree keeps to the layout in `docs/contributing.md`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

// These build with nothing of the crate around them.
#[path = "../src/reference/mayan.rs"]
mod mayan_port;
#[path = "../src/reference/puyo.rs"]
mod puyo_port;

/// What each folder of `src/` may import. `api` and `cli` may import anything.
const IMPORTS: [(&str, &str); 13] = [
    ("reference", ""),
    ("words", ""),
    ("model", "words"),
    ("lanes", ""),
    ("oracle", "reference model"),
    ("fast", "lanes model"),
    ("cases", "words oracle model"),
    ("format", "words model oracle lanes"),
    ("render", "words format model"),
    ("strategies", "cases model"),
    ("verify", "words reference model lanes oracle fast cases format"),
    ("judging", "words model lanes oracle fast cases format render"),
    ("program", "judging words format model"),
];

/// Each Rust file under a `folder` of the repository, as its path from there and its code less
/// comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut found, mut paths) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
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
    let all = sources("src");
    let faults: Vec<_> = all.iter().flat_map(|(path, code)| faults(path, code)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
    for (folder, _) in IMPORTS {
        assert!(all.iter().any(|(path, _)| path.starts_with(folder)), "there is no src/{folder}");
    }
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
        ("verify/mod.rs", "use crate::judging::report::Report;"),
        ("verify/compare.rs", "use crate::render::layout;"),
        ("judging/pack.rs", "use crate::verify::audit;"),
        ("program/mod.rs", "use crate::verify::Verified;"),
        ("words/mod.rs", "use crate::model::counted;"),
        ("helpers.rs", ""),
    ] {
        assert_eq!(faults(path, code).len(), 1, "{path}: {code}");
    }
}

/// A path such as `crate::model::Position`, by its segments. A module is named by its path from
/// the crate's root.
type Segments = Vec<String>;

/// The paths in one file.
#[derive(Default)]
struct Module {
    file: String,
    /// Every path that it imports or spells out.
    paths: Vec<Segments>,
    /// The path behind each name that a `use` declares.
    imports: BTreeMap<String, Segments>,
}

impl Module {
    /// Records the paths in `code`. Inside a `use`, `prefix` is the path before the braces.
    /// `depth` counts the inline modules, such as `mod tests { … }`, around the code.
    fn scan(&mut self, code: TokenStream, prefix: Option<&[String]>, depth: usize) {
        let tokens = Vec::from_iter(code);
        let text = |at: usize| match tokens.get(at) {
            None | Some(TokenTree::Group(_)) => String::new(),
            Some(token) => token.to_string(),
        };
        let mut at = 0;
        while at < tokens.len() {
            let is_use = text(at) == "use";
            at += usize::from(is_use);
            let mut path = prefix.unwrap_or_default().to_vec();
            while let Some(TokenTree::Ident(name)) = tokens.get(at) {
                path.push(name.to_string());
                if text(at + 1) != ":" || text(at + 2) != ":" {
                    break;
                }
                at += 3;
            }
            let is_import = is_use || prefix.is_some();
            match tokens.get(at) {
                // `pub(in path)` imports nothing.
                Some(TokenTree::Group(_)) if at > 0 && text(at - 1) == "pub" => {}
                Some(TokenTree::Group(group)) => {
                    let depth = depth + usize::from(at > 1 && text(at - 2) == "mod");
                    self.scan(group.stream(), is_import.then_some(&path), depth);
                }
                _ if is_import && text(at) != "," || !is_import && path.len() > 1 => {
                    let inside_file = path.iter().take(depth).take_while(|it| *it == "super");
                    path.drain(..inside_file.count());
                    path.retain(|segment| segment != "self");
                    let mut name = path.last().cloned().unwrap_or_default();
                    if is_import && text(at + 1) == "as" {
                        at += 2;
                        name = text(at);
                    }
                    if is_import && path.first().is_some_and(|first| *first != name) {
                        self.imports.insert(name, path.clone());
                    }
                    self.paths.push(path);
                }
                _ => {}
            }
            at += 1;
        }
    }
}

/// The module that `path` names or that defines it, seen from the module `from`, and whether the
/// path names the module itself. A path into another crate stays in `from`.
fn resolve(all: &BTreeMap<Segments, Module>, from: &[String], path: &[String]) -> (Segments, bool) {
    let mut at = from.to_vec();
    for segment in path {
        let child = [&at[..], std::slice::from_ref(segment)].concat();
        if segment == "crate" {
            at.clear();
        } else if segment == "super" {
            at.pop();
        } else if all.contains_key(&child) {
            at = child;
        } else {
            match all
                .get(&at)
                .and_then(|it| it.imports.get(segment))
                .map(|it| resolve(all, &at, it))
            {
                Some((module, true)) => at = module,
                found => return found.unwrap_or((at, false)),
            }
        }
    }
    (at, true)
}

/// For each file of a crate that is in a circle of imports, the shortest such circle.
fn circles(files: &[(String, String)]) -> Vec<String> {
    let mut modules = BTreeMap::new();
    for (file, code) in files.iter().filter(|(file, _)| file != "main.rs") {
        let mut module = Module { file: file.clone(), ..Module::default() };
        module.scan(code.parse().expect(file), None, 0);
        let name =
            file.trim_end_matches(".rs").split('/').filter(|it| !["mod", "lib"].contains(it));
        modules.insert(Vec::from_iter(name.map(String::from)), module);
    }
    let mut edges: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (name, module) in &modules {
        let targets = module.paths.iter().map(|path| resolve(&modules, name, path).0);
        // A module may use its own descendants, whatever they import.
        let targets = targets.filter(|target| !target.starts_with(name));
        edges.insert(
            &module.file,
            targets.filter_map(|it| Some(&*modules.get(&it)?.file)).collect(),
        );
    }
    let shortest_circle = |start: &str| {
        let (mut queue, mut seen) = (VecDeque::from([(start, start.to_owned())]), BTreeSet::new());
        while let Some((file, route)) = queue.pop_front() {
            if edges[file].contains(start) {
                return Some(format!("{route} -> {start}"));
            }
            let unseen = edges[file].iter().filter(|&&next| seen.insert(next));
            queue.extend(unseen.map(|&next| (next, format!("{route} -> {next}"))));
        }
        None
    };
    edges.keys().filter_map(|file| shortest_circle(file)).collect()
}

#[test]
fn no_file_is_in_a_circle_of_imports() {
    let found = ["src", "web/engine/src"].map(|folder| (folder, circles(&sources(folder))));
    assert!(found.iter().all(|(_, circles)| circles.is_empty()), "{found:#?}");
}

#[test]
fn planted_circles_are_found() {
    let circles_with = |code: &str| {
        let files = [
            ("lib.rs", "pub use a::Renamed;"),
            ("a/mod.rs", "pub use one::{One, One as Renamed}; pub use self::two::Two; struct A;"),
            ("a/one.rs", "use super::{A, Two}; pub struct One;"),
            ("a/two.rs", code),
            ("b.rs", "use crate::a::one::One; pub struct B;"),
        ];
        circles(&files.map(|(file, code)| (file.into(), code.into())))
    };
    for code in [
        "use super::one::One;",
        "use super::One;",
        "use super::one::*;",
        "use crate::Renamed;",
        "use crate::a::{A, one::{self, One}};",
        "use crate::a as parent; fn f(_: parent::One) {}",
        "fn f() { println!(\"{}\", super::One::NAME); }",
        "mod tests { use super::super::One; }",
    ] {
        let expected = ["a/one.rs -> a/two.rs -> a/one.rs", "a/two.rs -> a/one.rs -> a/two.rs"];
        assert_eq!(circles_with(code), expected, "{code}");
    }
    assert_eq!(circles_with("use crate::b::B;")[2], "b.rs -> a/one.rs -> a/two.rs -> b.rs");
    for code in [
        "use super::A;",
        "use std::{fmt, one::One};",
        "pub(in crate::b) fn f() {}",
        "const TEXT: &str = \"super::One\";",
        "mod tests { use super::One; }",
    ] {
        assert_eq!(circles_with(code), [""; 0], "{code}");
    }
}

#[test]
fn each_module_is_declared_once_and_no_lint_is_allowed_wholesale() {
    for (path, code) in sources("src") {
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
