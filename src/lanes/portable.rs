//! The back end for any CPU, in safe Rust.

use super::{Cpu, Grid, GridRegister, Lanes, Task, WideRegister, Words, WordsRegister};

#[inline(never)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}

struct Portable;

impl Cpu for Portable {
    type Grid = U16x8;
    type Wide = U16x8;
    type Words = U64x4;

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct U16x8([u16; 8]);

#[derive(Clone, Copy)]
#[repr(align(16))]
struct U64x4([u64; 4]);

/// The array of `$value` for each lane `$i`. It is written out, since a loop or a closure is many
/// times slower in a build for tests or fuzzing.
macro_rules! lanes {
    ([$($lane:literal)*], |$i:ident| $value:expr) => {
        [$({ let $i: usize = $lane; $value }),*]
    };
}

macro_rules! lane_by_lane {
    ($vector:ident, $lanes:tt) => {
        operators! { $vector:
            Add add |a, b: Self| lanes!($lanes, |i| a.0[i].wrapping_add(b.0[i]));
            BitAnd bitand |a, b: Self| lanes!($lanes, |i| a.0[i] & b.0[i]);
            BitOr bitor |a, b: Self| lanes!($lanes, |i| a.0[i] | b.0[i]);
            BitXor bitxor |a, b: Self| lanes!($lanes, |i| a.0[i] ^ b.0[i]);
            Sub sub |a, b: Self| lanes!($lanes, |i| a.0[i].wrapping_sub(b.0[i]));
            Not not |a| lanes!($lanes, |i| !a.0[i]);
            Shl<u32> shl |a, by: u32| lanes!($lanes, |i| a.0[i] << by);
            Shr<u32> shr |a, by: u32| lanes!($lanes, |i| a.0[i] >> by);
        }
    };
}
lane_by_lane!(U16x8, [0 1 2 3 4 5 6 7]);
lane_by_lane!(U64x4, [0 1 2 3]);

impl Lanes for U16x8 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 8])
    }
}

impl Grid for U16x8 {
    #[inline(always)]
    fn move_right(self) -> Self {
        let [a, b, c, d, e, f, g, _] = self.0;
        Self([0, a, b, c, d, e, f, g])
    }

    #[inline(always)]
    fn move_left(self) -> Self {
        let [_, b, c, d, e, f, g, h] = self.0;
        Self([b, c, d, e, f, g, h, 0])
    }
}

impl GridRegister for U16x8 {
    #[inline(always)]
    fn load(columns: &[u16; 8]) -> Self {
        Self(*columns)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 8] {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 8]
    }
}

impl WideRegister for U16x8 {
    const BLOCKS: usize = 1;

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(from.as_chunks().0[0])
    }

    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> [u16; 8]) -> Self {
        Self(block(0))
    }

    #[inline(always)]
    fn block(self, _index: usize) -> [u16; 8] {
        self.0
    }

    #[inline(always)]
    fn store_kept(self, keep: u32, to: &mut [u16]) {
        let to = &mut to[..8];
        let mut kept = 0;
        for (i, lane) in self.0.into_iter().enumerate() {
            to[kept] = lane;
            kept += (keep >> i & 1) as usize;
        }
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        (0..8).map(|i| u32::from(self.0[i] != 0) << i).sum()
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        let ([a, b, c, d, e, f, g, h], [s, t, u, v, w, x, y, z]) = (self.0, other.0);
        [Self([a, s, b, t, c, u, d, v]), Self([e, w, f, x, g, y, h, z])]
    }

    #[inline(always)]
    fn pick_bytes(self, indices: Self) -> Self {
        let bytes: [u8; 16] = bytemuck::cast(lanes!([0 1 2 3 4 5 6 7], |i| self.0[i].to_le()));
        let pick = |index: u16| u16::from(bytes[usize::from(index % 16)]);
        Self(lanes!([0 1 2 3 4 5 6 7], |i| pick(indices.0[i]) | pick(indices.0[i] >> 8) << 8))
    }
}

const EACH_BYTE: u64 = u64::MAX / 0xFF;

impl Words for U64x4 {
    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    fn union(self) -> Self {
        Self::splat(self.0[0] | self.0[1] | self.0[2] | self.0[3])
    }
}

impl WordsRegister for U64x4 {
    #[inline(always)]
    fn from_array(words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.union().0[0] == 0
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // The product gathers the eight top bits in its highest byte.
        let gathered = lanes!([0 1 2 3], |i| {
            ((self.0[i] & (0x80 * EACH_BYTE)).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
        });
        u32::from_le_bytes(gathered)
    }

    #[inline(always)]
    fn octal_counts(self) -> [u64; 4] {
        lanes!([0 1 2 3], |i| {
            let word = self.0[i];
            let twos = word - (word >> 1 & (0x55 * EACH_BYTE));
            let fours = (twos & (0x33 * EACH_BYTE)) + (twos >> 2 & (0x33 * EACH_BYTE));
            let bytes = (fours + (fours >> 4)) & 0x07_0707_0707;
            let pairs = (bytes | bytes >> 5) & 0x3F_003F_003F;
            (pairs | pairs >> 10 | pairs >> 32 << 12) & 0o77777
        })
    }
}
