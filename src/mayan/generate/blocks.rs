//! Looking at boards and editing them.

use crate::family::Rng;
use crate::mayan::{Board, Case, HEIGHT, MAX_COLOUR, Move, WIDTH};

pub(super) const CELLS: usize = WIDTH * HEIGHT;

/// The most blocks with which a search of `moves` moves that cuts nothing stays
/// near 100,000 boards.
pub(super) fn affordable_blocks(moves: usize) -> usize {
    match moves {
        0..=2 => CELLS,
        3 => 30,
        4 => 13,
        _ => 9,
    }
}

pub(super) fn height(board: &Board, x: usize) -> usize {
    board.column(x).len()
}

pub(super) fn count(board: &Board) -> usize {
    board.cells.as_flattened().iter().filter(|&&colour| colour != 0).count()
}

/// The cells that are in a run of three or more, as bits `8 * x + y`.
pub(super) fn run_cells(board: &Board) -> u64 {
    run_cells_but(board, 0)
}

/// Like [`run_cells`], but blind to a run of three in exactly the cells `missed`.
fn run_cells_but(board: &Board, missed: u64) -> u64 {
    let cells = &board.cells;
    let mut found = 0;
    let mut add = |run: u64| found |= if run == missed { 0 } else { run };
    for x in 0..WIDTH {
        for y in 0..HEIGHT {
            let colour = cells[x][y];
            if colour == 0 {
                continue;
            }
            if y + 2 < HEIGHT && cells[x][y + 1] == colour && cells[x][y + 2] == colour {
                add(0b111 << (8 * x + y));
            }
            if x + 2 < WIDTH && cells[x + 1][y] == colour && cells[x + 2][y] == colour {
                add(0x01_01_01 << (8 * x + y));
            }
        }
    }
    found
}

/// The board after a swap, before anything falls.
pub(super) fn swapped(board: &Board, played: Move) -> Board {
    let (Move { x, y, .. }, target) = (played, played.target_x());
    let mut swapped = *board;
    (swapped.cells[x][y], swapped.cells[target][y]) = (board.cells[target][y], board.cells[x][y]);
    swapped
}

/// Whether `solution` fails if a run in the cells `run` goes unseen. Often it
/// does not: the run falls, and clears lower down.
pub(super) fn needs_run(start: &Board, solution: impl Iterator<Item = Move>, run: u64) -> bool {
    let end = solution.fold(*start, |board, played| {
        let mut board = without(&swapped(&board, played), 0);
        while let cells @ 1.. = run_cells_but(&board, run) {
            board = without(&board, cells);
        }
        board
    });
    !end.is_empty()
}

/// The board once `cells` are gone and the rest has fallen.
fn without(board: &Board, cells: u64) -> Board {
    let mut fallen = Board::EMPTY;
    for (x, column) in board.cells.iter().enumerate() {
        let kept = (0..HEIGHT).filter(|y| cells >> (8 * x + y) & 1 == 0 && column[*y] != 0);
        kept.enumerate().for_each(|(to, from)| fallen.cells[x][to] = column[from]);
    }
    fallen
}

/// Puts a block at (`x`, `y`) and lifts those above, if it fits and does not float.
pub(super) fn insert(board: &mut Board, x: usize, y: usize, colour: u8) -> Option<()> {
    let column = &mut board.cells[x];
    let fits = y < HEIGHT && column[HEIGHT - 1] == 0 && (y == 0 || column[y - 1] != 0);
    fits.then(|| {
        column.copy_within(y..HEIGHT - 1, y + 1);
        column[y] = colour;
    })
}

/// The board's colours, in rising order.
pub(super) fn colours(board: &Board) -> Vec<u8> {
    let mut colours: Vec<u8> = (0..WIDTH).flat_map(|x| board.column(x)).copied().collect();
    colours.sort_unstable();
    colours.dedup();
    colours
}

/// The board with its colours, in rising order, renamed to `names`.
pub(super) fn renamed(board: &Board, names: &[u8]) -> Board {
    let mut name_of = [0; MAX_COLOUR as usize + 1];
    for (colour, &name) in colours(board).into_iter().zip(names) {
        name_of[usize::from(colour)] = name;
    }
    Board { cells: board.cells.map(|column| column.map(|colour| name_of[usize::from(colour)])) }
}

/// The case with its colours numbered from 1 without a gap, in a random order.
pub(super) fn numbered(rng: &mut Rng, moves: usize, board: &Board) -> Case {
    let mut names: Vec<u8> = (1..=colours(board).len() as u8).collect();
    rng.shuffle(&mut names);
    Case { board: renamed(board, &names), moves: moves as u8 }
}

/// A random cell that holds a block. The board must not be empty.
pub(super) fn any_block(rng: &mut Rng, board: &Board) -> (usize, usize) {
    until(|| {
        let (x, y) = (rng.below(WIDTH), rng.below(HEIGHT));
        board.get(x, y).map(|_| (x, y))
    })
}

/// The first attempt that succeeds.
pub(super) fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}
