//! Board queries and edits for the generators and the shrinker.

use crate::cases::Rng;
use crate::model::mayan::{Board, Case, HEIGHT, MAX_COLOUR, Move, WIDTH};

pub(super) const CELLS: usize = WIDTH * HEIGHT;

/// The most blocks for which an unpruned search of `moves` moves visits about 100,000 boards.
pub(super) fn affordable_blocks(moves: usize) -> usize {
    match moves {
        0..=2 => CELLS,
        3 => 30,
        4 => 13,
        _ => 9,
    }
}

pub(super) fn height(board: &Board, x: usize) -> usize {
    packed(board.cells[x]).checked_ilog2().map_or(0, |top_bit| top_bit as usize / 8 + 1)
}

pub(super) fn count(board: &Board) -> usize {
    board.cells.as_flattened().iter().filter(|&&colour| colour != 0).count()
}

/// The cells that are in a run of three or more, as bits `8 * x + y`.
pub(super) fn run_cells(board: &Board) -> u64 {
    run_cells_but(board, 0)
}

/// Like [`run_cells`], but ignores a run of three in exactly the cells `missed`.
fn run_cells_but(board: &Board, missed: u64) -> u64 {
    const VERTICAL: u64 = 0b111;
    const HORIZONTAL: u64 = 0x01_01_01;
    let columns = board.cells.map(packed);
    let (mut blocks, mut as_above, mut as_right) = (0, 0, 0);
    for (x, &column) in columns.iter().enumerate() {
        let right = columns.get(x + 1).copied().unwrap_or(0);
        blocks |= nonzero_bytes(column) << (8 * x);
        as_above |= (nonzero_bytes(column ^ column >> 8) ^ 0xFF) << (8 * x);
        as_right |= (nonzero_bytes(column ^ right) ^ 0xFF) << (8 * x);
    }
    let runs = |shape: u64, starts: u64| {
        let start = missed & missed.wrapping_neg();
        let starts = if start * shape == missed { starts & !start } else { starts };
        let step = (shape - 1).trailing_zeros();
        starts | starts << step | starts << (2 * step)
    };
    runs(VERTICAL, blocks & as_above & as_above >> 1)
        | runs(HORIZONTAL, blocks & as_right & as_right >> 8)
}

/// A column as an integer, one byte per cell, for speed: one case takes thousands of boards.
fn packed([a, b, c, d, e, f, g]: [u8; HEIGHT]) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, g, 0])
}

/// Bit `i` is set if byte `i`, which is below 128, is not zero.
fn nonzero_bytes(bytes: u64) -> u64 {
    let top_bits = (bytes + 0x7F7F_7F7F_7F7F_7F7F) & 0x8080_8080_8080_8080;
    top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

/// The board after a swap, before anything falls.
pub(super) fn swapped(board: &Board, played: Move) -> Board {
    let (Move { x, y, .. }, target) = (played, played.target_x());
    let mut swapped = *board;
    (swapped.cells[x][y], swapped.cells[target][y]) = (board.cells[target][y], board.cells[x][y]);
    swapped
}

/// Whether `solution` fails in a program that misses `run`. Often the run just clears lower down.
pub(super) fn needs_run(start: &Board, solution: impl Iterator<Item = Move>, run: u64) -> bool {
    let end = solution.fold(*start, |board, played| {
        let mut board = without(&swapped(&board, played), |_, _| false);
        while let cells @ 1.. = run_cells_but(&board, run) {
            board = without(&board, |x, y| cells >> (8 * x + y) & 1 == 1);
        }
        board
    });
    !end.is_empty()
}

/// Takes blocks out, and lets the rest fall.
pub(super) fn without(board: &Board, is_removed: impl Fn(usize, usize) -> bool) -> Board {
    let mut fallen = Board::EMPTY;
    for (x, column) in board.cells.iter().enumerate() {
        let kept = (0..HEIGHT).filter(|&y| column[y] != 0 && !is_removed(x, y));
        kept.enumerate().for_each(|(to, from)| fallen.cells[x][to] = column[from]);
    }
    fallen
}

/// Puts a block at (`x`, `y`) and lifts those above, if it fits and does not float.
pub(super) fn insert(board: &mut Board, x: usize, y: usize, colour: u8) -> Option<()> {
    let column = &mut board.cells[x];
    let fits = y < HEIGHT && column[HEIGHT - 1] == 0 && (y == 0 || column[y - 1] != 0);
    fits.then(|| {
        let (cells, below) = (packed(*column), (1 << (8 * y)) - 1);
        let lifted = (cells & below) | u64::from(colour) << (8 * y) | (cells & !below) << 8;
        column.copy_from_slice(&lifted.to_le_bytes()[..HEIGHT]);
    })
}

/// The board with its colours, in rising order, renamed to `names`.
pub(super) fn renamed(board: &Board, names: &[u8]) -> Board {
    let mut name_of = [0; MAX_COLOUR as usize + 1];
    for (colour, &name) in board.colours().into_iter().zip(names) {
        name_of[usize::from(colour)] = name;
    }
    Board { cells: board.cells.map(|column| column.map(|colour| name_of[usize::from(colour)])) }
}

/// The case with its colours numbered from 1 without a gap, in a random order.
pub(super) fn numbered(rng: &mut Rng, moves: usize, board: &Board) -> Case {
    let mut names: Vec<u8> = (1..=board.colours().len() as u8).collect();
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

/// Retries `attempt` until it succeeds.
pub(super) fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}
