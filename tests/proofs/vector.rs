//! The symbolic back end: the vector operations, one wire at a time.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use chainfall::internals::{Grid, Lanes, Words};

use crate::circuit::Wire;
use crate::claim::Claim;
use crate::rules::any;

/// `LANES` lanes of `BITS` bits, lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<const LANES: usize, const BITS: usize>(pub [[Wire; BITS]; LANES]);

pub type SymbolicGrid = Vector<8, 16>;
pub type SymbolicWords = Vector<4, 64>;

impl<const LANES: usize, const BITS: usize> Vector<LANES, BITS> {
    pub fn from_fn(mut wire: impl FnMut(usize, usize) -> Wire) -> Self {
        Self(from_fn(|lane| from_fn(|bit| wire(lane, bit))))
    }

    pub fn unknown(claim: &mut Claim) -> Self {
        Self::from_fn(|_, _| claim.input())
    }

    pub fn constant(lanes: [u64; LANES]) -> Self {
        Self::from_fn(|lane, bit| (lanes[lane] >> bit & 1 == 1).into())
    }

    /// The inverse of [`constant`](Self::constant).
    pub fn values(self) -> [u64; LANES] {
        self.0.map(|lane| number(&lane))
    }

    pub fn wires(&self) -> &[Wire] {
        self.0.as_flattened()
    }
}

/// The number whose binary digits, lowest first, are these constants.
pub fn number(digits: &[Wire]) -> u64 {
    digits.iter().rev().fold(0, |number, digit| 2 * number + u64::from(digit.value()))
}

macro_rules! bit_by_bit {
    ($($operator:ident $method:ident),*) => {$(
        impl<const LANES: usize, const BITS: usize> $operator for Vector<LANES, BITS> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|lane, bit| self.0[lane][bit].$method(other.0[lane][bit]))
            }
        }
    )*};
}

bit_by_bit!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const LANES: usize, const BITS: usize> Not for Vector<LANES, BITS> {
    type Output = Self;
    fn not(self) -> Self {
        Self::from_fn(|lane, bit| !self.0[lane][bit])
    }
}

impl<const LANES: usize, const BITS: usize> Shl<u32> for Vector<LANES, BITS> {
    type Output = Self;
    fn shl(self, by: u32) -> Self {
        assert!((1..BITS).contains(&(by as usize)), "back ends are not checked on this shift");
        Self::from_fn(|lane, bit| {
            bit.checked_sub(by as usize).map_or(Wire::FALSE, |from| self.0[lane][from])
        })
    }
}

impl<const LANES: usize, const BITS: usize> Shr<u32> for Vector<LANES, BITS> {
    type Output = Self;
    fn shr(self, by: u32) -> Self {
        assert!((1..BITS).contains(&(by as usize)), "back ends are not checked on this shift");
        Self::from_fn(|lane, bit| {
            self.0[lane][by as usize..].get(bit).copied().unwrap_or(Wire::FALSE)
        })
    }
}

impl<const LANES: usize, const BITS: usize> Sub for Vector<LANES, BITS> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        let mut borrows = [Wire::FALSE; LANES];
        Self::from_fn(|lane, bit| {
            let (a, b, borrow) = (self.0[lane][bit], other.0[lane][bit], borrows[lane]);
            borrows[lane] = (!a & b) | (!(a ^ b) & borrow);
            a ^ b ^ borrow
        })
    }
}

impl<const LANES: usize> Lanes for Vector<LANES, 16> {
    fn splat(value: u16) -> Self {
        Self::constant([value.into(); LANES])
    }
}

impl Grid for SymbolicGrid {
    fn move_right(self) -> Self {
        Self::from_fn(|lane, bit| if lane == 0 { Wire::FALSE } else { self.0[lane - 1][bit] })
    }

    fn move_left(self) -> Self {
        Self::from_fn(|lane, bit| if lane == 7 { Wire::FALSE } else { self.0[lane + 1][bit] })
    }
}

impl<const LANES: usize> Words for Vector<LANES, 64> {
    fn splat(value: u64) -> Self {
        Self::constant([value; LANES])
    }

    fn union(self) -> Self {
        Self::from_fn(|_, bit| any(self.0.map(|lane| lane[bit])))
    }
}
