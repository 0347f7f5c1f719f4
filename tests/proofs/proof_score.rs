//! The fast engine's Tsu scores equal the reference's for every entry of its tables.

use chainfall::internals::{Backend, Fast, RuleSet};
use chainfall::puyo::{Field, Puyo, Tsu};
use chainfall::{Engine, Puzzle};

/// The reference's number of links.
fn check(field: &Field<Tsu>) -> usize {
    let expected = Tsu.trace(field, Engine::Reference);
    for backend in Backend::available() {
        assert_eq!(Tsu.fast_trace(field, backend), expected, "on {backend}");
        // A batch counts the cells by other means.
        let chain = Tsu::answer_of(&expected);
        assert_eq!(Tsu.fast_answers(&[*field; 2], backend), [chain; 2], "on {backend}");
    }
    expected.links.len()
}

#[test]
fn one_group_of_every_size_and_colour() {
    for (size, colour) in (4..=72).flat_map(|size| Puyo::COLOURS.map(|colour| (size, colour))) {
        assert_eq!(check(&Field::from_fn(|x, y| (6 * y + x < size).then_some(colour)).unwrap()), 1);
    }
}

#[test]
fn three_groups_of_every_size_up_to_twelve_in_one_colour_or_several() {
    use Puyo::{Blue, Green, Red};
    for colours in [
        [Red, Red, Red],
        [Red, Red, Green],
        [Red, Green, Red],
        [Green, Red, Red],
        [Red, Green, Blue],
    ] {
        // A column of three does not pop, so this has one and two groups as well.
        for sizes in (1..1000).map(|digits| [1, 10, 100].map(|place| 3 + digits / place % 10)) {
            let field =
                Field::from_fn(|x, y| (x % 2 == 0 && y < sizes[x / 2]).then_some(colours[x / 2]));
            assert_eq!(check(&field.unwrap()), 1);
        }
    }
}

#[test]
fn every_shape_in_a_window_beside_another_group_of_its_colour() {
    for shape in 0..1 << 12 {
        let is_red = |x, y| y < 4 && (x == 5 || shape >> (4 * x + y) & 1 == 1);
        assert!(check(&Field::from_fn(|x, y| is_red(x, y).then_some(Puyo::Red)).unwrap()) > 0);
    }
}

/// A flood from the lowest cell reaches the far side of each ring from both ways at once.
#[test]
fn a_ring_is_one_group() {
    for columns in [".R/RRR/R.R/RRR//RRRR", "R.RRR/RRR.R/..RRR///RRRR"] {
        let cell = |x, y| Puyo::from_letter(columns.split('/').nth(x)?.chars().nth(y)?);
        assert_eq!(check(&Field::from_fn(cell).unwrap()), 1);
    }
}

#[test]
fn every_set_of_colours() {
    for set in 1..32 {
        let field = Field::from_fn(|x, y| (y < 4 && set >> x & 1 == 1).then(|| Puyo::COLOURS[x]));
        assert_eq!(check(&field.unwrap()), 1);
    }
}

/// No chain on 78 cells has more than 19 links.
#[test]
fn every_link_number() {
    let chains = Tsu.families().into_iter().find(|family| family.name() == "chains").unwrap();
    assert_eq!((0..40).map(|index| check(&chains.case(1, index))).max(), Some(19));
}

/// Five crowded colours in every field overflow the list that waits for a flood fill.
#[test]
fn a_batch_in_which_every_colour_is_crowded() {
    let fields: Vec<Field<Tsu>> = (0..1000)
        .map(|number| {
            let height = |x: usize| 8 + number / 3usize.pow(x as u32) % 3;
            let is_split = |x: usize, y| y == 4 && height(x) > 8 && (number + x).is_multiple_of(2);
            Field::from_fn(|x, y| {
                let puyo = if is_split(x, y) { Puyo::Garbage } else { *Puyo::COLOURS.get(x)? };
                (y < height(x)).then_some(puyo)
            })
            .unwrap()
        })
        .collect();
    let expected = Tsu.solve_all(&fields, Engine::Reference);
    for backend in Backend::available() {
        assert_eq!(Tsu.fast_answers(&fields, backend), expected, "on {backend}");
    }
}
