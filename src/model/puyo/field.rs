//! The field and what it holds.

use std::fmt::{self, Write};
use std::marker::PhantomData;

use super::{Boj, Variant, WIDTH};
use crate::model::{BoardError, BoardErrorKind};
use crate::words::say;

/// What can fill a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Puyo {
    /// `R`
    Red = 1,
    /// `G`
    Green,
    /// `B`
    Blue,
    /// `P`
    Purple,
    /// `Y`
    Yellow,
    /// `O`, under [`Tsu`](super::Tsu) only.
    Garbage,
}

impl Puyo {
    /// Every kind but garbage.
    pub const COLOURS: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Purple, Self::Yellow];

    /// Its letter in a field's text.
    pub const fn letter(self) -> char {
        b".RGBPYO"[self as usize] as char
    }

    /// The puyo of an upper-case letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'R' => Self::Red,
            'G' => Self::Green,
            'B' => Self::Blue,
            'P' => Self::Purple,
            'Y' => Self::Yellow,
            'O' => Self::Garbage,
            _ => return None,
        })
    }
}

/// Bit `y` of `planes[i][x]` is bit `i` of the number of the puyo at (`x`, `y`),
/// and 0 is an empty cell. The last two columns are padding, always zero.
pub type Planes = [[u16; 8]; 3];

/// A field of 6 columns: 12 rows under [`Boj`], or 13 and garbage under
/// [`Tsu`](super::Tsu). Puyos may float.
///
/// ```
/// use chainfall::puyo::{Boj, Field, Puyo};
///
/// let field = Field::<Boj>::from_fn(|x, y| (x == 0 && y < 3).then_some(Puyo::Red))?;
/// assert!(field.to_string().ends_with("......\nR.....\nR.....\nR.....\n"));
/// assert!(Field::<Boj>::from_fn(|_, _| Some(Puyo::Garbage)).is_err());
/// # Ok::<(), chainfall::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Field<R = Boj> {
    pub(crate) planes: Planes,
    rules: PhantomData<R>,
}

impl<R: Variant> Field<R> {
    /// The number of columns.
    pub const WIDTH: usize = WIDTH;
    /// The number of rows.
    pub const HEIGHT: usize = R::HEIGHT;
    /// The field with no puyo.
    pub const EMPTY: Self = Self::from_planes([[0; 8]; 3]);

    /// The field whose cell in column `x` and row `y`, from the bottom left, is `cell(x, y)`.
    ///
    /// # Errors
    /// If there is garbage and the rules have none.
    pub fn from_fn(mut cell: impl FnMut(usize, usize) -> Option<Puyo>) -> Result<Self, BoardError> {
        let mut field = Self::EMPTY;
        for x in 0..WIDTH {
            for y in 0..R::HEIGHT {
                field.set(x, y, cell(x, y))?;
            }
        }
        Ok(field)
    }

    /// The puyo in column `x` and row `y`, from the bottom left; none outside the field.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<Puyo> {
        use Puyo::*;
        const BY_NUMBER: [Option<Puyo>; 8] = [
            None,
            Some(Red),
            Some(Green),
            Some(Blue),
            Some(Purple),
            Some(Yellow),
            Some(Garbage),
            None,
        ];
        if x >= WIDTH || y >= R::HEIGHT {
            return None;
        }
        let bit = |plane: usize| usize::from(self.planes[plane][x] >> y & 1) << plane;
        BY_NUMBER[bit(0) | bit(1) | bit(2)]
    }

    /// Fills or empties the cell in column `x` and row `y`. Nothing falls or pops.
    ///
    /// # Errors
    /// If the cell is outside the field, or `puyo` is garbage and the rules have none.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, puyo: Option<Puyo>) -> Result<(), BoardError> {
        if x >= WIDTH || y >= R::HEIGHT {
            return Err(BoardErrorKind::OutOfRange.error(say!("board-no-such-cell", x, y)));
        }
        if puyo == Some(Puyo::Garbage) && !R::HAS_GARBAGE {
            return Err(BoardErrorKind::NeedsTsu.error(say!("board-garbage-needs-tsu")));
        }
        self.put(x, y, puyo);
        Ok(())
    }

    /// For each column, the row above its highest puyo, or 0 if it is empty.
    #[inline]
    pub fn heights(&self) -> [usize; WIDTH] {
        std::array::from_fn(|x| self.height(x))
    }

    /// Whether no puyo floats.
    pub fn is_settled(&self) -> bool {
        (0..WIDTH).all(|x| {
            (1..R::HEIGHT).all(|y| self.get(x, y).is_none() || self.get(x, y - 1).is_some())
        })
    }

    /// The row above the highest puyo of column `x`.
    #[inline]
    pub(crate) fn height(&self, x: usize) -> usize {
        let column = self.planes.iter().fold(0, |column, plane| column | plane[x]);
        (u16::BITS - column.leading_zeros()) as usize
    }

    /// [`set`](Self::set), for a caller that has checked the cell and the puyo.
    #[inline]
    pub(crate) fn put(&mut self, x: usize, y: usize, puyo: Option<Puyo>) {
        debug_assert!(
            x < WIDTH && y < R::HEIGHT && (R::HAS_GARBAGE || puyo != Some(Puyo::Garbage))
        );
        let number = puyo.map_or(0, |puyo| puyo as u16);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane[x] = plane[x] & !(1 << y) | (number >> bit & 1) << y;
        }
    }

    pub(crate) const fn from_planes(planes: Planes) -> Self {
        Self { planes, rules: PhantomData }
    }
}

/// The contest's text: one line a row, top row first, each ended by a newline.
impl<R: Variant> fmt::Display for Field<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (0..R::HEIGHT).rev() {
            for x in 0..WIDTH {
                f.write_char(self.get(x, y).map_or('.', Puyo::letter))?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl<R: Variant> fmt::Debug for Field<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({})", self.to_string().trim_end().replace('\n', " "))
    }
}
