//! Comparing engines with each other, and other people's programs with them.

pub mod compare;
pub mod shard;
pub mod check;
pub mod shrink;
pub mod stress;
pub mod output;
pub mod pack;
#[cfg(feature = "cli")]
pub mod program;
pub mod series;
