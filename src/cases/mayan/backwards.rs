//! Builds a solvable board backwards from the empty one: insert runs, undo the move that made them,
//! and repeat. The reference confirms every move.

use std::ops::Range;

use super::blocks::{affordable_blocks, count, height, insert, run_cells, until};
use crate::cases::Rng;
use crate::model::mayan::{Board, Case, Direction, HEIGHT, Move, WIDTH};
use crate::oracle;

/// A horizontal and a vertical line that cross at (`x`, `y`). In a plain run, one has length 1.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    x: usize,
    y: usize,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Shape {
    /// The shape `wide` by `tall` whose bottom left cell is (`x`, `y`).
    pub(super) fn at(x: usize, y: usize, wide: usize, tall: usize) -> Self {
        Self { x, y, columns: x..x + wide, rows: y..y + tall }
    }

    pub(super) fn random(rng: &mut Rng, board: &Board, is_fancy: bool) -> Self {
        const FANCY: [(usize, usize); 10] =
            [(3, 3), (3, 3), (3, 3), (4, 1), (1, 4), (5, 1), (1, 5), (4, 3), (3, 4), (5, 3)];
        let (wide, tall) = rng.pick(if is_fancy { &FANCY } else { &[(3, 1), (1, 3)] });
        let left = rng.between(0, WIDTH - wide);
        let x = left + rng.below(wide);
        let bottom = rng.between(0, height(board, x).min(HEIGHT - tall));
        Self {
            x,
            y: bottom + rng.below(tall),
            columns: left..left + wide,
            rows: bottom..bottom + tall,
        }
    }

    fn size(&self) -> usize {
        self.columns.len() + self.rows.len() - 1
    }

    pub(super) fn put_into(&self, board: &Board, colour: u8) -> Option<Board> {
        let mut board = *board;
        for y in self.rows.clone() {
            insert(&mut board, self.x, y, colour)?;
        }
        for x in self.columns.clone().filter(|&x| x != self.x) {
            insert(&mut board, x, self.y, colour)?;
        }
        Some(board)
    }
}

/// One step backwards from any board: puts in up to `shapes` runs of colours up to `colours`, and
/// undoes a move that sets them off. What cleared `board` then clears the result, a move later.
#[cfg(feature = "internals")]
pub fn step_back(rng: &mut Rng, board: &Board, shapes: usize, colours: usize) -> Option<Board> {
    let blueprint = Blueprint::new(1, WIDTH * HEIGHT, colours);
    let mut landed = Draft { blueprint: &blueprint, board: *board, shapes: board.colours().len() };
    for _ in 0..shapes {
        landed = (0..8).find_map(|_| landed.before_a_clear(rng)).unwrap_or(landed);
    }
    Some(take_back(rng, &landed.board, board)?.0)
}

/// The limits of a board to build.
#[derive(Clone, Debug)]
pub struct Blueprint {
    pub(super) moves: usize,
    pub(super) blocks: usize,
    /// The most colours. Each is used once before any repeats.
    pub(super) colours: usize,
    /// How many shapes in eight are crosses or long runs.
    pub(super) fancy: usize,
    /// The most blocks in each column.
    pub(super) ceilings: [usize; WIDTH],
}

/// A board with no run, and moves that clear it under both rule sets.
#[derive(Clone, Debug)]
pub struct Planted {
    /// The board.
    pub board: Board,
    /// A solution, which need not be the first.
    pub solution: Vec<Move>,
}

impl Planted {
    /// The case that the solution solves.
    pub fn case(&self) -> Case {
        Case { board: self.board, moves: self.solution.len() as u8 }
    }
}

impl Blueprint {
    /// Takes the exact moves (at least 1), the most blocks (at least 3) and the most colours.
    pub fn new(moves: usize, blocks: usize, colours: usize) -> Self {
        Self { moves, blocks, colours, fancy: 1, ceilings: [HEIGHT; WIDTH] }
    }

    /// A blueprint of random size that is quick to search.
    pub(super) fn affordable(rng: &mut Rng, moves: usize) -> Self {
        let blocks = rng.between(6, affordable_blocks(moves));
        Self::new(moves, blocks, rng.between(2, (blocks / 3).min(10)))
    }

    /// Builds a board, retrying until it succeeds.
    pub fn build(&self, rng: &mut Rng) -> Planted {
        until(|| self.attempt(rng))
    }

    /// Tries once to build a board; `None` if it gets stuck.
    pub(super) fn attempt(&self, rng: &mut Rng) -> Option<Planted> {
        let mut draft = Draft { blueprint: self, board: Board::EMPTY, shapes: 0 };
        let mut solution = Vec::new();
        for left in (1..=self.moves).rev() {
            let (earlier, played) = (0..6).find_map(|_| draft.before_a_move(rng, left))?;
            draft = earlier;
            solution.insert(0, played);
        }
        Some(Planted { board: draft.board, solution })
    }
}

#[derive(Clone, Copy)]
struct Draft<'a> {
    blueprint: &'a Blueprint,
    board: Board,
    shapes: usize,
}

impl Draft<'_> {
    /// Undoes one move and its clears. `left` counts the moves still to undo, this one included.
    fn before_a_move(self, rng: &mut Rng, left: usize) -> Option<(Self, Move)> {
        let blocks = count(&self.board);
        let room = self.blueprint.blocks - blocks;
        let share = if left == 1 { room } else { rng.between(0, 2 * room / left) };
        let mut landed = self;
        while count(&landed.board) < (blocks + share).max(1)
            && count(&landed.board) + 3 <= self.blueprint.blocks
        {
            let Some(earlier) = (0..40).find_map(|_| landed.before_a_clear(rng)) else { break };
            landed = earlier;
        }
        let (board, played) = take_back(rng, &landed.board, &self.board)?;
        Some((Self { board, ..landed }, played))
    }

    /// Undoes one clear: inserts one or two shapes, which must be the board's only runs.
    fn before_a_clear(self, rng: &mut Rng) -> Option<Self> {
        let mut earlier = self.with_a_shape(rng)?;
        if rng.one_in(6) {
            earlier = earlier.with_a_shape(rng)?;
        }
        let added = count(&earlier.board) - count(&self.board);
        (run_cells(&earlier.board).count_ones() as usize == added).then_some(earlier)
    }

    fn with_a_shape(self, rng: &mut Rng) -> Option<Self> {
        let is_fancy = rng.below(8) < self.blueprint.fancy;
        let shape = Shape::random(rng, &self.board, is_fancy);
        if count(&self.board) + shape.size() > self.blueprint.blocks {
            return None;
        }
        let colours = self.blueprint.colours;
        let colour = if self.shapes < colours { self.shapes } else { rng.below(colours) };
        let board = shape.put_into(&self.board, colour as u8 + 1)?;
        let fits = shape.columns.clone().all(|x| height(&board, x) <= self.blueprint.ceilings[x]);
        fits.then_some(Self { board, shapes: self.shapes + 1, ..self })
    }
}

/// Finds a board with no run, and a move that gives `landed` after the fall and `end` at last.
pub(super) fn take_back(rng: &mut Rng, landed: &Board, end: &Board) -> Option<(Board, Move)> {
    let mut origins = origins(landed);
    while !origins.is_empty() {
        let (board, played) = origins.swap_remove(rng.below(origins.len()));
        if run_cells(&board) == 0 && oracle::mayan::after(&board, played) == *end {
            return Some((board, played));
        }
    }
    None
}

/// Each board and move that give `landed` after the swap and its fall.
pub(super) fn origins(landed: &Board) -> Vec<(Board, Move)> {
    let mut origins = Vec::with_capacity(48);
    for x in 0..WIDTH {
        for y in 0..HEIGHT {
            for played in
                [Direction::Right, Direction::Left].into_iter().filter_map(|to| Move::new(x, y, to))
            {
                origins.extend(origin(landed, played).map(|board| (board, played)));
            }
        }
    }
    origins
}

fn origin(landed: &Board, played: Move) -> Option<Board> {
    let Move { x, y, direction } = played;
    let target = played.target_x();
    let top = height(landed, target).checked_sub(1)?;
    let mut board = *landed;
    match (landed.get(x, y), landed.get(target, y)) {
        (Some(here), Some(there)) if direction == Direction::Right && here != there => {
            (board.cells[x][y], board.cells[target][y]) = (there, here);
        }
        // The block went into an empty cell, and is now the top of its column.
        _ if y >= top => {
            let colour = std::mem::take(&mut board.cells[target][top]);
            insert(&mut board, x, y, colour)?;
        }
        _ => return None,
    }
    Some(board)
}
