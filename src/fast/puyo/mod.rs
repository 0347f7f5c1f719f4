//! The fast Puyo engine: the loop that runs the [`kernels`] on one field.

mod batch;
pub mod columns;
pub mod kernels;
mod score;

use super::Fast;
use crate::lanes::{Backend, Cpu, GridRegister, Task};
use crate::model::Position;
use crate::model::puyo::{Boj, Chain, Field, Link, Planes, Trace, Tsu, Variant, WIDTH};

// These are not generic, so that the engine is compiled once, with this crate's settings.
impl Fast for Boj {
    #[inline]
    fn fast_answer(self, field: &Field, backend: Backend) -> u8 {
        backend.run(Play { field, record: |_: Step| {} }).links
    }

    fn fast_answers(self, fields: &[Field], backend: Backend) -> Vec<u8> {
        let mut links = vec![0; fields.len()];
        for (fields, links) in
            fields.chunks(batch::MOST_FIELDS).zip(links.chunks_mut(batch::MOST_FIELDS))
        {
            match fields {
                // Setting up the queue would cost more than the field.
                [field] => links[0] = self.fast_answer(field, backend),
                _ => backend.run(batch::CountAll { fields, links }),
            }
        }
        links
    }

    fn fast_trace(self, field: &Field, backend: Backend) -> Trace {
        trace(field, backend)
    }
}

impl Fast for Tsu {
    fn fast_answer(self, field: &Field<Self>, backend: Backend) -> Chain {
        backend.run(Play { field, record: |_: Step| {} })
    }

    fn fast_trace(self, field: &Field<Self>, backend: Backend) -> Trace<Self> {
        trace(field, backend)
    }
}

fn trace<R: Variant>(field: &Field<R>, backend: Backend) -> Trace<R> {
    let mut links = Vec::new();
    let record = |step: Step| {
        let (popped, after) = (positions(step.removed), Field::from_planes(step.after));
        links.push(Link { popped, after, score: R::HAS_SCORE.then_some(step.score) });
    };
    backend.run(Play { field, record });
    Trace { start: *field, links }
}

/// One link, as the engine holds it.
struct Step {
    removed: [u16; 8],
    after: Planes,
    score: u32,
}

/// Plays a chain, and passes each link to `record`.
struct Play<'a, R, F> {
    field: &'a Field<R>,
    record: F,
}

impl<R: Variant, F: FnMut(Step)> Task for Play<'_, R, F> {
    type Output = Chain;

    #[inline(always)]
    fn run<C: Cpu>(mut self) -> Chain {
        let [a, b, c] = &self.field.planes;
        let mut planes = [C::Grid::load(a), C::Grid::load(b), C::Grid::load(c)];
        let mut chain = Chain::default();
        loop {
            let groups = kernels::Groups::of::<R>(planes);
            if groups.seeds.is_zero() {
                return chain;
            }
            let popped = groups.cells();
            let score = if R::HAS_SCORE {
                score::link_score(chain.links, stored(kernels::without(planes, !popped)))
            } else {
                0
            };
            let removed = kernels::with_garbage::<R, _>(planes, popped);
            planes = kernels::fall_alone::<R, _>(kernels::without(planes, removed));
            (self.record)(Step { removed: removed.to_array(), after: stored(planes), score });
            chain.links += 1;
            chain.score += score;
        }
    }
}

#[inline(always)]
fn stored<G: GridRegister>([a, b, c]: [G; 3]) -> Planes {
    [a.to_array(), b.to_array(), c.to_array()]
}

fn positions(columns: [u16; 8]) -> Vec<Position> {
    let mut positions =
        Vec::with_capacity(columns.iter().map(|column| column.count_ones() as usize).sum());
    for (x, mut column) in columns.into_iter().take(WIDTH).enumerate() {
        while column != 0 {
            positions.push(Position { x, y: column.trailing_zeros() as usize });
            column &= column - 1;
        }
    }
    positions
}
