//! Playing a link's pairs, under the arcade game's rules.

use super::{COLOURS, cells};
use crate::puyo::{Field, Puyo, Tsu, WIDTH, tsu_reference};
use crate::scene::counted;

const ROWS: usize = Field::<Tsu>::HEIGHT;

/// Two puyos and their columns, in the order in which they land.
pub(super) struct Pair {
    puyos: [(Puyo, usize); 2],
    /// Only the other puyo can come to rest in row 14.
    pivot_is_first: bool,
}

impl Pair {
    /// The pair with its pivot in column `x`, if the numbers make one. The other
    /// puyo's `direction` counts clockwise from 0, which is up.
    pub(super) fn new([pivot, other]: [usize; 2], x: usize, direction: usize) -> Option<Self> {
        let other_x = *[x, x + 1, x, x.wrapping_sub(1)].get(direction)?;
        let (pivot, other) = ((*COLOURS.get(pivot)?, x), (*COLOURS.get(other)?, other_x));
        let pivot_is_first = direction != 2;
        let puyos = if pivot_is_first { [pivot, other] } else { [other, pivot] };
        (x < WIDTH && other_x < WIDTH).then_some(Self { puyos, pivot_is_first })
    }

    /// Whether it fits. A puyo in row 14 never falls or pops, so it is left out.
    fn land(&self, field: &mut Field<Tsu>) -> bool {
        let has_room = self.puyos.map(|(puyo, x)| {
            let free = (0..ROWS).find(|&y| field.get(x, y).is_none());
            free.map(|y| field.set(x, y, Some(puyo))).is_some()
        });
        has_room[usize::from(!self.pivot_is_first)]
    }
}

/// The two digits of each pair.
pub(super) fn digits(text: &str) -> Result<Vec<[usize; 2]>, String> {
    let digits = text.chars().map(cells::digit).collect::<Result<Vec<_>, _>>()?;
    match digits.as_chunks() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err("the link ends in the middle of a pair".into()),
    }
}

pub(super) fn invalid(number: usize) -> String {
    format!("the link's pair {number} has no such colours or place")
}

/// The field as the last chain starts; or after the last pair, if nothing pops.
pub(super) fn play(
    mut field: Field<Tsu>,
    pairs: &[Pair],
    notes: &mut Vec<String>,
) -> Result<Field<Tsu>, String> {
    if !field.is_settled() {
        if !pairs.is_empty() {
            return Err(
                "the link places pairs among floating puyos, where simulators differ".into()
            );
        }
        notes.push("the link's floating puyos stay where they are until the first pop".into());
    }
    let (mut chains, mut last_start) = (Vec::new(), None);
    for (number, pair) in (1..).zip(pairs) {
        if !pair.land(&mut field) {
            return Err(format!("the link's pair {number} does not fit: its column is full"));
        }
        let links = tsu_reference::solve(&field).links;
        if let Some(link) = links.last() {
            chains.push(format!("{} at pair {number}", counted(links.len(), "link")));
            last_start = Some(field);
            field = link.after;
        }
    }
    if chains.len() > 1 {
        let (count, list) = (chains.len(), chains.join(", "));
        notes.push(format!("the link's pairs set off {count} chains ({list}); this is the last"));
    }
    Ok(last_start.unwrap_or(field))
}
