//! The Mayan port's search with a memo of the boards that failed.
//!
//! It is the oracle where the literal port is too slow. It prunes nothing unless the
//! caller does, so it cannot share a wrong pruning rule with the fast engine.

use std::collections::HashSet;

use super::mayan::{Columns, Line, play};

/// The search has played as many moves as it was allowed.
pub struct OverBudget;

/// The same answer as the port's, if playing at most `budget` moves finds it.
/// A board and its moves left are searched only if `is_open` holds for them.
pub fn solve(
    n: usize,
    columns: &Columns,
    tries_all: bool,
    budget: u64,
    is_open: impl FnMut(&Columns, usize) -> bool,
) -> Result<Option<Vec<Line>>, OverBudget> {
    let mut search =
        Search { tries_all, budget, is_open, failed: HashSet::new(), path: Vec::new() };
    Ok(search.clears(columns, n)?.then_some(search.path))
}

/// The moves that the port tries on a board, in its order.
pub fn moves(a: &Columns, tries_all: bool) -> impl Iterator<Item = Line> + '_ {
    let cells = (0..5).flat_map(|x| (0..7).map(move |y| (x, y)));
    cells.filter(move |&(x, y)| a[x][y] != 0).flat_map(move |(x, y)| {
        let right = x < 4 && (tries_all || a[x + 1][y] != a[x][y]);
        let left = x > 0 && (tries_all || a[x - 1][y] == 0);
        right.then_some((x, y, 1)).into_iter().chain(left.then_some((x, y, -1)))
    })
}

struct Search<F> {
    is_open: F,
    tries_all: bool,
    budget: u64,
    /// Boards, each with a number of moves in which it cannot be cleared.
    failed: HashSet<(Columns, usize)>,
    path: Vec<Line>,
}

impl<F: FnMut(&Columns, usize) -> bool> Search<F> {
    /// Whether exactly `left` moves clear `board`.
    fn clears(&mut self, board: &Columns, left: usize) -> Result<bool, OverBudget> {
        if left == 0 {
            return Ok(*board == Columns::default());
        }
        if !(self.is_open)(board, left) || self.failed.contains(&(*board, left)) {
            return Ok(false);
        }
        for line in moves(board, self.tries_all) {
            self.budget = self.budget.checked_sub(1).ok_or(OverBudget)?;
            self.path.push(line);
            if self.clears(&play(board, line, |_, _| {}), left - 1)? {
                return Ok(true);
            }
            self.path.pop();
        }
        self.failed.insert((*board, left));
        Ok(false)
    }
}
