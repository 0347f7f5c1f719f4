//! Keeping text as text in SVG and HTML.

use crate::words::Message;

/// A message as text that is safe in markup.
pub(super) fn escaped(message: impl std::borrow::Borrow<Message>) -> String {
    escape(&message.borrow().to_string())
}

/// Escapes text for an element's content or a double-quoted attribute.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
