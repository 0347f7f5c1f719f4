//! Reads the small part of Fluent that the catalogue uses.
//!
//! Fluent's own crates would more than double the dependencies of the library without features.
//! They are used in `tests/words.rs`, which checks that they format every message as this does.
//!
//! ```text
//! # A message may go on in indented lines, and may have arguments.
//! saved = Saved as { $path }.
//!
//! # A message may be a choice of whole sentences. The last is the default.
//! cells-differ = { $cells ->
//!     [one] 1 cell differs.
//!    *[other] { $cells } cells differ.
//! }
//! ```

use std::collections::HashMap;

/// For each key, the text after its `=`, up to the next message or comment.
pub(super) struct Catalogue(HashMap<&'static str, &'static str>);

impl Catalogue {
    pub fn parse(text: &'static str) -> Self {
        let is_entry =
            |&at: &usize| text[at..].starts_with(|c: char| c.is_alphabetic() || c == '#');
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = Vec::from_iter([0].into_iter().chain(line_starts.filter(is_entry)));
        let ends = starts[1..].iter().copied().chain([text.len()]);
        let entries = starts.iter().zip(ends).map(|(&start, end)| &text[start..end]);
        Self(entries.filter_map(|entry| entry.split_once(" =")).collect())
    }

    /// The finished text. A key that the catalogue lacks stands for itself.
    pub fn format(&self, key: &str, arguments: &[(&str, String)]) -> String {
        let value = |name: &str| arguments.iter().find(|it| it.0 == name).map_or("", |it| &it.1);
        let text = self.0.get(key).map_or(key, |text| text.trim());
        let mut lines = Vec::from_iter(text.lines().map(str::trim_start));
        if let Some(name) = lines[0].strip_prefix("{ $").and_then(|it| it.strip_suffix(" ->")) {
            let is_chosen =
                |variant: &str| variant == value(name) || variant == "one" && value(name) == "1";
            let chosen = lines.iter().find_map(|line| {
                let (variant, text) =
                    line.trim_start_matches('*').strip_prefix('[')?.split_once("] ")?;
                (is_chosen(variant) || line.starts_with('*')).then_some(text)
            });
            lines = Vec::from_iter(chosen);
        }
        // Only the catalogue's text is searched for arguments, so a user's text stays as it is.
        let text = lines.join("\n");
        let mut pieces = text.split("{ $");
        let start = pieces.next().unwrap_or_default().to_owned();
        let filled = pieces.filter_map(|piece| piece.split_once(" }"));
        filled.fold(start, |text, (name, after)| text + value(name) + after)
    }
}
