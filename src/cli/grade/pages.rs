//! Naming the pages of the submissions.

use std::collections::HashSet;
use std::path::{Component, Path};

/// A different plain file name for each source, such as `ada-main.cpp.html` for `ada/main.cpp`.
pub(super) fn names(sources: &[&Path]) -> Vec<String> {
    /// With four bytes to a character, a name still fits every file system.
    const MOST_CHARACTERS: usize = 60;
    let is_common = |folder: &&Path| sources.iter().all(|source| source.starts_with(folder));
    let common = sources[0].ancestors().skip(1).find(is_common).unwrap_or(Path::new(""));
    let mut taken = HashSet::new();
    let name = |source: &&Path| {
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
