//! The literal port of the C++ solution to BOJ 11559, under its own names.
//!
//! Row `i` counts from the top, as there. The only addition is the trace.

#![allow(clippy::needless_range_loop, reason = "the loops are the original's")]

use std::collections::VecDeque;

use super::{Field, Link, Puyo, Trace};
use crate::Position;

const N: usize = 12;
const M: usize = 6;
const DX: [isize; 4] = [-1, 0, 1, 0];
const DY: [isize; 4] = [0, 1, 0, -1];

/// The original's globals.
struct Program {
    a: [[char; M]; N],
    check: [[bool; M]; N],
    /// For the trace: the cells emptied since the last link.
    popped: Vec<Position>,
}

impl Program {
    fn fall(&mut self) {
        let a = &mut self.a;
        for j in 0..M {
            for i in (0..N).rev() {
                if a[i][j] == '.' {
                    continue;
                }
                // No break: once the puyo has moved, the rest copy '.' over '.'.
                for k in (i..N).rev() {
                    if a[k][j] == '.' {
                        a[k][j] = a[i][j];
                        a[i][j] = '.';
                    }
                }
            }
        }
    }

    fn bfs(&mut self, i: usize, j: usize, c: char) -> bool {
        let mut q = VecDeque::new();
        let mut block = Vec::new();
        q.push_back((i, j));
        self.check[i][j] = true;
        block.push((i, j));
        while let Some((x, y)) = q.pop_front() {
            for k in 0..4 {
                let (nx, ny) = (x as isize + DX[k], y as isize + DY[k]);
                if nx < 0 || nx >= N as isize || ny < 0 || ny >= M as isize {
                    continue;
                }
                let (nx, ny) = (nx as usize, ny as usize);
                if self.check[nx][ny] || self.a[nx][ny] != c {
                    continue;
                }
                self.check[nx][ny] = true;
                block.push((nx, ny));
                q.push_back((nx, ny));
            }
        }
        if block.len() >= 4 {
            for (x, y) in block {
                self.a[x][y] = '.';
                self.popped.push(Position { x: y, y: N - 1 - x });
            }
            true
        } else {
            false
        }
    }

    fn crash(&mut self) -> bool {
        let mut crashed = false;
        self.check = [[false; M]; N];
        for i in (0..N).rev() {
            for j in (0..M).rev() {
                if self.check[i][j] || self.a[i][j] == '.' {
                    continue;
                }
                if self.bfs(i, j, self.a[i][j]) {
                    crashed = true;
                }
            }
        }
        crashed
    }

    /// For the trace: the link that has just ended.
    fn link(&mut self) -> Link {
        let mut popped = std::mem::take(&mut self.popped);
        popped.sort_unstable();
        let after = Field::from_fn(|x, y| Puyo::from_letter(self.a[N - 1 - y][x]));
        Link { popped, after: after.expect("no garbage appears"), score: None }
    }
}

/// The original's `main` and `solve`. Its `ans` is the number of links.
pub fn solve(field: &Field) -> Trace {
    let mut program = Program { a: [['.'; M]; N], check: [[false; M]; N], popped: Vec::new() };
    for i in 0..N {
        for j in 0..M {
            program.a[i][j] = field.get(j, N - 1 - i).map_or('.', Puyo::letter);
        }
    }
    let mut links = Vec::new();
    while program.crash() {
        program.fall();
        links.push(program.link());
    }
    Trace { start: *field, links }
}
