//! The search's threads and atomics, on shuttle. Every access lets it switch threads.
//!
//! Shuttle runs a schedule's threads in turn on the test's own, so they share its thread-locals.

use std::cell::Cell;
use std::sync::atomic::Ordering;

use shuttle::sync::atomic;
pub use shuttle::sync::atomic::{AtomicBool, fence};

thread_local! {
    /// How many boards were left to another thread.
    pub static DEFERRED: Cell<usize> = const { Cell::new(0) };
    /// How many times threads were started: once for each round, and once for each larger table.
    pub static STARTS: Cell<usize> = const { Cell::new(0) };
    static HAS_JUST_READ_BUSY_SLOT: Cell<bool> = const { Cell::new(false) };
}

/// A word that also counts deferred boards. A thread that reads a busy slot writes to it next,
/// unless it defers the board; and no other thread runs before that next access.
pub struct AtomicU64 {
    word: atomic::AtomicU64,
    is_busy_slot: bool,
}

impl AtomicU64 {
    /// Only the busy slots are made one by one.
    pub fn new(value: u64) -> Self {
        Self { word: atomic::AtomicU64::new(value), is_busy_slot: true }
    }

    pub fn load(&self, order: Ordering) -> u64 {
        DEFERRED.set(DEFERRED.get() + usize::from(HAS_JUST_READ_BUSY_SLOT.take()));
        let value = self.word.load(order);
        HAS_JUST_READ_BUSY_SLOT.set(self.is_busy_slot);
        value
    }

    pub fn store(&self, value: u64, order: Ordering) {
        HAS_JUST_READ_BUSY_SLOT.set(false);
        self.word.store(value, order);
    }

    pub fn compare_exchange(
        &self,
        current: u64,
        new: u64,
        success: Ordering,
        failure: Ordering,
    ) -> Result<u64, u64> {
        self.word.compare_exchange(current, new, success, failure)
    }
}

pub fn zeroed_words(count: usize) -> Option<Box<[AtomicU64]>> {
    // To align its buckets, the table skips up to one word for each byte that a word has.
    let word = |_| AtomicU64 { word: atomic::AtomicU64::new(0), is_busy_slot: false };
    Some((0..count + size_of::<AtomicU64>()).map(word).collect())
}

/// Runs `work(i)` on each thread `i`, and orders the results as the shipped function does.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    STARTS.set(STARTS.get() + 1);
    shuttle::thread::scope(|scope| {
        let work = &work;
        let others: Vec<_> = (1..threads).map(|number| scope.spawn(move || work(number))).collect();
        let own = work(0);
        others.into_iter().map(|other| other.join().unwrap()).chain([own]).collect()
    })
}
