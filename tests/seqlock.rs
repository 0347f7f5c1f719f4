//! The transposition table's seqlock under loom, which tries the orders of the threads' accesses
//! and the stale values that the memory model allows.
//!
//! A test named `twin_…` leaves out a fence, which the model beside it must notice.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{self, Acquire, Relaxed, Release};

use loom::thread;
use table::{Key, Table};

#[allow(dead_code, reason = "only the search uses the rest")]
#[path = "../src/fast/mayan/table.rs"]
mod table;

thread_local! {
    /// Loom runs all of a model's threads on the test's own, so they share this.
    static SKIPPED_FENCE: Cell<Option<Ordering>> = const { Cell::new(None) };
}

/// What the table imports, made of loom's types.
mod lanes {
    pub mod sync {
        pub use loom::sync::atomic::AtomicU64;

        pub fn fence(order: std::sync::atomic::Ordering) {
            if crate::SKIPPED_FENCE.get() != Some(order) {
                loom::sync::atomic::fence(order);
            }
        }

        pub fn zeroed_words(count: usize) -> Option<Box<[AtomicU64]>> {
            Some((0..count).map(|_| AtomicU64::new(0)).collect())
        }
    }
}

const MIXED: &str = "a key that nobody inserted";

/// The key whose two words and tag come from the keys with these numbers.
fn mix(first: u64, second: u64, tag: u64) -> Key {
    Key::new([first, second, 0, 0], tag as usize)
}

/// A greater number has more moves left, so it evicts a smaller one.
fn key(number: u64) -> Key {
    mix(number, number, number)
}

/// A table of one bucket, filled in this order.
fn table_of(numbers: &[u64]) -> Arc<Table> {
    let table = Table::new(1).unwrap();
    numbers.iter().for_each(|&number| table.bucket(0).insert(key(number)));
    Arc::new(table)
}

/// Runs `read` beside one writer for each of the `new` keys.
fn race<T: 'static>(
    table: &Arc<Table>,
    new: &[u64],
    read: impl FnOnce(&Table) -> T + 'static,
) -> T {
    let writer = |&number| {
        let table = Arc::clone(table);
        thread::spawn(move || table.bucket(0).insert(key(number)))
    };
    let writers: Vec<_> = new.iter().map(writer).collect();
    // The reader has to start last. Loom remembers only the latest access to a word, so a
    // writer's own load would hide an earlier reader's, and that reader would never see a new key.
    let table = Arc::clone(table);
    let reader = thread::spawn(move || read(&table));
    writers.into_iter().for_each(|writer| writer.join().unwrap());
    reader.join().unwrap()
}

/// Each key that has parts of more than one of the keys with these numbers.
fn mixes(numbers: &[u64]) -> Vec<Key> {
    let mut mixes = Vec::new();
    for &first in numbers {
        for &second in numbers {
            let tags = numbers.iter().filter(|&&tag| [first, second] != [tag; 2]);
            mixes.extend(tags.map(|&tag| mix(first, second, tag)));
        }
    }
    mixes
}

/// Runs `model` in every execution with at most so many preemptions, and counts those in which it
/// returns false and true.
fn explore(
    preemptions: Option<usize>,
    model: impl Fn() -> bool + Send + Sync + 'static,
) -> [usize; 2] {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = preemptions;
    builder.max_branches = 10_000;
    let counts = Arc::new([0, 0].map(AtomicUsize::new));
    let counted = Arc::clone(&counts);
    builder.check(move || {
        counted[usize::from(model())].fetch_add(1, Relaxed);
    });
    let counts = counts.each_ref().map(|count| count.load(Relaxed));
    println!("{} executions", counts[0] + counts[1]);
    counts
}

/// Whether a lookup finds `wanted` while key 4 evicts key 1.
fn lookup_finds(wanted: Key) -> bool {
    race(&table_of(&[2, 1, 3]), &[4], move |table| table.bucket(0).contains(wanted))
}

fn lookup_finds_no_mix() {
    explore(None, || {
        assert!(!lookup_finds(mix(4, 1, 1)), "{MIXED}");
        false
    });
}

/// A copy races with writers of the `new` keys, which evict the `old` ones. It keeps what one read
/// saw, so every mix can be looked for afterwards.
fn copy_takes_no_mix(full: [u64; 3], old: &[u64], new: &'static [u64], preemptions: Option<usize>) {
    let mixes = mixes(&[old, new].concat());
    let [missed, seen] = explore(preemptions, move || {
        let copy = table_of(&[]);
        let copy = race(&table_of(&full), new, move |table| {
            table.copy_into(&copy, 0..1);
            copy
        });
        let holds = |key| copy.bucket(0).contains(key);
        // A read that overlaps a write copies nothing. Key 3 is never evicted.
        if !holds(key(3)) {
            assert_eq!(copy.bucket(0).0[0].load(Relaxed), 0, "the copy lost an entry");
            return false;
        }
        assert!(!mixes.iter().copied().any(holds), "{MIXED}");
        new.iter().copied().map(key).any(holds)
    });
    assert!(missed > 0 && seen > 0, "the threads did not race");
}

#[test]
fn a_lookup_finds_no_mix_beside_one_writer() {
    lookup_finds_no_mix();
    let [missed, seen] = explore(None, || lookup_finds(key(4)));
    assert!(missed > 0 && seen > 0, "the threads did not race");
}

#[test]
fn a_copy_takes_no_mix_beside_one_writer() {
    // The first slot's tag shares a word with the version, and the others' do not.
    for full in [[1, 2, 3], [2, 3, 1]] {
        copy_takes_no_mix(full, &[1], &[4], None);
    }
}

#[test]
fn a_copy_takes_no_mix_beside_two_writers() {
    copy_takes_no_mix([2, 1, 3], &[1, 2], &[4, 5], Some(1));
}

/// Both writers want the same slot. The one that loses the lock may give up, but not both.
#[test]
fn two_writers_leave_no_mix_and_no_lock() {
    let mixes = mixes(&[1, 2, 4, 5]);
    let [one_gave_up, both_wrote] = explore(None, move || {
        let table = table_of(&[2, 1, 3]);
        race(&table, &[4, 5], |_| ());
        let holds = |key| table.bucket(0).contains(key);
        assert!(!mixes.iter().copied().any(holds), "{MIXED}");
        assert!(holds(key(3)) && (holds(key(4)) || holds(key(5))));
        holds(key(4)) && holds(key(5))
    });
    assert!(one_gave_up > 0 && both_wrote > 0, "the threads did not race");
}

#[test]
#[should_panic = "a key that nobody inserted"]
fn twin_lookup_without_the_readers_fence_is_caught() {
    SKIPPED_FENCE.set(Some(Acquire));
    lookup_finds_no_mix();
}

#[test]
#[should_panic = "a key that nobody inserted"]
fn twin_copy_without_the_writers_fence_is_caught() {
    SKIPPED_FENCE.set(Some(Release));
    copy_takes_no_mix([2, 1, 3], &[1, 2], &[4, 5], Some(1));
}
