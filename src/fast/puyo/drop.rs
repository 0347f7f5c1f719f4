//! Dropping pairs and garbage onto a Tsu field.

use crate::model::puyo::{Field, Pair, Placement, Puyo, Rotation, Tsu, Variant, WIDTH};

const ROWS: u32 = (1 << Tsu::HEIGHT) - 1;

/// Drops `pair`, and returns true; or leaves the field alone if the pivot does not fit.
#[inline]
pub fn drop_pair(field: &mut Field<Tsu>, pair: Pair, at: Placement) -> bool {
    let pivot_y = field.height(at.x()) + usize::from(at.rotation() == Rotation::Down);
    if pivot_y >= Tsu::HEIGHT {
        return false;
    }
    let partner_y = field.height(at.partner_x()) + usize::from(at.rotation() == Rotation::Up);
    fill(field, at.x(), 1 << pivot_y, pair.pivot());
    fill(field, at.partner_x(), 1 << partner_y, pair.partner());
    true
}

/// Drops `counts[x]` garbage puyos in column `x`.
pub fn drop_garbage(field: &mut Field<Tsu>, counts: [usize; WIDTH]) {
    for (x, count) in counts.into_iter().enumerate() {
        let cells = ((1 << count.min(Tsu::HEIGHT)) - 1) << field.height(x);
        fill(field, x, cells, Puyo::Garbage);
    }
}

/// Puts `puyo` in the empty `cells` of column `x`, except those above the field.
#[inline(always)]
fn fill(field: &mut Field<Tsu>, x: usize, cells: u32, puyo: Puyo) {
    for (bit, plane) in field.planes.iter_mut().enumerate() {
        plane[x] |= (cells & ROWS) as u16 * (puyo as u16 >> bit & 1);
    }
}

/// The placements in which the pivot fits, less the mirror images of a pair of one colour.
#[inline]
pub fn placements(field: &Field<Tsu>, pair: Pair) -> impl Iterator<Item = Placement> + use<> {
    // Bit `4 * x + rotation` stands for a placement.
    let (mut room_for_one, mut room_for_two) = (0u32, 0u32);
    for (x, height) in field.heights().into_iter().enumerate() {
        room_for_one |= u32::from(height < Tsu::HEIGHT) << (4 * x);
        room_for_two |= u32::from(height + 1 < Tsu::HEIGHT) << (4 * x);
    }
    let (up, right) = (room_for_one, room_for_one & 0x01_1111);
    let (mut down, mut left) = (room_for_two, room_for_one & 0x11_1110);
    if pair.pivot() == pair.partner() {
        // Left mirrors Right from the column before, unless that column is full.
        (down, left) = (0, left & !(right << 4));
    }
    let mut rest = up | right << 1 | down << 2 | left << 3;
    std::iter::from_fn(move || {
        let bit = rest.trailing_zeros() as usize;
        rest &= rest.checked_sub(1)?;
        Placement::new(bit / 4, Rotation::ALL[bit % 4])
    })
}
