//! Boards as a fuzzer's inputs, a byte a cell, so that no input takes work to build.

use chainfall::internals::Variant;
use chainfall::mayan::{Board, Case};
use chainfall::puyo::{Field, Puyo, Tsu};

const LETTERS: &[u8; 8] = b".RGBPYO.";
const ROWS: usize = Field::<Tsu>::HEIGHT;

/// The columns from the left, each from the bottom. What the rules lack is left out.
pub fn field<R: Variant>(bytes: &[u8]) -> Field<R> {
    let cell = |x: usize, y: usize| {
        let letter = LETTERS[usize::from(*bytes.get(x * ROWS + y)?) % LETTERS.len()];
        Puyo::from_letter(letter.into()).filter(|&puyo| R::HAS_GARBAGE || puyo != Puyo::Garbage)
    };
    Field::from_fn(cell).expect("garbage is left out")
}

/// The inverse of [`field`].
pub fn field_bytes<R: Variant>(field: &Field<R>) -> Vec<u8> {
    let cell = |i: usize| field.get(i / ROWS, i % ROWS).map_or(0, |puyo| puyo as u8);
    (0..Field::<R>::WIDTH * ROWS).map(cell).collect()
}

/// The number of moves, and then the columns from the left. Blocks fall through zeros.
pub fn case(bytes: &[u8]) -> Case {
    let (moves, cells) = bytes.split_first().unwrap_or((&0, &[]));
    let mut columns = cells.chunks(Board::HEIGHT);
    // Most random bytes become one of a few colours, since a lone block ends a search at once.
    let colour = |&byte: &u8| if byte < 100 { byte } else { byte % 6 };
    let column = |_| {
        let colours = columns.next().unwrap_or_default().iter().map(colour);
        colours.filter(|&colour| colour != 0).collect::<Vec<u8>>()
    };
    let board = Board::from_columns(std::array::from_fn(column)).expect("within the limits");
    Case::new(usize::from(moves % 10), board).expect("nine moves at most")
}

/// The inverse of [`case`].
pub fn case_bytes(moves: usize, board: &Board) -> Vec<u8> {
    let cell = |i: usize| board.get(i / Board::HEIGHT, i % Board::HEIGHT).unwrap_or(0);
    [moves as u8].into_iter().chain((0..Board::WIDTH * Board::HEIGHT).map(cell)).collect()
}
