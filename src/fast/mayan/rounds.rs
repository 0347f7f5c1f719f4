//! Grows a search's memory and thread count on demand.
//!
//! When the transposition table is nearly full, the round ends, the table grows and the search
//! restarts. Little work is repeated, since the table keeps the boards that failed.

use std::sync::atomic::Ordering::Relaxed;

use super::bound::plans::MOST_COLOURS;
use super::palette::Palette;
use super::search::{BUSY_SLOTS, Interrupted, Round};
use super::table::{BUCKET_BYTES, Table};
use super::{Hooks, Solver};
use crate::lanes::sync::{AtomicBool, AtomicU64, on_threads};
use crate::model::mayan::{Answer, Case};

const GROWTH: usize = 4;

/// The answer, unless a hook cancels the search.
pub(super) fn answer(solver: &Solver, case: &Case, hooks: Hooks<'_>) -> Option<Answer> {
    if case.moves == 0 {
        return Some(Answer(case.board.is_empty().then(Vec::new)));
    }
    // A colour with under three blocks never clears. Rejecting it also caps the colours at 11.
    let palette = Palette::of(&case.board);
    if palette.lanes[..palette.len].iter().any(|cells| cells.count_ones() < 3) {
        return Some(Answer(None));
    }
    debug_assert!(palette.len <= MOST_COLOURS);

    let tuning = &solver.tuning;
    let first = GROWTH.pow(u32::from(case.moves) - 1).min(tuning.first_buckets);
    let mut sizes = table_sizes(solver.memory, first);
    let mut table = Table::small(sizes.next().unwrap_or(1));
    let mut next_size = sizes.next();
    loop {
        let threads = if table.buckets() < tuning.buckets_for_threads { 1 } else { solver.threads };
        let defers = threads > 1 || tuning.busy_bits != u64::MAX;
        let round = Round {
            palette: &palette,
            moves: case.moves(),
            solver,
            hooks,
            table: &table,
            busy: (0..if defers { BUSY_SLOTS } else { 0 }).map(|_| AtomicU64::new(0)).collect(),
            quota: next_size.map_or(u64::MAX, |_| (2 * table.buckets() / threads) as u64),
            is_over: AtomicBool::new(false),
            is_cancelled: AtomicBool::new(false),
        };
        let answers = on_threads(threads, |_| solver.backend.run(&round));
        if let Some(answer) = answers.into_iter().find_map(Result::<_, Interrupted>::ok) {
            return Some(Answer(answer));
        }
        if round.is_cancelled.load(Relaxed) {
            return None;
        }
        (table, next_size) = match next_size.and_then(|buckets| grown(&table, buckets, threads)) {
            Some(larger) => (larger, sizes.next()),
            None => (table, None),
        };
    }
}

/// Each round's table size in buckets, from `first` up to what `memory` bytes hold.
pub fn table_sizes(memory: usize, first: usize) -> impl Iterator<Item = usize> {
    // Leave room for the old table, at most a quarter of this size, while it is copied.
    let most = (memory / BUCKET_BYTES / 4 * 3).max(1);
    std::iter::successors(Some(first.min(most)), move |&buckets| {
        let wanted = GROWTH * buckets;
        (buckets < most).then_some(if GROWTH * wanted > most { most } else { wanted })
    })
}

/// A copy of `table` with `buckets` buckets, or `None` if allocation fails.
fn grown(table: &Table, buckets: usize, threads: usize) -> Option<Table> {
    let larger = Table::new(buckets)?;
    on_threads(threads, |thread| {
        let share = |table: &Table| {
            table.buckets() * thread / threads..table.buckets() * (thread + 1) / threads
        };
        larger.claim(share(&larger));
        table.copy_into(&larger, share(table));
    });
    Some(larger)
}
