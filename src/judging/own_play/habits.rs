//! Learning from one plain chain how a Puyo program changes its board.
//!
//! A board that does not follow that chain is only a copy, so nothing is said about it.

use std::collections::BTreeSet;

use super::{Place, Sources};
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, WIDTH};
use crate::oracle;

/// A field with no pop, in which no row or column is like another, even turned round.
pub const PROBE: &str = ".G....\n.B..R.\nYR.PG.\nGYBRPB\nBPRGYR\nRBYBGP\nPGRYBY\nYRPGRB\nBYGPYG\nGPBRBP\nPRYGPR\nRGBPYR\n";
/// Plain chains, each with its answer. The first has a puyo above each cell of its first group, and no other
/// group of more than two. The second is for a program that changes nothing on that.
pub const CONTROLS: [(&str, &str); 2] = [
    (
        "......\n......\n......\n......\n......\n......\n......\n......\n......\n.GG...\nGYBYB.\nGRRRR.\n",
        "2",
    ),
    (
        "......\n......\n......\n......\n......\n......\n......\n......\n......\n......\n......\n.RRRR.\n",
        "1",
    ),
];
/// The loops of a fall start no more than this many lines above its first write.
const LONGEST_FALL: usize = 12;

/// A board's rows from the top. A cell that the program has marked in its own way counts as empty.
pub type Cells = [u8; WIDTH * VISIBLE_ROWS];
pub const EMPTY: u8 = b'.';

/// A program's board just after a write.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub cells: Cells,
    /// The line of that write, if it is the user's.
    pub place: Option<Place>,
    /// The lines that have run since the write before.
    pub ran: BTreeSet<Place>,
}

/// The right boards of a chain: the start, and for each link the board after its pop and after its fall.
pub(super) fn right_boards(field: &Field) -> (Cells, Vec<[Cells; 2]>) {
    let cells = |field: &Field| {
        std::array::from_fn(|at| {
            field.get(at % WIDTH, VISIBLE_ROWS - 1 - at / WIDTH).map_or('.', Puyo::letter) as u8
        })
    };
    let mut before = *field;
    let links = oracle::puyo::links(field).into_iter().map(|link| {
        let mut popped = std::mem::replace(&mut before, link.after);
        link.popped.iter().for_each(|at| popped.put(at.x, at.y, None));
        [cells(&popped), cells(&link.after)]
    });
    (cells(field), links.collect())
}

#[derive(Debug, Default)]
pub struct Habits {
    /// Whether it empties a link's cells before anything falls, in lines that do nothing else.
    pub(super) pops_in_place: bool,
    pub(super) pop_lines: BTreeSet<Place>,
    pub(super) fall_lines: BTreeSet<Place>,
    /// These lines run in a fall even if nothing has to move.
    pub(super) fall_loops: BTreeSet<Place>,
    /// Lines that spoil the board when the program is done with it.
    pub(super) last_lines: BTreeSet<Place>,
    /// How many of the control's links it was seen to play.
    links_seen: usize,
}

impl Habits {
    /// Of several variables that hold the board, the one with the highest shows the most.
    pub fn quality(&self) -> (usize, bool) {
        (self.links_seen, self.pops_in_place)
    }

    /// `is_right` says whether the program has printed the answer to this one of the [`CONTROLS`].
    pub fn learn(
        control: &str,
        log: &[Snapshot],
        is_right: bool,
        sources: &Sources,
    ) -> Option<Self> {
        let (start, links) = right_boards(&control.parse().expect("it is a field"));
        let after = |from: usize, cells| {
            log[from..].iter().position(|it| it.cells == cells).map(|steps| from + steps)
        };
        let read = after(0, start)?;
        let fallen = after(read, links[0][1]);
        let popped =
            after(read, links[0][0]).filter(|&popped| fallen.is_none_or(|fallen| popped < fallen));
        let end = fallen.and_then(|fallen| after(fallen, links[links.len() - 1][1]));
        // Of two boards that take turns, one comes to the end of the chain but misses a link.
        if fallen.is_none() && after(read, links[links.len() - 1][1]).is_some() {
            return None;
        }
        // A program that is wrong here too may still be seen to empty a cell of the group.
        let group = Vec::from_iter((0..start.len()).filter(|&at| links[0][0][at] != start[at]));
        let empties_group =
            |it: &Snapshot| group.iter().any(|&at| it.cells[at] == EMPTY) && it.cells != [EMPTY; _];
        let is_played_on = fallen.is_some() || log[read..].iter().any(empties_group);
        // A program can also have the right number of links with wrong boards.
        let goes_on = popped.zip(fallen).is_some_and(|(popped, fallen)| {
            log[fallen + 1..].iter().any(|it| it.place.is_some() && it.place == log[popped].place)
        });
        if is_right && end.is_none() && !goes_on || !is_played_on {
            return None;
        }
        let places = |part: &[Snapshot]| BTreeSet::from_iter(part.iter().filter_map(|it| it.place));
        let ran = |part: &[Snapshot]| {
            BTreeSet::from_iter(part.iter().skip(1).flat_map(|it| it.ran.iter().copied()))
        };
        let mut habits = Self { links_seen: fallen.iter().chain(&end).count(), ..Self::default() };
        if let Some(end) = end {
            habits.last_lines = &places(&log[end + 1..]) - &places(&log[read + 1..=end]);
        }
        let Some(popped) = popped else { return Some(habits) };
        let pop = &log[log[..popped].iter().rposition(|it| it.cells == start)? + 1..=popped];
        habits.pop_lines = places(pop);
        let is_next_pop =
            |it: &Snapshot| it.place.is_some_and(|place| habits.pop_lines.contains(&place));
        let rest = &log[popped + 1..];
        let fall = &rest[..fallen.map_or_else(
            || rest.iter().take_while(|it| !is_next_pop(it)).count(),
            |fallen| fallen - popped,
        )];
        habits.fall_lines = places(fall);
        habits.pops_in_place =
            !habits.pop_lines.is_empty() && habits.pop_lines.is_disjoint(&habits.fall_lines);
        let is_loop = |place: &Place| {
            let is_above = |write: &Place| {
                write.file == place.file && write.line.wrapping_sub(place.line) <= LONGEST_FALL
            };
            habits.fall_lines.first().is_some_and(is_above)
                && ["for", "while"].iter().any(|word| sources.text(*place).starts_with(word))
        };
        habits.fall_loops = (&ran(fall) - &ran(pop)).into_iter().filter(is_loop).collect();
        Some(habits)
    }
}
