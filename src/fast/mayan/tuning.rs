//! The thresholds of a search.

use std::ops::RangeInclusive;

use super::{endgame, table};

/// When a search takes the paths that only long searches need. No value changes an
/// answer, so the audits lower them to send small cases down those paths too.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The most buckets in the first transposition table.
    pub first_buckets: usize,
    /// A table of up to this many buckets is read at once; a larger one is prefetched.
    pub cached_buckets: usize,
    /// With a smaller table, the search is too short to repay starting threads.
    pub buckets_for_threads: usize,
    /// Threads split up only with this many moves left, so that none searches far past the solution.
    pub shared_out: RangeInclusive<usize>,
    /// The bits of its hash by which a board is recognised as another thread's. With
    /// fewer than all, even a lone thread defers boards.
    pub busy_bits: u64,
    /// A thread reports and checks whether to stop once per this many failed boards; a power of 2.
    pub report_every: u64,
    /// The endgame drains its queue when that holds more cascades than this.
    pub queued_cascades: usize,
}

impl Tuning {
    /// The values that are fastest.
    pub const SHIPPED: Self = Self {
        first_buckets: 1 << 8,
        cached_buckets: table::SMALL,
        buckets_for_threads: 1 << 10,
        shared_out: 4..=6,
        busy_bits: u64::MAX,
        report_every: 32,
        queued_cascades: endgame::MOST_QUEUED,
    };
}
