//! Grows a search's memory and thread count on demand.
//!
//! When the transposition table is nearly full, the round ends, the table grows and the search
//! restarts. Little work is repeated, since the table keeps the boards that failed.

use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Solver;
use super::bound::plans::MOST_COLOURS;
use super::palette::Palette;
use super::search::{BUSY_SLOTS, Interrupted, Round};
use super::table::{BUCKET_BYTES, Table};
use crate::lanes::on_threads;
use crate::model::mayan::{Case, Move};

const GROWTH: usize = 4;
/// With a smaller table, the search is too short to repay starting threads.
const FEWEST_BUCKETS_FOR_THREADS: usize = 1 << 10;

pub(super) fn first_solution(solver: &Solver, case: &Case) -> Option<Vec<Move>> {
    if case.moves == 0 {
        return case.board.is_empty().then(Vec::new);
    }
    // A colour with under three blocks never clears. Rejecting it also caps the colours at 11.
    let palette = Palette::of(&case.board);
    if palette.lanes[..palette.len].iter().any(|cells| cells.count_ones() < 3) {
        return None;
    }
    debug_assert!(palette.len <= MOST_COLOURS);

    let mut sizes = table_sizes(solver.memory, case.moves);
    let mut table = Table::small(sizes.next().unwrap_or(1));
    let mut next_size = sizes.next();
    loop {
        let threads = if table.buckets() < FEWEST_BUCKETS_FOR_THREADS { 1 } else { solver.threads };
        let round = Round {
            palette: &palette,
            moves: case.moves(),
            rules: solver.rules,
            table: &table,
            busy: (0..if threads > 1 { BUSY_SLOTS } else { 0 })
                .map(|_| AtomicU64::new(0))
                .collect(),
            quota: next_size.map_or(u64::MAX, |_| (2 * table.buckets() / threads) as u64),
            is_over: AtomicBool::new(false),
            progress: solver.progress.as_deref(),
        };
        let answers = on_threads(threads, |_| solver.backend.run(&round));
        if let Some(answer) = answers.into_iter().find_map(Result::<_, Interrupted>::ok) {
            return answer;
        }
        (table, next_size) = match next_size.and_then(|buckets| grown(&table, buckets, threads)) {
            Some(larger) => (larger, sizes.next()),
            None => (table, None),
        };
    }
}

/// Each round's table size in buckets, for a search of `moves` moves in `memory` bytes.
pub fn table_sizes(memory: usize, moves: u8) -> impl Iterator<Item = usize> {
    // Leave room for the old table, at most a quarter of this size, while it is copied.
    let most = (memory / BUCKET_BYTES / 4 * 3).max(1);
    let first = GROWTH.pow(moves.min(5).saturating_sub(1).into()).min(most);
    std::iter::successors(Some(first), move |&buckets| {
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
