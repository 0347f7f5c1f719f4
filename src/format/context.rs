//! What the readers remember from one case of a batch to the next.

use super::Location;

#[derive(Default)]
pub(super) struct Context {
    pub has_case_above: bool,
    /// Whether a label follows the previous case, so that its output may come next.
    pub is_below_label: bool,
    /// The last line that was skipped above this case.
    pub title: String,
    /// How many of the latest cases may still turn out to be misread.
    pub doubtful_cases: usize,
    /// Mayan: the first case's n, if it may be a count of cases instead.
    pub possible_count: Option<Location>,
    /// Puyo: the line where one more row of the previous field would be.
    pub next_row_line: u64,
    /// Puyo: the latest fields with nothing between them.
    pub joined: JoinedFields,
}

/// Fields with nothing between them. Only floating puyos can show that they were cut wrongly.
#[derive(Clone, Copy, Default)]
pub(super) struct JoinedFields {
    pub rows: u64,
    /// The filled cells of the last row, each at bit 0 of its column's 16 bits.
    pub last_row: u128,
    /// Whether no puyo would float if the fields had the other rule set's height.
    pub fits_other_height: bool,
    /// The start of the first field with a floating puyo.
    pub floating: Option<Location>,
    /// Whether the user has been told of a floating puyo, anywhere in the batch.
    pub is_noted: bool,
}
