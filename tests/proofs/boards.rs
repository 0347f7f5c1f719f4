//! Between the library's boards and the rules' cells, and unknown boards.

use chainfall::Position;
use chainfall::internals::Variant;
use chainfall::mayan::Board;
use chainfall::puyo::{Field, Puyo};

use crate::circuit::Wire;
use crate::claim::Claim;
use crate::rules::{Bit, Cells, GARBAGE, Table, is_number, table};
use crate::vector::number;

/// The puyo of a number from 0 to 6.
pub fn puyo(number: usize) -> Option<Puyo> {
    Puyo::from_letter(char::from(b".RGBPYO"[number]))
}

/// Any field of these rules. Puyos may float.
pub fn any_field<R: Variant>(claim: &mut Claim) -> Cells<Wire> {
    table(6, R::HEIGHT, |_, _| {
        let cell = vec![claim.input(), claim.input(), claim.input()];
        claim.assume(is_valid::<R>(&cell));
        cell
    })
}

pub fn is_valid<R: Variant>(cell: &[Wire]) -> Wire {
    !is_number(cell, 7) & (Wire::from(R::HAS_GARBAGE) | !is_number(cell, GARBAGE))
}

pub fn field_cells<R: Variant, B: Bit>(field: &Field<R>) -> Cells<B> {
    table(6, R::HEIGHT, |x, y| {
        let number = field.get(x, y).map_or(0, |puyo| puyo as u8);
        [1, 2, 4].map(|digit| B::from(number & digit != 0)).to_vec()
    })
}

pub fn field_of<R: Variant>(cells: &Cells<Wire>) -> Field<R> {
    Field::from_fn(|x, y| puyo(number(&cells[x][y]) as usize)).unwrap()
}

/// Any Mayan board of up to this many colours. Blocks may float.
pub fn any_board(claim: &mut Claim, colours: usize) -> Cells<Wire> {
    table(5, 7, |_, _| {
        let cell: Vec<_> = (0..colours).map(|_| claim.input()).collect();
        claim.assume(has_one_colour_at_most(&cell));
        cell
    })
}

pub fn has_one_colour_at_most(cell: &[Wire]) -> Wire {
    let (mut one, mut two) = (Wire::FALSE, Wire::FALSE);
    for &bit in cell {
        (one, two) = (one | bit, two | (one & bit));
    }
    !two
}

/// Colour number `i + 1` is bit `i`.
pub fn board_cells<B: Bit>(board: &Board, colours: usize) -> Cells<B> {
    table(5, 7, |x, y| {
        (1..=colours as u8).map(|colour| B::from(board.get(x, y) == Some(colour))).collect()
    })
}

/// The board of these constant cells, in which no block may float.
pub fn board_of(cells: &Cells<Wire>) -> Board {
    let colour =
        |cell: &Vec<Wire>| cell.iter().position(|bit| bit.value()).map(|bit| bit as u8 + 1);
    let columns: [Vec<u8>; 5] =
        std::array::from_fn(|x| cells[x].iter().filter_map(colour).collect());
    let board = Board::from_columns(columns).unwrap();
    assert_eq!(&board_cells::<Wire>(&board, cells[0][0].len()), cells, "a block floats");
    board
}

pub fn mask_at<B: Bit>(positions: &[Position], width: usize, height: usize) -> Table<B> {
    table(width, height, |x, y| positions.iter().any(|at| (at.x, at.y) == (x, y)).into())
}

/// Every Mayan board of up to `most` blocks, with colours from 1 to `colours`.
pub fn small_boards(most: usize, colours: u8) -> Vec<Board> {
    fn grow(
        columns: &mut [Vec<u8>; 5],
        first: usize,
        left: usize,
        colours: u8,
        boards: &mut Vec<Board>,
    ) {
        boards.push(Board::from_columns(columns.each_ref()).unwrap());
        for x in first..5 {
            if left == 0 || columns[x].len() == 7 {
                continue;
            }
            for colour in 1..=colours {
                columns[x].push(colour);
                grow(columns, x, left - 1, colours, boards);
                columns[x].pop();
            }
        }
    }
    let mut boards = Vec::new();
    grow(&mut Default::default(), 0, most, colours, &mut boards);
    boards
}

/// Every field of two colours inside a window at one corner.
#[derive(Clone, Copy)]
pub struct Window {
    left: usize,
    bottom: usize,
    width: usize,
    height: usize,
}

impl Window {
    pub fn corners<R: Variant>(width: usize, height: usize) -> [Self; 4] {
        let (right, top) = (6 - width, R::HEIGHT - height);
        [(0, 0), (right, 0), (0, top), (right, top)].map(|(left, bottom)| Self {
            left,
            bottom,
            width,
            height,
        })
    }

    pub fn fields(self) -> usize {
        3usize.pow((self.width * self.height) as u32)
    }

    /// The field whose cells are the ternary digits of `index`.
    pub fn field<R: Variant>(self, mut index: usize, colours: [Puyo; 2]) -> Field<R> {
        let mut cells = [[None; 13]; 6];
        for column in &mut cells[self.left..][..self.width] {
            for cell in &mut column[self.bottom..][..self.height] {
                *cell = [None, Some(colours[0]), Some(colours[1])][index % 3];
                index /= 3;
            }
        }
        Field::from_fn(|x, y| cells[x][y]).unwrap()
    }
}
