//! Rendering traces for a terminal, as SVG and as HTML. Their look may change between releases.

pub mod html;
pub mod layout;
mod palette;
pub mod svg;
#[cfg(any(feature = "cli", feature = "internals"))]
pub mod terminal;

use crate::format::scene::Frame;

impl Frame {
    /// The caption in lines of at most `width` characters, broken between its clauses.
    fn caption_lines(&self, width: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for clause in self.caption.split_inclusive([',', ':']) {
            match lines.last_mut() {
                Some(line) if line.len() + clause.len() <= width => *line += clause,
                _ => lines.push(clause.trim_start().into()),
            }
        }
        lines
    }
}
