//! Sorting the files that were handed in into submissions, one for each row of the marks.

use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cli::tell;
use crate::format::printable;
use crate::program::{Language, Parts, is_program};
use crate::words::{Message, say};

/// The extensions of files that often lie beside a program, and are no hand-in of their own.
const SUPPORT: &str = "md txt in out ans log h hh hpp o obj a class pyc exe json xml toml lock \
    yml yaml mod sum iml cmake make sh bat gradle properties sln vcxproj filters user";

pub(super) struct Submission {
    /// The main file, as the teacher has named it.
    pub path: PathBuf,
    /// Its other files, or why it cannot be tested.
    pub parts: Result<Parts, Message>,
}

struct File {
    path: PathBuf,
    absolute: PathBuf,
    is_link: bool,
    is_program: bool,
    /// Whether it lies directly in the folder of the whole class, or was named by itself.
    is_loose: bool,
}

impl File {
    fn folder(&self) -> &Path {
        self.absolute.parent().unwrap_or(&self.absolute)
    }

    fn is_named_main(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default();
        ["main", "index", "app"].iter().any(|name| stem.eq_ignore_ascii_case(name))
    }
}

/// Every submission at or below the paths, each once. A folder's are in the order of their names.
pub(super) fn find(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    let files = list(paths)?;
    let sources = files.iter().filter(|file| !file.is_link && Language::of(&file.path).is_some());
    let mut found: Vec<_> =
        sources.map(|file| (file, parts(file, &files, &HashSet::new()))).collect();
    // A file that another one uses has no row. Of two that use each other, the likelier main file has it.
    found.sort_by_key(|(file, parts)| {
        (usize::MAX - parts.files.len(), !file.is_program, !file.is_named_main())
    });
    let mut users = HashMap::<PathBuf, usize>::new();
    found.retain(|(file, parts)| {
        let is_main = !users.contains_key(&file.absolute);
        parts
            .files
            .iter()
            .filter(|_| is_main)
            .for_each(|part| *users.entry(part.clone()).or_default() += 1);
        is_main
    });
    // Among loose files, nobody can tell whose a file is if two programs use it.
    let shared = files.iter().filter(|file| file.is_loose && users.get(&file.absolute) > Some(&1));
    let shared: HashSet<&Path> = shared.map(|file| &*file.absolute).collect();

    let mut submissions = Vec::new();
    for file in &files {
        let parts = if found.iter().any(|(main, _)| main.absolute == file.absolute) {
            Ok(parts(file, &files, &shared))
        } else if users.contains_key(&file.absolute) && !shared.contains(&*file.absolute) {
            continue;
        } else if is_support(file, found.iter().map(|(main, _)| *main)) {
            tell(&format!("skipped {}: not a source file", printable(&file.path)));
            continue;
        } else {
            let (name, extensions) = (printable(&file.path), Language::extensions());
            Err(match Language::of(&file.path) {
                _ if file.is_link => say!("source-is-link", file = name),
                Some(_) => say!("source-is-shared", file = name),
                None => say!("unknown-language", file = name, extensions),
            })
        };
        submissions.push(Submission { path: file.path.clone(), parts });
    }
    ensure!(!submissions.is_empty(), "found no source file ({})", Language::extensions());
    Ok(submissions)
}

fn list(paths: &[PathBuf]) -> Result<Vec<File>> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        let kind = path.metadata().with_context(|| format!("cannot read {}", printable(path)))?;
        // Archives from a Mac have a hidden twin of each file.
        let is_shown = |entry: &DirEntry| {
            let name = entry.file_name().as_encoded_bytes();
            entry.depth() == 0
                || !(name.starts_with(b".") || name == b"__pycache__" || name == b"node_modules")
        };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| anyhow!(printable(error.to_string())))?;
            let (depth, absolute) = (entry.depth(), path::absolute(entry.path())?);
            if entry.file_type().is_dir()
                || depth == 0 && kind.is_dir()
                || !seen.insert(absolute.clone())
            {
                continue;
            }
            // A link in a hand-in could lead to a classmate's source.
            let is_link = depth > 0 && entry.path_is_symlink();
            // Of several folders that are named, each may be one student's.
            let is_loose = depth == 0 || depth == 1 && paths.len() == 1;
            let is_program = !is_link && is_program(entry.path());
            files.push(File { path: entry.into_path(), absolute, is_link, is_program, is_loose });
        }
    }
    Ok(files)
}

/// The files that `main` needs and may use: those that were handed in with it, and are no other submission's.
fn parts(main: &File, files: &[File], shared: &HashSet<&Path>) -> Parts {
    let others = || files.iter().filter(|file| file.is_program && file.absolute != main.absolute);
    let is_anothers = |part: &File| match part.folder() == main.folder() {
        // A module may have a `main` of its own, to test it.
        true => part.is_program && (main.is_loose || !main.is_named_main()),
        false if main.is_loose => others().next().is_some(),
        false => others().any(|other| {
            part.absolute.starts_with(other.folder()) && !main.absolute.starts_with(other.folder())
        }),
    };
    Parts::of(&main.path, &|path| {
        let part = files.iter().find(|file| file.absolute == path);
        part.is_some_and(|part| !part.is_link && !is_anothers(part)) && !shared.contains(path)
    })
}

/// Whether the file only goes with a program, as a README or a test input does.
fn is_support<'a>(file: &File, mut mains: impl Iterator<Item = &'a File>) -> bool {
    let stem = Path::new(file.path.file_stem().unwrap_or_default());
    if ["readme", "makefile", "license"]
        .iter()
        .any(|name| stem.as_os_str().eq_ignore_ascii_case(name))
    {
        return true;
    }
    let is_usual = file.path.extension().is_none_or(|extension| {
        SUPPORT.split_whitespace().any(|usual| extension.eq_ignore_ascii_case(usual))
    });
    let is_beside = |main: &File| {
        !main.is_loose
            && (file.absolute.starts_with(main.folder())
                || main.absolute.starts_with(file.folder()))
    };
    // A name such as `ada.cpp.txt` is a source that was saved wrongly.
    is_usual && !file.is_loose && Language::of(stem).is_none() && mains.any(is_beside)
}
