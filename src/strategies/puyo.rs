//! Drawing and shrinking fields.

use super::{Choices, Sample, thinned};
use crate::family::Rng;
use crate::puyo::{Field, Puyo, Rules, WIDTH};

/// A field's cells, each column from the bottom, with the gaps under floating puyos.
type Columns = Vec<Vec<Option<Puyo>>>;

/// The groups tried for one more link.
const TRIALS: usize = 12;

impl<R: Rules> Sample for Field<R> {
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
            4 | 5 => chain(choices),
            _ => choices.family_case(R::default()).unwrap_or_else(|| chain(choices)),
        };
        // Now and then a stray puyo or two, wherever they land.
        for _ in 0..choices.below(8).saturating_sub(5) {
            let (x, y) = (choices.below(WIDTH), choices.below(R::HEIGHT));
            field.set(x, y, cells[choices.below(cells.len())]);
        }
        field
    }

    fn simpler(&self) -> Vec<Self> {
        let mut all: Vec<Self> = thinned(&columns_of(self)).iter().map(field_of).collect();
        for (x, y) in (0..WIDTH).flat_map(|x| (0..R::HEIGHT).map(move |y| (x, y))) {
            if self.get(x, y).is_some() && self.get(x, y + 1).is_some() && !self.is_settled() {
                let mut holed = *self;
                holed.set(x, y, None);
                all.push(holed);
            }
        }
        all
    }
}

fn stacked<R: Rules, C: Choices>(
    choices: &mut C,
    cells: &[Option<Puyo>],
    height: impl Fn(&mut C) -> usize,
) -> Field<R> {
    let mut field = Field::EMPTY;
    for x in 0..WIDTH {
        for y in 0..height(choices) {
            field.set(x, y, cells[choices.below(cells.len())]);
        }
    }
    field
}

/// Builds a chain backwards: each group pushed in has to pop before the rest.
fn chain<R: Rules>(choices: &mut impl Choices) -> Field<R> {
    let (mut field, mut links) = (Field::EMPTY, 0);
    for _ in 0..choices.below(32) {
        let mut trials = choices.trials();
        let mut grown = (0..TRIALS).filter_map(|_| with_group(&field, &mut trials));
        let is_longer = |field: &Field<R>| R::default().reference_trace(field).links.len() > links;
        if let Some(longer) = grown.find(is_longer) {
            (field, links) = (longer, links + 1);
        }
    }
    field
}

/// The field with four touching puyos of one colour pushed in, if they fit.
fn with_group<R: Rules>(field: &Field<R>, rng: &mut Rng) -> Option<Field<R>> {
    let mut columns = columns_of(field);
    let colour = Puyo::COLOURS[rng.below(Puyo::COLOURS.len())];
    let mut x = rng.below(WIDTH);
    let y = rng.below(columns[x].len() + 1);
    for _ in 0..4 {
        let column = columns.get_mut(x).filter(|column| (y..R::HEIGHT).contains(&column.len()))?;
        column.insert(y, Some(colour));
        x = x.wrapping_add(rng.below(3)).wrapping_sub(1);
    }
    Some(field_of(&columns))
}

fn columns_of<R: Rules>(field: &Field<R>) -> Columns {
    let height = |x| (0..R::HEIGHT).rfind(|&y| field.get(x, y).is_some()).map_or(0, |top| top + 1);
    (0..WIDTH).map(|x| (0..height(x)).map(|y| field.get(x, y)).collect()).collect()
}

fn field_of<R: Rules>(columns: &Columns) -> Field<R> {
    Field::from_fn(|x, y| columns[x].get(y).copied().flatten()).expect("the rules' own puyos")
}
