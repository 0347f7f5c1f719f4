//! Finding the submissions, and naming their pages.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cli::tell;
use crate::format::printable;
use crate::program::Language;

/// Every source at or below the paths, each once. A folder's are in the order of their names.
pub(super) fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in paths {
        let kind = path.metadata().with_context(|| format!("cannot read {}", printable(path)))?;
        // Archives from a Mac have a hidden twin of each file.
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| anyhow!(printable(error.to_string())))?;
            if entry.file_type().is_dir() || entry.depth() == 0 && kind.is_dir() {
                continue;
            }
            // A teacher has to hear of a submission that gets no row.
            match Language::of(entry.path()) {
                Some(_) => sources.push(entry.into_path()),
                None => tell(&format!("skipped {}: not a source file", printable(entry.path()))),
            }
        }
    }
    let mut seen = HashSet::new();
    sources.retain(|source| seen.insert(std::path::absolute(source).unwrap_or(source.clone())));
    ensure!(!sources.is_empty(), "found no source file ({})", Language::extensions());
    Ok(sources)
}

/// A different plain file name for each source, such as `ada-main.cpp.html` for `ada/main.cpp`.
pub(super) fn page_names(sources: &[PathBuf]) -> Vec<String> {
    /// With four bytes to a character, a name still fits every file system.
    const MOST_CHARACTERS: usize = 60;
    let is_common = |folder: &&Path| sources.iter().all(|source| source.starts_with(folder));
    let common = sources[0].ancestors().skip(1).find(is_common).unwrap_or(Path::new(""));
    let mut taken = HashSet::new();
    let name = |source: &PathBuf| {
        let parts = source.strip_prefix(common).unwrap_or(source).components();
        let parts = parts.filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        let plain = |c: char| if c.is_alphanumeric() || "-.".contains(c) { c } else { '_' };
        let stem: String = parts.join("-").chars().map(plain).take(MOST_CHARACTERS).collect();
        let numbered = (2..).map(|number: usize| format!("{stem}-{number}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        // Some file systems ignore case.
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers do not end")
    };
    sources.iter().map(name).collect()
}
