//! Comparing engines with each other, and other people's programs with them.

pub mod check;
pub mod compare;
pub mod output;
pub mod pack;
#[cfg(feature = "cli")]
pub mod program;
pub mod series;
pub mod shard;
pub mod shrink;
pub mod stress;
