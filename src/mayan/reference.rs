//! The literal port of the C++ solution to Luogu P1312, under its own names.
//!
//! As there, `a[i][j]` is column `i` and row `j`, both from 1, inside a border
//! of zeros. The additions are the trace and the `statement` rules.

#![allow(clippy::needless_range_loop, reason = "the loops are the original's")]

use super::{Board, Case, Direction, Link, Move, Rules, Trace, Turn};
use crate::Position;

type Array = [[u8; 10]; 10];

/// The original's globals.
struct Program {
    a: Array,
    n: usize,
    ans: [Option<Move>; 10],
    rules: Rules,
    /// For the trace: if present, `remove` adds the board after each `down`.
    landings: Option<Vec<(Board, Vec<Position>)>>,
}

impl Program {
    /// The input loop of `main`.
    fn new(board: &Board, n: usize, rules: Rules) -> Self {
        let mut a = [[0; 10]; 10];
        for i in 1..6 {
            for (nu, &x) in (1..).zip(board.column(i - 1)) {
                a[i][nu] = x;
            }
        }
        Self { a, n, ans: [None; 10], rules, landings: None }
    }

    fn judge(&self) -> bool {
        for i in 1..6 {
            if self.a[i][1] != 0 {
                return false;
            }
        }
        true
    }

    fn down(&mut self) {
        let a = &mut self.a;
        for i in 1..6 {
            for j in 1..8 {
                let (x, mut y) = (i, j);
                while a[x][y] != 0 && a[x][y - 1] == 0 && y > 1 {
                    a[x].swap(y, y - 1);
                    y -= 1;
                }
            }
        }
    }

    fn remove(&mut self) {
        self.down();
        let mut f = false;
        let b = self.a;
        let a = &mut self.a;
        for i in 1..6 {
            for j in 1..8 {
                if b[i][j] == 0 {
                    break;
                }
                if b[i][j] == b[i + 1][j] && b[i + 1][j] == b[i - 1][j] {
                    f = true;
                    (a[i][j], a[i + 1][j], a[i - 1][j]) = (0, 0, 0);
                }
                if b[i][j] == b[i][j + 1] && b[i][j + 1] == b[i][j - 1] {
                    f = true;
                    (a[i][j], a[i][j + 1], a[i][j - 1]) = (0, 0, 0);
                }
            }
        }
        if let Some(landings) = &mut self.landings {
            landings.push((board_of(&b), emptied(&b, a)));
        }
        if f {
            self.down();
            self.remove();
        }
    }

    /// Returns true where the original prints `ans` and exits.
    fn dfs(&mut self, step: usize) -> bool {
        if step == self.n + 1 {
            return self.judge();
        }
        let tries_all = self.rules == Rules::Statement;
        for i in 1..6 {
            for j in 1..8 {
                if self.a[i][j] == 0 {
                    break;
                }
                let c = self.a;
                if i < 5 && (tries_all || self.a[i][j] != self.a[i + 1][j]) {
                    self.swap(i, i + 1, j);
                    self.remove();
                    self.ans[step] = Move::new(i - 1, j - 1, Direction::Right);
                    if self.dfs(step + 1) {
                        return true;
                    }
                    self.a = c;
                }
                if i > 1 && (tries_all || self.a[i - 1][j] == 0) {
                    self.swap(i, i - 1, j);
                    self.remove();
                    self.ans[step] = Move::new(i - 1, j - 1, Direction::Left);
                    if self.dfs(step + 1) {
                        return true;
                    }
                    self.a = c;
                }
            }
        }
        false
    }

    /// `swap(a[i][j], a[k][j])`
    fn swap(&mut self, i: usize, k: usize, j: usize) {
        (self.a[i][j], self.a[k][j]) = (self.a[k][j], self.a[i][j]);
    }
}

/// The original's `main`.
pub fn solve(case: &Case, rules: Rules) -> Trace {
    let mut program = Program::new(case.board(), case.moves(), rules);
    let turns = program.dfs(1).then(|| replay(case.board(), program.ans.into_iter().flatten()));
    Trace { rules, case: *case, turns }
}

// The rest is not in the original: it runs the functions above to make traces.

/// The turns of `moves`, played one after another.
pub fn replay(start: &Board, moves: impl IntoIterator<Item = Move>) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for played in moves {
        turns.push(play(turns.last().map_or(start, Turn::after), played));
    }
    turns
}

/// The turn of one move, whether or not a rule set would try it.
pub fn play(board: &Board, played: Move) -> Turn {
    let mut program = Program::new(board, 0, Rules::Statement);
    program.landings = Some(Vec::new());
    program.swap(played.x + 1, played.target_x() + 1, played.y + 1);
    program.remove();
    let landings = program.landings.unwrap_or_default();
    let links = landings
        .windows(2)
        .map(|pair| Link { popped: pair[0].1.clone(), after: pair[1].0 })
        .collect();
    Turn { played, landed: landings[0].0, links }
}

/// The board after one move: [`play`] without the cost of a trace.
pub fn after(board: &Board, played: Move) -> Board {
    let mut program = Program::new(board, 0, Rules::Statement);
    program.swap(played.x + 1, played.target_x() + 1, played.y + 1);
    program.remove();
    board_of(&program.a)
}

fn board_of(a: &Array) -> Board {
    Board { cells: std::array::from_fn(|x| std::array::from_fn(|y| a[x + 1][y + 1])) }
}

fn emptied(before: &Array, after: &Array) -> Vec<Position> {
    let cells = (0..5).flat_map(|x| (0..7).map(move |y| Position { x, y }));
    cells.filter(|at| before[at.x + 1][at.y + 1] != after[at.x + 1][at.y + 1]).collect()
}
