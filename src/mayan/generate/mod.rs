//! The generator families of cases.

use super::{Board, Case, WIDTH};
use crate::family::{Family, Rng};

/// The families, most telling first.
pub fn families() -> Vec<Family<Case>> {
    vec![Family { name: "random", about: "small random boards", in_contest: false, costly: false, make: random }]
}

fn random(rng: &mut Rng, _index: u64) -> Case {
    let columns: [Vec<u8>; WIDTH] =
        std::array::from_fn(|_| (0..rng.between(0, 3)).map(|_| rng.between(1, 2) as u8).collect());
    Case { board: Board::from_columns(columns).expect("within the limits"), moves: rng.between(1, 3) as u8 }
}
