//! Checking one field.

use super::{Checked, Column, Subject, Tally};
use crate::differential::compare::Disagreement;
use crate::puyo::{Field, Rules};

impl<R: Rules> Checked for R {
    /// Several of the batch engine's passes, and an uneven rest.
    const BATCH: u64 = 1001;
    const COLUMNS: &'static [Column] = &[
        ("cases", |tally| tally.cases),
        ("links", |tally| tally.links),
        ("longest chain", |tally| tally.longest),
    ];

    fn check(
        self,
        subject: &Subject<R>,
        field: &Field<R>,
        tally: &mut Tally,
    ) -> Result<R::Answer, Disagreement> {
        let expected = self.reference_trace(field);
        tally.count_chain(expected.links.len());
        subject.compare_case(self, field, &expected)
    }
}
