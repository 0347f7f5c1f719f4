//! A board, and a case: a board with a number of moves.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{HEIGHT, MAX_COLOUR, MAX_MOVES, WIDTH};
use crate::model::{BoardError, BoardErrorKind};
use crate::words::say;

/// Five columns of at most seven blocks, with colours from 1 to 99. No block floats.
///
/// ```
/// use chainfall::mayan::Board;
///
/// let board = Board::from_columns([&[1, 2][..], &[], &[3], &[], &[]])?;
/// assert_eq!(board.column(0), [1, 2]);
/// assert!(Board::from_columns([[1; 8]; 5]).is_err());
/// # Ok::<(), chainfall::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The colours, as `cells[x][y]`; 0 is an empty cell.
    pub(crate) cells: [[u8; HEIGHT]; WIDTH],
}

/// One write is several times as fast as the derived write for each column.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.cells.as_flattened());
    }
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = WIDTH;
    /// The most blocks in a column.
    pub const HEIGHT: usize = HEIGHT;
    /// The board with no block.
    pub const EMPTY: Self = Self { cells: [[0; HEIGHT]; WIDTH] };

    /// The board with these columns, left to right, each from the bottom.
    ///
    /// # Errors
    /// If a column has more than seven blocks, or a colour is not from 1 to 99.
    pub fn from_columns(columns: [impl AsRef<[u8]>; WIDTH]) -> Result<Self, BoardError> {
        let mut board = Self::EMPTY;
        for (cells, column) in board.cells.iter_mut().zip(&columns) {
            let column = column.as_ref();
            if let Some(colour) = column.iter().find(|colour| !(1..=MAX_COLOUR).contains(colour)) {
                let message = say!("board-colour-out-of-range", colour, max = MAX_COLOUR);
                return Err(BoardErrorKind::OutOfRange.error(message));
            }
            if column.len() > HEIGHT {
                let message = say!("board-column-too-tall", blocks = column.len(), max = HEIGHT);
                return Err(BoardErrorKind::ColumnFull.error(message));
            }
            cells[..column.len()].copy_from_slice(column);
        }
        Ok(board)
    }

    /// The colours of column `x`, from the bottom; none outside the board.
    pub fn column(&self, x: usize) -> &[u8] {
        let cells = self.cells.get(x).map_or(&[][..], |cells| cells);
        &cells[..cells.iter().take_while(|&&colour| colour != 0).count()]
    }

    /// The colour in column `x` and row `y`, from the bottom left, if a block is there.
    pub fn get(&self, x: usize, y: usize) -> Option<u8> {
        self.cells.get(x)?.get(y).copied().filter(|&colour| colour != 0)
    }

    /// Whether no block is left.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Every block, as x, y and colour.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let cells = (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y)));
        cells.filter_map(|(x, y)| Some((x, y, self.get(x, y)?)))
    }

    /// The colours in use, in rising order.
    pub(crate) fn colours(&self) -> Vec<u8> {
        let mut colours: Vec<u8> = self.blocks().map(|block| block.2).collect();
        colours.sort_unstable();
        colours.dedup();
        colours
    }
}

/// The contest's text: one line a column, each ended by `0` and a newline.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for x in 0..WIDTH {
            for colour in self.column(x) {
                write!(f, "{colour} ")?;
            }
            writeln!(f, "0")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.to_string().trim_end().replace('\n', " / "))
    }
}

/// A board, and the number of moves in which to clear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) board: Board,
    pub(crate) moves: u8,
}

impl Case {
    /// The case that asks for exactly `moves` moves.
    ///
    /// # Errors
    /// If `moves` is above 9.
    pub fn new(moves: usize, board: Board) -> Result<Self, BoardError> {
        if moves > MAX_MOVES.into() {
            let message = say!("board-too-many-moves", moves, max = MAX_MOVES);
            return Err(BoardErrorKind::OutOfRange.error(message));
        }
        Ok(Self { board, moves: moves as u8 })
    }

    /// The board before the first move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of moves, n.
    pub fn moves(&self) -> usize {
        self.moves.into()
    }
}

/// The contest's text: n on a line, and then the board.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.moves, self.board)
    }
}
