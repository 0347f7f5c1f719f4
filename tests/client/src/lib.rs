//! A user's crate that calls every documented item of chainfall 0.1.0. Run it with `.ci/compat`.
//!
//! A change that needs an edit here breaks released code. Add tests for new items, and leave the
//! old ones as they are.

#![cfg(test)]

#[cfg(feature = "arbitrary")]
mod for_arbitrary;
#[cfg(feature = "proptest")]
mod for_proptest;
#[cfg(feature = "quickcheck")]
mod for_quickcheck;
mod generic;
#[cfg(feature = "json")]
mod json;
mod mayan;
mod play;
mod programs;
mod puyo;
mod testing;
mod tools;
mod traits;

use chainfall::Position;
use chainfall::mayan::Case;
use chainfall::puyo::{Field, Rules};

/// The field with these rows at the bottom of twelve.
fn field<R: Rules>(rows: &[&str]) -> Field<R> {
    ("......\n".repeat(12 - rows.len()) + &rows.join("\n")).parse().unwrap()
}

/// The sample of BOJ 11559. Its answer is 3.
fn puyo_sample<R: Rules>() -> Field<R> {
    field(&[".Y....", ".YG...", "RRYG..", "RRYGG."])
}

/// The sample of NOIP 2011.
fn mayan_sample() -> Case {
    "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse().unwrap()
}

/// A case that one move to the left solves.
fn one_move() -> Case {
    "1  1 0  1 0  0  1 0  0".parse().unwrap()
}

fn coordinates(cells: &[Position]) -> Vec<(usize, usize)> {
    cells.iter().map(|&Position { x, y, .. }| (x, y)).collect()
}
