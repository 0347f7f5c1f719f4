//! A Mayan board as plain cells, on which blocks may float and a run can be mistaken on purpose.

use std::sync::LazyLock;

use chainfall::mayan::{Board, Direction, Move};

pub type Grid = [[u8; 7]; 5];
pub type Cell = (usize, usize);

/// The 21 places of a run across, and then the 25 of an upright one.
pub static RUNS: LazyLock<Vec<[Cell; 3]>> = LazyLock::new(|| {
    let across = (0..21).map(|at| [0, 1, 2].map(|step| (at / 7 + step, at % 7)));
    across.chain((0..25).map(|at| [0, 1, 2].map(|step| (at / 5, at % 5 + step)))).collect()
});

pub fn of(board: &Board) -> Grid {
    std::array::from_fn(|x| std::array::from_fn(|y| board.get(x, y).unwrap_or(0)))
}

pub fn blocks(grid: &Grid) -> usize {
    grid.as_flattened().iter().filter(|&&colour| colour != 0).count()
}

/// The number of blocks of each colour that has any.
pub fn colour_counts(grid: &Grid) -> Vec<usize> {
    let mut counts = [0; 100];
    grid.as_flattened().iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    counts[1..].iter().copied().filter(|&count| count > 0).collect()
}

pub fn are_equal(grid: &Grid, cells: [Cell; 3]) -> bool {
    let [a, b, c] = cells.map(|(x, y)| grid[x][y]);
    a != 0 && a == b && b == c
}

/// The numbers in [`RUNS`] of those on the board.
pub fn runs(grid: &Grid) -> impl Iterator<Item = usize> {
    RUNS.iter().enumerate().filter(|(_, run)| are_equal(grid, **run)).map(|(number, _)| number)
}

pub fn swapped(grid: &Grid, played: Move) -> Grid {
    let (x, y, mut swapped) = (played.x(), played.y(), *grid);
    let to = if played.direction() == Direction::Left { x - 1 } else { x + 1 };
    (swapped[x][y], swapped[to][y]) = (grid[to][y], grid[x][y]);
    swapped
}

/// The board after every fall and clear, for a program that is wrong about the cells `mistaken`:
/// it misses a run there if they are in line, and sees one if they are not.
pub fn settled(mut grid: Grid, mistaken: Option<[Cell; 3]>) -> Grid {
    loop {
        grid.iter_mut().for_each(|column| column.sort_by_key(|&colour| colour == 0));
        let landed = grid;
        let seen = runs(&landed).map(|number| RUNS[number]).filter(|&run| Some(run) != mistaken);
        let imagined = mistaken.filter(|cells| are_equal(&landed, *cells) && !RUNS.contains(cells));
        seen.chain(imagined).flatten().for_each(|(x, y)| grid[x][y] = 0);
        if grid == landed {
            return grid;
        }
    }
}
