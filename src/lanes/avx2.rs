//! The AVX2 back end.
//!
//! The module's invariant: its types reach other code only through [`run`] or the AVX-512 back end,
//! so wherever a method here is called, the CPU has AVX2.

use std::arch::x86_64::*;

use super::{Cpu, Grid, GridRegister, Lanes, PACKING, Task, WideRegister, Words, WordsRegister};

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// # Safety
/// [`is_supported`] must be true.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn run<T: Task>(task: T) -> T::Output {
    task.run::<Avx2>()
}

pub(super) struct Avx2;

impl Cpu for Avx2 {
    type Grid = U16x8;
    type Wide = U16x16;
    type Words = U64x4;

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the module's invariant.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn prefetch<T>(value: &T) {
        // SAFETY: SSE is part of x86-64, and a prefetch cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }
}

/// Calls intrinsics that take no pointer.
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: the module's invariant; no memory is touched.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
pub(super) struct U16x8(pub(super) __m128i);

#[derive(Clone, Copy)]
pub(super) struct U16x16(__m256i);

#[derive(Clone, Copy)]
pub(super) struct U64x4(__m256i);

operators! { U16x8:
    BitAnd bitand |a, b: Self| avx2!(_mm_and_si128(a.0, b.0));
    BitOr bitor |a, b: Self| avx2!(_mm_or_si128(a.0, b.0));
    BitXor bitxor |a, b: Self| avx2!(_mm_xor_si128(a.0, b.0));
    Sub sub |a, b: Self| avx2!(_mm_sub_epi16(a.0, b.0));
    Not not |a| (a ^ Self::splat(!0)).0;
    Shl<u32> shl |a, by: u32| avx2!(_mm_sll_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
    Shr<u32> shr |a, by: u32| avx2!(_mm_srl_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
}

operators! { U16x16:
    Add add |a, b: Self| avx2!(_mm256_add_epi16(a.0, b.0));
    BitAnd bitand |a, b: Self| avx2!(_mm256_and_si256(a.0, b.0));
    BitOr bitor |a, b: Self| avx2!(_mm256_or_si256(a.0, b.0));
    BitXor bitxor |a, b: Self| avx2!(_mm256_xor_si256(a.0, b.0));
    Sub sub |a, b: Self| avx2!(_mm256_sub_epi16(a.0, b.0));
    Not not |a| (a ^ Self::splat(!0)).0;
    Shl<u32> shl |a, by: u32| avx2!(_mm256_sll_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
    Shr<u32> shr |a, by: u32| avx2!(_mm256_srl_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
}

operators! { U64x4:
    Add add |a, b: Self| avx2!(_mm256_add_epi64(a.0, b.0));
    BitAnd bitand |a, b: Self| avx2!(_mm256_and_si256(a.0, b.0));
    BitOr bitor |a, b: Self| avx2!(_mm256_or_si256(a.0, b.0));
    BitXor bitxor |a, b: Self| avx2!(_mm256_xor_si256(a.0, b.0));
    Sub sub |a, b: Self| avx2!(_mm256_sub_epi64(a.0, b.0));
    Not not |a| (a ^ Self::splat(!0)).0;
    Shl<u32> shl |a, by: u32| avx2!(_mm256_sll_epi64(a.0, _mm_cvtsi32_si128(by as i32)));
    Shr<u32> shr |a, by: u32| avx2!(_mm256_srl_epi64(a.0, _mm_cvtsi32_si128(by as i32)));
}

/// The first 16 bytes of `from`.
#[inline(always)]
fn load_block(from: &[u8]) -> __m128i {
    bytemuck::pod_read_unaligned(&from[..16])
}

impl Lanes for U16x8 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx2!(_mm_set1_epi16(value as i16)))
    }
}

impl Grid for U16x8 {
    #[inline(always)]
    fn move_right(self) -> Self {
        Self(avx2!(_mm_slli_si128::<2>(self.0)))
    }

    #[inline(always)]
    fn move_left(self) -> Self {
        Self(avx2!(_mm_srli_si128::<2>(self.0)))
    }
}

impl GridRegister for U16x8 {
    #[inline(always)]
    fn load(columns: &[u16; 8]) -> Self {
        Self(bytemuck::cast(*columns))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm_testz_si128(self.0, self.0)) != 0
    }
}

impl Lanes for U16x16 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(value as i16)))
    }
}

impl WideRegister for U16x16 {
    const BLOCKS: usize = 2;

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&from[..16])))
    }

    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> [u16; 8]) -> Self {
        let (low, high) = (U16x8::load(&block(0)), U16x8::load(&block(1)));
        Self(avx2!(_mm256_set_m128i(high.0, low.0)))
    }

    #[inline(always)]
    fn block(self, index: usize) -> [u16; 8] {
        bytemuck::cast::<_, [[u16; 8]; 2]>(self.0)[index]
    }

    #[inline(always)]
    fn store_kept(self, keep: u32, to: &mut [u16]) {
        let (low, high) = (keep as u8, (keep >> 8) as u8);
        let indices = [low, high].map(|half| load_block(&PACKING[usize::from(half)]));
        let packed = self.pick_bytes(Self(avx2!(_mm256_set_m128i(indices[1], indices[0]))));
        let to = &mut to[..16];
        to[..8].copy_from_slice(&packed.block(0));
        to[low.count_ones() as usize..][..8].copy_from_slice(&packed.block(1));
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        let zero = avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()));
        let high = avx2!(_mm256_extracti128_si256::<1>(zero));
        avx2!(_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), high))) as u32
            ^ 0xFFFF
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_unpacklo_epi16(self.0, other.0))),
            Self(avx2!(_mm256_unpackhi_epi16(self.0, other.0))),
        ]
    }

    #[inline(always)]
    fn pick_bytes(self, indices: Self) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(self.0, indices.0)))
    }
}

impl Words for U64x4 {
    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(value as i64)))
    }

    #[inline(always)]
    fn union(self) -> Self {
        let pairs = self | Self(avx2!(_mm256_shuffle_epi32::<0b0100_1110>(self.0)));
        pairs | Self(avx2!(_mm256_permute2x128_si256::<1>(pairs.0, pairs.0)))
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
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        avx2!(_mm256_movemask_epi8(self.0)) as u32
    }

    #[inline(always)]
    fn octal_counts(self) -> [u64; 4] {
        let counts = load_block(&[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let counts = avx2!(_mm256_set_m128i(counts, counts));
        let nibbles = Self::splat(0x0F_0F0F_0F0F);
        let low = avx2!(_mm256_shuffle_epi8(counts, (self & nibbles).0));
        let high = avx2!(_mm256_shuffle_epi8(counts, (self >> 4 & nibbles).0));
        let bytes = avx2!(_mm256_add_epi8(low, high));
        // Weigh the bytes 1, 8, 1, 8, 1, and then their pairs 1, 64, 4096.
        let pairs = avx2!(_mm256_maddubs_epi16(bytes, Self::splat(0x01_0801_0801).0));
        let halves = Self(avx2!(_mm256_madd_epi16(pairs, Self::splat(0x1000_0040_0001).0)));
        ((halves | halves >> 32) & Self::splat(0o77777)).to_array()
    }
}
