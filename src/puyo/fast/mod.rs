//! The tuned Puyo engine: the loops that run the [`kernels`] on one field, and
//! the ways in.

mod batch;
pub mod columns;
pub mod kernels;
mod score;

use super::field::Planes;
use super::{Boj, Chain, Field, Link, Rules, Trace, Tsu, WIDTH};
use crate::Position;
use crate::lanes::{Backend, Cpu, GridRegister, Task};

/// The number of links of one field.
#[inline]
pub fn links(field: &Field<Boj>, backend: Backend) -> u8 {
    backend.run(Play { field, record: |_: Step| {} }).links
}

/// The number of links of each field.
pub fn links_of_all(fields: &[Field<Boj>], backend: Backend) -> Vec<u8> {
    let mut links = vec![0; fields.len()];
    for (fields, links) in
        fields.chunks(batch::MOST_FIELDS).zip(links.chunks_mut(batch::MOST_FIELDS))
    {
        match fields {
            // Setting up the queue would cost more than the field.
            [field] => links[0] = self::links(field, backend),
            _ => backend.run(batch::CountAll { fields, links }),
        }
    }
    links
}

/// The links and the score of one field.
pub fn chain(field: &Field<Tsu>, backend: Backend) -> Chain {
    backend.run(Play { field, record: |_: Step| {} })
}

/// Every link of one field.
pub fn trace<R: Rules>(field: &Field<R>, backend: Backend) -> Trace<R> {
    let mut links = Vec::new();
    let record = |step: Step| {
        links.push(Link {
            popped: positions(step.removed),
            after: Field::from_planes(step.after),
            score: R::HAS_SCORE.then_some(step.score),
        });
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

impl<R: Rules, F: FnMut(Step)> Task for Play<'_, R, F> {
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
