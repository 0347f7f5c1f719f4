//! The score of a link under the Tsu rules, from the bit planes of the puyos that pop.
//!
//! A group has four cells or more, so a colour with fewer than eight is one group, and its count
//! gives its bonus. Only a *crowded* colour, with eight or more, needs a flood fill.

use super::columns::Columns;
use crate::lanes::{Bits, Grid, WideRegister};
use crate::model::puyo::Planes;

const CROWDED: u32 = 8;
/// By the number of colours that pop.
pub const COLOUR_BONUS: [u8; 16] = [0, 0, 3, 6, 12, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// By a group's size. Padding it to a power of two spares a bounds check.
pub const SIZE_BONUS: [u8; 128] = {
    let mut table = [10; 128];
    let mut size = 0;
    while size <= 10 {
        table[size] = if size <= 4 { 0 } else { size as u8 - 3 };
        size += 1;
    }
    table
};
/// What a colour that pops adds in [`BY_COUNT`]. Five uncrowded size bonuses sum to less.
const POPS: u32 = 32;
/// By a colour's count: `POPS` if it pops, and its size bonus unless it is crowded.
pub const BY_COUNT: [u8; 128] = {
    let mut table = [POPS as u8; 128];
    table[0] = 0;
    let mut count = 4;
    while count < CROWDED as usize {
        table[count] += SIZE_BONUS[count];
        count += 1;
    }
    table
};
/// By the number of earlier links.
pub const POWER: [u16; 256] = {
    let mut table = [0; 256];
    let mut earlier = 1;
    while earlier < table.len() {
        table[earlier] = if earlier <= 3 { 4 << earlier } else { 32 * (earlier as u16 - 2) };
        earlier += 1;
    }
    table
};

/// The score of link number `earlier_links + 1`, whose coloured puyos are `popped`.
#[inline(always)]
pub(super) fn link_score(earlier_links: u8, popped: Planes) -> u32 {
    let (cleared, bonus) = cleared_and_bonus(popped);
    score(earlier_links, cleared, bonus)
}

#[inline(always)]
pub(super) fn score(earlier_links: u8, cleared: u32, bonus: u32) -> u32 {
    10 * cleared * (u32::from(POWER[usize::from(earlier_links)]) + bonus).clamp(1, 999)
}

/// The number of puyos in `popped`, and the sum of their colour and group bonuses.
#[inline(always)]
fn cleared_and_bonus(popped: Planes) -> (u32, u32) {
    let colours = by_colour(popped);
    let (mut cleared, mut sum, mut crowded) = (0u32, 0u32, 0u32);
    for (colour, cells) in colours.iter().enumerate() {
        let count = cells.count_ones();
        cleared += count;
        sum += by_count(count);
        crowded |= u32::from(count >= CROWDED) << colour;
    }
    let bonus = sum % POPS + u32::from(COLOUR_BONUS[(sum / POPS) as usize % COLOUR_BONUS.len()]);
    (cleared, bonus + crowded_bonuses(colours, crowded))
}

/// The group bonuses of the colours in the mask `crowded`.
#[inline(always)]
fn crowded_bonuses(mut colours: [u128; 5], mut crowded: u32) -> u32 {
    // One loop over all the groups has fewer unpredictable branches than a loop for each colour.
    let mut bonus = 0;
    while crowded != 0 {
        let cells = &mut colours[crowded.trailing_zeros() as usize];
        let group = first_group(*cells);
        *cells ^= group;
        let left = cells.count_ones();
        bonus += size_bonus(group.count_ones()) + by_count(left) % POPS;
        crowded &= crowded - u32::from(left < CROWDED);
    }
    bonus
}

/// `cleared_and_bonus` with one field in each lane, but without the group bonuses of crowded
/// colours. Also gives each colour's count.
#[inline(always)]
pub fn cleared_and_bonus_by_lane<W: WideRegister>([a, b, c]: [Columns<W>; 3]) -> (W, W, [W; 5]) {
    let (blue, yellow) = (count(a & b), count(a & c));
    let counts = [count(a) - blue - yellow, count(b) - blue, blue, count(c) - yellow, yellow];
    let (mut cleared, mut sum) = (W::splat(0), W::splat(0));
    for count in counts {
        cleared = cleared + count;
        sum = sum + look_up(&BY_COUNT, count);
    }
    let bonus = (sum & W::splat(POPS as u16 - 1)) + look_up(&COLOUR_BONUS, sum >> POPS.ilog2());
    (cleared, bonus, counts)
}

/// The mask of the lanes whose count is crowded.
#[inline(always)]
pub(super) fn crowded_lanes<W: WideRegister>(counts: W) -> u32 {
    crowded_bits(counts).nonzero_lanes()
}

/// Zero in just those lanes whose count is not crowded.
#[inline(always)]
pub fn crowded_bits<W: WideRegister>(counts: W) -> W {
    counts & !W::splat(CROWDED as u16 - 1)
}

/// One turn of the loop in [`crowded_bonuses`], with one colour in each lane.
#[inline(always)]
pub(super) fn take_group_by_lane<W: WideRegister>(cells: Columns<W>) -> (Columns<W>, W, W) {
    let mut group = lowest_cell(cells);
    loop {
        let before = grow(cells, grow(cells, group));
        group = grow(cells, before);
        if (group ^ before).union().nonzero_lanes() == 0 {
            return without_group(cells, group);
        }
    }
}

/// The lowest cell of the first column that has one.
#[inline(always)]
pub fn lowest_cell<W: WideRegister>(mut cells: Columns<W>) -> Columns<W> {
    let mut is_found = W::splat(0);
    for column in &mut cells.0 {
        let negated = W::splat(0) - *column;
        *column = *column & negated & !is_found;
        // Negating a column that is not empty sets its top bit.
        is_found = is_found | (W::splat(0) - (negated >> 15));
    }
    cells
}

/// The cells that are left without `group`, their count, and the bonus that this adds.
#[inline(always)]
pub fn without_group<W: WideRegister>(cells: Columns<W>, group: Columns<W>) -> (Columns<W>, W, W) {
    let left = count(cells ^ group);
    let last_bonus = look_up(&BY_COUNT, left) & W::splat(POPS as u16 - 1);
    (cells ^ group, left, look_up(&SIZE_BONUS, count(group)) + last_bonus)
}

/// Those of `cells` that are in `group` or next to it.
#[inline(always)]
pub fn grow<G: Grid>(cells: G, group: G) -> G {
    cells & (group | group << 1 | group >> 1 | group.move_left() | group.move_right())
}

/// Each lane's entry in a table whose entries are all alike from the 16th on.
#[inline(always)]
fn look_up<W: WideRegister>(table: &[u8], index: W) -> W {
    let is_past_15 = W::splat(0) - ((W::splat(15) - index) >> 15);
    W::load_blocks(table, 0).pick_bytes((index | is_past_15) & W::splat(15))
}

/// The number of cells in each lane.
#[inline(always)]
fn count<W: WideRegister>(cells: Columns<W>) -> W {
    let by_nibble = W::load_blocks(&[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4], 0);
    let (nibbles, mut by_byte) = (W::splat(0x0F0F), W::splat(0));
    for column in cells.0 {
        by_byte = by_byte
            + by_nibble.pick_bytes(column & nibbles)
            + by_nibble.pick_bytes(column >> 4 & nibbles);
    }
    (by_byte + (by_byte >> 8)) & W::splat(0xFF)
}

#[inline(always)]
fn size_bonus(size: u32) -> u32 {
    SIZE_BONUS[size as usize % SIZE_BONUS.len()].into()
}

#[inline(always)]
fn by_count(count: u32) -> u32 {
    BY_COUNT[count as usize % BY_COUNT.len()].into()
}

/// The cells of each colour, in the order of their numbers.
#[inline(always)]
pub fn split<B: Bits>([a, b, c]: [B; 3]) -> [B; 5] {
    [a & !(b | c), b & !a, a & b, c & !a, a & c]
}

/// [`split`] into masks in which cell (x, y) is bit `16x + y`.
#[inline(always)]
pub(super) fn by_colour([a, b, c]: Planes) -> [u128; 5] {
    split([joined(a), joined(b), joined(c)])
}

/// The cells connected to the lowest one.
#[inline(always)]
pub(super) fn first_group(cells: u128) -> u128 {
    // Shifting the halves apart avoids the slow double-width shifts.
    let grow = |group: u128| {
        let spread = |half: u64| (half | half << 1 | half >> 1) | (half << 16 | half >> 16);
        let (low, high) = (group as u64, (group >> 64) as u64);
        cells & (u128::from(spread(low) | high << 48) | u128::from(spread(high) | low >> 48) << 64)
    };
    // Most groups are whole after five steps, which makes the loop's branch predictable.
    let mut group = grow(grow(grow(cells & cells.wrapping_neg())));
    loop {
        group = grow(grow(group));
        let grown = grow(group);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

#[inline(always)]
pub(super) fn joined(columns: [u16; 8]) -> u128 {
    let columns = if cfg!(target_endian = "big") { columns.map(u16::swap_bytes) } else { columns };
    u128::from_le_bytes(bytemuck::cast(columns))
}
