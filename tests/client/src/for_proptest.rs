//! The `proptest` feature.

use chainfall::mayan::{Board, Case, Move};
use chainfall::puyo::{Field, Tsu};
use chainfall::strategies::{Samples, Shrinker};
use proptest::prelude::{Arbitrary, Strategy, any};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// Draws values until one can be shrunk, and then shrinks it and takes that back.
fn assert_shrinks<T>()
where
    T: Arbitrary<Parameters = (), Strategy = Samples<T>> + PartialEq,
    Samples<T>: Strategy<Value = T, Tree = Shrinker<T>>,
    Shrinker<T>: ValueTree<Value = T>,
{
    let mut runner = TestRunner::deterministic();
    let mut trees = (0..20).map(|_| any::<T>().new_tree(&mut runner).unwrap());
    let (first, mut tree) = trees
        .find_map(|mut tree| {
            let first = tree.current();
            tree.simplify().then_some((first, tree))
        })
        .expect("a value that shrinks");
    assert_ne!(tree.current(), first);
    while tree.complicate() {}
    assert_eq!(tree.current(), first);
}

#[test]
fn each_type_has_a_strategy_that_shrinks() {
    assert_shrinks::<Field>();
    assert_shrinks::<Field<Tsu>>();
    assert_shrinks::<Board>();
    assert_shrinks::<Case>();
    assert_shrinks::<Move>();
}

/// The strategy also works in code that is generic over the rules.
fn draw<R: chainfall::puyo::Rules>(samples: Samples<Field<R>>) -> Field<R> {
    samples.new_tree(&mut TestRunner::deterministic()).unwrap().current()
}

#[test]
fn a_drawn_field_is_valid() {
    let field = draw(any::<Field<Tsu>>());
    assert_eq!(field.to_string().parse(), Ok(field));
}
