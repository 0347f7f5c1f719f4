//! Plays the chains of many fields at once, one field per SIMD lane.
//!
//! ```text
//! queue = []
//! while there are fields, or the queue is not empty:
//!     pop new fields, and queue those in which something popped
//!     for each queued field: count and score a link, fall, pop, and keep it if something popped
//! ```
//!
//! Finished fields leave the queue at once, so the registers stay full.

use bytemuck::Zeroable;

use super::columns::Columns;
use super::kernels::{Groups, fall, with_garbage, without};
use super::score;
use crate::lanes::{Backend, Cpu, Lanes, Task, WideRegister};
use crate::model::puyo::{Boj, Chain, Field, Tsu, Variant, WIDTH};

/// The queue is filled to this length, which fits in the L1 cache.
const QUEUE_TARGET: usize = 256;
/// The widest register's lanes.
const MOST_LANES: usize = 32;
/// Leaves room for the last refill, and for the unused lanes that its store writes.
const QUEUE_CAPACITY: usize = QUEUE_TARGET + 2 * MOST_LANES;
/// With more crowded colours waiting, the five colours of another register might not fit.
const MOST_CROWDED: usize = QUEUE_CAPACITY - 5 * MOST_LANES;
/// How many fields may be fetched before they are needed.
const PREFETCH_AHEAD: usize = 384;
/// A field's index must fit in a 16-bit lane.
const MOST_FIELDS: usize = 1 << 16;

/// One plane of every queued field, a column at a time.
type QueuedPlane = [[u16; QUEUE_CAPACITY]; WIDTH];

/// The answers to `fields`, in order.
pub(super) fn answers<R: Batched>(fields: &[Field<R>], backend: Backend) -> Vec<R::Printed> {
    let mut answers = vec![R::printed(Chain::default()); fields.len()];
    for (fields, answers) in fields.chunks(MOST_FIELDS).zip(answers.chunks_mut(MOST_FIELDS)) {
        backend.run(PlayAll { fields, answers });
    }
    answers
}

struct PlayAll<'a, R: Variant> {
    fields: &'a [Field<R>],
    answers: &'a mut [R::Printed],
}

impl<R: Batched> Task for PlayAll<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cpu>(self) {
        play_all::<R, C, C::Wide>(self.fields, self.answers);
    }
}

/// What a rule set does between a pop and the next fall.
pub(super) trait Batched: Variant {
    /// With a score, a queued field keeps the puyos that pop, and this marks them. They are scored
    /// and removed when it is read back, since then every lane is in use.
    type Popping: AsRef<[QueuedPlane]> + AsMut<[QueuedPlane]> + Zeroable;

    /// Adds a link to the answer of each queued field.
    fn count_links<W: WideRegister>(queue: &Queue<Self>, answers: &mut [Self::Printed]);
}

impl Batched for Boj {
    type Popping = [QueuedPlane; 0];

    #[inline(always)]
    fn count_links<W: WideRegister>(queue: &Queue<Self>, links: &mut [u8]) {
        for &number in &queue.numbers[..queue.len] {
            links[usize::from(number)] += 1;
        }
    }
}

impl Batched for Tsu {
    type Popping = [QueuedPlane; 1];

    #[inline(always)]
    fn count_links<W: WideRegister>(queue: &Queue<Self>, chains: &mut [Chain]) {
        let [mut cleared, mut bonus] = [[0; QUEUE_CAPACITY]; 2];
        let (mut crowded, [popping]) = (Crowded::EMPTY, &queue.popping);
        for start in (0..queue.len).step_by(W::LANES) {
            let popped = without(queue.planes_at::<W>(start), !load(popping, start));
            let (sizes, bonuses, counts) = score::cleared_and_bonus_by_lane(popped);
            sizes.store(&mut cleared[start..]);
            bonuses.store(&mut bonus[start..]);
            let in_use = lanes_in_use(queue.len - start);
            let [a, b, c, d, e] = counts;
            if score::crowded_lanes(a | b | c | d | e) & in_use != 0 {
                for (cells, count) in score::split(popped).into_iter().zip(counts) {
                    crowded.push(cells, numbered(start), score::crowded_lanes(count) & in_use);
                }
                if crowded.len > MOST_CROWDED {
                    crowded.add_bonuses::<W>(&mut bonus);
                }
            }
        }
        crowded.add_bonuses::<W>(&mut bonus);
        for ((&number, cleared), bonus) in
            queue.numbers[..queue.len].iter().zip(&cleared).zip(&bonus)
        {
            let chain = &mut chains[usize::from(number)];
            chain.score += score::score(chain.links, (*cleared).into(), (*bonus).into());
            chain.links += 1;
        }
    }
}

/// The crowded colours of queued fields, which wait for a flood fill.
struct Crowded {
    cells: QueuedPlane,
    /// The index in the queue of each one's field.
    indices: [u16; QUEUE_CAPACITY],
    len: usize,
}

impl Crowded {
    const EMPTY: Self = Self { cells: [[0; _]; _], indices: [0; _], len: 0 };

    #[inline(always)]
    fn push<W: WideRegister>(&mut self, cells: Columns<W>, indices: W, keep: u32) {
        store_kept(cells, keep, &mut self.cells, self.len);
        indices.store_kept(keep, &mut self.indices[self.len..]);
        self.len += keep.count_ones() as usize;
    }

    /// Takes a group out of each colour until none is crowded, and adds to its field's bonus.
    #[inline(always)]
    fn add_bonuses<W: WideRegister>(&mut self, bonus: &mut [u16]) {
        while self.len > 0 {
            let waiting = std::mem::take(&mut self.len);
            for start in (0..waiting).step_by(W::LANES) {
                let (cells, left, bonuses) = score::take_group_by_lane(load(&self.cells, start));
                let mut by_lane = [0; MOST_LANES];
                W::store(bonuses, &mut by_lane);
                for (&index, added) in self.indices[start..waiting].iter().zip(&by_lane[..W::LANES])
                {
                    bonus[usize::from(index)] += added;
                }
                let keep = score::crowded_lanes(left) & lanes_in_use(waiting - start);
                self.push(cells, W::load(&self.indices[start..]), keep);
            }
        }
    }
}

/// Fields in which something pops, and that have yet to fall.
#[repr(C, align(64))]
pub(super) struct Queue<R: Batched> {
    planes: [QueuedPlane; 3],
    popping: R::Popping,
    /// Each one's index in the batch.
    numbers: [u16; QUEUE_CAPACITY],
    len: usize,
}

#[inline(always)]
fn play_all<R: Batched, C: Cpu, W: WideRegister>(fields: &[Field<R>], answers: &mut [R::Printed]) {
    let (planes, popping) = Zeroable::zeroed();
    let mut queue = Queue::<R> { planes, popping, numbers: [0; _], len: 0 };
    let (mut next, mut prefetched) = (0, 0);
    while next < fields.len() || queue.len > 0 {
        while next < fields.len() && queue.len < QUEUE_TARGET {
            prefetched = prefetch::<C, W>(fields, prefetched.max(next), next);
            queue.pop_and_push(transposed::<R, W>(&fields[next..]), numbered(next), u32::MAX);
            next += W::LANES;
        }

        R::count_links::<W>(&queue, answers);
        let waiting = std::mem::take(&mut queue.len);
        // Compacting in place is safe: a field is written at or before the index it was read from.
        for start in (0..waiting).step_by(W::LANES) {
            prefetched = prefetch::<C, W>(fields, prefetched, next);
            let numbers = W::load(&queue.numbers[start..]);
            queue.pop_and_push(queue.fallen::<W>(start), numbers, lanes_in_use(waiting - start));
        }
    }
}

/// `first`, a multiple of the lane count, and the numbers after it.
#[inline(always)]
fn numbered<W: WideRegister>(first: usize) -> W {
    let lane_numbers: [u16; MOST_LANES] = std::array::from_fn(|lane| lane as u16);
    W::splat(first as u16) | W::load(&lane_numbers)
}

/// The mask of the first `fields` lanes. There must be at least one.
#[inline(always)]
fn lanes_in_use(fields: usize) -> u32 {
    u32::MAX >> MOST_LANES.saturating_sub(fields)
}

/// Prefetches one register of fields at `start`, unless too far past `next`; returns the new start.
/// Refills come in bursts that the hardware prefetcher misses, so this spreads their reads out.
#[inline(always)]
fn prefetch<C: Cpu, W: WideRegister>(
    fields: &[Field<impl Variant>],
    start: usize,
    next: usize,
) -> usize {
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

impl<R: Batched> Queue<R> {
    #[inline(always)]
    fn planes_at<W: WideRegister>(&self, start: usize) -> [Columns<W>; 3] {
        let [a, b, c] = &self.planes;
        [load(a, start), load(b, start), load(c, start)]
    }

    /// One register of queued fields, after their fall.
    #[inline(always)]
    fn fallen<W: WideRegister>(&self, start: usize) -> [Columns<W>; 3] {
        let mut planes = self.planes_at(start);
        if let [popping] = self.popping.as_ref() {
            planes = without(planes, with_garbage::<R, _>(planes, load(popping, start)));
        }
        fall::<R, _>(planes)
    }

    /// Finds the groups, and queues each lane of `in_use` that has one.
    #[inline(always)]
    fn pop_and_push<W: WideRegister>(
        &mut self,
        mut planes: [Columns<W>; 3],
        numbers: W,
        in_use: u32,
    ) {
        let groups = Groups::of::<R>(planes);
        let (keep, end) = (groups.seeds.union().nonzero_lanes() & in_use, self.len);
        match self.popping.as_mut() {
            [popping] => store_kept(groups.cells(), keep, popping, end),
            _ => planes = without(planes, with_garbage::<R, _>(planes, groups.cells())),
        }
        for (&plane, queued) in planes.iter().zip(&mut self.planes) {
            store_kept(plane, keep, queued, end);
        }
        numbers.store_kept(keep, &mut self.numbers[end..]);
        self.len = end + keep.count_ones() as usize;
    }
}

#[inline(always)]
fn load<W: WideRegister>(queued: &QueuedPlane, start: usize) -> Columns<W> {
    let mut plane = Columns::splat(0);
    for (column, queued) in plane.0.iter_mut().zip(queued) {
        *column = W::load(&queued[start..]);
    }
    plane
}

#[inline(always)]
fn store_kept<W: WideRegister>(plane: Columns<W>, keep: u32, queued: &mut QueuedPlane, end: usize) {
    for (column, queued) in plane.0.iter().zip(queued) {
        column.store_kept(keep, &mut queued[end..]);
    }
}

/// Transposes the first `W::LANES` fields to one per lane, padding with empty fields.
#[inline(always)]
fn transposed<R: Variant, W: WideRegister>(fields: &[Field<R>]) -> [Columns<W>; 3] {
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
