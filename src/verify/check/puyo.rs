//! Checking one Puyo field, and the batches that fill the batch engine's queues.

use std::iter::repeat_n;

use super::{Checked, Column, Coverage, Solved, rng_for};
use crate::fast::puyo::PlayOut;
use crate::model::puyo::{Field, Puyo, Trace};
use crate::verify::compare::{Disagreement, FastEngine};
use crate::verify::{Verified, play};

/// The fields in the widest register.
const LANES: usize = 32;
/// The most entries that any of the batch engine's queues has room for.
const QUEUE_ROOM: usize = 320;

impl<R: PlayOut + Verified<Case = Field<R>, Answer = R::Printed, Trace = Trace<R>>> Checked for R {
    /// Enough to refill the batch engine's queue several times; not a multiple of its lane count.
    const BATCH: u64 = 1001;
    const COLUMNS: &'static [Column] = &[
        ("cases", |coverage| coverage.cases),
        ("links", |coverage| coverage.links),
        ("longest chain", |coverage| coverage.longest),
    ];

    fn links(answer: &R::Printed) -> u8 {
        R::links_in(*answer)
    }

    /// Each batch fills a queue to one level with fields that add one entry, completes the
    /// register with fields that add none, and goes on with fields that add the most.
    fn queue_fillers(self) -> impl Iterator<Item = Vec<Solved<R>>> {
        let bands = |colours: usize, rows: usize| {
            let cell = |_, y: usize| Puyo::COLOURS[..colours].get(y / rows).copied();
            let field = Field::from_fn(cell).expect("there is no garbage");
            (field, R::answer_of(&self.reference_trace(&field)))
        };
        // A field is queued if it pops. So is each of its colours of which eight or more pop.
        let (empty, one_row, two_rows, heaviest) =
            (bands(0, 1), bands(1, 1), bands(1, 2), bands(5, 2));
        [(one_row, empty), (two_rows, one_row)].into_iter().flat_map(move |(entry, padding)| {
            (0..QUEUE_ROOM).map(move |level| {
                let padding = repeat_n(padding, level.next_multiple_of(LANES) - level);
                repeat_n(entry, level).chain(padding).chain(repeat_n(heaviest, 4 * LANES)).collect()
            })
        })
    }

    fn check(
        self,
        engine: &FastEngine<R>,
        field: &Field<R>,
        coverage: &mut Coverage,
    ) -> Result<R::Answer, Disagreement> {
        let expected = self.reference_trace(field);
        coverage.count_chain(expected.links.len());
        engine.compare_case(self, field, &expected)?;
        // The play API's references are slow, so only some of the fields go through it.
        let mut rng = rng_for(field);
        if rng.one_in(8) {
            play::chain(field)?;
        }
        if R::HAS_GARBAGE && rng.one_in(8) {
            play::game(Field::from_planes(field.planes), 2, &mut rng)?;
        }
        Ok(R::answer_of(&expected))
    }
}
