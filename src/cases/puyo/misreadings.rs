//! Known ways to get Puyo wrong, each modelled as a simulation with that one mistake.

use crate::cases::Misreading;
use crate::model::parts::{Parts, Played};
use crate::model::puyo::{Field, Puyo, VISIBLE_ROWS, Variant, WIDTH};

type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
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

const CATALOGUE: [(Mistake, &str); 17] = [
    (Mistake::CountsGroups, "counts each group as a link"),
    (Mistake::CountsColours, "counts each colour that pops as a link"),
    (Mistake::FallsMidScan, "lets puyos fall before all the groups of a link have popped"),
    (Mistake::OneGroupALink, "pops only one group a link"),
    (Mistake::SkipsRestOfRow, "skips the rest of the row after a pop"),
    (Mistake::NeverLooksUp, "never looks upwards for the rest of a group"),
    (Mistake::Diagonals, "joins puyos that touch at a corner"),
    (Mistake::DepthForSize, "takes the depth of its search for the size of a group"),
    (Mistake::NeedsFive, "needs five puyos for a pop"),
    (Mistake::ExactlyFour, "pops only groups of exactly four"),
    (Mistake::FallsOneCell, "lets puyos fall only one cell"),
    (Mistake::TopRowStays, "never lets the top row fall"),
    (Mistake::TopRowCopied, "copies the top row down without emptying it"),
    (Mistake::Ignores(Puyo::Purple), "never pops P"),
    (Mistake::Ignores(Puyo::Yellow), "never pops Y"),
    (Mistake::StopsAt(1), "stops after the first link"),
    (Mistake::StopsAt(VISIBLE_ROWS), "stops after 12 links"),
];

const TSU_CATALOGUE: [(Mistake, &str); 5] = [
    (Mistake::HiddenRowPops, "lets puyos in the hidden 13th row pop"),
    (Mistake::GarbageStays, "never clears garbage"),
    (Mistake::GarbageScores, "counts cleared garbage towards the score"),
    (Mistake::NoColourBonus, "leaves out the colour bonus"),
    (Mistake::NoGroupBonus, "leaves out the group bonus"),
];

pub(super) fn catalogue<R: Variant>() -> Vec<Misreading<Field<R>>> {
    let entries = CATALOGUE.into_iter().chain(TSU_CATALOGUE.into_iter().filter(|_| R::HAS_SCORE));
    let entry = |(mistake, about)| Misreading {
        name: format!("{mistake:?}"),
        about,
        predict: Box::new(move |field, parts| predict(Some(mistake), field, parts)),
    };
    entries.map(entry).collect()
}

/// What a program with this mistake, or with none, prints.
pub fn predict<R: Variant>(
    mistake: Option<Mistake>,
    &field: &Field<R>,
    parts: Parts,
) -> Option<String> {
    Game { field, mistake }.output(parts)
}

struct Game<R> {
    field: Field<R>,
    mistake: Option<Mistake>,
}

impl<R: Variant> Game<R> {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// None if the chain never ends, as when the top row keeps refilling the field.
    fn output(mut self, parts: Parts) -> Option<String> {
        let (mut links, mut score) = (0, 0);
        let (start, mut steps) = (self.field, Vec::new());
        for _ in 0..WIDTH * R::HEIGHT {
            let (groups, garbage) = self.pop();
            if groups.is_empty() || self.has(Mistake::StopsAt(links)) {
                let (score, start, steps) = (score as u64, &start, &steps[..]);
                return Some(parts.text(&Played { links, score, moves: &"", start, steps }));
            }
            let is_popped = |&&colour: &&Puyo| groups.iter().any(|group| group.0 == colour);
            let colours = Puyo::COLOURS.iter().filter(is_popped).count();
            score += self.score(links, colours, &groups, garbage);
            links += match self.mistake {
                Some(Mistake::CountsGroups) => groups.len(),
                Some(Mistake::CountsColours) => colours,
                _ => 1,
            };
            self.fall();
            steps.push(self.field);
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
        if !self.has(Mistake::NoColourBonus) {
            bonus += [0, 3, 6, 12, 24][colours - 1];
        }
        if !self.has(Mistake::NoGroupBonus) {
            let of_size = |size: usize| [0, 2, 3, 4, 5, 6, 7, 10][(size - 4).min(7)];
            bonus += groups.iter().map(|group| of_size(group.1)).sum::<usize>();
        }
        let garbage = if self.has(Mistake::GarbageScores) { garbage } else { 0 };
        10 * (groups.iter().map(|group| group.1).sum::<usize>() + garbage) * bonus.clamp(1, 999)
    }

    /// Pops in reading order. Returns each group's colour and size, and the garbage cleared.
    fn pop(&mut self) -> (Vec<(Puyo, usize)>, usize) {
        let mut seen = [[false; VISIBLE_ROWS + 1]; WIDTH];
        let (mut groups, mut garbage) = (Vec::new(), 0);
        for y in (0..self.live_rows()).rev() {
            for x in 0..WIDTH {
                let Some(colour) = self.field.get(x, y) else { continue };
                if seen[x][y] || colour == Puyo::Garbage || self.has(Mistake::Ignores(colour)) {
                    continue;
                }
                let mut group = Vec::new();
                let depth = self.gather((x, y), &mut seen, &mut group);
                let pops = match self.mistake {
                    Some(Mistake::DepthForSize) => depth >= 4,
                    Some(Mistake::NeedsFive) => group.len() >= 5,
                    Some(Mistake::ExactlyFour) => group.len() == 4,
                    _ => group.len() >= 4,
                };
                if !pops {
                    continue;
                }
                groups.push((colour, group.len()));
                garbage += group.into_iter().map(|cell| self.erase(cell)).sum::<usize>();
                match self.mistake {
                    Some(Mistake::FallsMidScan) => self.fall(),
                    Some(Mistake::OneGroupALink) => return (groups, garbage),
                    Some(Mistake::SkipsRestOfRow) => break,
                    _ => {}
                }
            }
        }
        (groups, garbage)
    }

    fn live_rows(&self) -> usize {
        if self.has(Mistake::HiddenRowPops) { R::HEIGHT } else { VISIBLE_ROWS }
    }

    fn neighbours(&self, (x, y): Cell) -> impl Iterator<Item = Cell> + use<R> {
        const STEPS: [(isize, isize); 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let count = if self.has(Mistake::Diagonals) { 8 } else { 4 };
        let rows = if self.has(Mistake::NeverLooksUp) { y + 1 } else { self.live_rows() };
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
        self.field.put(cell.0, cell.1, None);
        let mut garbage = 0;
        for (x, y) in self.neighbours(cell) {
            if self.field.get(x, y) == Some(Puyo::Garbage) && !self.has(Mistake::GarbageStays) {
                self.field.put(x, y, None);
                garbage += 1;
            }
        }
        garbage
    }

    fn fall(&mut self) {
        for x in 0..WIDTH {
            let mut floor = 0;
            for y in 0..R::HEIGHT - usize::from(self.has(Mistake::TopRowStays)) {
                let Some(puyo) = self.field.get(x, y) else { continue };
                if self.has(Mistake::FallsOneCell) {
                    floor = floor.max(y.saturating_sub(1));
                }
                if y + 1 < R::HEIGHT || !self.has(Mistake::TopRowCopied) {
                    self.field.put(x, y, None);
                }
                self.field.put(x, floor, Some(puyo));
                floor += 1;
            }
        }
    }
}
