//! The transposition table: boards known to have no solution, shared by all threads.
//!
//! Entries hold the full key, so there are no false hits. Losing an entry costs only time.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::lanes::sync::{AtomicU64, fence, zeroed_words};

/// A 32-bit seqlock version, three 32-bit tags, then two words for each of the three keys.
type CacheLine = [AtomicU64; 8];

const SLOTS: usize = 3;
/// This many buckets fit in the L2 cache.
pub(super) const SMALL: usize = 1 << 12;
/// The bytes in a bucket.
pub const BUCKET_BYTES: usize = size_of::<CacheLine>();

/// A lossless encoding of a board and its number of moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    words: [u64; 2],
    /// The top four bits hold the moves left, so only an empty slot has tag 0.
    tag: u32,
}

impl Key {
    /// Packs four planes of 39 bits, and `left`, which is from 1 to 15.
    #[inline(always)]
    pub fn new([a, b, c, d]: [u64; 4], left: usize) -> Self {
        let tag = (c >> 25 | d >> 25 << 14) as u32 | (left as u32) << 28;
        Self { words: [a | c << 39, b | d << 39], tag }
    }

    /// The hash that selects a bucket. Its quality affects only speed.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let [a, b] = self.words;
        let product = u128::from(a ^ 0x9E37_79B9_7F4A_7C15) * u128::from(b ^ 0xD1B5_4A32_D192_ED03);
        ((product >> 64) as u64 ^ product as u64 ^ u64::from(self.tag))
            .wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }
}

/// A set of keys in which an insertion may evict an older key.
pub struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
}

impl Table {
    /// An empty, lazily paged table of at least one bucket, or `None` if allocation fails.
    pub fn new(buckets: usize) -> Option<Self> {
        let buckets = buckets.max(1);
        let words = zeroed_words(8 * buckets + 7)?;
        let start = words.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / 8;
        Some(Self { words, start, buckets })
    }

    /// Like [`new`](Self::new), but capped to fit in the L2 cache.
    pub fn small(buckets: usize) -> Self {
        Self::new(buckets.min(SMALL)).expect("256 KiB at most")
    }

    /// The number of buckets.
    pub fn buckets(&self) -> usize {
        self.buckets
    }

    /// The bucket of the keys with this hash.
    #[inline(always)]
    pub fn bucket(&self, hash: u64) -> Bucket<'_> {
        self.bucket_number(((u128::from(hash) * self.buckets as u128) >> 64) as usize)
    }

    /// Faults in the pages of `buckets` by writing. A page that is read before it is written faults
    /// twice, and the second fault interrupts every thread.
    pub fn claim(&self, buckets: std::ops::Range<usize>) {
        for number in buckets.step_by(4096 / BUCKET_BYTES) {
            // A write that changes nothing, whatever other threads are doing.
            let _ = self.bucket_number(number).0[0].compare_exchange(0, 0, Relaxed, Relaxed);
        }
    }

    /// Copies the entries of some buckets into `other`.
    pub fn copy_into(&self, other: &Self, buckets: std::ops::Range<usize>) {
        for keys in buckets.filter_map(|number| self.bucket_number(number).read()) {
            for key in keys.into_iter().filter(|key| key.tag != 0) {
                other.bucket(key.hash()).insert(key);
            }
        }
    }

    #[inline(always)]
    fn bucket_number(&self, number: usize) -> Bucket<'_> {
        Bucket(&self.words[self.start..].as_chunks().0[number])
    }
}

/// A seqlock: the version is odd during a write. On contention a thread gives up, never waits.
#[derive(Clone, Copy)]
pub struct Bucket<'a>(pub &'a CacheLine);

impl Bucket<'_> {
    /// Whether the bucket holds `key`.
    #[inline(always)]
    pub fn contains(self, key: Key) -> bool {
        let differs = |entry: Key| {
            (entry.words[0] ^ key.words[0])
                | (entry.words[1] ^ key.words[1])
                | u64::from(entry.tag ^ key.tag)
        };
        self.read().is_some_and(|[a, b, c]| differs(a).min(differs(b)).min(differs(c)) == 0)
    }

    /// Inserts `key` over an empty slot or the entry with the fewest moves left.
    #[inline(always)]
    pub fn insert(self, key: Key) {
        let Self(words) = self;
        let head = words[0].load(Relaxed) & !1;
        if words[0].compare_exchange(head, head | 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let mut tags = tags(head, words[1].load(Relaxed));
        let slot = if tags[0] <= tags[1] { 0 } else { 1 };
        let slot = if tags[slot] <= tags[2] { slot } else { 2 };
        tags[slot] = key.tag;
        words[2 + 2 * slot].store(key.words[0], Relaxed);
        words[3 + 2 * slot].store(key.words[1], Relaxed);
        words[1].store(joined(tags[1], tags[2]), Relaxed);
        words[0].store(joined((head as u32).wrapping_add(2), tags[0]), Release);
    }

    /// The entries, or `None` if a write overlapped the read.
    #[inline(always)]
    fn read(self) -> Option<[Key; SLOTS]> {
        let Self(words) = self;
        let head = words[0].load(Acquire);
        let tags = tags(head, words[1].load(Relaxed));
        let entry = |slot: usize| Key {
            words: [words[2 + 2 * slot].load(Relaxed), words[3 + 2 * slot].load(Relaxed)],
            tag: tags[slot],
        };
        let entries = [entry(0), entry(1), entry(2)];
        fence(Acquire);
        (words[0].load(Relaxed) == head && head.is_multiple_of(2)).then_some(entries)
    }
}

#[inline(always)]
fn tags(head: u64, second: u64) -> [u32; SLOTS] {
    [(head >> 32) as u32, second as u32, (second >> 32) as u32]
}

#[inline(always)]
fn joined(low: u32, high: u32) -> u64 {
    u64::from(low) + (u64::from(high) << 32)
}
