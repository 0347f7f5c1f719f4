//! The Mayan search's sharing of work, under shuttle's seeded schedulers.
//!
//! This compiles the shipped search against other threads and atomics. Shuttle makes every access
//! sequentially consistent; `tests/seqlock.rs` covers the weaker orderings of the table.

use std::sync::LazyLock;

use chainfall::Puzzle;
use chainfall::internals::{RuleSet, mayan_oracle};
use chainfall::mayan::{Case, Rules};
use shuttle::scheduler::{PctScheduler, RandomScheduler, Scheduler};
use shuttle::{Config, FailurePersistence, Runner};

use crate::fast::mayan::{Solver, Tuning};
use crate::lanes::sync::{DEFERRED, STARTS};
use crate::model::mayan as included;

#[allow(dead_code, reason = "only the Mayan search runs here")]
#[path = "../../src/fast/mod.rs"]
mod fast;
mod lanes;
#[allow(dead_code, unused_imports, reason = "only the Mayan search runs here")]
#[path = "../../src/model/mod.rs"]
mod model;
#[allow(dead_code, reason = "the engine uses only a part of it")]
#[path = "../../src/words/mod.rs"]
mod words;

/// Threads start at once, may defer at every depth, and outgrow their table after a few boards.
const EAGER: Tuning = Tuning {
    first_buckets: 1,
    buckets_for_threads: 0,
    shared_out: 3..=9,
    busy_bits: u64::MAX,
    report_every: 1,
    ..Tuning::SHIPPED
};

const CASES_PER_FAMILY: usize = 30;
const SCHEDULES_PER_CASE: usize = 10;
/// Cases that take the oracle more moves are left out, as every schedule repeats the search.
const ORACLE_MOVES: u64 = 20_000;

static CASES: LazyLock<Vec<(Rules, Case, String)>> = LazyLock::new(cases);

/// Cases with n from 4 to 6, and the oracle's answers. Spare moves give a board several solutions,
/// so a thread that skips a deferred board finds a wrong one.
fn cases() -> Vec<(Rules, Case, String)> {
    let mut cases = Vec::new();
    for name in ["spare-moves", "few-colours", "near-misses", "full-columns", "cascades"] {
        let families = Rules::Original.families();
        let family = families.iter().find(|family| family.name() == name).unwrap();
        let solved = (0..).filter_map(|index| {
            let rules = [Rules::Original, Rules::Statement][index / 3 % 2];
            let case = Case::new(4 + index % 3, *family.case(1, index as u64).board()).unwrap();
            let blocks: Vec<_> = (0..5).flat_map(|x| case.board().column(x)).collect();
            // A colour of under three blocks is answered without a search.
            if blocks.iter().any(|a| blocks.iter().filter(|b| a == *b).count() < 3) {
                return None;
            }
            let trace = mayan_oracle::bounded_trace_within(&case, rules, ORACLE_MOVES, |_, _| {})?;
            Some((rules, case, Rules::answer_of(&trace).to_string()))
        });
        cases.extend(solved.take(CASES_PER_FAMILY));
    }
    cases
}

/// The included source has types of its own.
fn converted(rules: Rules, case: &Case) -> (included::Rules, included::Case) {
    let board = included::Board::from_columns(std::array::from_fn(|x| case.board().column(x)));
    let rules = match rules {
        Rules::Original => included::Rules::Original,
        _ => included::Rules::Statement,
    };
    (rules, included::Case::new(case.moves(), board.unwrap()).unwrap())
}

fn answers_are_the_oracles<S: Scheduler + 'static>(threads: usize, scheduler: fn(u64) -> S) {
    let mut config = Config::new();
    config.stack_size = 1 << 20;
    // The seeds reproduce a failure, and a printed schedule would bury its message.
    config.failure_persistence = FailurePersistence::None;
    config.silence_warnings = true;

    let (mut schedules, mut deferring, mut restarting) = (0, 0, 0);
    for (seed, (rules, case, expected)) in (0..).zip(CASES.clone()) {
        let (rules, case) = converted(rules, &case);
        let solver = Solver::new(rules).threads(threads).tuning(EAGER);
        let runs = Runner::new(scheduler(seed), config.clone()).run(move || {
            let answer = solver.solve(&case).to_string();
            assert_eq!(answer, expected, "{rules:?} rules, seed {seed}, on\n{case}");
        });
        schedules += runs;
        deferring += usize::from(DEFERRED.take() > 0);
        restarting += usize::from(STARTS.take() > runs);
    }
    let count = CASES.len();
    println!("{schedules} schedules; of {count} cases, {deferring} defer and {restarting} restart");
    assert!(2 * deferring > count && 5 * restarting > count, "the cases share too little work");
}

fn random(seed: u64) -> RandomScheduler {
    RandomScheduler::new_from_seed(seed, SCHEDULES_PER_CASE)
}

/// Random choices keep the threads level. PCT lets one run far ahead, and stops it at a few points.
fn pct(seed: u64) -> PctScheduler {
    PctScheduler::new_from_seed(seed, 8, SCHEDULES_PER_CASE)
}

#[test]
fn two_threads_in_random_order() {
    answers_are_the_oracles(2, random);
}

#[test]
fn three_threads_in_random_order() {
    answers_are_the_oracles(3, random);
}

#[test]
fn two_threads_by_priority() {
    answers_are_the_oracles(2, pct);
}

#[test]
fn three_threads_by_priority() {
    answers_are_the_oracles(3, pct);
}
