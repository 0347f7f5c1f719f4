//! Known ways to get Puyo wrong, each as a simulation that errs in just that way.

use super::{Field, Puyo, Rules, VISIBLE_ROWS, WIDTH};
use crate::fault::Misreading;

type Cell = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    CountsGroups,
    CountsColours,
    FallsMidScan,
    OneGroupALink,
    SkipsRestOfRow,
    NeverLooksUp,
    Diagonals,
    DepthForSize,
    NeedsFive,
    ExactlyFour,
    FallsOneCell,
    TopRowStays,
    TopRowCopied,
    Ignores(Puyo),
    StopsAt(usize),
    HiddenRowPops,
    GarbageStays,
    GarbageScores,
    NoColourBonus,
    NoGroupBonus,
}

const CATALOGUE: [(Slip, &str); 17] = [
    (Slip::CountsGroups, "counts each group as a link"),
    (Slip::CountsColours, "counts each colour that pops as a link"),
    (Slip::FallsMidScan, "lets puyos fall before all the groups of a link have popped"),
    (Slip::OneGroupALink, "pops only one group a link"),
    (Slip::SkipsRestOfRow, "skips the rest of the row after a pop"),
    (Slip::NeverLooksUp, "never looks upwards for the rest of a group"),
    (Slip::Diagonals, "joins puyos that touch at a corner"),
    (Slip::DepthForSize, "takes the depth of its search for the size of a group"),
    (Slip::NeedsFive, "needs five puyos for a pop"),
    (Slip::ExactlyFour, "pops only groups of exactly four"),
    (Slip::FallsOneCell, "lets puyos fall only one cell"),
    (Slip::TopRowStays, "never lets the top row fall"),
    (Slip::TopRowCopied, "copies the top row down without emptying it"),
    (Slip::Ignores(Puyo::Purple), "never pops P"),
    (Slip::Ignores(Puyo::Yellow), "never pops Y"),
    (Slip::StopsAt(1), "stops after the first link"),
    (Slip::StopsAt(VISIBLE_ROWS), "stops after 12 links"),
];

const TSU_CATALOGUE: [(Slip, &str); 5] = [
    (Slip::HiddenRowPops, "lets puyos in the hidden 13th row pop"),
    (Slip::GarbageStays, "never clears garbage"),
    (Slip::GarbageScores, "counts cleared garbage towards the score"),
    (Slip::NoColourBonus, "leaves out the colour bonus"),
    (Slip::NoGroupBonus, "leaves out the group bonus"),
];

pub(super) fn catalogue<R: Rules>() -> Vec<Misreading<Field<R>>> {
    let entries = CATALOGUE.into_iter().chain(TSU_CATALOGUE.into_iter().filter(|_| R::HAS_SCORE));
    let entry = |(slip, about)| Misreading {
        about,
        predict: Box::new(move |&field: &Field<R>| Game { field, slip: Some(slip) }.output()),
    };
    entries.map(entry).collect()
}

struct Game<R> {
    field: Field<R>,
    slip: Option<Slip>,
}

impl<R: Rules> Game<R> {
    fn has(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    /// None if the chain never ends, as when the top row keeps refilling the field.
    fn output(mut self) -> Option<String> {
        let (mut links, mut score) = (0, 0);
        for _ in 0..WIDTH * R::HEIGHT {
            let (groups, garbage) = self.pop();
            if groups.is_empty() || self.has(Slip::StopsAt(links)) {
                return Some(if R::HAS_SCORE {
                    format!("{links} {score}")
                } else {
                    links.to_string()
                });
            }
            let is_popped = |&&colour: &&Puyo| groups.iter().any(|group| group.0 == colour);
            let colours = Puyo::COLOURS.iter().filter(is_popped).count();
            score += self.score(links, colours, &groups, garbage);
            links += match self.slip {
                Some(Slip::CountsGroups) => groups.len(),
                Some(Slip::CountsColours) => colours,
                _ => 1,
            };
            self.fall();
        }
        None
    }

    fn score(
        &self,
        earlier: usize,
        colours: usize,
        groups: &[(Puyo, usize)],
        garbage: usize,
    ) -> usize {
        let mut bonus = if earlier < 3 { 8 * earlier } else { 32 * (earlier - 2) };
        if !self.has(Slip::NoColourBonus) {
            bonus += [0, 3, 6, 12, 24][colours - 1];
        }
        if !self.has(Slip::NoGroupBonus) {
            let of_size = |size: usize| [0, 2, 3, 4, 5, 6, 7, 10][(size - 4).min(7)];
            bonus += groups.iter().map(|group| of_size(group.1)).sum::<usize>();
        }
        let garbage = if self.has(Slip::GarbageScores) { garbage } else { 0 };
        10 * (groups.iter().map(|group| group.1).sum::<usize>() + garbage) * bonus.clamp(1, 999)
    }

    /// Scans in reading order. Returns each popped group's colour and size, and the garbage cleared.
    fn pop(&mut self) -> (Vec<(Puyo, usize)>, usize) {
        let mut seen = [[false; VISIBLE_ROWS + 1]; WIDTH];
        let (mut groups, mut garbage) = (Vec::new(), 0);
        for y in (0..self.live_rows()).rev() {
            for x in 0..WIDTH {
                let Some(colour) = self.field.get(x, y) else { continue };
                if seen[x][y] || colour == Puyo::Garbage || self.has(Slip::Ignores(colour)) {
                    continue;
                }
                let mut group = Vec::new();
                let depth = self.gather((x, y), &mut seen, &mut group);
                let pops = match self.slip {
                    Some(Slip::DepthForSize) => depth >= 4,
                    Some(Slip::NeedsFive) => group.len() >= 5,
                    Some(Slip::ExactlyFour) => group.len() == 4,
                    _ => group.len() >= 4,
                };
                if !pops {
                    continue;
                }
                groups.push((colour, group.len()));
                garbage += group.into_iter().map(|cell| self.erase(cell)).sum::<usize>();
                match self.slip {
                    Some(Slip::FallsMidScan) => self.fall(),
                    Some(Slip::OneGroupALink) => return (groups, garbage),
                    Some(Slip::SkipsRestOfRow) => break,
                    _ => {}
                }
            }
        }
        (groups, garbage)
    }

    fn live_rows(&self) -> usize {
        if self.has(Slip::HiddenRowPops) { R::HEIGHT } else { VISIBLE_ROWS }
    }

    fn neighbours(&self, (x, y): Cell) -> impl Iterator<Item = Cell> + use<R> {
        const STEPS: [(isize, isize); 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let count = if self.has(Slip::Diagonals) { 8 } else { 4 };
        let rows = if self.has(Slip::NeverLooksUp) { y + 1 } else { self.live_rows() };
        let step = move |(dx, dy)| x.checked_add_signed(dx).zip(y.checked_add_signed(dy));
        STEPS.into_iter().take(count).filter_map(step).filter(move |&(x, y)| x < WIDTH && y < rows)
    }

    /// Adds a cell's group, depth first. Returns the depth reached.
    fn gather(
        &self,
        cell: Cell,
        seen: &mut [[bool; VISIBLE_ROWS + 1]],
        group: &mut Vec<Cell>,
    ) -> usize {
        seen[cell.0][cell.1] = true;
        group.push(cell);
        let mut deepest = 0;
        for (x, y) in self.neighbours(cell) {
            if !seen[x][y] && self.field.get(x, y) == self.field.get(cell.0, cell.1) {
                deepest = deepest.max(self.gather((x, y), seen, group));
            }
        }
        deepest + 1
    }

    /// Empties a cell. Returns how much garbage goes with it.
    fn erase(&mut self, cell: Cell) -> usize {
        self.field.set(cell.0, cell.1, None);
        let mut garbage = 0;
        for (x, y) in self.neighbours(cell) {
            if self.field.get(x, y) == Some(Puyo::Garbage) && !self.has(Slip::GarbageStays) {
                self.field.set(x, y, None);
                garbage += 1;
            }
        }
        garbage
    }

    fn fall(&mut self) {
        for x in 0..WIDTH {
            let mut floor = 0;
            for y in 0..R::HEIGHT - usize::from(self.has(Slip::TopRowStays)) {
                let Some(puyo) = self.field.get(x, y) else { continue };
                if self.has(Slip::FallsOneCell) {
                    floor = floor.max(y.saturating_sub(1));
                }
                if y + 1 < R::HEIGHT || !self.has(Slip::TopRowCopied) {
                    self.field.set(x, y, None);
                }
                self.field.set(x, floor, Some(puyo));
                floor += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Engine;
    use crate::puyo::{Boj, Tsu};

    fn agrees<R: Rules>(rules: R) {
        for family in rules.families() {
            for field in (0..100).map(|index| family.case(1, index)) {
                let expected = rules.solve(&field, Engine::Reference).to_string();
                assert_eq!(Game { field, slip: None }.output(), Some(expected), "{field}");
            }
        }
    }

    #[test]
    fn without_a_slip_the_simulation_is_right() {
        agrees(Boj);
        agrees(Tsu);
    }
}
