//! Shrink candidates for a Puyo field. A settled field stays settled.

use crate::cases::shrink::Weight;
use crate::model::puyo::{Field, Puyo, Variant, WIDTH};
use crate::oracle;

type Cell = (usize, usize);

/// Far candidates grow with the square of the puyos, and each may cost a run of the program.
const FAR_PUYOS: std::ops::RangeInclusive<usize> = 9..=26;

pub(super) fn weight<R: Variant>(field: &Field<R>) -> Weight {
    let cells = cells(field);
    let numbers = || cells.iter().filter_map(|&(x, y)| field.get(x, y)).map(|puyo| puyo as usize);
    let kinds = numbers().fold(0u8, |seen, number| seen | 1 << number).count_ones() as usize;
    [cells.len(), kinds, cells.iter().map(|(x, y)| x + y * WIDTH).sum(), numbers().sum()]
}

pub(super) fn near<R: Variant>(field: &Field<R>) -> Vec<Field<R>> {
    let cells = cells(field);
    let links = oracle::puyo::links(field);
    let mut candidates: Vec<_> = links.iter().rev().map(|link| link.after).collect();
    candidates.extend((0..R::HEIGHT).map(|top| without(field, |_, y| y >= top)));
    candidates.extend((0..WIDTH).map(|column| without(field, |x, _| x != column)));
    candidates.extend((0..WIDTH).map(|column| without(field, |x, _| x == column)));
    candidates
        .extend((0..WIDTH).map(|column| build(|x, y| field.get(x + usize::from(x >= column), y))));
    candidates.extend((0..R::HEIGHT).map(|row| without(field, |_, y| y == row)));
    candidates
        .extend(Puyo::COLOURS.map(|colour| without(field, |x, y| field.get(x, y) == Some(colour))));

    // Remove the puyos that one link pops, or those that never pop, by their starting cells.
    let mut standing: [Vec<Cell>; WIDTH] =
        std::array::from_fn(|x| cells.iter().copied().filter(|cell| cell.0 == x).collect());
    for (number, link) in links.iter().enumerate() {
        let origin = |x: usize, y: usize| if number == 0 { (x, y) } else { standing[x][y] };
        let popped: Vec<Cell> = link.popped.iter().map(|at| origin(at.x, at.y)).collect();
        candidates.push(without(field, |x, y| popped.contains(&(x, y))));
        standing.iter_mut().for_each(|column| column.retain(|cell| !popped.contains(cell)));
    }
    candidates.push(without(field, |x, y| standing[x].contains(&(x, y))));

    for &(column, row) in &cells {
        let puyo = field.get(column, row);
        let across = column..(column..).find(|&x| field.get(x, row) != puyo).unwrap_or(WIDTH);
        let up = row..(row..).find(|&y| field.get(column, y) != puyo).unwrap_or(R::HEIGHT);
        candidates.push(without(field, |x, y| x == column && y >= row));
        candidates.push(without(field, |x, y| y == row && across.contains(&x)));
        candidates.push(without(field, |x, y| x == column && up.contains(&y)));
        candidates.push(without(field, |x, y| (x, y) == (column, row)));
    }
    if !field.is_settled() {
        let erased = |&cell: &Cell| build(|x, y| field.get(x, y).filter(|_| (x, y) != cell));
        candidates.extend(cells.iter().map(erased));
    }
    for from in Puyo::COLOURS.into_iter().chain([Puyo::Garbage]) {
        candidates.extend(Puyo::COLOURS.map(|to| {
            build(|x, y| field.get(x, y).map(|puyo| if puyo == from { to } else { puyo }))
        }));
    }
    candidates
}

pub(super) fn far<R: Variant>(field: &Field<R>) -> Vec<Field<R>> {
    let cells = cells(field);
    let mut candidates = Vec::new();
    if !FAR_PUYOS.contains(&cells.len()) {
        return candidates;
    }
    for (place, &first) in cells.iter().enumerate() {
        let pair = |&second: &Cell| without(field, |x, y| [first, second].contains(&(x, y)));
        candidates.extend(cells[..place].iter().map(pair));
        // Recolouring removes nothing, but may let a later step remove a separating puyo.
        for colour in Puyo::COLOURS {
            candidates
                .push(build(|x, y| if (x, y) == first { Some(colour) } else { field.get(x, y) }));
        }
    }
    candidates.retain(|candidate| !oracle::puyo::links(candidate).is_empty());
    candidates
}

fn cells<R: Variant>(field: &Field<R>) -> Vec<Cell> {
    let all = (0..WIDTH).flat_map(|x| (0..R::HEIGHT).map(move |y| (x, y)));
    all.filter(|&(x, y)| field.get(x, y).is_some()).collect()
}

fn build<R: Variant>(cell: impl FnMut(usize, usize) -> Option<Puyo>) -> Field<R> {
    Field::from_fn(cell).expect("shrinking adds no garbage")
}

/// Deletes cells, and shifts those above down by the number deleted.
fn without<R: Variant>(field: &Field<R>, is_removed: impl Fn(usize, usize) -> bool) -> Field<R> {
    let mut rest = Field::EMPTY;
    for x in 0..WIDTH {
        for (to, from) in (0..R::HEIGHT).filter(|&y| !is_removed(x, y)).enumerate() {
            rest.put(x, to, field.get(x, from));
        }
    }
    rest
}
