//! A literal port of the C++ solution to Luogu P1312, keeping its identifiers.
//!
//! As there, `a[i][j]` is column `i` and row `j`, both from 1, inside a border
//! of zeros. The additions are `tries_all`, `on_scan` and [`play`].

/// A board as the input lists it: five columns, each from the bottom, 0 for no block.
pub type Columns = [[u8; 7]; 5];
/// A line of the output: `x y g`.
pub type Line = (usize, usize, i8);

type Array = [[u8; 10]; 10];

/// The original's globals.
struct Program {
    a: Array,
    n: usize,
    ans: [Line; 10],
    /// The statement's rules: skip no swap.
    tries_all: bool,
}

impl Program {
    /// The input loop of `main`.
    fn new(n: usize, columns: &Columns, tries_all: bool) -> Self {
        let mut a = [[0; 10]; 10];
        for i in 1..6 {
            a[i][1..8].copy_from_slice(&columns[i - 1]);
        }
        Self { a, n, ans: [(0, 0, 0); 10], tries_all }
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

    fn remove(&mut self, on_scan: &mut impl FnMut(&Array, &Array)) {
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
        on_scan(&b, a);
        if f {
            self.down();
            self.remove(on_scan);
        }
    }

    /// Returns true where the original prints `ans` and exits.
    fn dfs(&mut self, step: usize) -> bool {
        if step == self.n + 1 {
            return self.judge();
        }
        for i in 1..6 {
            for j in 1..8 {
                if self.a[i][j] == 0 {
                    break;
                }
                let c = self.a;
                if i < 5 && (self.tries_all || self.a[i][j] != self.a[i + 1][j]) {
                    self.swap(i, i + 1, j);
                    self.remove(&mut |_, _| {});
                    self.ans[step] = (i, j, 1);
                    if self.dfs(step + 1) {
                        return true;
                    }
                    self.a = c;
                }
                if i > 1 && (self.tries_all || self.a[i - 1][j] == 0) {
                    self.swap(i, i - 1, j);
                    self.remove(&mut |_, _| {});
                    self.ans[step] = (i, j, -1);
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

/// The original's `main`: the lines that it prints, or `None` for `-1`.
pub fn solve(n: usize, columns: &Columns, tries_all: bool) -> Option<Vec<Line>> {
    let mut program = Program::new(n, columns, tries_all);
    program.dfs(1).then(|| program.ans[1..=n].iter().map(|&(i, j, g)| (i - 1, j - 1, g)).collect())
}

/// One step of `dfs`: the board after a swap and `remove`. After each fall, `on_scan` gets the
/// board before and after its runs clear.
pub fn play(
    columns: &Columns,
    (x, y, g): Line,
    mut on_scan: impl FnMut(Columns, Columns),
) -> Columns {
    let mut program = Program::new(0, columns, true);
    program.swap(x + 1, if g == 1 { x + 2 } else { x }, y + 1);
    program.remove(&mut |b, a| on_scan(inside(b), inside(a)));
    inside(&program.a)
}

/// The board without the array's border.
fn inside(a: &Array) -> Columns {
    let mut columns = [[0; 7]; 5];
    for i in 1..6 {
        columns[i - 1].copy_from_slice(&a[i][1..8]);
    }
    columns
}
