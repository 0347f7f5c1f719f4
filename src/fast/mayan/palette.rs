//! Converts between a [`Board`] and its bitboards, one lane per colour.

use crate::model::Position;
use crate::model::mayan::{Board, HEIGHT, MAX_COLOUR, WIDTH};

/// Enough for a board on which every block has a colour of its own.
pub const MOST_LANES: usize = (WIDTH * HEIGHT).next_multiple_of(4);

/// Maps a board's colours to lanes, in order of first appearance.
pub struct Palette {
    colours: [u8; MOST_LANES],
    /// The cells of each colour.
    pub lanes: [u64; MOST_LANES],
    /// How many lanes are in use.
    pub len: usize,
}

impl Palette {
    /// Gives each colour of `board` a lane.
    pub fn of(board: &Board) -> Self {
        let mut palette = Self { colours: [0; MOST_LANES], lanes: [0; MOST_LANES], len: 0 };
        let mut lane_of = [None; MAX_COLOUR as usize + 1];
        for x in 0..WIDTH {
            for (y, &colour) in board.column(x).iter().enumerate() {
                let lane: u8 = *lane_of[usize::from(colour)].get_or_insert_with(|| {
                    palette.colours[palette.len] = colour;
                    palette.len += 1;
                    palette.len as u8 - 1
                });
                palette.lanes[usize::from(lane)] += 1 << (8 * x + y);
            }
        }
        palette
    }

    /// The board whose colours have these cells.
    pub fn board(&self, lanes: &[u64]) -> Board {
        let mut board = Board::EMPTY;
        for (&cells, &colour) in lanes.iter().zip(&self.colours) {
            for Position { x, y } in positions(cells) {
                board.cells[x][y] = colour;
            }
        }
        board
    }
}

/// The cells of a mask, ordered by column and then row.
pub fn positions(cells: u64) -> impl Iterator<Item = Position> {
    Singles(cells)
        .map(|cell| cell.trailing_zeros() as usize)
        .map(|bit| Position { x: bit / 8, y: bit % 8 })
}

/// Iterates over a mask's set bits as one-bit masks, lowest first.
pub struct Singles(pub u64);

impl Iterator for Singles {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 -= lowest;
        (lowest != 0).then_some(lowest)
    }
}
