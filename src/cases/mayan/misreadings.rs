//! Known ways to get Mayan wrong, each modelled as a search with that one mistake.

use std::collections::HashSet;

use self::Mistake::*;
use crate::cases::Misreading;
use crate::model::mayan::{Answer, Board, Case, Direction, HEIGHT, MAX_COLOUR, Move, Rules, WIDTH};
use crate::model::parts::{Parts, Played};

type Cells = [[u8; HEIGHT]; WIDTH];

/// A prediction gives up after this many failed boards.
const MOST_BOARDS: usize = 300_000;
/// The set of all cells.
const ANYWHERE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ErasesWhileScanning,
    MissesHighRuns,
    MissesTopRow,
    ClearsInMidAir,
    ClearsOnce,
    AcceptsFewerMoves,
    MemoLacksDepth,
    LeftFirst,
    RowsFirst,
    NeverLeft,
    NeverOntoEmpty,
    FallsOneCell,
    LeavesZeroUnread,
    LeftRankedByTarget,
    MovesEmptyCells,
    CascadesOnlyWhereCleared,
    RunWithGap,
    ColoursWithoutGap,
    PrunesThreeBlocks,
    NoFallAfterMove,
}

/// Each mistake, with the key of its hint and its name in the JSON report.
#[rustfmt::skip]
const CATALOGUE: [(Mistake, &str, &str); 20] = [
    (ErasesWhileScanning, "bug-erases-too-soon", "clears a run before seeing its cross or its full length"),
    (MissesHighRuns, "bug-misses-high-runs", "misses upright runs that reach the top two rows"),
    (MissesTopRow, "bug-misses-top-runs", "misses runs that reach the top row"),
    (ClearsInMidAir, "bug-clears-in-air", "clears runs before the blocks have landed"),
    (ClearsOnce, "bug-clears-once", "clears once a move, and misses the runs that the fall makes"),
    (AcceptsFewerMoves, "bug-fewer-moves", "accepts fewer than n moves"),
    (MemoLacksDepth, "bug-memo-lacks-depth", "remembers a failed board without the number of moves left"),
    (LeftFirst, "bug-left-first", "tries left before right"),
    (RowsFirst, "bug-rows-first", "orders moves by y before x"),
    (NeverLeft, "bug-never-left", "never moves a block left"),
    (NeverOntoEmpty, "bug-never-onto-empty", "never moves a block right into an empty cell"),
    (FallsOneCell, "bug-block-falls-one", "lets blocks fall only one cell"),
    (LeavesZeroUnread, "bug-zero-unread", "does not read the 0 after a column of seven blocks"),
    (LeftRankedByTarget, "bug-left-by-target", "orders a left move under the column of its empty cell"),
    (MovesEmptyCells, "bug-moves-empty-cells", "prints a left move as a right move of the empty cell"),
    (CascadesOnlyWhereCleared, "bug-only-where-cleared", "seeks a cascade only at the cells just cleared"),
    (RunWithGap, "bug-run-with-gap", "takes two equal blocks with an empty cell between them for a run"),
    (ColoursWithoutGap, "bug-colours-without-gap", "takes the colours to be 1 to k, with none skipped"),
    (PrunesThreeBlocks, "bug-prunes-three", "gives up on a colour of exactly three blocks"),
    (NoFallAfterMove, "bug-no-fall-after-move", "lets blocks fall only after a clear, and not after a move"),
];

pub(super) fn catalogue(rules: Rules) -> Vec<Misreading<Case>> {
    let entry = |(mistake, hint, name)| Misreading {
        name,
        hint,
        predict: Box::new(move |case: &Case, parts| predict(rules, Some(mistake), case, parts)),
    };
    CATALOGUE.map(entry).into()
}

/// What a program with this mistake, or with none, prints.
pub fn predict(
    rules: Rules,
    mistake: Option<Mistake>,
    case: &Case,
    parts: Parts,
) -> Option<String> {
    let mut cells = case.board.cells;
    if mistake == Some(LeavesZeroUnread) {
        // The unread 0 is taken for an empty column.
        let read = cells.into_iter().flat_map(|column| {
            [column].into_iter().chain((column[HEIGHT - 1] != 0).then_some([0; HEIGHT]))
        });
        cells.iter_mut().zip(read).for_each(|(column, read)| *column = read);
    }
    let mut order: Vec<Move> = (0..WIDTH * HEIGHT)
        .flat_map(|i| {
            [Direction::Right, Direction::Left].map(|g| Move::new(i / HEIGHT, i % HEIGHT, g))
        })
        .flatten()
        .collect();
    match mistake {
        Some(LeftFirst) => order.sort_by_key(|m| (m.x, m.y, m.direction == Direction::Right)),
        Some(LeftRankedByTarget) => order.sort_by_key(|m| (m.x.min(m.target_x()), m.y)),
        Some(RowsFirst) => order.sort_by_key(|m| m.y),
        Some(NeverLeft) => order.retain(|m| m.direction == Direction::Right),
        _ => {}
    }
    let mut search =
        Search { rules, mistake, order: &order, failed: HashSet::new(), path: Vec::new() };
    let colours = case.board.colours();
    let has_gap = colours.iter().any(|&colour| usize::from(colour) > colours.len());
    let is_refused = has_gap && search.has(ColoursWithoutGap);
    let is_solved = !is_refused && search.solves(&cells, case.moves)?;
    let (moves, steps): (Vec<Move>, Vec<Board>) = search.path.into_iter().unzip();
    let (moves, start) = (&Answer(is_solved.then_some(moves)), &case.board);
    Some(parts.text(&Played { links: 0, score: 0, moves, start, steps: &steps }))
}

struct Search<'a> {
    rules: Rules,
    mistake: Option<Mistake>,
    order: &'a [Move],
    failed: HashSet<(Cells, u8)>,
    /// The moves so far, each with the board after it.
    path: Vec<(Move, Board)>,
}

impl Search<'_> {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn solves(&mut self, cells: &Cells, moves: u8) -> Option<bool> {
        let is_empty = *cells == [[0; HEIGHT]; WIDTH];
        if moves == 0 || is_empty {
            return Some(is_empty && (moves == 0 || self.has(AcceptsFewerMoves)));
        }
        let mut counts = [0u8; MAX_COLOUR as usize + 1];
        cells.as_flattened().iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        let key = (*cells, if self.has(MemoLacksDepth) { 0 } else { moves });
        let too_few = 1..=2 + u8::from(self.has(PrunesThreeBlocks));
        if counts[1..].iter().any(|count| too_few.contains(count)) || self.failed.contains(&key) {
            return Some(false);
        }
        for &played in self.order {
            let Some(next) = self.after(cells, played) else { continue };
            self.path.push((played, Board { cells: next }));
            if self.solves(&next, moves - 1)? {
                return Some(true);
            }
            self.path.pop();
        }
        self.failed.insert(key);
        (self.failed.len() < MOST_BOARDS).then_some(false)
    }

    /// The board after a move, if the search tries it.
    fn after(&self, cells: &Cells, played: Move) -> Option<Cells> {
        let (block, other) = (cells[played.x][played.y], cells[played.target_x()][played.y]);
        let is_tried = match played.direction {
            Direction::Left => other == 0,
            Direction::Right if other == 0 => !self.has(NeverOntoEmpty),
            Direction::Right => block != other || self.rules.allows_every_swap(),
        };
        let is_pulled = self.has(MovesEmptyCells) && other != 0;
        if block == 0 && !is_pulled || !is_tried {
            return None;
        }
        let mut next = *cells;
        (next[played.x][played.y], next[played.target_x()][played.y]) = (other, block);
        if self.has(ClearsInMidAir) {
            self.clear(&mut next, ANYWHERE);
        }
        if !self.has(NoFallAfterMove) {
            self.fall(&mut next);
        }
        let mut sought = ANYWHERE;
        while let cleared @ 1.. = self.clear(&mut next, sought) {
            if self.has(CascadesOnlyWhereCleared) {
                sought = cleared;
            }
            self.fall(&mut next);
            if self.has(ClearsOnce) {
                break;
            }
        }
        Some(next)
    }

    fn fall(&self, cells: &mut Cells) {
        for column in cells {
            let mut floor = 0;
            for y in 0..HEIGHT {
                if column[y] != 0 {
                    if self.has(FallsOneCell) {
                        floor = floor.max(y.saturating_sub(1));
                    }
                    column.swap(y, floor);
                    floor += 1;
                }
            }
        }
    }

    /// Clears the runs through a cell of the set `sought`. Returns the set of cells cleared.
    fn clear(&self, cells: &mut Cells, sought: u64) -> u64 {
        let (before, mut cleared) = (*cells, 0);
        let rows = HEIGHT - usize::from(self.has(MissesTopRow));
        let vertical_rows = if self.has(MissesHighRuns) { HEIGHT - 2 } else { rows };
        for x in 0..WIDTH {
            for y in (0..rows).filter(|&y| before[x][y] != 0) {
                let colour = if self.has(ErasesWhileScanning) { cells[x][y] } else { before[x][y] };
                for (dx, dy, fits) in [(1, 0, x + 2 < WIDTH), (0, 1, y + 2 < vertical_rows)] {
                    let seen = if self.has(ErasesWhileScanning) { &*cells } else { &before };
                    let at = |i: usize| seen[x + i * dx][y + i * dy];
                    let is_gap = || dx == 1 && at(1) == 0 && self.has(RunWithGap);
                    if !fits || at(2) != colour || at(1) != colour && !is_gap() {
                        continue;
                    }
                    let run =
                        (0..3).map(|i| 1 << ((x + i * dx) * HEIGHT + y + i * dy)).sum::<u64>();
                    if run & sought != 0 {
                        (0..3).for_each(|i| cells[x + i * dx][y + i * dy] = 0);
                        cleared |= run;
                    }
                }
            }
        }
        if *cells == before { 0 } else { cleared }
    }
}
