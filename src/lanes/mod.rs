//! The SIMD operations that the fast engines use, and the CPU back ends that implement them.
//!
//! Kernels use only [`Lanes`], [`Grid`] and [`Words`], which are pure, so the proofs can run them
//! on symbolic bits. The `*Register` traits add loads, stores and tests for the surrounding loops.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// Implements operators for a vector type from one expression each.
macro_rules! operators {
    ($vector:ident: $($operator:ident $(<$rhs:ty>)? $method:ident |$a:ident $(, $b:ident: $b_type:ty)?| $body:expr;)*) => {$(
        impl std::ops::$operator $(<$rhs>)? for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self $(, $b: $b_type)?) -> Self {
                let $a = self;
                Self($body)
            }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod avx512;
#[allow(unsafe_code, reason = "enters a back end after checking the CPU")]
mod backend;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
#[expect(unsafe_code, reason = "intrinsics")]
mod neon;
mod portable;
pub mod sync;

pub use backend::Backend;

/// A vector with bitwise operators, and per-lane shifts and wrapping subtraction.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Sub<Output = Self>
{
}

impl<T> Bits for T where
    T: Copy
        + BitAnd<Output = T>
        + BitOr<Output = T>
        + BitXor<Output = T>
        + Not<Output = T>
        + Shl<u32, Output = T>
        + Shr<u32, Output = T>
        + Sub<Output = T>
{
}

/// Any number of 16-bit lanes.
pub trait Lanes: Bits {
    /// `value` in every lane.
    fn splat(value: u16) -> Self;
}

/// Lanes that stand side by side as the columns of a grid.
pub trait Grid: Lanes {
    /// Shifts the columns one place right, filling with zero.
    fn move_right(self) -> Self;
    /// Shifts the columns one place left, filling with zero.
    fn move_left(self) -> Self;
}

/// Four 64-bit lanes.
pub trait Words: Bits {
    /// `value` in every lane.
    fn splat(value: u64) -> Self;
    /// The OR of the four lanes, in every lane.
    fn union(self) -> Self;
}

/// A word stands for four equal lanes. Its subtraction panics on overflow in a debug build, so the
/// kernels that take single words never subtract a larger one from a smaller.
impl Words for u64 {
    #[inline(always)]
    fn splat(value: u64) -> Self {
        value
    }

    #[inline(always)]
    fn union(self) -> Self {
        self
    }
}

/// A grid of eight columns in a register.
pub trait GridRegister: Grid {
    /// Column `i` is `columns[i]`.
    fn load(columns: &[u16; 8]) -> Self;
    /// The inverse of [`load`](Self::load).
    fn to_array(self) -> [u16; 8];
    /// Whether no bit is set.
    fn is_zero(self) -> bool;
}

/// The widest register of 16-bit lanes, seen as blocks of eight lanes.
pub trait WideRegister: Lanes + Add<Output = Self> {
    /// The number of blocks.
    const BLOCKS: usize;
    /// The number of lanes.
    const LANES: usize = 8 * Self::BLOCKS;
    /// Reads the first [`LANES`](Self::LANES) values.
    fn load(from: &[u16]) -> Self;
    /// Block `i` is `block(i)`.
    fn from_blocks(block: impl Fn(usize) -> [u16; 8]) -> Self;
    /// Block `i` is the 16 bytes that start at `i * stride`, little-endian.
    #[inline(always)]
    fn load_blocks(from: &[u8], stride: usize) -> Self {
        Self::from_blocks(
            #[inline(always)]
            |block| {
                let lanes: [u16; 8] = bytemuck::pod_read_unaligned(&from[block * stride..][..16]);
                if cfg!(target_endian = "big") { lanes.map(u16::swap_bytes) } else { lanes }
            },
        )
    }
    /// The lanes of one block.
    fn block(self, index: usize) -> [u16; 8];
    /// Writes the first [`LANES`](Self::LANES) values of `to`.
    #[inline(always)]
    fn store(self, to: &mut [u16]) {
        for (index, block) in to[..Self::LANES].as_chunks_mut().0.iter_mut().enumerate() {
            *block = self.block(index);
        }
    }
    /// Packs the lanes in `keep` at the start of `to`; junk follows, up to `LANES` values in all.
    fn store_kept(self, keep: u32, to: &mut [u16]);
    /// Bit `i` is set if lane `i` is not zero.
    fn nonzero_lanes(self) -> u32;
    /// In each block, interleaves the lanes of `self` and `other`, giving the low and high halves.
    fn zip(self, other: Self) -> [Self; 2];
    /// A byte shuffle in each block: byte `i` becomes `self[indices[i]]`. Indices are below 16.
    fn pick_bytes(self, indices: Self) -> Self;
}

/// Four 64-bit lanes in registers.
pub trait WordsRegister: Words + Add<Output = Self> {
    /// Lane `i` is `words[i]`.
    fn from_array(words: [u64; 4]) -> Self;
    /// The inverse of [`from_array`](Self::from_array).
    fn to_array(self) -> [u64; 4];
    /// Whether no bit is set.
    fn is_zero(self) -> bool;
    /// Bit `i` is the top bit of byte `i`, counting from the low end of the first lane.
    fn top_bits(self) -> u32;
    /// Per lane, octal digit `i` is the popcount of byte `i`, for `i` < 5. No byte may be 0xFF.
    fn octal_counts(self) -> [u64; 4];
}

/// One back end's types. They are private, so only [`Backend::run`], after a CPU check, gives them.
pub trait Cpu: 'static {
    /// Holds one Puyo bit plane.
    type Grid: GridRegister;
    /// Holds one column of a bit plane for many Puyo fields.
    type Wide: WideRegister;
    /// Holds four Mayan colours.
    type Words: WordsRegister;
    /// Calls `work`, which should be `#[inline(always)]`, with this back end's target features. A
    /// recursive call or a new thread needs this, since it cannot be inlined.
    fn enter<T>(work: impl FnOnce() -> T) -> T;
    /// Hints that `value` will be read soon.
    fn prefetch<T>(_value: &T) {}
}

/// Work for any back end. `run` and its callees that take vectors should be `#[inline(always)]`.
pub trait Task {
    /// The work's result.
    type Output;
    /// Does the work with the types of `C`.
    fn run<C: Cpu>(self) -> Self::Output;
}

/// For each 8-bit lane mask, the byte shuffle that packs the selected lanes to the front.
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
static PACKING: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut keep = 0;
    while keep < 256 {
        let (mut rest, mut to) = (keep, 0);
        while rest != 0 {
            let lane = (rest as u8).trailing_zeros() as u8;
            table[keep][to] = 2 * lane;
            table[keep][to + 1] = 2 * lane + 1;
            rest &= rest - 1;
            to += 2;
        }
        keep += 1;
    }
    table
};
