//! The play API: sampled against its references, and enumerated where the space is small.

use std::array::from_fn;

use chainfall::BoardErrorKind;
use chainfall::internals::{Cases, Rng, play_api, puyo_oracle};
use chainfall::mayan::{Board, Direction, Move};
use chainfall::puyo::{Boj, Field, Pair, Placement, Puyo, Rotation, Tsu};
use proptest::prelude::*;

use crate::laws::MAYAN_RULES;
use crate::laws::engines::agreed;
use crate::runners::for_all;

fn every_placement() -> impl Iterator<Item = Placement> {
    (0..8).flat_map(|x| Rotation::ALL.map(|rotation| Placement::new(x, rotation))).flatten()
}

fn stacks(heights: [usize; 6]) -> Field<Tsu> {
    Field::from_fn(|x, y| (y < heights[x]).then_some(Puyo::COLOURS[(x + y) % 5])).unwrap()
}

#[test]
fn chains_agree_link_by_link() {
    for_all(600, any::<Field<Boj>>(), |field| _ = agreed(play_api::chain(&field)));
    for_all(600, any::<Field<Tsu>>(), |field| _ = agreed(play_api::chain(&field)));
    Boj.extremes(1).iter().for_each(|field| _ = agreed(play_api::chain(field)));
    Tsu.extremes(1).iter().for_each(|field| _ = agreed(play_api::chain(field)));
}

#[test]
fn games_agree_turn_by_turn() {
    for_all(150, any::<(Field<Tsu>, u64)>(), |(field, seed)| {
        agreed(play_api::game(field, 30, &mut Rng::new(seed)));
    });
}

#[test]
fn mayan_turns_agree() {
    for_all(3000, (any::<Board>(), 0..5usize, 0..7usize), |(board, x, y)| {
        for played in
            [Direction::Right, Direction::Left].map(|to| Move::new(x, y, to)).iter().flatten()
        {
            MAYAN_RULES
                .iter()
                .for_each(|&rules| agreed(play_api::mayan_turn(rules, &board, *played)));
        }
    });
}

/// A drop depends on a field only through its heights, and this covers those.
#[test]
fn height_is_right_for_every_column_and_plane() {
    for (cells, puyo) in (0..1usize << 13).zip(Puyo::COLOURS.into_iter().cycle()) {
        let mut expected = [0; 6];
        expected[cells % 6] = (0..13).rfind(|y| cells >> y & 1 == 1).map_or(0, |y| y + 1);
        let cell = |x, y| (x == cells % 6 && cells >> y & 1 == 1).then_some(puyo);
        assert_eq!(Field::<Tsu>::from_fn(cell).unwrap().heights(), expected);
    }
}

#[test]
fn every_pair_lands_at_every_placement_on_columns_of_every_height() {
    assert_eq!(every_placement().count(), 22);
    for (even, odd) in (0..=13).flat_map(|even| (0..=13).map(move |odd| (even, odd))) {
        let field = stacks(from_fn(|x| [even, odd][x % 2]));
        for (pivot, partner) in (0..25).map(|i| (Puyo::COLOURS[i / 5], Puyo::COLOURS[i % 5])) {
            for at in every_placement() {
                agreed(play_api::pair(&field, Pair::new(pivot, partner).unwrap(), at));
            }
        }
    }
}

#[test]
fn placements_are_right_for_every_mix_of_full_and_nearly_full_columns() {
    for mix in 0..3usize.pow(6) {
        let field = stacks(from_fn(|x| 11 + mix / 3usize.pow(x as u32) % 3));
        for partner in [Puyo::Red, Puyo::Blue] {
            agreed(play_api::placements(&field, Pair::new(Puyo::Red, partner).unwrap()));
        }
    }
    let count = |partner| Field::EMPTY.placements(Pair::new(Puyo::Red, partner).unwrap()).count();
    assert_eq!([count(Puyo::Red), count(Puyo::Blue)], [11, 22]);
}

#[test]
fn any_amount_of_garbage_lands_on_a_column_of_any_height() {
    for (height, count) in (0..=13).flat_map(|height| (0..=40).map(move |count| (height, count))) {
        agreed(play_api::garbage(&stacks([height; 6]), from_fn(|x| count + x)));
    }
    for power in (2..usize::BITS).map(|bit| 1 << bit) {
        agreed(play_api::garbage(&stacks([0, 1, 2, 0, 1, 2]), from_fn(|x| power + x - 2)));
    }
    let mut field = Field::EMPTY;
    field.drop_garbage([usize::MAX; 6]);
    assert_eq!(field, puyo_oracle::with_garbage(&Field::EMPTY, [13; 6]));
}

#[test]
fn setting_a_cell_changes_that_cell_alone() {
    let kinds = ".RGBPYO".chars().map(Puyo::from_letter);
    let start = stacks([13, 0, 5, 12, 1, 7]);
    for ((x, y), puyo) in
        (0..78).flat_map(|i| kinds.clone().map(move |puyo| ((i / 13, i % 13), puyo)))
    {
        let mut field = start;
        field.set(x, y, puyo).unwrap();
        for at in (0..78).map(|i| (i / 13, i % 13)) {
            assert_eq!(
                field.get(at.0, at.1),
                if at == (x, y) { puyo } else { start.get(at.0, at.1) }
            );
        }
    }
}

#[test]
fn what_the_rules_lack_is_refused() {
    let mut field = Field::<Boj>::EMPTY;
    let mut refusal = |x, y, puyo| field.set(x, y, Some(puyo)).unwrap_err().kind();
    assert_eq!(refusal(6, 0, Puyo::Red), BoardErrorKind::OutOfRange);
    assert_eq!(refusal(0, 12, Puyo::Red), BoardErrorKind::OutOfRange);
    assert_eq!(refusal(0, 0, Puyo::Garbage), BoardErrorKind::NeedsTsu);
    assert_eq!(field, Field::EMPTY);
    assert_eq!(
        [Pair::new(Puyo::Garbage, Puyo::Red), Pair::new(Puyo::Red, Puyo::Garbage)],
        [None; 2]
    );
    assert_eq!(Placement::new(256, Rotation::Up), None);
    assert_eq!(Placement::new(usize::MAX, Rotation::Right), None);
}

#[test]
fn a_link_past_the_longest_chain_meets_the_rules_limit() {
    let mut field = Field::<Tsu>::from_fn(|x, y| (x == 0 && y < 4).then_some(Puyo::Red)).unwrap();
    assert_eq!(field.play_link(u8::MAX).unwrap().score, Some(10 * 4 * 999));
}

#[test]
fn a_turn_does_not_allocate() {
    let pair = Pair::new(Puyo::Red, Puyo::Green).unwrap();
    // The first call reads the environment, to choose a back end.
    Field::<Tsu>::EMPTY.clone().play_out();
    for_all(50, any::<Field<Tsu>>(), |field| {
        let turns = allocation_counter::measure(|| {
            for at in field.placements(pair) {
                let mut next = field;
                next.drop_pair(pair, at).unwrap();
                next.play_out();
                next.drop_garbage([1; 6]);
                next.settle();
            }
        });
        assert_eq!(turns.count_total, 0);
    });
    assert!(allocation_counter::measure(|| drop(std::hint::black_box(vec![1]))).count_total > 0);
}
