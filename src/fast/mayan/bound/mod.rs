//! The lower bound on the moves needed, from each colour's block count per column.
//!
//! Keep only each colour's *count vector*: its number of blocks in each column. Falling does not
//! change it. A move changes at most two vectors by one *step* each: a block crosses the boundary
//! between two columns. A clear subtracts a *clearable* vector (see `build.rs`).
//!
//! A [`Plan`](plans::Plan) says which boundaries the remaining moves cross, and how often. A
//! colour's *cost* under a plan is the fewest steps that the plan allows from its vector to a
//! clearable one. If `k` moves empty the board, then for a plan that allows those moves:
//!
//! - each colour costs at most `k`, since a move gives it at most one step;
//! - the costs add up to at most `2k`, since a move gives at most two.
//!
//! By induction from the empty board, whose costs are 0: undoing a step adds at most 1 to a cost
//! (under the plan with that step added), and undoing a clear adds nothing. The proofs check both
//! over the whole table. So the search prunes a board if every plan of `k` moves exceeds these
//! budgets, and otherwise tries only moves across a boundary of a plan that does not.

pub mod plans;

use self::plans::{BOUNDARIES, COUNT_VECTORS, LEVELS, MOST_ROWS, ROW_BYTES, plans};
use crate::lanes::WordsRegister;

#[repr(align(32))]
struct Aligned<Bytes>(Bytes);

/// For each level and count vector, the number of its row, little-endian.
static ROW_NUMBERS: &[u8; LEVELS * COUNT_VECTORS * 2] =
    include_bytes!(concat!(env!("OUT_DIR"), "/row_numbers.bin"));
/// The distinct rows. Sharing them keeps the table in the cache.
static ROWS: &Aligned<[u8; MOST_ROWS * ROW_BYTES]> =
    &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/rows.bin")));

/// For each count vector, the steps that leave it clearable, as `build.rs` packs them.
static LAST_STEPS: &[u8; COUNT_VECTORS * 2] =
    include_bytes!(concat!(env!("OUT_DIR"), "/last_steps.bin"));

/// For each value of [`LAST_STEPS`], what [`last_steps`] returns.
static LAST_STEP_SWAPS: [u64; 512] = {
    let mut table = [0; 512];
    let mut steps = 0;
    while steps < table.len() {
        let mut byte = 0;
        while byte < 2 * BOUNDARIES {
            table[steps] |= (0x7F * (steps as u64 >> byte & 1)) << (8 * byte);
            byte += 1;
        }
        table[steps] |= (!steps as u64 >> 8 & 1) << 63;
        steps += 1;
    }
    table
};

/// The bound for the last move, as masks. The low half has the swaps at which a
/// step to the right leaves `vector` clearable, and the high half those at which
/// a step to the left does. The top bit is set if `vector` needs a step.
#[inline(always)]
pub fn last_steps(vector: u64) -> u64 {
    let steps = u16::from_le_bytes(LAST_STEPS.as_chunks().0[vector as usize % COUNT_VECTORS]);
    LAST_STEP_SWAPS[usize::from(steps) % LAST_STEP_SWAPS.len()]
}

/// The count vector used for the empty cell in a swap: it costs 0 before and after any step.
pub const FREE_VECTOR: u16 = 0o44444;

struct LevelPlans {
    /// `128 + 2k` per plan: subtracting costs leaves the top bit set if they total at most `2k`.
    budgets: [u8; ROW_BYTES],
    /// For each boundary, the plans that cross it.
    crossing: [u32; BOUNDARIES],
}

static LEVEL_PLANS: [LevelPlans; LEVELS] = {
    let mut levels =
        [const { LevelPlans { budgets: [0; ROW_BYTES], crossing: [0; BOUNDARIES] } }; LEVELS];
    let mut moves = 0;
    while moves < LEVELS {
        let mut index = 0;
        while let Some(plan) = plans(moves)[index] {
            levels[moves].budgets[index] = 128 + 2 * moves as u8;
            let mut boundary = 0;
            while boundary < BOUNDARIES {
                levels[moves].crossing[boundary] |= ((plan[boundary] > 0) as u32) << index;
                boundary += 1;
            }
            index += 1;
        }
        moves += 1;
    }
    levels
};

/// The table for one number of moves left.
#[derive(Clone, Copy)]
pub struct Level {
    row_numbers: &'static [[u8; 2]],
    plans: &'static LevelPlans,
}

impl Level {
    /// The level for `moves`, from 0 to 9.
    #[inline(always)]
    pub fn of(moves: usize) -> Self {
        Self {
            row_numbers: &ROW_NUMBERS.as_chunks().0[moves * COUNT_VECTORS..][..COUNT_VECTORS],
            plans: &LEVEL_PLANS[moves],
        }
    }

    /// The cost of a count vector under each of the level's plans.
    #[inline(always)]
    pub fn row(self, vector: u16) -> &'static [u8; ROW_BYTES] {
        let number = u16::from_le_bytes(self.row_numbers[usize::from(vector) % COUNT_VECTORS]);
        &ROWS.0.as_chunks().0[usize::from(number) % MOST_ROWS]
    }

    /// [`row`](Self::row) in a register.
    #[inline(always)]
    pub fn costs<W: WordsRegister>(self, vector: u16) -> W {
        load(self.row(vector))
    }

    /// Each plan's budget minus these colours' costs. A byte's top bit is set if its plan fits.
    #[inline(always)]
    pub fn slack<W: WordsRegister>(self, vectors: &[u16]) -> W {
        let mut slack: W = load(&self.plans.budgets);
        for &vector in vectors {
            slack = slack - self.costs(vector);
        }
        slack
    }

    /// The swaps across the boundaries that one of `plans` crosses.
    #[inline(always)]
    pub fn swaps_of(self, plans: u32) -> u64 {
        let mut swaps = 0;
        for (boundary, crossing) in self.plans.crossing.iter().enumerate() {
            swaps |= if plans & crossing == 0 { 0 } else { 0x7F << (8 * boundary) };
        }
        swaps
    }
}

/// How a step to the right across `boundary` changes a count vector.
#[inline(always)]
pub fn step(boundary: u32) -> u16 {
    7 << (3 * boundary)
}

/// A row in a register.
#[inline(always)]
pub fn load<W: WordsRegister>(bytes: &[u8; ROW_BYTES]) -> W {
    let [a, b, c, d]: [u64; 4] = bytemuck::cast(*bytes);
    W::from_array([u64::from_le(a), u64::from_le(b), u64::from_le(c), u64::from_le(d)])
}
