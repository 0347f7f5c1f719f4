//! A grid with a register for each column, so that each lane is another field.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::lanes::{Grid, Lanes};
use crate::model::puyo::WIDTH;

/// One plane of many fields. No operation moves a bit between lanes.
#[derive(Clone, Copy)]
pub struct Columns<L>(pub [L; WIDTH]);

/// Implements an operator per column. A closure would stop the intrinsics from being inlined.
macro_rules! column_by_column {
    ($($operator:ident $(<$rhs:ty>)? $method:ident($($other:ident: $other_type:ty)?) |$x:ident| $operand:expr;)*) => {$(
        impl<L: Lanes> $operator $(<$rhs>)? for Columns<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self $(, $other: $other_type)?) -> Self {
                for $x in 0..WIDTH {
                    self.0[$x] = self.0[$x].$method($operand);
                }
                self
            }
        }
    )*};
}

column_by_column! {
    BitAnd bitand(other: Self) |x| other.0[x];
    BitOr bitor(other: Self) |x| other.0[x];
    BitXor bitxor(other: Self) |x| other.0[x];
    Sub sub(other: Self) |x| other.0[x];
    Shl<u32> shl(by: u32) |x| by;
    Shr<u32> shr(by: u32) |x| by;
}

impl<L: Lanes> Not for Columns<L> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl<L: Lanes> Lanes for Columns<L> {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([L::splat(value); WIDTH])
    }
}

impl<L: Lanes> Grid for Columns<L> {
    #[inline(always)]
    fn move_right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([L::splat(0), a, b, c, d, e])
    }

    #[inline(always)]
    fn move_left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, L::splat(0)])
    }
}

impl<L: Lanes> Columns<L> {
    /// The OR of the columns.
    #[inline(always)]
    pub(super) fn union(self) -> L {
        let [a, b, c, d, e, f] = self.0;
        a | b | c | d | e | f
    }
}
