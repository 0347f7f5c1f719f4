//! Keeping a field to its first few colours.

use crate::cases::Rng;
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};

/// The order in which a limit admits the colours. Engines with four colours lack purple.
pub const ORDER: [Puyo; 5] = [Puyo::Red, Puyo::Green, Puyo::Blue, Puyo::Yellow, Puyo::Purple];

/// The cells that hold `puyo`, as a mask for each column.
fn cells_of<R: Variant>(field: &Field<R>, puyo: Puyo) -> [u16; WIDTH] {
    let plane = |bit: usize, x: usize| match puyo as usize >> bit & 1 {
        1 => field.planes[bit][x],
        _ => !field.planes[bit][x],
    };
    std::array::from_fn(|x| plane(0, x) & plane(1, x) & plane(2, x))
}

pub(super) fn count_of<R: Variant>(field: &Field<R>, puyo: Puyo) -> u32 {
    cells_of(field, puyo).iter().map(|column| column.count_ones()).sum()
}

/// How many different colours the field has.
pub(super) fn used<R: Variant>(field: &Field<R>) -> usize {
    ORDER.iter().filter(|&&colour| count_of(field, colour) > 0).count()
}

/// The lowest limit that admits the field.
pub(super) fn needed<R: Variant>(field: &Field<R>) -> usize {
    ORDER.iter().rposition(|&colour| count_of(field, colour) > 0).map_or(0, |last| last + 1)
}

/// The field in the first `limit` colours. Its commonest colours are only renamed. Each group of
/// another takes the colour that it touches least, so that most groups keep their size.
pub(super) fn folded<R: Variant>(field: &Field<R>, limit: usize, rng: &mut Rng) -> Field<R> {
    let (mut by_count, mut names) = (ORDER, ORDER);
    by_count.sort_by_key(|&colour| std::cmp::Reverse(count_of(field, colour)));
    let names = &mut names[..limit];
    rng.shuffle(names);
    let mut folded = Field::EMPTY;
    paint(&mut folded, cells_of(field, Puyo::Garbage), Puyo::Garbage);
    for (&colour, &name) in by_count.iter().zip(&*names) {
        paint(&mut folded, cells_of(field, colour), name);
    }
    for &colour in &by_count[limit..] {
        let mut left = cells_of(field, colour);
        while let Some(group) = take_group(&mut left) {
            let around = with_neighbours(group);
            let touching = |name: &&Puyo| -> u32 {
                let cells = cells_of(&folded, **name);
                (0..WIDTH).map(|x| (cells[x] & around[x]).count_ones()).sum()
            };
            let name = *names.iter().min_by_key(touching).expect("the limit is at least 1");
            paint(&mut folded, group, name);
            names.rotate_left(1);
        }
    }
    folded
}

/// Fills empty cells.
fn paint<R: Variant>(field: &mut Field<R>, cells: [u16; WIDTH], puyo: Puyo) {
    for bit in (0..3).filter(|bit| puyo as usize >> bit & 1 == 1) {
        (0..WIDTH).for_each(|x| field.planes[bit][x] |= cells[x]);
    }
}

fn with_neighbours(cells: [u16; WIDTH]) -> [u16; WIDTH] {
    let column = |x: usize| cells.get(x).copied().unwrap_or(0);
    std::array::from_fn(|x| {
        cells[x] | cells[x] << 1 | cells[x] >> 1 | column(x.wrapping_sub(1)) | column(x + 1)
    })
}

/// Removes one connected group from `cells`, and returns it.
fn take_group(cells: &mut [u16; WIDTH]) -> Option<[u16; WIDTH]> {
    let first = cells.iter().position(|&column| column != 0)?;
    let mut group = [0; WIDTH];
    group[first] = 1 << cells[first].trailing_zeros();
    loop {
        let around = with_neighbours(group);
        let grown = std::array::from_fn(|x| around[x] & cells[x]);
        if grown == group {
            (0..WIDTH).for_each(|x| cells[x] &= !group[x]);
            return Some(group);
        }
        group = grown;
    }
}
