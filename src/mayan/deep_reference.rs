//! The reference's search with one addition: a memo of the boards that failed.
//!
//! It is the oracle where the literal port is too slow. It has no bound and no
//! cut, so it cannot share a wrong one with the fast engine.

use std::collections::HashSet;

use super::{Board, Case, Direction, Move, Rules, Trace, WIDTH, reference};

/// The same trace as [`reference::solve`].
pub fn solve(case: &Case, rules: Rules) -> Trace {
    solve_within(case, rules, u64::MAX).expect("no search plays 2^64 moves")
}

/// Like [`solve`], but gives up after playing `budget` moves.
pub fn solve_within(case: &Case, rules: Rules, budget: u64) -> Option<Trace> {
    let mut search = Search { rules, budget, failed: HashSet::new(), path: Vec::new() };
    let is_solved = search.clears(case.board(), case.moves())?;
    let turns = is_solved.then(|| reference::replay(case.board(), search.path));
    Some(Trace { rules, case: *case, turns })
}

/// The moves that the reference tries on `board`, in its order.
pub fn moves(board: &Board, rules: Rules) -> impl Iterator<Item = Move> + '_ {
    let blocks = (0..WIDTH).flat_map(|x| (0..board.column(x).len()).map(move |y| (x, y)));
    let swaps =
        blocks.flat_map(|(x, y)| [Direction::Right, Direction::Left].map(|to| Move::new(x, y, to)));
    swaps.flatten().filter(move |swap| {
        let beside = board.get(swap.target_x(), swap.y);
        match swap.direction {
            _ if rules == Rules::Statement => true,
            Direction::Right => beside != board.get(swap.x, swap.y),
            Direction::Left => beside.is_none(),
        }
    })
}

struct Search {
    rules: Rules,
    budget: u64,
    /// Boards, each with a number of moves in which it cannot be cleared.
    failed: HashSet<(Board, usize)>,
    path: Vec<Move>,
}

impl Search {
    /// Whether exactly `left` moves clear `board`; `None` once the budget is spent.
    fn clears(&mut self, board: &Board, left: usize) -> Option<bool> {
        if left == 0 {
            return Some(board.is_empty());
        }
        if self.failed.contains(&(*board, left)) {
            return Some(false);
        }
        for played in moves(board, self.rules) {
            self.budget = self.budget.checked_sub(1)?;
            self.path.push(played);
            if self.clears(&reference::after(board, played), left - 1)? {
                return Some(true);
            }
            self.path.pop();
        }
        self.failed.insert((*board, left));
        Some(false)
    }
}
