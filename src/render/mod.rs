//! Traces for people and for programs.

pub mod html;
pub mod terminal;
pub mod text;
