//! The Puyo references on a [`Field`].

use super::Oracle;
use crate::model::Position;
use crate::model::game::HiddenGarbage;
use crate::model::puyo::{Field, Kind, Link, Pair, Placement, Puyo, Trace, Tsu, Variant, WIDTH};
use crate::reference;

impl<R: Variant> Oracle for R {
    fn reference_trace(self, field: &Field<R>) -> Trace<R> {
        Trace { start: *field, links: links(field) }
    }
}

/// Every link of the chain. The port has no garbage or score, so Tsu uses its own reference.
pub fn links<R: Variant>(field: &Field<R>) -> Vec<Link<R>> {
    match R::KIND {
        Kind::Boj => port_links(field),
        Kind::Tsu => tsu_links(field, HiddenGarbage::Stays),
    }
}

fn port_links<R: Variant>(field: &Field<R>) -> Vec<Link<R>> {
    let (mut links, top) = (Vec::new(), R::HEIGHT - 1);
    let mut before = table(|i, j| letter(field, j, top - i));
    reference::puyo::solve(before, |popped, fallen| {
        let cells = (0..WIDTH).flat_map(|x| (0..=top).map(move |y| Position { x, y }));
        let has_popped = |at: &Position| before[top - at.y][at.x] != popped[top - at.y][at.x];
        let after = field_of(|x, y| fallen[top - y][x]);
        links.push(Link { popped: cells.filter(has_popped).collect(), after, score: None });
        before = *fallen;
    });
    links
}

/// Every link under Tsu, with either reading of garbage in row 13.
pub fn tsu_links<R: Variant>(field: &Field<R>, hidden_garbage: HiddenGarbage) -> Vec<Link<R>> {
    let links =
        reference::game::chain(&mut columns_of(field), hidden_garbage == HiddenGarbage::Pops);
    links.into_iter().map(tsu_link).collect()
}

pub(super) fn tsu_link<R: Variant>((emptied, score, after): reference::game::Link) -> Link<R> {
    let popped = emptied.into_iter().map(|(x, y)| Position { x, y }).collect();
    Link { popped, after: field_of(|x, y| after[x][y]), score: Some(score) }
}

/// The coloured puyos that the next link pops.
pub fn popping<R: Variant>(field: &Field<R>) -> Vec<Position> {
    let groups = reference::tsu::groups_that_pop(&columns_of(field));
    groups.into_iter().flat_map(|group| group.cells).map(|(x, y)| Position { x, y }).collect()
}

/// The chain power, colour bonus and group bonus of link number `earlier_links + 1`.
/// `None` if the rules allow no such link, as in a trace that a faulty engine made.
pub fn bonuses<R: Variant>(field: &Field<R>, earlier_links: usize) -> Option<[u32; 3]> {
    let groups = reference::tsu::groups_that_pop(&columns_of(field));
    let is_possible = !groups.is_empty() && earlier_links < reference::tsu::POWER.len();
    is_possible.then(|| reference::tsu::bonuses(earlier_links, &groups))
}

/// The field after every puyo has fallen.
pub fn settled<R: Variant>(field: &Field<R>) -> Field<R> {
    let mut columns = columns_of(field);
    reference::tsu::fall(&mut columns);
    field_of(|x, y| columns[x][y])
}

/// Drops `pair`, without popping; `None` if the pivot does not fit.
pub fn with_pair(field: &Field<Tsu>, pair: Pair, at: Placement) -> Option<Field<Tsu>> {
    let mut columns = columns_of(field);
    let letters = [pair.pivot(), pair.partner()].map(Puyo::letter);
    let fits = reference::drop::drop_pair(&mut columns, letters, at.x(), at.rotation() as usize);
    fits.then(|| field_of(|x, y| columns[x][y]))
}

fn letter<R: Variant>(field: &Field<R>, x: usize, y: usize) -> char {
    field.get(x, y).map_or('.', Puyo::letter)
}

pub(super) fn columns_of<R: Variant>(field: &Field<R>) -> reference::tsu::Columns {
    table(|x, y| letter(field, x, y))
}

/// Nested calls of `array::from_fn` would do, but are very slow under a fuzzer's instrumentation.
fn table<const M: usize, const N: usize>(letter: impl Fn(usize, usize) -> char) -> [[char; N]; M] {
    let mut table = [['.'; N]; M];
    for (i, line) in table.iter_mut().enumerate() {
        for (j, cell) in line.iter_mut().enumerate() {
            *cell = letter(i, j);
        }
    }
    table
}

pub(super) fn field_of<R: Variant>(letter: impl Fn(usize, usize) -> char) -> Field<R> {
    Field::from_fn(|x, y| Puyo::from_letter(letter(x, y))).expect("a reference adds no garbage")
}
