//! Fields for property tests and fuzzers.

use super::backwards;
use crate::cases::sample::{Choices, Sample, family_case};
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};

impl<R: Variant> Sample for Field<R> {
    fn draw(choices: &mut impl Choices) -> Self {
        let recipe = choices.below(8);
        let mut kinds = Puyo::COLOURS.to_vec();
        kinds.rotate_left(choices.below(Puyo::COLOURS.len()));
        kinds.truncate(Puyo::COLOURS.len() - choices.below(Puyo::COLOURS.len()));
        if R::HAS_GARBAGE && choices.below(2) == 1 {
            kinds.push(Puyo::Garbage);
        }
        let mut cells: Vec<_> = kinds.iter().copied().map(Some).collect();
        let mut field = match recipe {
            0 | 1 => stacked(choices, &cells, |choices| choices.below(R::HEIGHT + 1)),
            2 => stacked(choices, &cells, |_| R::HEIGHT),
            3 => {
                cells.push(None);
                stacked(choices, &cells, |_| R::HEIGHT)
            }
            4 | 5 if choices.can_search() => {
                backwards::chain(&mut choices.rng(), choices.below(32))
            }
            _ => family_case(R::default(), choices),
        };
        // Now and then a stray puyo or two, wherever they land.
        for _ in 0..choices.below(8).saturating_sub(5) {
            let (x, y) = (choices.below(WIDTH), choices.below(R::HEIGHT));
            field.put(x, y, cells[choices.below(cells.len())]);
        }
        field
    }
}

fn stacked<R: Variant, C: Choices>(
    choices: &mut C,
    cells: &[Option<Puyo>],
    height: impl Fn(&mut C) -> usize,
) -> Field<R> {
    let mut field = Field::EMPTY;
    for x in 0..WIDTH {
        for y in 0..height(choices) {
            field.put(x, y, cells[choices.below(cells.len())]);
        }
    }
    field
}
