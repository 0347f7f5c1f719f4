//! The threads and atomics of the search. The model checkers in `tests/` compile the
//! search's own source against their versions of these items.

pub use std::sync::atomic::{AtomicBool, AtomicU64, fence};
use std::thread;

/// Runs `work(i)` on each thread `i`, with 0 as the caller. Threads that fail to spawn are skipped.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads == 1 {
        return vec![work(0)];
    }
    thread::scope(|scope| {
        let work = &work;
        let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || work(number)).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work(0);
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.chain([own]).collect()
    })
}

/// Zeroed words, whose pages the system supplies only when touched; `None` if allocation fails.
pub fn zeroed_words(count: usize) -> Option<Box<[AtomicU64]>> {
    bytemuck::try_zeroed_slice_box(count).ok()
}
