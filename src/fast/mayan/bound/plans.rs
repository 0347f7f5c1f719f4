//! The shape of the lower bound's table, shared with `build.rs`, which fills it.

/// Boundary `b` lies between columns `b` and `b + 1`.
pub const BOUNDARIES: usize = 4;
/// A colour's count vector has its blocks in column `x` as octal digit `x`.
pub const COUNT_VECTORS: usize = 1 << 15;
/// The table has a level for each number of moves left, from 0 to 9.
pub const LEVELS: usize = 10;
/// A row has a byte for each plan of its level.
pub const ROW_BYTES: usize = 32;
/// The table has room for this many distinct rows.
pub const MOST_ROWS: usize = 2048;
/// The most colours on a solvable board, since each needs three blocks.
pub const MOST_COLOURS: usize = 11;

/// How many moves may cross each boundary: 0, 1, or 2 for any number.
pub type Plan = [u8; BOUNDARIES];

/// The plans whose entries sum to `min(moves, 8)`. Any sequence of `moves` moves fits one of them.
pub const fn plans(moves: usize) -> [Option<Plan>; ROW_BYTES] {
    let mut plans = [None; ROW_BYTES];
    let (mut ternary, mut len) = (0, 0);
    while ternary < 81 {
        let plan = [ternary % 3, ternary / 3 % 3, ternary / 9 % 3, ternary / 27];
        let total = (plan[0] + plan[1] + plan[2] + plan[3]) as usize;
        if total == moves || (total == 8 && moves > 8) {
            plans[len] = Some(plan);
            len += 1;
        }
        ternary += 1;
    }
    plans
}
