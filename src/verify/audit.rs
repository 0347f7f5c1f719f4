//! The audit of a Mayan search: every board that it skips must be one that it may skip.
//!
//! A wrong pruning rule changes an answer only when the first solution happens to lie
//! behind it. So the audit compares the searches themselves. The plain search with a
//! lower bound opens some boards, and the fast search must come to each of them,
//! solvable or not. That also judges the start of a search too long for an oracle.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::compare::{Disagreement, Search, guarded};
use crate::cases::Rng;
use crate::fast::mayan::{Hooks, Solver, Tuning};
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::model::mayan::{Board, Case, Rules, Trace};
use crate::oracle;

/// What the plain search did on one case.
pub struct Audit {
    rules: Rules,
    case: Case,
    /// Each board that it opened, with its moves left, numbered in order.
    opened: HashMap<(Board, usize), usize>,
    /// Its result, unless it ran out of budget.
    pub trace: Option<Trace>,
}

/// How the fast search is set up for an audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    /// As the library runs it.
    Shipped,
    /// As the command runs it: on several threads, once the search is long.
    Threaded,
    /// With low thresholds, so that it grows and loses its table, drains its queue
    /// and defers boards, all on one thread and so repeatably.
    Cramped,
    /// With low thresholds, on several threads from the start.
    CrampedThreaded,
}

impl Audit {
    /// Runs the plain search for at most `budget` moves.
    pub fn new(rules: Rules, case: &Case, budget: u64) -> Self {
        let mut opened = HashMap::new();
        let trace = oracle::mayan::bounded_trace_within(case, rules, budget, |board, left| {
            let number = opened.len();
            opened.entry((board, left)).or_insert(number);
        });
        Self { rules, case: *case, opened, trace }
    }

    /// How many boards the plain search opened.
    pub fn boards(&self) -> usize {
        self.opened.len()
    }

    /// Runs the fast search under one setup, with details chosen by `rng`. If the plain
    /// search ran out of budget, the fast one stops once it has caught up.
    pub fn run(&self, search: Search, setup: Setup, rng: &mut Rng) -> Result<(), Disagreement> {
        let backends: Vec<_> = Backend::available().collect();
        let backend = rng.pick(&backends);
        let solver = self.solver(setup, rng).backend(backend);
        let seen: Vec<_> = (0..self.boards()).map(|_| AtomicBool::new(false)).collect();
        let unseen = AtomicUsize::new(seen.len());
        // Deferring a board can put a whole long search before a short one. Such a run is cut off.
        let is_cramped = matches!(setup, Setup::Cramped | Setup::CrampedThreaded);
        let most_shown = if is_cramped { 1000 + 40 * self.boards() } else { usize::MAX };
        let shown = AtomicUsize::new(0);
        let mark = |board: &Board, left: usize| {
            if let Some(&number) = self.opened.get(&(*board, left)) {
                unseen.fetch_sub((!seen[number].swap(true, Relaxed)).into(), Relaxed);
            }
            shown.fetch_add(1, Relaxed) < most_shown
                && (self.trace.is_some() || unseen.load(Relaxed) > 0)
        };
        let hooks = Hooks { on_board: Some(&mark), on_progress: None };
        let got = guarded(backend, || search(&solver, &self.case, hooks))?;
        if got.is_none() && shown.into_inner() > most_shown {
            return Ok(());
        }

        let expected = self.trace.as_ref().map(Rules::answer_of);
        let skipped = self.opened.iter().filter(|&(_, &number)| !seen[number].load(Relaxed));
        let fault = match (expected, got, skipped.min_by_key(|&(_, number)| number)) {
            (Some(expected), Some(got), _) if got != expected => {
                format!("the answers differ\nreference:\n{expected}\nfast:\n{got}")
            }
            (Some(_), None, _) => "the search stopped with no answer".into(),
            (_, _, Some(((board, left), _))) => format!(
                "the search skipped a board that the lower bound does not rule out:\n{left}\n{board}"
            ),
            _ => return Ok(()),
        };
        Err(Disagreement { backend, detail: format!("{}\nwith {solver:?}\n", fault.trim_end()) })
    }

    fn solver(&self, setup: Setup, rng: &mut Rng) -> Solver {
        let is_threaded = matches!(setup, Setup::Threaded | Setup::CrampedThreaded);
        let solver =
            Solver::new(self.rules).threads(if is_threaded { rng.between(2, 8) } else { 1 });
        if matches!(setup, Setup::Shipped | Setup::Threaded) {
            return solver;
        }
        // A table far smaller than the search would make it take very long.
        let buckets = rng.between(1 + self.boards() / 16, 64 + self.boards());
        solver.memory(64 * buckets).tuning(Tuning {
            first_buckets: rng.pick(&[1, 1, 3, 16]),
            cached_buckets: rng.pick(&[0, 4, usize::MAX]),
            buckets_for_threads: 0,
            shared_out: 3..=9,
            busy_bits: rng.pick(&[1 << 63, 3 << 62, u64::MAX, 0]),
            report_every: rng.pick(&[1, 2, 32]),
            queued_cascades: rng.pick(&[0, 0, 1, 5, 20]),
        })
    }
}
