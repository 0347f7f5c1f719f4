//! Counts the links of many fields at once, one field per SIMD lane.
//!
//! ```text
//! queue = []
//! while there are fields, or the queue is not empty:
//!     pop new fields, and queue those in which something popped
//!     for each queued field: count a link, fall, pop, and keep it if something popped
//! ```
//!
//! Finished fields leave the queue at once, so the registers stay full.

use super::columns::Columns;
use super::kernels::{Groups, fall, without};
use crate::lanes::{Cpu, Lanes, Task, WideRegister};
use crate::model::puyo::{Boj, Field, WIDTH};

/// The queue is filled to this length, which fits in the L1 cache.
const QUEUE_TARGET: usize = 256;
/// The widest register's lanes.
const MOST_LANES: usize = 32;
/// Leaves room for the last refill, and for the unused lanes that its store writes.
const QUEUE_CAPACITY: usize = QUEUE_TARGET + 2 * MOST_LANES;
/// How many fields may be fetched before they are needed.
const PREFETCH_AHEAD: usize = 384;
/// A field's index must fit in a 16-bit lane.
pub(super) const MOST_FIELDS: usize = 1 << 16;

/// Adds each field's links to its entry of `links`.
pub(super) struct CountAll<'a> {
    pub(super) fields: &'a [Field],
    pub(super) links: &'a mut [u8],
}

impl Task for CountAll<'_> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cpu>(self) {
        count_all::<C, C::Wide>(self.fields, self.links);
    }
}

/// Fields whose groups have popped, and that have yet to fall.
#[repr(align(64))]
struct Queue {
    planes: [[[u16; QUEUE_CAPACITY]; WIDTH]; 3],
    numbers: [u16; QUEUE_CAPACITY],
    len: usize,
}

#[inline(always)]
fn count_all<C: Cpu, W: WideRegister>(fields: &[Field], links: &mut [u8]) {
    let mut queue =
        Queue { planes: [[[0; QUEUE_CAPACITY]; WIDTH]; 3], numbers: [0; QUEUE_CAPACITY], len: 0 };
    let lane_numbers: [u16; MOST_LANES] = std::array::from_fn(|lane| lane as u16);
    let (mut next, mut prefetched) = (0, 0);
    while next < fields.len() || queue.len > 0 {
        while next < fields.len() && queue.len < QUEUE_TARGET {
            prefetched = prefetch::<C, W>(fields, prefetched.max(next), next);
            let numbers = W::splat(next as u16) | W::load(&lane_numbers);
            queue.pop_and_push(transposed::<W>(&fields[next..]), numbers, u32::MAX);
            next += W::LANES;
        }

        let waiting = std::mem::take(&mut queue.len);
        for &number in &queue.numbers[..waiting] {
            links[usize::from(number)] += 1;
        }
        // Compacting in place is safe: a field is written at or before the index it was read from.
        for start in (0..waiting).step_by(W::LANES) {
            prefetched = prefetch::<C, W>(fields, prefetched, next);
            let in_use = u32::MAX >> MOST_LANES.saturating_sub(waiting - start);
            let numbers = W::load(&queue.numbers[start..]);
            queue.pop_and_push(queue.fallen::<W>(start), numbers, in_use);
        }
    }
}

/// Prefetches one register of fields at `start`, unless too far past `next`; returns the new start.
/// Refills come in bursts that the hardware prefetcher misses, so this spreads their reads out.
#[inline(always)]
fn prefetch<C: Cpu, W: WideRegister>(fields: &[Field], start: usize, next: usize) -> usize {
    match fields.get(start..start + W::LANES) {
        Some(ahead) if start < next + PREFETCH_AHEAD => {
            for field in ahead {
                C::prefetch(field);
            }
            start + W::LANES
        }
        _ => start,
    }
}

impl Queue {
    /// One register of queued fields, after their fall.
    #[inline(always)]
    fn fallen<W: WideRegister>(&self, start: usize) -> [Columns<W>; 3] {
        let mut planes = [Columns::splat(0); 3];
        for (plane, queued) in planes.iter_mut().zip(&self.planes) {
            for (column, queued) in plane.0.iter_mut().zip(queued) {
                *column = W::load(&queued[start..]);
            }
        }
        fall::<Boj, _>(planes)
    }

    /// Pops groups, and queues each lane of `in_use` in which something popped.
    #[inline(always)]
    fn pop_and_push<W: WideRegister>(&mut self, planes: [Columns<W>; 3], numbers: W, in_use: u32) {
        let groups = Groups::of::<Boj>(planes);
        let [a, b, c, d, e, f] = groups.seeds.0;
        let keep = (a | b | c | d | e | f).nonzero_lanes() & in_use;
        let (end, planes) = (self.len, without(planes, groups.cells()));
        for (plane, queued) in planes.iter().zip(&mut self.planes) {
            for (column, queued) in plane.0.iter().zip(queued) {
                column.store_kept(keep, &mut queued[end..]);
            }
        }
        numbers.store_kept(keep, &mut self.numbers[end..]);
        self.len = end + keep.count_ones() as usize;
    }
}

/// Transposes the first `W::LANES` fields to one per lane, padding with empty fields.
#[inline(always)]
fn transposed<W: WideRegister>(fields: &[Field]) -> [Columns<W>; 3] {
    let mut padded;
    let fields = if let Some(fields) = fields.get(..W::LANES) {
        fields
    } else {
        padded = [Field::EMPTY; MOST_LANES];
        padded[..fields.len()].copy_from_slice(fields);
        &padded[..W::LANES]
    };
    let mut planes = [Columns::splat(0); 3];
    for (plane, columns) in planes.iter_mut().enumerate() {
        let mut rows = [W::splat(0); 8];
        for (i, row) in rows.iter_mut().enumerate() {
            *row = W::from_blocks(|block| fields[8 * block + i].planes[plane]);
        }
        // Three perfect shuffles transpose each block's 8 by 8 lanes.
        for _ in 0..3 {
            let [[a, b], [c, d], [e, f], [g, h]] = [
                rows[0].zip(rows[4]),
                rows[1].zip(rows[5]),
                rows[2].zip(rows[6]),
                rows[3].zip(rows[7]),
            ];
            rows = [a, b, c, d, e, f, g, h];
        }
        columns.0.copy_from_slice(&rows[..WIDTH]);
    }
    planes
}
