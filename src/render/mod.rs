//! Traces for people and for programs.

pub mod text;
