//! The back ends' operations that have too many inputs to enumerate, checked by their structure.
//!
//! If each bit of a result is a copy or an OR of input bits, single bits decide the operation. If
//! it depends only on its column and a carry, every chain of carries does. That an instruction has
//! this structure is what its manual says, and is trusted.

use std::array::from_fn;
use std::ops::{Add, Sub};

use chainfall::internals::{Bits, Grid, GridRegister, WideRegister, Words, WordsRegister};

/// Pairs in which a carry or a borrow starts at each bit and runs each distance, with each way to
/// stop. They also put each pair of bits in each column.
fn carry_chains(bits: u32) -> Vec<[u64; 2]> {
    let mut pairs = Vec::new();
    for (low, high) in (0..bits).flat_map(|low| (low..bits).map(move |high| (low, high))) {
        let (start, chain) = (1 << low, u64::MAX >> (63 - high) >> low << low);
        let stop = 2 << high & u64::MAX >> (64 - bits);
        for (a, b) in [(chain, start), (start, chain), (0, start), (chain - start, chain)] {
            pairs.extend([[a, b], [a | stop, b], [a, b | stop], [a | stop, b | stop]]);
        }
    }
    pairs
}

/// Whether `operate` gives `expected` on every chain in each lane, and leaves the other lanes zero.
#[inline(always)]
fn follows_every_carry(
    [lanes, bits]: [usize; 2],
    operate: impl Fn(&[u64], &[u64]) -> Vec<u64>,
    expected: fn(u64, u64) -> u64,
) -> bool {
    carry_chains(bits as u32).into_iter().all(|[a, b]| {
        (0..lanes).all(|lane| {
            let alone =
                |value| Vec::from_iter((0..lanes).map(|i| if i == lane { value } else { 0 }));
            operate(&alone(a), &alone(b)) == alone(expected(a, b) & u64::MAX >> (64 - bits))
        })
    })
}

#[inline(always)]
fn assert_operators<V: Bits>(
    shape: [usize; 2],
    load: impl Fn(&[u64]) -> V,
    store: impl Fn(V) -> Vec<u64>,
) {
    let follows = |operate: fn(V, V) -> V, expected| {
        follows_every_carry(shape, |a, b| store(operate(load(a), load(b))), expected)
    };
    assert!(follows(V::bitand, |a, b| a & b));
    assert!(follows(V::bitor, |a, b| a | b));
    assert!(follows(V::bitxor, |a, b| a ^ b));
    assert!(follows(Sub::sub, u64::wrapping_sub));
}

#[inline(always)]
fn wide<W: WideRegister>(lanes: &[u64]) -> W {
    W::load(&Vec::from_iter(lanes.iter().map(|&lane| lane as u16)))
}

#[inline(always)]
fn lanes_of<W: WideRegister>(wide: W) -> Vec<u64> {
    let mut lanes = vec![0; W::LANES];
    wide.store(&mut lanes);
    lanes.into_iter().map(u64::from).collect()
}

on_each_backend!(two_operands_are_right_for_every_carry_in_every_lane, C, {
    let grid = |lanes: &[u64]| C::Grid::load(&from_fn(|lane| lanes[lane] as u16));
    assert_operators([8, 16], grid, |grid| grid.to_array().map(u64::from).into());

    let shape = [C::Wide::LANES, 16];
    assert_operators(shape, wide::<C::Wide>, lanes_of);
    let sum = |a: &[u64], b: &[u64]| lanes_of(wide::<C::Wide>(a).add(wide(b)));
    assert!(follows_every_carry(shape, sum, u64::wrapping_add));

    let words = |lanes: &[u64]| C::Words::from_array(from_fn(|lane| lanes[lane]));
    assert_operators([4, 64], words, |words| words.to_array().into());
    let sum = |a: &[u64], b: &[u64]| (words(a) + words(b)).to_array().into();
    assert!(follows_every_carry([4, 64], sum, u64::wrapping_add));
});

#[test]
fn twin_a_carry_that_stops_halfway_is_found() {
    let by_halves = |a: u64, b: u64| {
        u64::from((a as u32).wrapping_add(b as u32)) | ((a >> 32) + (b >> 32)) << 32
    };
    assert!(!follows_every_carry([1, 64], |a, b| vec![by_halves(a[0], b[0])], u64::wrapping_add));
}

on_each_backend!(grids_and_words_move_each_bit_to_its_place, C, {
    for (lane, bit) in (0..8).flat_map(|lane| (0..16).map(move |bit| (lane, 1 << bit))) {
        let at = |place: i32| from_fn(|i| if i as i32 == place { bit } else { 0 });
        let grid = C::Grid::load(&at(lane));
        let got = [grid.move_left(), grid, grid.move_right()].map(GridRegister::to_array);
        assert_eq!((got, grid.is_zero()), ([lane - 1, lane, lane + 1].map(at), false));
    }
    for (lane, bit) in (0..4).flat_map(|lane| (0..64).map(move |bit| (lane, 1 << bit))) {
        let alone = from_fn(|i| if i == lane { bit } else { 0 });
        let words = C::Words::from_array(alone);
        assert_eq!(
            [words.union(), C::Words::splat(bit)].map(WordsRegister::to_array),
            [[bit; 4]; 2]
        );
        assert_eq!(((!words).to_array(), words.is_zero()), (alone.map(|word| !word), false));
        for by in 1..64 {
            assert_eq!((words << by).to_array(), alone.map(|word| word << by));
            assert_eq!((words >> by).to_array(), alone.map(|word| word >> by));
        }
    }
});

on_each_backend!(wide_registers_move_each_bit_to_its_place, C, {
    let lanes = C::Wide::LANES;
    let alone = |lane, value| Vec::from_iter((0..lanes).map(|i| if i == lane { value } else { 0 }));
    for (lane, bit) in (0..lanes).flat_map(|lane| (0..16).map(move |bit| (lane, bit))) {
        let (expected, zero) = (alone(lane, 1 << bit), wide::<C::Wide>(&alone(0, 0)));
        let one = wide::<C::Wide>(&expected);
        assert_eq!((lanes_of(one), one.nonzero_lanes()), (expected.clone(), 1 << lane));
        assert_eq!(lanes_of(C::Wide::from_blocks(|block| one.block(block))), expected);

        for (side, zipped) in [one.zip(zero), zero.zip(one)].into_iter().enumerate() {
            let to = lane / 8 * 8 + lane % 4 * 2 + side;
            let half = |half| alone(to, u64::from(half == lane % 8 / 4) << bit);
            assert_eq!(zipped.map(lanes_of), [half(0), half(1)]);
        }

        let (block, byte, value) = (lane / 8, lane % 8 * 2 + bit / 8, 1 << (bit % 8));
        for stride in 16..100 {
            let mut text = vec![0; (C::Wide::BLOCKS - 1) * stride + 16];
            text[block * stride + byte] = value;
            assert_eq!(lanes_of(C::Wide::load_blocks(&text, stride)), expected);
        }

        // Over the turns, each byte asks for each index.
        for turn in 0..16 {
            let index = |at: usize| (at + turn) % 16;
            let bytes = |of: &dyn Fn(usize) -> u64| {
                Vec::from_iter((0..lanes).map(|i| of(2 * i) | of(2 * i + 1) << 8))
            };
            let picked =
                bytes(&|at| if (at / 16, index(at)) == (block, byte) { value.into() } else { 0 });
            assert_eq!(lanes_of(one.pick_bytes(wide(&bytes(&|at| index(at) as u64)))), picked);
        }
    }
});
