//! The rules as the proofs state them. They run on wires in the proofs, and on
//! `bool`s against the references.

use std::collections::BTreeSet;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

pub trait Bit:
    Copy
    + From<bool>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
}

impl Bit for bool {}
impl Bit for crate::circuit::Wire {}

/// Something for each cell, as `[x][y]` from the bottom left.
pub type Table<T> = Vec<Vec<T>>;

/// Each cell's bits, all false for an empty one. For Puyo they are the binary
/// digits of the puyo's number. For Mayan there is one for each colour.
pub type Cells<B> = Table<Vec<B>>;

type Place = (usize, usize);

pub fn any<B: Bit>(bits: impl IntoIterator<Item = B>) -> B {
    bits.into_iter().fold(false.into(), B::bitor)
}

pub fn all<B: Bit>(bits: impl IntoIterator<Item = B>) -> B {
    bits.into_iter().fold(true.into(), B::bitand)
}

pub fn table<T>(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Table<T> {
    (0..width).map(|x| (0..height).map(|y| cell(x, y)).collect()).collect()
}

pub fn filled<B: Bit>(cell: &[B]) -> B {
    any(cell.iter().copied())
}

pub fn same<B: Bit>(a: &[B], b: &[B]) -> B {
    all(a.iter().zip(b).map(|(&a, &b)| !(a ^ b)))
}

// Both puzzles.

/// The cells of `mask` are emptied.
pub fn emptied<B: Bit>(cells: &Cells<B>, mask: &Table<B>) -> Cells<B> {
    table(cells.len(), cells[0].len(), |x, y| {
        cells[x][y].iter().map(|&bit| bit & !mask[x][y]).collect()
    })
}

/// A piece with k pieces below it lands in row k.
pub fn fallen<B: Bit>(cells: &Cells<B>) -> Cells<B> {
    let mut landed =
        table(cells.len(), cells[0].len(), |x, y| vec![B::from(false); cells[x][y].len()]);
    for (column, landed) in cells.iter().zip(&mut landed) {
        // `below[k]`: exactly k of the cells so far are filled.
        let mut below = vec![B::from(true)];
        for cell in column {
            let (is_filled, mut next) = (filled(cell), vec![B::from(false); below.len() + 1]);
            for (k, &has_k) in below.iter().enumerate() {
                for (landed, &bit) in landed[k].iter_mut().zip(cell) {
                    *landed = *landed | (has_k & bit);
                }
                next[k] = next[k] | (has_k & !is_filled);
                next[k + 1] = has_k & is_filled;
            }
            below = next;
        }
    }
    landed
}

// Puyo.

pub fn is_number<B: Bit>(cell: &[B], number: u8) -> B {
    same(cell, &[1, 2, 4].map(|digit| B::from(number & digit != 0)))
}

pub const GARBAGE: u8 = 6;

/// The neighbours that lie in the 6 by 12 visible cells.
fn neighbours((x, y): Place) -> impl Iterator<Item = Place> {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
        .into_iter()
        .filter(|&(x, y)| x < 6 && y < 12)
}

/// Every connected set of four visible cells.
static TETROMINOES: LazyLock<BTreeSet<BTreeSet<Place>>> = LazyLock::new(|| {
    let mut shapes: BTreeSet<_> =
        table(6, 12, |x, y| BTreeSet::from([(x, y)])).into_iter().flatten().collect();
    for _ in 1..4 {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            for next in
                shape.iter().copied().flat_map(neighbours).filter(|next| !shape.contains(next))
            {
                grown.insert(shape | &BTreeSet::from([next]));
            }
        }
        shapes = grown;
    }
    shapes
});

/// Each tetromino's pairs of neighbours.
static PAIRS: LazyLock<Vec<Vec<[Place; 2]>>> = LazyLock::new(|| {
    let pairs = |shape: &BTreeSet<Place>| {
        let pairs = shape.iter().flat_map(|&a| neighbours(a).map(move |b| [a, b]));
        pairs.filter(|[a, b]| a < b && shape.contains(b)).collect()
    };
    TETROMINOES.iter().map(pairs).collect()
});

/// A puyo pops if it lies in a tetromino of one colour.
pub fn popping<B: Bit>(field: &Cells<B>) -> Table<B> {
    let coloured = table(6, 12, |x, y| filled(&field[x][y]) & !is_number(&field[x][y], GARBAGE));
    let joined = |&[(x, y), (to_x, to_y)]: &[Place; 2]| {
        coloured[x][y] & same(&field[x][y], &field[to_x][to_y])
    };
    let mut pops = table(6, field[0].len(), |_, _| B::from(false));
    for pairs in PAIRS.iter() {
        let is_one_colour = all(pairs.iter().map(joined));
        for &(x, y) in pairs.as_flattened() {
            pops[x][y] = pops[x][y] | is_one_colour;
        }
    }
    pops
}

/// Visible garbage leaves with a puyo that pops beside it.
pub fn leaving<B: Bit>(field: &Cells<B>, pops: &Table<B>) -> Table<B> {
    table(6, field[0].len(), |x, y| {
        let is_beside = any(neighbours((x, y)).map(|(x, y)| pops[x][y]));
        pops[x][y] | (B::from(y < 12) & is_number(&field[x][y], GARBAGE) & is_beside)
    })
}

// Mayan.

/// The cell (`x`, `y`) changes place with the one to its right.
pub fn swapped<B: Bit>(board: &Cells<B>, x: usize, y: usize) -> Cells<B> {
    let mut after = board.clone();
    (after[x][y], after[x + 1][y]) = (board[x + 1][y].clone(), board[x][y].clone());
    after
}

/// The blocks that lie in a line of three of one colour.
pub fn in_runs<B: Bit>(board: &Cells<B>) -> Cells<B> {
    let horizontal = table(3, 7, |x, y| [(x, y), (x + 1, y), (x + 2, y)]);
    let vertical = table(5, 5, |x, y| [(x, y), (x, y + 1), (x, y + 2)]);
    let colours = board[0][0].len();
    let mut runs = table(5, 7, |_, _| vec![B::from(false); colours]);
    for line in horizontal.into_iter().chain(vertical).flatten() {
        for colour in 0..colours {
            let is_run = all(line.map(|(x, y)| board[x][y][colour]));
            for (x, y) in line {
                runs[x][y][colour] = runs[x][y][colour] | is_run;
            }
        }
    }
    runs
}

/// The cells that hold something.
pub fn mask_of<B: Bit>(cells: &Cells<B>) -> Table<B> {
    table(cells.len(), cells[0].len(), |x, y| filled(&cells[x][y]))
}
