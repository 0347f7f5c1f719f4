//! A plain lower bound on Mayan's moves, which lets the search in `memo` go deeper.
//!
//! Forget the rows, and count each colour's blocks in each column. A move takes at most
//! two blocks, of different colours, across one boundary between columns: one *step*
//! each. So `k` moves give a colour at most `k` steps, and all colours at most `2k`.
//! After its steps, a colour must have counts that runs can clear.
//!
//! The fast engine applies the same idea with a table that it builds another way.

use std::array::from_fn;
use std::sync::{LazyLock, OnceLock};

use super::mayan::Columns;

/// One colour's blocks in each column.
type Counts = [i32; 5];

/// A *plan* lets each of the four boundaries be crossed never, once or often. Its
/// number has those as the ternary digits 0, 1 and 2.
const PLANS: usize = 81;
const MOST_MOVES: i32 = 9;
const NEVER: u8 = u8::MAX;

/// For each number of moves, the plans that use them all.
static PLANS_OF: LazyLock<[Vec<usize>; 10]> = LazyLock::new(|| {
    from_fn(|moves| {
        (0..PLANS).filter(|&plan| digits(plan).iter().sum::<i32>() == moves.min(8) as i32).collect()
    })
});

/// False only if `moves` moves cannot clear the board.
pub fn allows(board: &Columns, moves: usize) -> bool {
    let costs = colour_costs(board);
    PLANS_OF[moves].iter().any(|&plan| {
        let mut steps = costs.iter().map(|costs| usize::from(costs[plan]));
        steps.clone().sum::<usize>() <= 2 * moves && steps.all(|steps| steps <= moves)
    })
}

/// The steps that all colours need, when any boundary may be crossed often.
pub fn total_steps(board: &Columns) -> usize {
    colour_costs(board).iter().map(|costs| usize::from(costs[PLANS - 1])).sum()
}

/// For each colour on the board, its fewest steps under each plan.
fn colour_costs(board: &Columns) -> Vec<&'static [u8; PLANS]> {
    static KNOWN: LazyLock<Vec<OnceLock<Box<[u8; PLANS]>>>> =
        LazyLock::new(|| vec![OnceLock::new(); 1 << 15]);

    // A colour's counts as five octal digits.
    let mut packed = [0u16; 100];
    for (x, column) in board.iter().enumerate() {
        for &colour in column.iter().take_while(|&&colour| colour != 0) {
            packed[usize::from(colour)] += 1 << (3 * x);
        }
    }
    let mut costs = Vec::with_capacity(12);
    for &colour in board.as_flattened() {
        let packed = std::mem::take(&mut packed[usize::from(colour)]);
        if packed != 0 {
            let counts = || from_fn(|x| i32::from(packed >> (3 * x) & 7));
            costs.push(
                &**KNOWN[usize::from(packed)].get_or_init(|| Box::new(fewest_steps(counts()))),
            );
        }
    }
    costs
}

fn digits(plan: usize) -> [i32; 4] {
    [1, 3, 9, 27].map(|place| (plan / place % 3) as i32)
}

fn fewest_steps(counts: Counts) -> [u8; PLANS] {
    let mut exact = [NEVER; PLANS];
    try_flows(counts, 0, 0, 0, &mut exact);
    let within = |plan: usize, other: usize| (0..4).all(|b| digits(other)[b] <= digits(plan)[b]);
    let used: Vec<usize> = (0..PLANS).filter(|&plan| exact[plan] != NEVER).collect();
    from_fn(|plan| {
        let allowed = used.iter().filter(|&&other| within(plan, other));
        allowed.map(|&other| exact[other]).min().unwrap_or(NEVER)
    })
}

/// Tries every net flow of blocks across this boundary and those to its right. Keeps the
/// fewest steps that end in clearable counts, by the smallest plan that allows them.
fn try_flows(counts: Counts, boundary: usize, plan: usize, steps: i32, fewest: &mut [u8; PLANS]) {
    if boundary == 4 {
        if (steps as u8) < fewest[plan] && is_clearable(counts, counts) {
            fewest[plan] = steps as u8;
        }
        return;
    }
    let (spare, to_the_right) = (MOST_MOVES - steps, counts[boundary + 1..].iter().sum::<i32>());
    for flow in (-spare).max(-to_the_right)..=spare.min(counts[boundary]) {
        let mut next = counts;
        next[boundary] -= flow;
        next[boundary + 1] += flow;
        let digit = flow.abs().min(2) as usize * 3usize.pow(boundary as u32);
        try_flows(next, boundary + 1, plan + digit, steps + flow.abs(), fewest);
    }
}

/// Whether horizontal runs, taken out of `left`, can empty each column that has too few
/// `counts` for a vertical run.
fn is_clearable(counts: Counts, left: Counts) -> bool {
    let Some(x) = (0..5).find(|&x| counts[x] < 3 && left[x] > 0) else { return true };
    let mut runs = (0..=x).flat_map(|first| (x.max(first + 2)..5).map(move |last| first..=last));
    runs.any(|run| {
        let rest = from_fn(|x| left[x] - i32::from(run.contains(&x)));
        rest.iter().all(|&count| count >= 0) && is_clearable(counts, rest)
    })
}
