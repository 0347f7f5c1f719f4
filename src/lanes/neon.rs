//! The NEON back end, for little-endian 64-bit Arm.
//!
//! The module's invariant: its types reach other code only through [`run`], so
//! wherever a method here is called, the CPU has NEON.

use std::arch::aarch64::*;

use super::{Cpu, Grid, GridRegister, Lanes, PACKING, Task, WideRegister, Words, WordsRegister};

/// # Safety
/// The CPU must have NEON.
#[target_feature(enable = "neon")]
pub(super) unsafe fn run<T: Task>(task: T) -> T::Output {
    task.run::<Neon>()
}

struct Neon;

impl Cpu for Neon {
    type Grid = U16x8;
    type Wide = U16x8;
    type Words = U64x4;

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Calls intrinsics that take no pointer.
macro_rules! neon {
    ($call:expr) => {
        // SAFETY: the module's invariant; no memory is touched.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
struct U16x8(uint16x8_t);

#[derive(Clone, Copy)]
struct U64x4([uint64x2_t; 2]);

operators! { U16x8:
    Add add |a, b: Self| neon!(vaddq_u16(a.0, b.0));
    BitAnd bitand |a, b: Self| neon!(vandq_u16(a.0, b.0));
    BitOr bitor |a, b: Self| neon!(vorrq_u16(a.0, b.0));
    BitXor bitxor |a, b: Self| neon!(veorq_u16(a.0, b.0));
    Sub sub |a, b: Self| neon!(vsubq_u16(a.0, b.0));
    Not not |a| neon!(vmvnq_u16(a.0));
    Shl<u32> shl |a, by: u32| neon!(vshlq_u16(a.0, vdupq_n_s16(by as i16)));
    Shr<u32> shr |a, by: u32| neon!(vshlq_u16(a.0, vdupq_n_s16(-(by as i16))));
}

operators! { U64x4:
    Add add |a, b: Self| neon!([vaddq_u64(a.0[0], b.0[0]), vaddq_u64(a.0[1], b.0[1])]);
    BitAnd bitand |a, b: Self| neon!([vandq_u64(a.0[0], b.0[0]), vandq_u64(a.0[1], b.0[1])]);
    BitOr bitor |a, b: Self| neon!([vorrq_u64(a.0[0], b.0[0]), vorrq_u64(a.0[1], b.0[1])]);
    BitXor bitxor |a, b: Self| neon!([veorq_u64(a.0[0], b.0[0]), veorq_u64(a.0[1], b.0[1])]);
    Sub sub |a, b: Self| neon!([vsubq_u64(a.0[0], b.0[0]), vsubq_u64(a.0[1], b.0[1])]);
    Not not |a| (a ^ Self::splat(!0)).0;
    Shl<u32> shl |a, by: u32| a.0.map(|half| neon!(vshlq_u64(half, vdupq_n_s64(by.into()))));
    Shr<u32> shr |a, by: u32| a.0.map(|half| neon!(vshlq_u64(half, vdupq_n_s64(-i64::from(by)))));
}

impl Lanes for U16x8 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(neon!(vdupq_n_u16(value)))
    }
}

impl Grid for U16x8 {
    #[inline(always)]
    fn move_right(self) -> Self {
        Self(neon!(vextq_u16::<7>(vdupq_n_u16(0), self.0)))
    }

    #[inline(always)]
    fn move_left(self) -> Self {
        Self(neon!(vextq_u16::<1>(self.0, vdupq_n_u16(0))))
    }
}

impl GridRegister for U16x8 {
    #[inline(always)]
    fn load(columns: &[u16; 8]) -> Self {
        WideRegister::load(columns)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vreinterpretq_u32_u16(self.0))) == 0
    }
}

impl WideRegister for U16x8 {
    const BLOCKS: usize = 1;

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&from[..8])))
    }

    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> [u16; 8]) -> Self {
        GridRegister::load(&block(0))
    }

    #[inline(always)]
    fn block(self, _index: usize) -> [u16; 8] {
        self.to_array()
    }

    #[inline(always)]
    fn store_kept(self, keep: u32, to: &mut [u16]) {
        let indices = Self::load_blocks(&PACKING[usize::from(keep as u8)], 0);
        to[..8].copy_from_slice(&self.pick_bytes(indices).to_array());
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let weights = <Self as GridRegister>::load(&[1, 2, 4, 8, 16, 32, 64, 128]);
        neon!(vaddvq_u16(vandq_u16(vtstq_u16(self.0, self.0), weights.0))).into()
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        neon!([Self(vzip1q_u16(self.0, other.0)), Self(vzip2q_u16(self.0, other.0))])
    }

    #[inline(always)]
    fn pick_bytes(self, indices: Self) -> Self {
        let picked =
            neon!(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), vreinterpretq_u8_u16(indices.0)));
        Self(neon!(vreinterpretq_u16_u8(picked)))
    }
}

impl Words for U64x4 {
    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self([neon!(vdupq_n_u64(value)); 2])
    }

    #[inline(always)]
    fn union(self) -> Self {
        let pair = neon!(vorrq_u64(self.0[0], self.0[1]));
        Self([neon!(vorrq_u64(pair, vextq_u64::<1>(pair, pair))); 2])
    }
}

impl WordsRegister for U64x4 {
    #[inline(always)]
    fn from_array(words: [u64; 4]) -> Self {
        Self(bytemuck::cast(words))
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vreinterpretq_u32_u64(vorrq_u64(self.0[0], self.0[1])))) == 0
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        let weights = neon!(vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)));
        let [low, high] =
            self.0.map(|half| neon!(vandq_u8(vcltzq_s8(vreinterpretq_s8_u64(half)), weights)));
        let pairs = neon!(vpaddq_u8(low, high));
        let fours = neon!(vpaddq_u8(pairs, pairs));
        neon!(vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours))))
    }

    #[inline(always)]
    fn octal_counts(self) -> [u64; 4] {
        let low_bytes = self & Self::splat(0xFF_FFFF_FFFF);
        // Each round joins neighbouring digits by a shift and an OR.
        let bytes = Self(
            low_bytes
                .0
                .map(|half| neon!(vreinterpretq_u64_u8(vcntq_u8(vreinterpretq_u8_u64(half))))),
        );
        let pairs = (bytes | bytes >> 5) & Self::splat(0x3F_003F_003F);
        ((pairs | pairs >> 10 | pairs >> 32 << 12) & Self::splat(0o77777)).to_array()
    }
}
