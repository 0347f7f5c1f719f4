//! Flood fills with one wrong step. A scan comes to most puyos from the same side, so whether a
//! wrong step shows depends on the order of the scan, and on the shape of the group.

use chainfall::puyo::{Field, Rules};

type Grid = [[u8; 12]; 6];
type Cell = (usize, usize);

const STEPS: [(isize, isize); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The numbers of the faulty programs that do not find `links` links. They differ in their scan,
/// in which step is wrong and how, and in whether it is wrong in counting, in erasing or in both.
pub fn exposed<R: Rules>(field: &Field<R>, links: usize) -> impl Iterator<Item = usize> {
    let cell = |x, y| field.get(x, y).map_or(0, |puyo| puyo as u8);
    let grid: Grid = std::array::from_fn(|x| std::array::from_fn(|y| cell(x, y)));
    (0..8 * 4 * 5 * 3).filter(move |number| {
        let wrong = Fill(Some((number / 8 % 4, number / 32 % 5)));
        let fills = [[wrong, wrong], [wrong, Fill(None)], [Fill(None), wrong]];
        play(grid, number % 8, fills[number / 160]) != links
    })
}

/// The step that is wrong, and the kind of its fault.
#[derive(Clone, Copy)]
struct Fill(Option<(usize, usize)>);

impl Fill {
    fn step(self, (x, y): Cell, direction: usize) -> Option<Cell> {
        let to = |dx, dy| {
            let cell = x.checked_add_signed(dx).zip(y.checked_add_signed(dy));
            cell.filter(|&(x, y)| x < 6 && y < 12)
        };
        let (dx, dy) = STEPS[direction];
        match self.0.filter(|wrong| wrong.0 == direction).map(|wrong| wrong.1) {
            None => to(dx, dy),
            Some(0) => None,
            Some(1) => to(2 * dx, 2 * dy),
            Some(2) => to(dx + dy, dy + dx),
            Some(3) => to(dx - dy, dy - dx),
            // A bound that is off by one keeps the fill out of the last row or column.
            Some(_) => to(2 * dx, 2 * dy).and(to(dx, dy)),
        }
    }

    /// Empties the cells of `grid` that it reaches from `at`, and counts them.
    fn take(self, grid: &mut Grid, at: Cell, colour: u8, taken: &mut impl FnMut(Cell)) -> usize {
        if grid[at.0][at.1] != colour {
            return 0;
        }
        grid[at.0][at.1] = 0;
        taken(at);
        let next = (0..4).filter_map(|direction| self.step(at, direction));
        1 + next.map(|next| self.take(grid, next, colour, taken)).sum::<usize>()
    }
}

fn play(mut grid: Grid, scan: usize, [count, erase]: [Fill; 2]) -> usize {
    let (mut unseen, mut has_popped) = (grid, false);
    for at in 0..72 {
        let (x, y) = if scan & 4 == 0 { (at % 6, at / 6) } else { (at / 12, at % 12) };
        let (x, y) = ([x, 5 - x][scan & 1], [y, 11 - y][scan >> 1 & 1]);
        let colour = unseen[x][y];
        if colour == 0 || grid[x][y] == 0 {
            continue;
        }
        let mut without = grid;
        if count.take(&mut unseen, (x, y), colour, &mut |(x, y)| without[x][y] = 0) >= 4 {
            // A program with one fill erases the cells that it has listed.
            if count.0 == erase.0 {
                grid = without;
            } else {
                erase.take(&mut grid, (x, y), colour, &mut |_| {});
            }
            has_popped = true;
        }
    }
    grid.iter_mut().for_each(|column| column.sort_by_key(|&cell| cell == 0));
    if has_popped { 1 + play(grid, scan, [count, erase]) } else { 0 }
}
