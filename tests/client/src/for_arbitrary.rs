//! The `arbitrary` feature.

use arbitrary::{Arbitrary, Unstructured};
use chainfall::mayan::{Board, Case, Move};
use chainfall::puyo::{Field, Tsu};

/// Which value some bytes give is not promised, so this asks only that the bytes matter.
fn assert_follows_the_bytes<T: for<'a> Arbitrary<'a> + PartialEq>() {
    let draw = |step: u8| {
        let bytes: Vec<u8> = (1..=255).map(|index| step.wrapping_mul(index)).collect();
        T::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    };
    assert!(draw(7) == draw(7));
    assert!((1..8).any(|step| draw(step) != draw(0)));
}

#[test]
fn each_type_is_made_from_bytes() {
    assert_follows_the_bytes::<Field>();
    assert_follows_the_bytes::<Field<Tsu>>();
    assert_follows_the_bytes::<Board>();
    assert_follows_the_bytes::<Case>();
    assert_follows_the_bytes::<Move>();
}
