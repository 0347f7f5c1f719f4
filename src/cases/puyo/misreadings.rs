//! Known ways to get Puyo wrong, each modelled as a simulation with that one mistake.

use self::Mistake::*;
use crate::cases::Misreading;
use crate::model::parts::{Parts, Played};
use crate::model::puyo::{Field, Kind, Puyo, VISIBLE_ROWS, Variant, WIDTH};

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
    NeverLooksDown,
    NeedsThree,
    StalePlacesAsFound,
    StalePlacesFromBelow,
    SkipsCellAfterEmpty,
    ClosesLowestGap,
    ClosesHighestGap,
    SeeksOnlyWherePopped,
    CountsLastRound,
    MissesTopRow,
    MissesLastColumn,
    WrapsAround,
    HiddenRowPops,
    GarbageStays,
    GarbageScores,
    NoColourBonus,
    NoGroupBonus,
}

const STALE_PLACES: &str =
    "shifts a column as it removes each puyo, so that the places of the others go stale";
const ONE_GAP: &str = "closes only one gap in a column when puyos fall";

/// Each mistake, with the key of its hint and its name in the JSON report.
#[rustfmt::skip]
const CATALOGUE: [(Mistake, &str, &str); 29] = [
    (CountsGroups, "bug-counts-groups", "counts each group as a link"),
    (CountsColours, "bug-counts-colours", "counts each colour that pops as a link"),
    (FallsMidScan, "bug-falls-too-soon", "lets puyos fall before all the groups of a link have popped"),
    (OneGroupALink, "bug-one-group", "pops only one group a link"),
    (SkipsRestOfRow, "bug-skips-row", "skips the rest of the row after a pop"),
    (NeverLooksUp, "bug-never-up", "never looks upwards for the rest of a group"),
    (Diagonals, "bug-diagonals", "joins puyos that touch at a corner"),
    (DepthForSize, "bug-depth-for-size", "takes the depth of its search for the size of a group"),
    (NeedsFive, "bug-needs-five", "needs five puyos for a pop"),
    (ExactlyFour, "bug-exactly-four", "pops only groups of exactly four"),
    (FallsOneCell, "bug-puyo-falls-one", "lets puyos fall only one cell"),
    (TopRowStays, "bug-top-row-stays", "never lets the top row fall"),
    (TopRowCopied, "bug-top-row-copied", "copies the top row down without emptying it"),
    (Ignores(Puyo::Purple), "bug-ignores-purple", "never pops P"),
    (Ignores(Puyo::Yellow), "bug-ignores-yellow", "never pops Y"),
    (StopsAt(1), "bug-stops-at-one", "stops after the first link"),
    (StopsAt(VISIBLE_ROWS), "bug-stops-at-twelve", "stops after 12 links"),
    (NeverLooksDown, "bug-never-down", "never looks downwards for the rest of a group"),
    (NeedsThree, "bug-needs-three", "pops groups of three"),
    (StalePlacesAsFound, "bug-stale-places", STALE_PLACES),
    (StalePlacesFromBelow, "bug-stale-places", STALE_PLACES),
    (SkipsCellAfterEmpty, "bug-skips-cell", "skips the cell after an empty one as it scans a row"),
    (ClosesLowestGap, "bug-one-gap", ONE_GAP),
    (ClosesHighestGap, "bug-one-gap", ONE_GAP),
    (SeeksOnlyWherePopped, "bug-only-where-popped", "seeks the next link only at the cells that just popped"),
    (CountsLastRound, "bug-last-round", "counts the last round, in which nothing pops, as a link"),
    (MissesTopRow, "bug-misses-top-row", "leaves the top row out of its groups"),
    (MissesLastColumn, "bug-misses-last-column", "leaves the rightmost column out of its groups"),
    (WrapsAround, "bug-wraps-around", "lets an index of -1 wrap around to the far side of the field"),
];

const TSU_CATALOGUE: [(Mistake, &str, &str); 5] = [
    (HiddenRowPops, "bug-hidden-row-pops", "lets puyos in the hidden 13th row pop"),
    (GarbageStays, "bug-garbage-stays", "never clears garbage"),
    (GarbageScores, "bug-garbage-scores", "counts cleared garbage towards the score"),
    (NoColourBonus, "bug-no-colour-bonus", "leaves out the colour bonus"),
    (NoGroupBonus, "bug-no-group-bonus", "leaves out the group bonus"),
];

pub(super) fn catalogue<R: Variant>() -> Vec<Misreading<Field<R>>> {
    let entries =
        CATALOGUE.into_iter().chain(TSU_CATALOGUE.into_iter().filter(|_| R::KIND == Kind::Tsu));
    let entry = |(mistake, hint, name)| Misreading {
        name,
        hint,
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
    Game { field, mistake, popped: Vec::new() }.output(parts)
}

struct Game<R> {
    field: Field<R>,
    mistake: Option<Mistake>,
    /// The cells of the latest link.
    popped: Vec<Cell>,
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
            if groups.is_empty() || self.has(StopsAt(links)) {
                links += usize::from(self.has(CountsLastRound));
                let (score, start, steps) = (score as u64, &start, &steps[..]);
                return Some(parts.text(&Played { links, score, moves: &"", start, steps }));
            }
            let is_popped = |&&colour: &&Puyo| groups.iter().any(|group| group.0 == colour);
            let colours = Puyo::COLOURS.iter().filter(is_popped).count();
            score += self.score(links, colours, &groups, garbage);
            links += match self.mistake {
                Some(CountsGroups) => groups.len(),
                Some(CountsColours) => colours,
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
        if !self.has(NoColourBonus) {
            bonus += [0, 3, 6, 12, 24][colours - 1];
        }
        if !self.has(NoGroupBonus) {
            let of_size = |size: usize| [0, 2, 3, 4, 5, 6, 7, 10][size.clamp(4, 11) - 4];
            bonus += groups.iter().map(|group| of_size(group.1)).sum::<usize>();
        }
        let garbage = if self.has(GarbageScores) { garbage } else { 0 };
        10 * (groups.iter().map(|group| group.1).sum::<usize>() + garbage) * bonus.clamp(1, 999)
    }

    /// Pops in reading order. Returns each group's colour and size, and the garbage cleared.
    fn pop(&mut self) -> (Vec<(Puyo, usize)>, usize) {
        let mut seen = [[false; VISIBLE_ROWS + 1]; WIDTH];
        let (mut groups, mut garbage) = (Vec::new(), 0);
        let earlier = std::mem::take(&mut self.popped);
        for y in (0..self.live_rows()).rev() {
            let mut columns = 0..self.live_columns();
            while let Some(x) = columns.next() {
                let Some(colour) = self.field.get(x, y) else {
                    if self.has(SkipsCellAfterEmpty) {
                        columns.next();
                    }
                    continue;
                };
                let is_elsewhere = !earlier.is_empty() && !earlier.contains(&(x, y));
                if is_elsewhere && self.has(SeeksOnlyWherePopped) {
                    continue;
                }
                if seen[x][y] || colour == Puyo::Garbage || self.has(Ignores(colour)) {
                    continue;
                }
                let mut group = Vec::new();
                let depth = self.gather((x, y), &mut seen, &mut group);
                let pops = match self.mistake {
                    Some(DepthForSize) => depth >= 4,
                    Some(NeedsThree) => group.len() >= 3,
                    Some(NeedsFive) => group.len() >= 5,
                    Some(ExactlyFour) => group.len() == 4,
                    _ => group.len() >= 4,
                };
                if !pops {
                    continue;
                }
                groups.push((colour, group.len()));
                self.popped.extend(&group);
                if !self.has_stale_places() {
                    garbage += group.into_iter().map(|cell| self.erase(cell)).sum::<usize>();
                }
                match self.mistake {
                    Some(FallsMidScan) => self.fall(),
                    Some(OneGroupALink) => return (groups, garbage),
                    Some(SkipsRestOfRow) => break,
                    _ => {}
                }
            }
        }
        if self.has_stale_places() {
            let mut places = self.popped.clone();
            if self.has(StalePlacesFromBelow) {
                places.sort_unstable();
            }
            places.into_iter().for_each(|(x, y)| self.close_up(x, y));
        }
        (groups, garbage)
    }

    fn has_stale_places(&self) -> bool {
        self.has(StalePlacesAsFound) || self.has(StalePlacesFromBelow)
    }

    /// Removes a cell, and shifts the rest of its column down.
    fn close_up(&mut self, x: usize, row: usize) {
        (row..R::HEIGHT).for_each(|y| self.field.put(x, y, self.field.get(x, y + 1)));
    }

    fn live_rows(&self) -> usize {
        match self.mistake {
            Some(HiddenRowPops) => R::HEIGHT,
            Some(MissesTopRow) => VISIBLE_ROWS - 1,
            _ => VISIBLE_ROWS,
        }
    }

    fn live_columns(&self) -> usize {
        WIDTH - usize::from(self.has(MissesLastColumn))
    }

    fn neighbours(&self, (x, y): Cell) -> impl Iterator<Item = Cell> + use<R> {
        const STEPS: [(isize, isize); 8] =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let count = if self.has(Diagonals) { 8 } else { 4 };
        let rows = match self.mistake {
            Some(NeverLooksUp) => 0..y + 1,
            Some(NeverLooksDown) => y..self.live_rows(),
            _ => 0..self.live_rows(),
        };
        let (columns, wraps) = (self.live_columns(), self.has(WrapsAround));
        let step = move |(dx, dy)| match (x.checked_add_signed(dx), y.checked_add_signed(dy)) {
            // Such a program counts its rows from the top.
            (None, Some(y)) if wraps => Some((WIDTH - 1, y)),
            (Some(x), Some(VISIBLE_ROWS)) if wraps => Some((x, 0)),
            (x, y) => x.zip(y),
        };
        let cells = STEPS.into_iter().take(count).filter_map(step);
        cells.filter(move |(x, y)| *x < columns && rows.contains(y))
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
            if self.field.get(x, y) == Some(Puyo::Garbage) && !self.has(GarbageStays) {
                self.field.put(x, y, None);
                garbage += 1;
            }
        }
        garbage
    }

    fn close_one_gap(&mut self, x: usize) {
        let is_empty = |field: &Field<R>, y| field.get(x, y).is_none();
        let mut tops =
            (1..R::HEIGHT).filter(|&y| is_empty(&self.field, y - 1) && !is_empty(&self.field, y));
        let top = if self.has(ClosesLowestGap) { tops.next() } else { tops.next_back() };
        for y in (0..top.unwrap_or(0)).rev() {
            if !is_empty(&self.field, y) {
                break;
            }
            self.close_up(x, y);
        }
    }

    fn fall(&mut self) {
        if self.has(ClosesLowestGap) || self.has(ClosesHighestGap) {
            return (0..WIDTH).for_each(|x| self.close_one_gap(x));
        }
        for x in 0..WIDTH {
            let mut floor = 0;
            for y in 0..R::HEIGHT - usize::from(self.has(TopRowStays)) {
                let Some(puyo) = self.field.get(x, y) else { continue };
                if self.has(FallsOneCell) {
                    floor = floor.max(y.saturating_sub(1));
                }
                if y + 1 < R::HEIGHT || !self.has(TopRowCopied) {
                    self.field.put(x, y, None);
                }
                self.field.put(x, floor, Some(puyo));
                floor += 1;
            }
        }
    }
}
