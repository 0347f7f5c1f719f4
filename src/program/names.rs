//! Guessing the names of the files that a program opens. Runs decide which of them matter.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{self, Component, Path, PathBuf};

use regex_lite::Regex;

use super::system;
use crate::judging::stress::files::is_output;

/// No more names are guessed.
const MOST_NAMES: usize = 64;
/// How much is read of each file in a command.
const MOST_SCANNED: u64 = 1 << 20;

/// The input files of the contests, and the one that most people use at home.
pub(super) fn usual(puzzle: &str) -> Vec<String> {
    vec![format!("{puzzle}.in"), "input.txt".into()]
}

/// Whether a source has any call that could open a file.
pub(super) fn may_open_files(source: &str) -> bool {
    Regex::new("(?i)open|file|fstream|fs::|read_text").expect("it is valid").is_match(source)
}

/// The text between each two quotes. Quotes are not paired, so one in a comment does no harm.
fn quoted(source: &str) -> impl Iterator<Item = &str> {
    source.split(['"', '\'', '`']).filter(|text| text.len() < 200 && !text.contains('\n'))
}

/// The strings of a source that could be file names, the likeliest first.
pub(super) fn in_source(source: &str, puzzle: &str) -> Vec<String> {
    let is_word = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_-/".contains(c));
    let (mut dotted, mut words, mut extensions) = (Vec::new(), Vec::new(), Vec::new());
    for text in quoted(source) {
        // In `{name}.in`, `%s.in` or `${__dirname}/input.txt`, only the end is known.
        let text = text.rsplit('}').next().and_then(|end| end.rsplit("%s").next()).unwrap_or(text);
        let is_plain = !text.contains(|c: char| c.is_control() || "(),;=<>?*|%{[".contains(c));
        match text.rsplit_once('.') {
            Some((stem, end))
                if is_plain && end.starts_with(char::is_alphabetic) && is_word(end) =>
            {
                let names = if stem.is_empty() { &mut extensions } else { &mut dotted };
                names.push(text.replace(r"\\", r"\"));
            }
            _ if text.len() > 1 && is_word(text.trim_start_matches('.')) => {
                words.extend(text.contains(char::is_alphabetic).then(|| text.to_owned()));
            }
            _ => {}
        }
    }
    let stems: Vec<_> = macro_arguments(source).chain(words.clone()).take(MOST_NAMES).collect();
    let joined = stems.iter().flat_map(|stem| extensions.iter().map(move |end| stem.clone() + end));
    dotted.into_iter().chain(usual(puzzle)).chain(joined.take(MOST_NAMES)).chain(words).collect()
}

/// The `mayan` of `IO(mayan)`, where `#define IO(x) freopen(#x".in", …)` makes it a name.
fn macro_arguments(source: &str) -> impl Iterator<Item = String> {
    let call = Regex::new(r"(define\s+)?\b(\w+)\s*\(\s*(\w+)\s*\)").expect("it is valid");
    let (definitions, uses): (Vec<_>, Vec<_>) =
        call.captures_iter(source).partition(|call| call.get(1).is_some());
    let macros: HashSet<String> = definitions.iter().map(|call| call[2].to_owned()).collect();
    uses.into_iter().filter(move |call| macros.contains(&call[2])).map(|call| call[3].to_owned())
}

/// A data file that a source names by its absolute path, which cannot be served.
pub(super) fn absolute_in_source(source: &str) -> Option<&str> {
    quoted(source).find(|text| is_data(text) && Path::new(text).has_root() && !is_output(text))
}

fn is_data(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    [".in", ".inp", ".txt", ".dat"].iter().any(|end| name.len() > end.len() && name.ends_with(end))
}

/// The names of data files, and any `dev/stdin`, in a command's words and in the files that they
/// name, be those scripts or binaries.
pub(super) fn in_command(words: &[OsString]) -> Vec<String> {
    let mut found = Vec::new();
    for word in words {
        let mut bytes = [word.as_encoded_bytes(), b"\0"].concat();
        if Path::new(word).is_file()
            && let Ok(file) = File::open(word)
        {
            let _ = file.take(MOST_SCANNED).read_to_end(&mut bytes);
        }
        let names = bytes.split(|byte| !byte.is_ascii_alphanumeric() && !b"._-/".contains(byte));
        let names = names.filter(|name| name.len() > 3).flat_map(str::from_utf8);
        let names = names.map(|name| name.trim_start_matches("./"));
        found.extend(names.filter(|&name| is_data(name) || name == "dev/stdin").map(String::from));
    }
    found
}

/// The guesses as paths that can all exist together in a private folder, beside the `scripts`.
pub(super) fn creatable(guesses: &[String], scripts: &[PathBuf]) -> Vec<String> {
    // Some file systems ignore case.
    let folded = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
    let mut used: Vec<PathBuf> =
        scripts.iter().map(|it| folded(it)).chain(["dev".into()]).collect();
    let mut fits = |path: &PathBuf| {
        let own = folded(path);
        let is_free = used.iter().all(|other| !other.starts_with(&own) && !own.starts_with(other));
        used.extend(is_free.then_some(own));
        is_free
    };
    let paths = guesses.iter().filter_map(|name| relative(name)).filter(|it| fits(it));
    paths.take(MOST_NAMES).map(|path| path.to_string_lossy().into()).collect()
}

/// How many `..` a name starts with.
pub(super) fn depth(name: &Path) -> usize {
    name.components().take_while(|part| *part == Component::ParentDir).count()
}

/// A name with `..` only at its start. A first slash is dropped, for `__dirname + "/input.txt"`.
fn relative(name: &str) -> Option<PathBuf> {
    let parts = Path::new(name.trim_start_matches(path::is_separator)).components();
    let path: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
    let mut rest = path.components().skip(depth(&path)).peekable();
    // The program's folder and its parents are named `run`, so a name such as `../run` is taken.
    let is_new = rest.peek().is_some_and(|first| depth(&path) == 0 || first.as_os_str() != "run");
    let is_name = |part| matches!(part, Component::Normal(name) if system::is_file_name(name));
    (is_new && rest.all(is_name)).then_some(path)
}
