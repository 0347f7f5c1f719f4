//! The one pipeline that tests a solution: make cases, run them, shrink a failure, explain it.
//!
//! A closure, a process for each case and a persistent process are three ways to run a case.
//! Each implements `solution::Solution`, and the pipeline does not know which one it has.

mod blame;
pub mod closure;
mod explain;
pub mod files;
mod finding;
mod leak;
mod misreading;
pub mod per_case;
#[cfg(feature = "cli")]
pub mod persistent;
pub mod pipeline;
pub mod program;
mod readings;
mod reruns;
mod search;
mod shrink;
pub mod solution;
mod speed;
pub mod test;
mod trial;
pub mod watch;
