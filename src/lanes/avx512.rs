//! The AVX-512 back end: 32 lanes for batches, and the AVX2 types elsewhere,
//! which gain from the extra registers and three-input logic.
//!
//! The module's invariant: its types reach other code only through [`run`], so
//! wherever a method here is called, the CPU has the features that it needs.

use std::arch::x86_64::*;

use super::avx2::{self, U16x8};
use super::{Cpu, GridRegister, Lanes, Task, WideRegister};

pub(super) fn is_supported() -> bool {
    avx2::is_supported()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi2")
}

/// # Safety
/// [`is_supported`] must be true.
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn run<T: Task>(task: T) -> T::Output {
    task.run::<Avx512>()
}

struct Avx512;

impl Cpu for Avx512 {
    type Grid = U16x8;
    type Wide = U16x32;
    type Words = avx2::U64x4;

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the module's invariant.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn prefetch<T>(value: &T) {
        avx2::Avx2::prefetch(value);
    }
}

/// Calls intrinsics that take no pointer.
macro_rules! avx512 {
    ($call:expr) => {
        // SAFETY: the module's invariant; no memory is touched.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
struct U16x32(__m512i);

operators! { U16x32:
    Add add |a, b: Self| avx512!(_mm512_add_epi16(a.0, b.0));
    BitAnd bitand |a, b: Self| avx512!(_mm512_and_si512(a.0, b.0));
    BitOr bitor |a, b: Self| avx512!(_mm512_or_si512(a.0, b.0));
    BitXor bitxor |a, b: Self| avx512!(_mm512_xor_si512(a.0, b.0));
    Sub sub |a, b: Self| avx512!(_mm512_sub_epi16(a.0, b.0));
    Not not |a| (a ^ Self::splat(!0)).0;
    Shl<u32> shl |a, by: u32| avx512!(_mm512_sll_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
    Shr<u32> shr |a, by: u32| avx512!(_mm512_srl_epi16(a.0, _mm_cvtsi32_si128(by as i32)));
}

impl Lanes for U16x32 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx512!(_mm512_set1_epi16(value as i16)))
    }
}

impl WideRegister for U16x32 {
    const BLOCKS: usize = 4;

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&from[..32])))
    }

    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> [u16; 8]) -> Self {
        let (a, b) = (U16x8::load(&block(0)).0, U16x8::load(&block(1)).0);
        let (c, d) = (U16x8::load(&block(2)).0, U16x8::load(&block(3)).0);
        let (low, high) = avx512!((_mm256_set_m128i(b, a), _mm256_set_m128i(d, c)));
        Self(avx512!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)))
    }

    #[inline(always)]
    fn block(self, index: usize) -> [u16; 8] {
        bytemuck::cast::<_, [[u16; 8]; 4]>(self.0)[index]
    }

    #[inline(always)]
    fn store_kept(self, keep: u32, to: &mut [u16]) {
        // Compressing straight to memory is microcoded on Zen 4.
        let packed = avx512!(_mm512_maskz_compress_epi16(keep, self.0));
        to[..32].copy_from_slice(&bytemuck::cast::<_, [u16; 32]>(packed));
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        avx512!(_mm512_test_epi16_mask(self.0, self.0))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            Self(avx512!(_mm512_unpacklo_epi16(self.0, other.0))),
            Self(avx512!(_mm512_unpackhi_epi16(self.0, other.0))),
        ]
    }

    #[inline(always)]
    fn pick_bytes(self, indices: Self) -> Self {
        Self(avx512!(_mm512_shuffle_epi8(self.0, indices.0)))
    }
}
