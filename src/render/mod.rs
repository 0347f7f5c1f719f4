//! Rendering traces for a terminal, as SVG and as HTML. Their look may change between releases.

pub mod html;
pub mod layout;
mod markup;
mod palette;
pub mod svg;
#[cfg(any(feature = "cli", feature = "internals"))]
pub mod terminal;
mod wording;
