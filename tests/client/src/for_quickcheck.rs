//! The `quickcheck` feature.

use chainfall::mayan::{Board, Case, Move};
use chainfall::puyo::{Field, Tsu};
use quickcheck::{Arbitrary, Gen};

fn assert_varies_and_shrinks<T: Arbitrary + PartialEq>() {
    let mut source = Gen::from_size_and_seed(100, 1);
    let values: Vec<T> = (0..8).map(|_| T::arbitrary(&mut source)).collect();
    assert!(values.iter().any(|value| *value != values[0]));
    assert!(values.iter().any(|value| value.shrink().any(|smaller| smaller != *value)));
}

#[test]
fn each_type_is_drawn_and_shrunk() {
    assert_varies_and_shrinks::<Field>();
    assert_varies_and_shrinks::<Field<Tsu>>();
    assert_varies_and_shrinks::<Board>();
    assert_varies_and_shrinks::<Case>();
    assert_varies_and_shrinks::<Move>();
}
