//! Families that place groups first, then fill the cells around them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::paint::{Cell, Filling, cover, fill, grow, palette};
use crate::cases::Rng;
use crate::cases::family::in_turn;
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

/// The 19 shapes of four cells, the 63 of five and the 6 of three.
static SHAPES: LazyLock<Vec<Vec<Cell>>> =
    LazyLock::new(|| [4, 5, 3].into_iter().flat_map(polyominoes).collect());

/// Every shape of `size` cells, pushed into the bottom left corner.
fn polyominoes(size: usize) -> BTreeSet<Vec<Cell>> {
    if size == 1 {
        return BTreeSet::from([vec![(0, 0)]]);
    }
    let mut shapes = BTreeSet::new();
    for smaller in polyominoes(size - 1) {
        let moved: Vec<Cell> = smaller.iter().map(|&(x, y)| (x + 1, y + 1)).collect();
        let beside =
            moved.iter().flat_map(|&(x, y)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        for added in beside.filter(|cell| !moved.contains(cell)) {
            let (left, bottom) = (added.0.min(1), added.1.min(1));
            let mut shape: Vec<Cell> =
                moved.iter().chain([&added]).map(|&(x, y)| (x - left, y - bottom)).collect();
            shape.sort_unstable();
            shapes.insert(shape);
        }
    }
    shapes
}

pub(super) fn shapes<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    // 88 shapes and 9 positions are coprime, so every combination occurs.
    let shape = &SHAPES[(index % 88 * 5 % 88) as usize];
    let right = WIDTH - 1 - shape.iter().map(|cell| cell.0).max().unwrap_or(0);
    let top = VISIBLE_ROWS - 1 - shape.iter().map(|cell| cell.1).max().unwrap_or(0);
    let (x, y) = (rng.between(0, right), rng.between(0, top));
    let places =
        [(right, top), (0, top), (0, 0), (right, 0), (x, top), (0, y), (right, y), (x, 0), (x, y)];
    let (left, bottom) = in_turn(&places, index);

    let [colour, others @ ..] = palette(rng);
    let mut field = Field::EMPTY;
    for (x, y) in shape {
        field.put(left + x, bottom + y, Some(colour));
    }
    let heights = cover(rng, &field, 2);
    fill(rng, &mut field, heights, &others, Filling::Quiet);
    field
}

pub(super) fn several<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let (groups, rows) = in_turn(&[(8, 12), (4, 4), (3, 3), (5, 7), (2, 3), (3, 5)], index);
    let colours = palette(rng);
    let kinds = rng.between(2, 5);
    let mut field = Field::EMPTY;
    for group in 0..groups {
        let mut starts = (0..20).map(|_| (rng.below(WIDTH), rng.below(rows)));
        if let Some(start) = starts.find(|&(x, y)| field.get(x, y).is_none()) {
            let size = rng.pick(&[4, 4, 4, 5]);
            grow(rng, &mut field, start, size, rows, colours[group % kinds]);
        }
    }
    let heights = cover(rng, &field, 3);
    fill(rng, &mut field, heights, &colours[2..], Filling::Random);
    field
}

pub(super) fn tiles<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let rows = in_turn(&[4, 12, 6, 2, 3], index);
    let mut colours = palette(rng).into_iter().cycle();
    let mut field = Field::EMPTY;
    for (x, y) in (0..rows).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        if let (None, Some(colour)) = (field.get(x, y), colours.next()) {
            grow(rng, &mut field, (x, y), 4, rows, colour);
        }
    }
    field
}

pub(super) fn two_gaps<R: Variant>(rng: &mut Rng, _index: u64) -> Field<R> {
    let colours = palette(rng);
    let mut field = Field::EMPTY;
    let low = rng.between(0, 3);
    let high = low + rng.between(2, 4);
    // Any two rows of four share the middle columns.
    for y in [low, high] {
        let (left, colour) = (rng.between(0, WIDTH - 4), rng.pick(&colours[..2]));
        for x in left..left + 4 {
            field.put(x, y, Some(colour));
        }
    }
    let heights = cover(rng, &field, 4);
    fill(rng, &mut field, heights, &colours[2..], Filling::Random);
    field
}

pub(super) fn edges<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let [colour, others @ ..] = palette(rng);
    let (right, top) = (WIDTH - 1, VISIBLE_ROWS - 1);
    let (x, y) = (rng.below(right), rng.below(top));
    // Cells that look adjacent if an index wraps, or overruns a row or column of a flat array.
    let pairs = [
        [(x, 0), (x, top)],
        [(0, y), (right, y)],
        [(0, y), (right, y + 1)],
        [(x + 1, 0), (x, top)],
        [(0, y + 1), (right, y)],
        [(x, 0), (x + 1, top)],
    ];
    let mut field = Field::EMPTY;
    let first = rng.between(1, 3);
    for (start, size) in in_turn(&pairs, index).into_iter().zip([first, rng.between(4 - first, 3)])
    {
        grow(rng, &mut field, start, size, VISIBLE_ROWS, colour);
    }
    let heights = cover(rng, &field, 1);
    fill(rng, &mut field, heights, &others, Filling::Quiet);
    field
}

pub(super) fn large<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let [colour, others @ ..] = palette(rng);
    let mut field = Field::EMPTY;
    match index % 64 {
        1 => fill(rng, &mut field, [VISIBLE_ROWS; WIDTH], &[colour], Filling::Random),
        // One path that winds over the whole field.
        2 => {
            for (x, y) in (0..WIDTH).flat_map(|x| (0..VISIBLE_ROWS).map(move |y| (x, y))) {
                if y % 2 == 0 || x == [0, WIDTH - 1][y / 2 % 2] {
                    field.put(x, y, Some(colour));
                }
            }
        }
        _ => {
            let (start, size) = ((rng.below(WIDTH), rng.below(VISIBLE_ROWS)), rng.between(11, 56));
            grow(rng, &mut field, start, size, VISIBLE_ROWS, colour);
        }
    }
    let heights = cover(rng, &field, 2);
    fill(rng, &mut field, heights, &others[..3], Filling::Random);
    field
}

pub(super) fn hidden_row<R: Variant>(rng: &mut Rng, _index: u64) -> Field<R> {
    let colours = palette(rng);
    let mut field = Field::EMPTY;
    for (x, colour) in [(rng.below(3), colours[0]), (3 + rng.below(3), colours[1])] {
        let size = rng.between(4, 6);
        grow(rng, &mut field, (x, R::HEIGHT - 1), size, R::HEIGHT, colour);
    }
    let filling = rng.pick(&[Filling::Quiet, Filling::Random]);
    fill(rng, &mut field, [R::HEIGHT; WIDTH], &colours, filling);
    field
}

/// A path that never touches itself, so that a flood fill has to follow all of it.
pub(super) fn winding<R: Variant>(rng: &mut Rng, index: u64) -> Field<R> {
    let [colour, others @ ..] = palette(rng);
    let mut steps = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    rng.shuffle(&mut steps);
    let neighbour = |(x, y): Cell, (dx, dy): (isize, isize)| {
        let cell = x.checked_add_signed(dx).zip(y.checked_add_signed(dy));
        cell.filter(|&(x, y)| x < WIDTH && y < VISIBLE_ROWS)
    };
    let mut path = vec![(rng.pick(&[0, WIDTH - 1]), rng.pick(&[0, 0, VISIBLE_ROWS - 1]))];
    let (mut field, mut tips) = (Field::EMPTY, path.clone());
    while let Some(&tip) = tips.last() {
        field.put(tip.0, tip.1, Some(colour));
        let is_free = |&cell: &Cell| {
            let touching = steps.iter().filter_map(|&step| neighbour(cell, step));
            !path.contains(&cell) && touching.filter(|other| path.contains(other)).count() == 1
        };
        let mut ways = (0..4).filter_map(|i| Some((i, neighbour(tip, steps[i]).filter(is_free)?)));
        let Some((way, next)) = ways.next() else {
            tips.pop();
            continue;
        };
        path.push(next);
        tips.push(next);
        // A fixed order of directions makes a serpentine, going straight a spiral, and chance a maze.
        match index % 4 {
            0 | 1 => {}
            2 => steps.swap(0, way),
            _ => rng.shuffle(&mut steps),
        }
    }
    // Gaps split the path into several groups of one colour.
    for _ in 0..in_turn(&[0, 1, 0, 2, 1], index) {
        let (x, y) = rng.pick(&path);
        field.put(x, y, None);
    }
    let (heights, garbage) = (cover(rng, &field, 1), [Puyo::Garbage]);
    match rng.below(3) {
        0 if R::HAS_GARBAGE => fill(rng, &mut field, heights, &garbage, Filling::Random),
        1 => fill(rng, &mut field, heights, &others[..1], Filling::Random),
        _ => fill(rng, &mut field, heights, &others, Filling::Quiet),
    }
    field
}
