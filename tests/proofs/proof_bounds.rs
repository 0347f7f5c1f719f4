//! The Mayan lower bound never exceeds the moves that a board needs.
//!
//! The invariant: if `k` moves empty a board, then under every plan of level `k`
//! that allows them, each colour costs at most the steps that they give it. The
//! tests check its base and its two inductive steps over the whole shipped table.

use std::array::from_fn;

use chainfall::internals::Rng;
use chainfall::internals::WordsRegister;
use chainfall::internals::bound::plans::{COUNT_VECTORS, LEVELS, MOST_COLOURS, Plan, plans};
use chainfall::internals::bound::{FREE_VECTOR, Level, last_steps, step};

use crate::boards::any_board;
use crate::circuit::Wire;
use crate::claim::{Claim, prove, refute};
use crate::rules::{self, any};

/// A colour's blocks in each column.
type Counts = [usize; 5];

fn counts(vector: usize) -> Counts {
    from_fn(|x| vector >> (3 * x) & 7)
}

fn vector(counts: Counts) -> usize {
    counts.iter().rev().fold(0, |vector, count| 8 * vector + count)
}

/// Every count vector that is nowhere above `most`.
fn up_to(most: Counts) -> Vec<usize> {
    most.iter().rev().fold(vec![0], |high, &most| {
        high.iter().flat_map(|high| 8 * high..=8 * high + most).collect()
    })
}

/// Each pair of count vectors that differ by a block crossing `boundary` to the right.
fn steps_across(boundary: usize) -> Vec<(usize, usize)> {
    let cross = |from: usize| {
        let mut to = counts(from);
        (to[boundary], to[boundary + 1]) = (to[boundary].checked_sub(1)?, to[boundary + 1] + 1);
        (to[boundary + 1] <= 7).then(|| (from, vector(to)))
    };
    (0..COUNT_VECTORS).filter_map(cross).collect()
}

/// One plan of one level, and each count vector's cost under it.
struct Costs {
    moves: usize,
    plan: Plan,
    of: Vec<u8>,
}

impl Costs {
    fn allows(&self, crossings: [usize; 4]) -> bool {
        crossings.iter().sum::<usize>() == self.moves
            && (0..4).all(|b| self.plan[b] == 2 || crossings[b] <= self.plan[b].into())
    }
}

fn shipped() -> Vec<Costs> {
    let level = |moves| {
        plans(moves).into_iter().enumerate().filter_map(move |(index, plan)| {
            let of = (0..COUNT_VECTORS).map(|vector| Level::of(moves).row(vector as u16)[index]);
            Some(Costs { moves, plan: plan?, of: of.collect() })
        })
    };
    (0..LEVELS).flat_map(level).collect()
}

/// Every way to share up to nine moves among the four boundaries.
fn crossings() -> Vec<[usize; 4]> {
    let all = (0..10_000).map(|digits| [1, 10, 100, 1000].map(|place| digits / place % 10));
    all.filter(|crossings| crossings.iter().sum::<usize>() < LEVELS).collect()
}

#[test]
fn the_empty_board_costs_nothing_and_some_plan_allows_any_moves() {
    let table = shipped();
    assert!(table.iter().all(|costs| costs.of[0] == 0));
    for crossings in crossings() {
        assert!(table.iter().any(|costs| costs.allows(crossings)), "{crossings:?}");
    }
}

/// A plan and a first move's boundary for which the invariant does not follow
/// from that of the level below.
fn unsound_move(table: &[Costs]) -> Option<(usize, Plan, usize)> {
    let crossings = crossings();
    for boundary in 0..4 {
        let steps = steps_across(boundary);
        for now in table.iter().filter(|costs| costs.plan[boundary] > 0) {
            // A cost above the moves left is of no concern: the invariant rules it out.
            let follows = |before: usize, later: u8, steps: u8| {
                usize::from(later) >= now.moves || now.of[before] <= later + steps
            };
            let mut supports: Vec<_> =
                table.iter().filter(|later| later.moves + 1 == now.moves).collect();
            supports.retain(|later| {
                (0..4).all(|b| later.plan[b] <= now.plan[b])
                    && later.of.iter().enumerate().all(|(same, &cost)| follows(same, cost, 0))
                    && steps
                        .iter()
                        .all(|&(a, b)| follows(a, later.of[b], 1) && follows(b, later.of[a], 1))
            });
            for mut rest in
                crossings.iter().copied().filter(|&all| now.allows(all) && all[boundary] > 0)
            {
                rest[boundary] -= 1;
                if !supports.iter().any(|later| later.allows(rest)) {
                    return Some((now.moves, now.plan, boundary));
                }
            }
        }
    }
    None
}

#[test]
fn undoing_a_move_adds_at_most_its_step_to_a_cost() {
    assert_eq!(unsound_move(&shipped()), None);
}

#[test]
fn twin_a_cost_that_is_too_high_after_a_step_fails() {
    let mut table = shipped();
    // Two blocks beside a third are one step from a run.
    let costs = table.iter_mut().find(|costs| costs.plan == [1, 0, 0, 0]).unwrap();
    costs.of[vector([2, 1, 0, 0, 0])] += 1;
    assert_eq!(unsound_move(&table), Some((1, [1, 0, 0, 0], 0)));
}

/// Whether the table takes each count vector for one that clears can remove.
fn clearable() -> Vec<bool> {
    (0..COUNT_VECTORS).map(|vector| Level::of(0).row(vector as u16)[0] == 0).collect()
}

/// Clearable vectors such that every clearable vector is a sum of some of them.
fn simple_clears() -> Vec<usize> {
    let (clearable, mut simple) = (clearable(), Vec::new());
    for clear in (1..COUNT_VECTORS).filter(|&clear| clearable[clear]) {
        let whole = counts(clear);
        let is_part = |&(part, counts): &(usize, Counts)| {
            (0..5).all(|x| counts[x] <= whole[x]) && clearable[clear - part]
        };
        if !simple.iter().any(is_part) {
            simple.push((clear, whole));
        }
    }
    simple.into_iter().map(|(clear, _)| clear).collect()
}

/// Count vectors before and after a clear that lowers a cost, with the level and plan.
fn unsound_clear(table: &[Costs]) -> Option<(Counts, Counts, usize, Plan)> {
    // Vectors with the same costs throughout need to be compared only once.
    let mut kinds = std::collections::HashMap::new();
    let kind_of = |vector: usize| {
        *kinds
            .entry(table.iter().map(|costs| costs.of[vector]).collect::<Vec<_>>())
            .or_insert(vector)
    };
    let kind: Vec<_> = (0..COUNT_VECTORS).map(kind_of).collect();
    let mut compared = std::collections::HashSet::new();
    for clear in simple_clears() {
        for after in up_to(counts(clear).map(|count| 7 - count)) {
            let before = after + clear;
            if kind[before] != kind[after]
                && compared.insert((kind[before], kind[after]))
                && let Some(costs) = table.iter().find(|costs| costs.of[before] > costs.of[after])
            {
                return Some((counts(before), counts(after), costs.moves, costs.plan));
            }
        }
    }
    None
}

#[test]
fn undoing_a_clear_adds_nothing_to_a_cost() {
    assert_eq!(unsound_clear(&shipped()), None);
}

#[test]
fn twin_a_cost_that_is_too_high_before_a_clear_fails() {
    let mut table = shipped();
    table.last_mut().unwrap().of[vector([4, 1, 1, 0, 0])] += 1;
    let (before, _, moves, _) = unsound_clear(&table).unwrap();
    assert_eq!((before, moves), ([4, 1, 1, 0, 0], 9));
}

/// The blocks that clear from any board, in one colour, have `clearable` counts.
fn clears_within(claim: &mut Claim, clearable: &[bool]) -> Vec<Vec<Wire>> {
    let runs = rules::mask_of(&rules::in_runs(&any_board(claim, 1)));
    // Looks the counts up, a column at a time. `exactly[k]`: k blocks of the column clear.
    let mut entries: Vec<Wire> = clearable.iter().map(|&entry| entry.into()).collect();
    for column in &runs {
        let mut exactly: [Wire; 8] = from_fn(|k| (k == 0).into());
        for &cell in column {
            exactly = from_fn(|k| {
                (exactly[k] & !cell) | if k == 0 { Wire::FALSE } else { exactly[k - 1] & cell }
            });
        }
        entries = entries
            .chunks(8)
            .map(|by_count| !any((0..8).map(|k| exactly[k] & !by_count[k])))
            .collect();
    }
    claim.require(entries[0]);
    runs
}

#[test]
fn the_column_counts_of_any_match_are_clearable() {
    let clearable = clearable();
    prove(|claim| clears_within(claim, &clearable));
}

#[test]
fn twin_a_table_without_the_cross_fails() {
    let mut clearable = clearable();
    clearable[vector([0, 1, 3, 1, 0])] = false;
    let runs = refute(|claim| clears_within(claim, &clearable));
    assert_eq!(from_fn(|x| runs[x].iter().filter(|cell| cell.value()).count()), [0, 1, 3, 1, 0]);
}

/// So a colour of one or two blocks stays for ever, and at most 11 colours can go.
#[test]
fn a_clear_takes_at_least_three_blocks_of_a_colour() {
    assert_eq!(
        simple_clears().into_iter().map(|clear| counts(clear).iter().sum::<usize>()).min(),
        Some(3)
    );
    assert_eq!(MOST_COLOURS, 35 / 3);
}

#[test]
fn steps_are_added_rightly_and_an_empty_cell_costs_nothing() {
    let table = shipped();
    for boundary in 0..4 {
        let (step, free) = (usize::from(step(boundary as u32)), usize::from(FREE_VECTOR));
        assert!(steps_across(boundary).into_iter().all(|(from, to)| from + step == to));
        assert!(
            table
                .iter()
                .all(|costs| [free - step, free, free + step].map(|vector| costs.of[vector])
                    == [0; 3])
        );
    }
}

#[test]
fn the_last_moves_table_marks_the_steps_that_leave_a_vector_clearable() {
    let clearable = clearable();
    let byte = |vector: usize, index: usize| last_steps(vector as u64) >> (8 * index) & 0x7F;
    for boundary in 0..4 {
        for (left, right) in steps_across(boundary) {
            assert_eq!(byte(left, boundary), 0x7F * u64::from(clearable[right]));
            assert_eq!(byte(right, 4 + boundary), 0x7F * u64::from(clearable[left]));
        }
    }
    for (vector, &is_clearable) in clearable.iter().enumerate() {
        assert_eq!(last_steps(vector as u64) >> 63 == 0, is_clearable);
    }
}

#[test]
fn no_sum_of_costs_borrows_from_the_next_plan() {
    for moves in 0..LEVELS {
        let plans = plans(moves);
        for row in (0..COUNT_VECTORS).map(|vector| Level::of(moves).row(vector as u16)) {
            let budget = |index: usize| if plans[index].is_some() { 128 + 2 * moves } else { 0 };
            assert!((0..32).all(|index| MOST_COLOURS * usize::from(row[index]) <= budget(index)));
        }
    }
}

#[test]
fn a_plan_opens_the_swaps_of_its_boundaries() {
    for moves in 0..LEVELS {
        for (index, plan) in plans(moves).into_iter().enumerate() {
            let crossed = (0..4).filter(|&b| plan.is_some_and(|plan| plan[b] > 0));
            assert_eq!(
                Level::of(moves).swaps_of(1 << index),
                crossed.map(|b| 0x7F << (8 * b)).sum::<u64>()
            );
        }
    }
}

on_each_backend!(slack_marks_the_plans_that_cost_at_most_twice_the_moves, C, {
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let (moves, colours) = (rng.below(LEVELS), rng.between(0, MOST_COLOURS));
        let vectors: Vec<_> =
            (0..colours).map(|_| vector(from_fn(|_| rng.below(4))) as u16).collect();
        let (level, plans) = (Level::of(moves), plans(moves));
        let cost = |index: usize| {
            vectors.iter().map(|&vector| usize::from(level.row(vector)[index])).sum::<usize>()
        };
        let within = (0..32).filter(|&index| plans[index].is_some() && cost(index) <= 2 * moves);
        assert_eq!(
            level.slack::<C::Words>(&vectors).top_bits(),
            within.map(|index| 1 << index).sum::<u32>()
        );
    }
});
