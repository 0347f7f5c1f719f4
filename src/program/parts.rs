//! Finding the other files of a program that has several.
//!
//! The files are found by the names that the program uses, since a folder often holds many programs.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use regex_lite::Regex;
use walkdir::{DirEntry, WalkDir};

use super::languages::Language;
use super::text::Text;

/// No program has more files than this, and in a folder with more they are found only by their names.
const MOST_FILES: usize = 100;
/// A file with one of these names stands for its folder.
const FOLDER_FILES: [&str; 3] = ["__init__", "mod", "index"];
/// Another solution with one of these names is not the module that a Python program imports.
const PYTHON_MODULES: &str = "array bisect collections copy enum functools heapq io itertools \
    math operator os queue random re string sys time types typing";

#[derive(Default)]
pub struct Parts {
    /// The folder that holds the whole program.
    pub root: PathBuf,
    /// The files other than the main one, by their absolute paths.
    pub files: Vec<PathBuf>,
    /// A file that the program names, but may not use.
    pub refused: Option<PathBuf>,
}

/// Whether the file looks like a whole solution, or the main file of one.
pub fn is_program(path: &Path) -> bool {
    let has_main = |(language, text): (&Language, Text)| {
        language.main.iter().all(|sign| regex(sign).is_match(&text.decoded))
    };
    Language::of(path).zip(Text::read(path).ok()).is_some_and(has_main)
}

impl Parts {
    /// The files that the `main` file needs, directly or through others.
    pub fn of(main: &Path, may_use: &dyn Fn(&Path) -> bool) -> Self {
        let (Some(language), Ok(main)) = (Language::of(main), path::absolute(main)) else {
            return Self::default();
        };
        let read = |path: &Path| Text::read(path).map(|text| text.decoded).unwrap_or_default();
        let mut text = read(&main);
        let mut parts = Self { root: root(language, &main, &text), ..Self::default() };
        let (imports, definition) = (regex(language.imports), language.definition.map(regex));
        let defined = |text: &str| -> HashSet<String> {
            let found = definition.iter().flat_map(|pattern| pattern.captures_iter(text));
            found.map(|found| found[1].to_owned()).collect()
        };
        while parts.files.len() < MOST_FILES {
            let own = defined(&text);
            let imported = imports.find_iter(&text).flat_map(|line| words(line.as_str(), "_-"));
            let imported = imported.filter(|name| !language.is_java() || !own.contains(*name));
            let imported: HashSet<&str> = imported.collect();
            let used: HashSet<&str> = words(&text, "_").filter(|it| !own.contains(*it)).collect();

            let mut near = parts.near(language, &main, &imported);
            near.retain(|path| *path != main && !parts.files.contains(path));
            let reads_all = definition.is_some() && near.len() <= MOST_FILES;
            let is_named = |path: &Path| {
                let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
                let is_library =
                    language.is_python() && words(PYTHON_MODULES, "").any(|it| it == stem);
                imported.contains(stem) && !(is_library && is_program(path))
                    || FOLDER_FILES.contains(&stem) && path.parent() != main.parent()
                    || path.ends_with("package.json") && !parts.files.is_empty()
            };
            let is_needed = |path: &Path| {
                !is_program(path) && defined(&read(path)).iter().any(|it| used.contains(&it[..]))
            };
            let (mut new, refused): (Vec<_>, Vec<_>) = near.into_iter().partition(|it| may_use(it));
            new.retain(|path| is_named(path) || reads_all && is_needed(path));
            parts.refused = refused.into_iter().find(|path| is_named(path));
            if new.is_empty() {
                break;
            }
            text.extend(new.iter().map(|path| format!("\n{}", read(path))));
            parts.files.extend(new);
        }
        parts
    }

    /// The files of the language in the main file's folder, and in the folders that it names.
    fn near(&self, language: &Language, main: &Path, imported: &HashSet<&str>) -> Vec<PathBuf> {
        let is_entered = |entry: &DirEntry| {
            let name = entry.file_name().to_str().unwrap_or_default();
            let is_named = imported.contains(name) || ["include", "src"].contains(&name);
            !entry.file_type().is_dir() || is_named || main.starts_with(entry.path())
        };
        let walk =
            WalkDir::new(&self.root).sort_by_file_name().into_iter().filter_entry(is_entered);
        walk.flatten().map(DirEntry::into_path).filter(|path| language.may_include(path)).collect()
    }
}

/// The main file's folder, or the one above its Java packages and above `src`.
fn root(language: &Language, main: &Path, text: &str) -> PathBuf {
    let mut root = main.with_file_name("");
    let package = regex(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(text);
    let package = package.as_ref().map_or("", |found| &found[1]);
    for name in package.rsplit('.').chain(language.definition.and(Some("src"))) {
        if !name.is_empty() && root.ends_with(name) {
            root.pop();
        }
    }
    root
}

fn words<'a>(text: &'a str, also: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(move |c: char| !c.is_alphanumeric() && !also.contains(c)).filter(|it| !it.is_empty())
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are valid")
}
