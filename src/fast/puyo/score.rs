//! The score of a link under the Tsu rules, from the bit planes of the puyos that pop.
//!
//! A group has four cells or more, so a colour with fewer than eight is one group, and its count
//! gives its bonus. Only a *crowded* colour, with eight or more, needs a flood fill.

use super::columns::Columns;
use crate::lanes::WideRegister;
use crate::model::puyo::Planes;

const CROWDED: u32 = 8;
/// By the number of colours that pop.
const COLOUR_BONUS: [u8; 16] = [0, 0, 3, 6, 12, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// By a group's size. Padding it to a power of two spares a bounds check.
const SIZE_BONUS: [u8; 128] = {
    let mut table = [10; 128];
    let mut size = 0;
    while size <= 10 {
        table[size] = if size <= 4 { 0 } else { size as u8 - 3 };
        size += 1;
    }
    table
};
/// By the number of earlier links.
const POWER: [u16; 256] = {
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
pub(super) fn cleared_and_bonus(popped: Planes) -> (u32, u32) {
    let colours = by_colour(popped);
    let (mut cleared, mut bonus, mut colours_met, mut counts_ored) = (0, 0, 0, 0);
    for cells in colours {
        let count = cells.count_ones();
        cleared += count;
        bonus += size_bonus(count);
        colours_met += usize::from(count != 0);
        counts_ored |= count;
    }
    if counts_ored >= CROWDED {
        bonus = group_bonuses(colours);
    }
    (cleared, bonus + u32::from(COLOUR_BONUS[colours_met]))
}

/// The group bonuses, when some colour is crowded.
#[inline(always)]
fn group_bonuses(colours: [u128; 5]) -> u32 {
    // A mask of the crowded colours costs one unpredictable branch in place of five.
    let (mut bonus, mut crowded) = (0, 0u32);
    for (colour, cells) in colours.iter().enumerate() {
        let count = cells.count_ones();
        bonus += if count < CROWDED { size_bonus(count) } else { 0 };
        crowded |= u32::from(count >= CROWDED) << colour;
    }
    while crowded != 0 {
        let mut cells = colours[crowded.trailing_zeros() as usize];
        crowded &= crowded - 1;
        while cells.count_ones() >= CROWDED {
            let group = first_group(cells);
            bonus += size_bonus(group.count_ones());
            cells -= group;
        }
        bonus += size_bonus(cells.count_ones());
    }
    bonus
}

/// [`cleared_and_bonus`] with one field in each lane. A lane of the third register is not zero if
/// a colour is crowded, and then that lane's bonus is wrong.
#[inline(always)]
pub(super) fn cleared_and_bonus_by_lane<W: WideRegister>([a, b, c]: [Columns<W>; 3]) -> [W; 3] {
    // A colour that pops adds 32 to the sum of the size bonuses, which stays below that.
    const BY_COUNT: [u8; 16] = [0, 0, 0, 0, 32, 34, 35, 36, 0, 0, 0, 0, 0, 0, 0, 0];
    let (blue, yellow) = (count(a & b), count(a & c));
    let counts = [count(a) - blue - yellow, count(b) - blue, blue, count(c) - yellow, yellow];
    let (mut cleared, mut sum, mut counts_ored) = (W::splat(0), W::splat(0), W::splat(0));
    for count in counts {
        cleared = cleared + count;
        sum = sum + W::load_blocks(&BY_COUNT, 0).pick_bytes(count & W::splat(7));
        counts_ored = counts_ored | count;
    }
    let bonus = (sum & W::splat(31)) + W::load_blocks(&COLOUR_BONUS, 0).pick_bytes(sum >> 5);
    [cleared, bonus, counts_ored & !W::splat(7)]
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

/// The cells of each colour, in the order of their numbers. Cell (x, y) is bit `16x + y`.
#[inline(always)]
pub(super) fn by_colour(popped: Planes) -> [u128; 5] {
    let [a, b, c] = [joined(popped[0]), joined(popped[1]), joined(popped[2])];
    [a & !(b | c), b & !a, a & b, c & !a, a & c]
}

/// The cells connected to the lowest one.
#[inline(always)]
pub(super) fn first_group(cells: u128) -> u128 {
    let grow = |group: u128| cells & (group | group << 1 | group >> 1 | group << 16 | group >> 16);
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
    columns.iter().rev().fold(0, |all, &column| all << 16 | u128::from(column))
}
