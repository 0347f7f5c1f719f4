//! Comparing engines with each other, and other people's programs with them.

pub mod compare;
pub mod shard;
pub mod check;
pub mod shrink;
pub mod stress;
