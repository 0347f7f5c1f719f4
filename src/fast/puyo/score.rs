//! The score of a link under the Tsu rules, from bit planes.

use crate::model::puyo::Planes;

/// The score of link number `earlier_links + 1`, whose coloured puyos are `popped`.
#[inline(always)]
pub(super) fn link_score(earlier_links: u8, popped: Planes) -> u32 {
    let [a, b, c] = [joined(popped[0]), joined(popped[1]), joined(popped[2])];
    let cleared = (a | b | c).count_ones();
    let bonus = if cleared < 8 {
        size_bonus(cleared)
    } else {
        bonus_of_many([a & !(b | c), b & !a, a & b, c & !a, a & c])
    };
    let power = match u32::from(earlier_links) {
        0 => 0,
        early @ 1..=3 => 4 << early,
        later => 32 * (later - 2),
    };
    // The rules' upper limit of 999 cannot be reached on 78 cells.
    10 * cleared * (power + bonus).max(1)
}

/// The colour bonus and the group bonuses, given the cells of each colour.
#[inline(always)]
fn bonus_of_many(colours: [u128; 5]) -> u32 {
    let (mut bonus, mut colours_met) = (0, 0);
    for mut cells in colours {
        if cells == 0 {
            continue;
        }
        colours_met += 1;
        // Fewer than eight cells can only be one group.
        while cells.count_ones() >= 8 {
            let group = first_group(cells);
            bonus += size_bonus(group.count_ones());
            cells -= group;
        }
        bonus += size_bonus(cells.count_ones());
    }
    bonus + if colours_met == 1 { 0 } else { 3 << (colours_met - 2) }
}

fn size_bonus(size: u32) -> u32 {
    match size {
        0..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}

/// The cells connected to the lowest one.
fn first_group(cells: u128) -> u128 {
    let mut group = 1 << cells.trailing_zeros();
    loop {
        let grown = cells & (group | group << 1 | group >> 1 | group << 16 | group >> 16);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

#[inline(always)]
fn joined(columns: [u16; 8]) -> u128 {
    columns.iter().rev().fold(0, |all, &column| all << 16 | u128::from(column))
}
