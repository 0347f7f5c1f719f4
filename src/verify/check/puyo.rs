use super::{Checked, Column, Coverage};
use crate::model::puyo::{Field, Trace, Variant};
use crate::verify::Verified;
use crate::verify::compare::{Disagreement, FastEngine};

impl<R: Variant + Verified<Case = Field<R>, Answer = R::Printed, Trace = Trace<R>>> Checked for R {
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

    fn check(
        self,
        engine: &FastEngine<R>,
        field: &Field<R>,
        coverage: &mut Coverage,
    ) -> Result<R::Answer, Disagreement> {
        let expected = self.reference_trace(field);
        coverage.count_chain(expected.links.len());
        engine.compare_case(self, field, &expected).map(|()| R::answer_of(&expected))
    }
}
