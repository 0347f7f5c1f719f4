//! The fast Puyo engine: the loop that runs the [`kernels`] on one field.

mod batch;
pub mod columns;
pub mod drop;
pub mod game;
pub mod kernels;
pub mod link;
pub mod score;
pub mod steering;

use super::Fast;
use crate::lanes::{Backend, Cpu, GridRegister, Task};
use crate::model::Position;
use crate::model::puyo::{Boj, Chain, Field, Link, Planes, Trace, Tsu, Variant};

// These are not generic, so that the engine is compiled once, with this crate's settings.
impl Fast for Boj {
    #[inline]
    fn fast_answer(self, field: &Field, backend: Backend) -> u8 {
        backend.run(Play { field, record: |_: Step| {} }).links
    }

    fn fast_answers(self, fields: &[Field], backend: Backend) -> Vec<u8> {
        match fields {
            // Setting up the queue would cost more than the field.
            [field] => vec![self.fast_answer(field, backend)],
            _ => batch::answers(fields, backend),
        }
    }

    fn fast_trace(self, field: &Field, backend: Backend) -> Trace {
        trace(field, backend)
    }
}

impl Fast for Tsu {
    fn fast_answer(self, field: &Field<Self>, backend: Backend) -> Chain {
        backend.run(Play { field, record: |_: Step| {} })
    }

    fn fast_answers(self, fields: &[Field<Self>], backend: Backend) -> Vec<Chain> {
        // Scoring in lanes pays only with an instruction that shuffles bytes.
        if fields.len() > 1 && backend.is_simd() {
            return batch::answers(fields, backend);
        }
        fields.iter().map(|field| self.fast_answer(field, backend)).collect()
    }

    fn fast_trace(self, field: &Field<Self>, backend: Backend) -> Trace<Self> {
        trace(field, backend)
    }
}

/// A rule set whose chains the fast engine can play in place.
pub trait PlayOut: Variant {
    /// Plays the chain to its end, without allocating.
    fn play_out(field: &mut Field<Self>, backend: Backend) -> Chain;
}

impl PlayOut for Boj {
    #[inline]
    fn play_out(field: &mut Field, backend: Backend) -> Chain {
        backend.run(InPlace(field))
    }
}

impl PlayOut for Tsu {
    #[inline]
    fn play_out(field: &mut Field<Self>, backend: Backend) -> Chain {
        backend.run(InPlace(field))
    }
}

struct InPlace<'a, R>(&'a mut Field<R>);

impl<R: Variant> Task for InPlace<'_, R> {
    type Output = Chain;

    #[inline(always)]
    fn run<C: Cpu>(self) -> Chain {
        let start = *self.0;
        Play { field: &start, record: |step: Step| self.0.planes = step.after }.run::<C>()
    }
}

fn trace<R: Variant>(field: &Field<R>, backend: Backend) -> Trace<R> {
    let mut links = Vec::new();
    let record = |step: Step| {
        let (popped, after) =
            (positions(score::joined(step.removed)), Field::from_planes(step.after));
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
    fn run<C: Cpu>(self) -> Chain {
        let planes = loaded::<C::Grid>(&self.field.planes);
        let groups = kernels::Groups::of::<R>(planes);
        if groups.seeds.is_zero() {
            return Chain::default();
        }
        // The rule sets then differ only in the score, and Boj's kernels are shorter.
        if R::HAS_GARBAGE && kernels::beyond_boj(planes).is_zero() {
            return self.links::<Boj, _>(planes, groups);
        }
        self.links::<R, _>(planes, groups)
    }
}

impl<R: Variant, F: FnMut(Step)> Play<'_, R, F> {
    /// Plays the links with the kernels of `K`.
    #[inline(always)]
    fn links<K: Variant, G: GridRegister>(
        mut self,
        mut planes: [G; 3],
        mut groups: kernels::Groups<G>,
    ) -> Chain {
        let mut chain = Chain::default();
        while !groups.seeds.is_zero() {
            let popped = groups.cells();
            let scored = kernels::without(planes, !popped);
            let removed = kernels::with_garbage::<K, _>(planes, popped);
            planes = kernels::fall_alone::<K, _>(kernels::without(planes, removed));
            groups = kernels::Groups::of::<K>(planes);
            let mut score = 0;
            if R::HAS_SCORE {
                // Keeps the compiler from scoring first: the next link should be under way while
                // a branch of the scoring is mispredicted.
                std::hint::black_box(groups.seeds);
                score = score::link_score(chain.links, stored(scored));
            }
            (self.record)(Step { removed: removed.to_array(), after: stored(planes), score });
            chain.links += 1;
            chain.score += score;
        }
        chain
    }
}

#[inline(always)]
fn loaded<G: GridRegister>([a, b, c]: &Planes) -> [G; 3] {
    [G::load(a), G::load(b), G::load(c)]
}

#[inline(always)]
fn stored<G: GridRegister>([a, b, c]: [G; 3]) -> Planes {
    [a.to_array(), b.to_array(), c.to_array()]
}

/// The cells of a mask, ordered by column and then row.
fn positions(mut cells: u128) -> Vec<Position> {
    let mut positions = Vec::with_capacity(cells.count_ones() as usize);
    while cells != 0 {
        let bit = cells.trailing_zeros() as usize;
        positions.push(Position { x: bit / 16, y: bit % 16 });
        cells &= cells - 1;
    }
    positions
}
