//! Traces for people and for programs.

pub mod html;
#[cfg(feature = "json")]
mod json;
mod palette;
pub mod svg;
pub mod terminal;
pub mod text;
