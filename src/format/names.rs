//! Escapes users' file names for use in messages.

use std::ffi::OsStr;

/// A name that is safe to print. Characters that would control a terminal, start a new line or
/// reorder the text around them are escaped, as in `\u{1b}`.
pub fn printable(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for c in name.as_ref().to_string_lossy().chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
    }
    text
}
