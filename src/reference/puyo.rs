//! A literal port of the C++ solution to BOJ 11559, keeping its identifiers.
//!
//! As in the original, row `i` counts from the top. The only addition is `on_link`.

use std::collections::VecDeque;

const N: usize = 12;
const M: usize = 6;
const DX: [isize; 4] = [-1, 0, 1, 0];
const DY: [isize; 4] = [0, 1, 0, -1];

/// The field's characters, top row first.
pub type Array = [[char; M]; N];

/// The original's globals.
struct Program {
    a: Array,
    check: [[bool; M]; N],
}

impl Program {
    #[allow(clippy::needless_range_loop)] // The loops are the original's.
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
}

/// The original's `solve`: counts links. `on_link` gets the field after the pop and after the fall.
pub fn solve(a: Array, mut on_link: impl FnMut(&Array, &Array)) -> u32 {
    let mut program = Program { a, check: [[false; M]; N] };
    let mut ans: u32 = 0;
    while program.crash() {
        let popped = program.a;
        program.fall();
        ans += 1;
        on_link(&popped, &program.a);
    }
    ans
}
