//! Moves, and the answer that they make up.

use std::fmt;

use super::{HEIGHT, WIDTH};

/// Where a block moves. Right comes first in the answer's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// `1`
    Right,
    /// `-1`
    Left,
}

/// A swap of the block at (`x`, `y`) with the cell beside it. It displays as
/// `x y g`, and compares in the answer's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) direction: Direction,
}

impl Move {
    /// The move, if both its cells are on the board.
    pub fn new(x: usize, y: usize, direction: Direction) -> Option<Self> {
        let edge = if direction == Direction::Right { WIDTH - 1 } else { 0 };
        (x < WIDTH && y < HEIGHT && x != edge).then_some(Self { x, y, direction })
    }

    /// The block's column, from the left.
    pub fn x(self) -> usize {
        self.x
    }

    /// The block's row, from the bottom.
    pub fn y(self) -> usize {
        self.y
    }

    /// Where it moves.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Converts the output line `x y g`, if it is a valid move.
    pub(crate) fn from_line((x, y, g): (usize, usize, i8)) -> Option<Self> {
        match g {
            1 => Self::new(x, y, Direction::Right),
            -1 => Self::new(x, y, Direction::Left),
            _ => None,
        }
    }

    /// The numbers of its line `x y g`.
    pub(crate) fn line(self) -> (usize, usize, i8) {
        (self.x, self.y, if self.direction == Direction::Right { 1 } else { -1 })
    }

    /// The column that it moves to.
    pub(crate) fn target_x(self) -> usize {
        match self.direction {
            Direction::Right => self.x + 1,
            Direction::Left => self.x - 1,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y, g) = self.line();
        write!(f, "{x} {y} {g}")
    }
}

/// The first solution, or none. It displays as one move a line, or as `-1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer(pub(crate) Option<Vec<Move>>);

impl Answer {
    /// The moves, if there is a solution.
    pub fn moves(&self) -> Option<&[Move]> {
        self.0.as_deref()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(moves) = self.moves() else { return f.write_str("-1") };
        let lines: Vec<String> = moves.iter().map(Move::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}
