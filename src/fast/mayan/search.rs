//! One thread's depth-first search for the first solution.
//!
//! It tries moves in the answer's order, and prunes only those that must fail or that repeat an
//! earlier one, so the first solution found is the answer. Each pruning rule is justified where it
//! is applied: here, in [`bound`](super::bound), [`moves`] and [`endgame`](super::endgame).
//!
//! Every thread runs the whole search, so any thread's answer is correct. To share work, a thread
//! defers a board that another is searching, and usually finds it in the transposition table later.

use std::sync::atomic::Ordering::Relaxed;

use super::endgame::Endgame;
use super::moves::{self, ColourPlanes, Counts, Swaps};
use super::palette::{Palette, Singles};
use super::table::{Key, Table};
use super::{Hooks, Solver, bits, play};
use crate::lanes::sync::{AtomicBool, AtomicU64};
use crate::lanes::{Cpu, Task, Words, WordsRegister};
use crate::model::mayan::{MAX_MOVES, Move};

/// The length of [`Round::busy`] when boards may be deferred.
pub(super) const BUSY_SLOTS: usize = 1 << 12;

pub(super) struct Round<'a> {
    pub(super) palette: &'a Palette,
    pub(super) moves: usize,
    pub(super) solver: &'a Solver,
    pub(super) hooks: Hooks<'a>,
    pub(super) table: &'a Table,
    /// Hashes of boards being searched; empty for one thread. They affect only the order of work.
    pub(super) busy: Box<[AtomicU64]>,
    /// The round ends when a thread has ruled out this many boards.
    pub(super) quota: u64,
    pub(super) is_over: AtomicBool,
    /// Set when a hook ends the whole search.
    pub(super) is_cancelled: AtomicBool,
}

/// The round ended before this thread had an answer.
pub(super) struct Interrupted;

impl Task for &Round<'_> {
    type Output = Result<Option<Vec<Move>>, Interrupted>;

    #[inline(always)]
    fn run<C: Cpu>(self) -> Self::Output {
        let recent = &Table::small(self.table.buckets().saturating_mul(4));
        match self.palette.len {
            0..=4 => Search::<C, 1>::run(self, recent),
            5..=8 => Search::<C, 2>::run(self, recent),
            _ => Search::<C, 3>::run(self, recent),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Failed,
    Solved,
    /// Another thread is searching this board.
    Busy,
    Interrupted,
}

/// The arguments of one recursive call. `left` is the number of moves left.
#[derive(Clone, Copy)]
struct Visit {
    left: usize,
    /// Swaps that are known to have no solution from this board.
    failed: u64,
    may_defer: bool,
}

struct Search<'a, C: Cpu, const K: usize> {
    round: &'a Round<'a>,
    /// A per-thread table for boards with two moves left, which cost about one cache miss to redo.
    recent: &'a Table,
    /// Whether the first board has a run, which any move sets off.
    starts_with_run: bool,
    /// The solution, last move first. Only a success writes to it.
    solution: [Option<Move>; MAX_MOVES as usize],
    ruled_out: u64,
    endgame: Endgame<C::Words, K>,
}

impl<'a, C: Cpu, const K: usize> Search<'a, C, K> {
    #[inline(always)]
    fn run(round: &'a Round<'a>, recent: &'a Table) -> Result<Option<Vec<Move>>, Interrupted> {
        let board = play::load::<C::Words, K>(&round.palette.lanes);
        let starts_with_run = !bits::merged(bits::matched(board)).is_zero();
        let mut search = Self {
            round,
            recent,
            starts_with_run,
            solution: [None; _],
            ruled_out: 0,
            endgame: Endgame::new(round.solver.tuning.queued_cascades),
        };
        let outcome =
            search.visit(&board, Visit { left: round.moves, failed: 0, may_defer: false });
        round.is_over.store(true, Relaxed);
        match outcome {
            Outcome::Failed => Ok(None),
            Outcome::Solved => Ok(Some(search.solution.into_iter().rev().flatten().collect())),
            Outcome::Busy | Outcome::Interrupted => Err(Interrupted),
        }
    }

    /// Searches a board with at least one move left.
    #[inline(always)]
    fn visit(&mut self, board: &[C::Words; K], visit: Visit) -> Outcome {
        C::enter(
            #[inline(always)]
            move || self.expand(*board, visit),
        )
    }

    #[inline(always)]
    fn expand(&mut self, board: [C::Words; K], visit: Visit) -> Outcome {
        let Visit { left, failed, may_defer } = visit;
        if !self.show(board, left) {
            return Outcome::Interrupted;
        }
        let tuning = &self.round.solver.tuning;
        let counts = Counts::of(board);
        let open = counts.planned_swaps::<C::Words>(left) & !failed;
        if open == 0 {
            return Outcome::Failed;
        }

        let planes = ColourPlanes::of(board);
        let mut swaps = Swaps::of(board, planes.occupied(), self.round.solver.rules);
        if self.starts_with_run && left == self.round.moves {
            swaps.quiet = 0;
        }
        if left == 1 {
            self.solution[0] = self.endgame.last_move(board, swaps.real | swaps.pass);
            return if self.solution[0].is_some() { Outcome::Solved } else { Outcome::Failed };
        }

        let key = Key::new(planes.0, left);
        let hash = key.hash();
        let table = if left == 2 { self.recent } else { self.round.table };
        let bucket = table.bucket(hash);
        let is_cached = table.buckets() <= tuning.cached_buckets;
        // Prefetch a large table's bucket, to overlap the cache miss with the lower bound.
        if !is_cached {
            C::prefetch(bucket.0);
        } else if bucket.contains(key) {
            return Outcome::Failed;
        }
        let promising =
            counts.promising::<C::Words>(planes, swaps.real & open, left - 1) | (swaps.pass & open);
        if promising == 0 || (!is_cached && bucket.contains(key)) {
            return Outcome::Failed;
        }

        if left == 2 {
            let found = self.endgame.last_two_moves(board, planes.occupied(), swaps, promising);
            if self.round.hooks.on_board.is_some() {
                for swap in Singles(promising) {
                    self.show(self.endgame.child(swap), 1);
                }
            }
            let Some([first, second]) = found else {
                bucket.insert(key);
                return Outcome::Failed;
            };
            self.solution[..2].copy_from_slice(&[Some(second), Some(first)]);
            return Outcome::Solved;
        }

        let busy = self
            .round
            .busy
            .get((hash as usize) % BUSY_SLOTS)
            .filter(|_| tuning.shared_out.contains(&left));
        if let Some(busy) = busy {
            if may_defer && (busy.load(Relaxed) ^ hash) & tuning.busy_bits == 0 {
                return Outcome::Busy;
            }
            busy.store(hash, Relaxed);
        }
        let outcome = self.try_moves(board, planes.occupied(), swaps, promising, left);
        if outcome != Outcome::Failed {
            return outcome;
        }
        bucket.insert(key);
        self.count_failure()
    }

    /// Tries the `promising` swaps in order; the others are known to fail.
    #[inline(always)]
    fn try_moves(
        &mut self,
        board: [C::Words; K],
        occupied: u64,
        swaps: Swaps,
        promising: u64,
        left: usize,
    ) -> Outcome {
        let mut failed = (swaps.real | swaps.pass) - promising;
        let mut outcome = Outcome::Failed;
        let (mut untried, mut deferred, mut may_defer) = (promising, 0, true);
        loop {
            if untried == 0 {
                if deferred == 0 {
                    return outcome;
                }
                (untried, deferred, may_defer) = (deferred, 0, false);
            }
            let swap = moves::first_in_order(untried, occupied);
            untried -= swap;
            let child = if swap & swaps.quiet != 0 {
                bits::swapped(board, Words::splat(swap))
            } else {
                play::cascade(board, swap, |_, _| {})
            };
            let inherited = swaps.inherited(failed, swap);
            match self.visit(&child, Visit { left: left - 1, failed: inherited, may_defer }) {
                Outcome::Failed => failed |= swap,
                Outcome::Busy => deferred |= swap,
                // Only a deferred swap can still give an earlier solution.
                Outcome::Solved => {
                    self.solution[left - 1] = Some(moves::move_of(swap, occupied));
                    (outcome, untried) = (Outcome::Solved, 0);
                }
                Outcome::Interrupted => return Outcome::Interrupted,
            }
        }
    }

    #[inline(always)]
    fn count_failure(&mut self) -> Outcome {
        self.ruled_out += 1;
        let Round { solver, hooks, quota, is_over, is_cancelled, .. } = self.round;
        if self.ruled_out & (solver.tuning.report_every - 1) == 0 {
            if hooks.on_progress.is_some_and(|goes_on| !goes_on(solver.tuning.report_every)) {
                is_cancelled.store(true, Relaxed);
                return Outcome::Interrupted;
            }
            if self.ruled_out >= *quota || is_over.load(Relaxed) {
                return Outcome::Interrupted;
            }
        }
        Outcome::Failed
    }

    /// Shows a board to an audit, if there is one. Returns whether to go on.
    #[inline(always)]
    fn show(&self, board: [C::Words; K], left: usize) -> bool {
        let Some(goes_on) = self.round.hooks.on_board else { return true };
        let lanes = board.map(WordsRegister::to_array);
        let goes_on = goes_on(&self.round.palette.board(lanes.as_flattened()), left);
        if !goes_on {
            self.round.is_cancelled.store(true, Relaxed);
        }
        goes_on
    }
}
