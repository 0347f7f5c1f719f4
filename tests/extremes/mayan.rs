//! What a solution of Mayan counts, and where it can slip.

use std::collections::HashSet;

use chainfall::internals::{Blueprint, Rng, mayan_oracle, step_back};
use chainfall::mayan::{Board, Case, Direction, Move, Rules, Solver, Turn};

use crate::grid::{self, Cell, Grid, RUNS};
use crate::search::Fact::{self, Amount, Place, Rung};
use crate::search::Space;

/// The most leaves of an unpruned search, by estimate, so that a slow language has time for it.
const MOST_LEAVES: usize = 33_000;

/// Cases that the contest allows, and on which both rule sets agree.
pub struct Contest;

impl Space for Contest {
    type Case = Case;

    fn facts(&self, case: &Case) -> Vec<Fact> {
        let (start, moves) = (grid::of(case.board()), case.moves());
        let (blocks, counts) = (grid::blocks(&start), grid::colour_counts(&start));
        if !(1..=5).contains(&moves)
            || !(1..=10).contains(&counts.len())
            || blocks.pow(moves as u32) > MOST_LEAVES
            || grid::runs(&start).next().is_some()
        {
            return Vec::new();
        }
        let trace = Solver::new(Rules::Original).trace(case);
        if trace.answer() != Solver::new(Rules::Statement).solve(case) {
            return Vec::new();
        }
        let mut facts = Vec::new();
        if let Some(turns) = &trace.turns {
            let lefts = turns.iter().filter(|it| it.played.direction() == Direction::Left).count();
            facts.extend([
                Place("solved in", moves),
                Amount("blocks", blocks),
                Amount("colours", counts.len()),
                Amount("blocks of one colour", *counts.iter().max().unwrap()),
                Amount("moves to choose from", Rules::Original.legal_moves(case.board()).len()),
                Amount("left moves in the answer", lefts),
                Amount("moves that clear", turns.iter().filter(|it| !it.links.is_empty()).count()),
            ]);
            facts.extend((0..5).filter(|&x| start[x][6] != 0).map(|x| Place("full column", x)));
            solution_facts(&start, turns, &mut facts);
        } else {
            facts
                .extend([Place("not solved in", moves), Amount("blocks with no solution", blocks)]);
        }
        // A program may give up at once on a colour of one or two blocks.
        if moves == 1 && counts.iter().all(|&count| count >= 3) {
            near_solutions(case.board(), trace.answer().moves().map(|it| it[0]), &mut facts);
        }
        facts
    }

    fn slow_facts(&self, case: &Case) -> Vec<Fact> {
        fn solves(board: Board, left: usize, seen: &mut HashSet<(Board, usize)>) -> bool {
            let mut moves = mayan_oracle::moves(&board, Rules::Original).take(left * 100);
            seen.insert((board, left))
                && (left == 0 && board.is_empty()
                    || moves.any(|it| solves(mayan_oracle::after(&board, it), left - 1, seen)))
        }
        let mut seen = HashSet::new();
        solves(*case.board(), case.moves(), &mut seen);
        vec![Amount("boards searched", seen.len())]
    }

    fn starts(&self, rng: &mut Rng) -> Vec<Case> {
        long_cascades(rng)
    }

    fn changed(&self, case: &Case, rng: &mut Rng) -> Option<Case> {
        changed(case, rng)
    }
}

fn solution_facts(start: &Grid, turns: &[Turn], facts: &mut Vec<Fact>) {
    let fails_if_wrong = |cells: [Cell; 3]| {
        let play =
            |board, turn: &Turn| grid::settled(grid::swapped(&board, turn.played), Some(cells));
        grid::blocks(&turns.iter().fold(*start, play)) > 0
    };
    let mut board = *start;
    for (index, turn) in turns.iter().enumerate() {
        let (played, is_left) =
            (turn.played, usize::from(turn.played.direction() == Direction::Left));
        let mut floating = grid::swapped(&board, played);
        let is_drop = floating[played.x()][played.y()] == 0;
        let name = match (index + 1 == turns.len(), is_drop) {
            (false, _) => "clears after an earlier move",
            (true, false) => "clears after a last swap",
            (true, true) => "clears after a last drop",
        };
        facts.push(Amount(name, turn.links.len()));
        facts.push(Rung(name, 1, 6 * turn.links.len() + 35 - grid::blocks(start)));
        facts.push(Place("move", 2 * (7 * played.x() + played.y()) + is_left));
        board = grid::of(&turn.landed);
        for link in &turn.links {
            let runs = Vec::from_iter(grid::runs(&board).map(|number| (number, RUNS[number])));
            let needed =
                Vec::from_iter(runs.iter().copied().filter(|&(_, run)| fails_if_wrong(run)));
            let colours = HashSet::<u8>::from_iter(link.popped.iter().map(|at| board[at.x][at.y]));
            facts.extend([
                Amount("blocks in a clear", link.popped.len()),
                Amount("runs of three in a clear", runs.len()),
                Amount("colours in a clear", colours.len()),
            ]);
            run_facts(&needed, facts);
            false_runs(&board, fails_if_wrong, facts);
            falls(&floating, |cell| runs.iter().any(|(_, run)| run.contains(&cell)), facts);
            floating = board;
            link.popped.iter().for_each(|at| floating[at.x][at.y] = 0);
            board = grid::of(&link.after);
        }
    }
}

/// The runs of three without which the solution fails, and the crosses and lines that they form.
fn run_facts(needed: &[(usize, [Cell; 3])], facts: &mut Vec<Fact>) {
    let is_upright = |run: &[Cell; 3]| run[0].0 == run[1].0;
    for (number, run) in needed {
        facts.push(Place("run", *number));
        for (_, other) in needed.iter().filter(|(_, other)| other != run) {
            let Some(shared) = (0..9).find(|pair| run[pair / 3] == other[pair % 3]) else {
                continue;
            };
            facts.extend(match (is_upright(run), is_upright(other), shared) {
                (false, true, _) => Some(Place("cross", shared)),
                (false, false, 3 | 6) => Some(Place("long run across", 2 * run[0].0 + shared / 6)),
                (true, true, 3 | 6) => Some(Place("long run upwards", 2 * run[0].1 + shared / 6)),
                _ => None,
            });
        }
    }
}

/// Cells that look like a run if an index wraps, or overruns a row or a column of a flat array.
fn false_runs(board: &Grid, matters: impl Fn([Cell; 3]) -> bool, facts: &mut Vec<Fact>) {
    let ends = (0..4).map(|x| [[(x, 5), (x, 6), (x + 1, 0)], [(x, 6), (x + 1, 0), (x + 1, 1)]]);
    let sides = (0..6).map(|y| [[(3, y), (4, y), (0, y + 1)], [(4, y), (0, y + 1), (1, y + 1)]]);
    let wraps = (0..7).map(|y| [[(3, y), (4, y), (0, y)], [(4, y), (0, y), (1, y)]]);
    for (number, line) in ends.chain(sides).chain(wraps).flatten().enumerate() {
        if grid::are_equal(board, line) && matters(line) {
            facts.push(Place("no run round an edge", number));
        }
    }
}

/// The falls after which a block clears at once.
fn falls(floating: &Grid, clears: impl Fn(Cell) -> bool, facts: &mut Vec<Fact>) {
    for (x, column) in floating.iter().enumerate() {
        for (to, from) in (0..7).filter(|&y| column[y] != 0).enumerate() {
            if from > to && clears((x, to)) {
                let gaps = (1..=from).filter(|&y| column[y] != 0 && column[y - 1] == 0).count();
                facts.extend([Place("fall from", 7 * x + from), Place("fall by", from - to)]);
                facts.push(Amount("gaps under a block", gaps));
                facts.extend((from - to == 6).then_some(Place("fall from top to floor", x)));
            }
        }
    }
}

/// What comes before the answer of one move, and nearly clears the board.
fn near_solutions(board: &Board, answer: Option<Move>, facts: &mut Vec<Fact>) {
    let start = grid::of(board);
    for played in
        Rules::Original.legal_moves(board).into_iter().take_while(|&it| Some(it) != answer)
    {
        let end = grid::settled(grid::swapped(&start, played), None);
        if let [x] = Vec::from_iter((0..5).filter(|&x| end[x][0] != 0))[..] {
            facts.extend(match grid::blocks(&end) {
                1 => Some(Place("one block is left", x)),
                _ => grid::colour_counts(&end)
                    .iter()
                    .all(|&it| it >= 3)
                    .then_some(Place("one column is left", x)),
            });
        }
    }
    for (x, y) in [0, 4].into_iter().flat_map(|x| (0..7).map(move |y| (x, y))) {
        let mut rest = start;
        let is_first = answer.is_none_or(|it| (x, y) < (it.x(), it.y()));
        if is_first
            && std::mem::take(&mut rest[x][y]) != 0
            && grid::blocks(&grid::settled(rest, None)) == 0
        {
            facts.push(Place("no move off the board", x));
        }
    }
    if answer.is_none() {
        moves_round_an_edge(&start, facts);
    }
}

/// Moves that would clear the board if an index wrapped, or overran a row of a flat array.
fn moves_round_an_edge(start: &Grid, facts: &mut Vec<Fact>) {
    for (drop, y) in (0..2).flat_map(|drop| (drop..7).map(move |y| (drop, y))) {
        let (left, right, mut swapped) = (start[0][y], start[4][y - drop], *start);
        (swapped[0][y], swapped[4][y - drop]) = (right, left);
        if left != right && grid::blocks(&grid::settled(swapped, None)) == 0 {
            let empty_side = [left, right, 0].iter().position(|&it| it == 0).unwrap();
            facts.push(Place("no move round an edge", 3 * drop + empty_side));
        }
    }
}

/// Cases built backwards from eleven clears of three blocks each.
pub fn long_cascades(rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for colours in (2..=11).cycle().take(10_000) {
        let (mut landed, mut clears) = ([[0; 7]; 5], 0);
        for _ in 0..2000 {
            let (mut earlier, colour) = (landed, 1 + (clears + rng.below(2) as u8) % colours);
            let fits = rng.pick(&RUNS).into_iter().all(|(x, y)| {
                earlier[x][y..].rotate_right(1);
                std::mem::replace(&mut earlier[x][y], colour) == 0
                    && (y == 0 || earlier[x][y - 1] != 0)
            });
            if fits && grid::runs(&earlier).count() == 1 {
                (landed, clears) = (earlier, clears + 1);
            }
        }
        let columns = landed.map(|column| Vec::from_iter(column.into_iter().filter(|&it| it != 0)));
        let landed = Case::new(1, Board::from_columns(columns).unwrap()).unwrap();
        let tries = if clears == 11 { 400 } else { 0 };
        let is_solved = |case: &Case| {
            grid::runs(&grid::of(case.board())).count() == 0
                && Solver::new(Rules::Original).solve(case).moves().is_some()
        };
        cases.extend((0..tries).filter_map(|_| taken_back(&landed, rng)).filter(is_solved).take(4));
    }
    cases
}

/// A similar case, or now and then a new one. Steps backwards keep a case solvable.
pub fn changed(case: &Case, rng: &mut Rng) -> Option<Case> {
    if !rng.one_in(4) {
        return edited(case, rng);
    }
    // Edit the board on which the first move has landed, and then take back another move.
    let turns = Solver::new(Rules::Original).trace(case).turns?;
    let mut landed = Case::new(case.moves(), turns.first()?.landed).ok()?;
    if !rng.one_in(3) {
        landed = edited(&landed, rng)?;
    }
    taken_back(&landed, rng)
}

/// The case before some move that could have led to it.
fn taken_back(landed: &Case, rng: &mut Rng) -> Option<Case> {
    let mut columns = [0, 1, 2, 3, 4].map(|x| landed.board().column(x).to_vec());
    let left = rng.below(4);
    let (from, to) = rng.pick(&[(left, left + 1), (left + 1, left)]);
    let (y, top) = (rng.below(7), columns[from].len().checked_sub(1)?);
    if y >= top && y <= columns[to].len() && rng.one_in(2) {
        let block = columns[from].remove(top);
        columns[to].insert(y, block);
    } else {
        (columns[from][y], columns[to][y]) = (*columns[to].get(y)?, *columns[from].get(y)?);
    }
    Case::new(landed.moves(), Board::from_columns(columns).ok()?).ok()
}

fn edited(case: &Case, rng: &mut Rng) -> Option<Case> {
    let (start, mut moves) = (grid::of(case.board()), case.moves());
    let mut columns = start.map(|column| Vec::from_iter(column.into_iter().filter(|&it| it != 0)));
    let (x, other_x) = (rng.below(5), rng.below(5));
    let (y, other_y) = (rng.below(columns[x].len()), rng.below(columns[other_x].len()));
    let (here, there) = (start[x][y], start[other_x][other_y]);
    let colour = if rng.one_in(2) { there.max(1) } else { rng.between(1, 12) as u8 };
    let back = |rng: &mut Rng, board: &Board, moves| {
        let (shapes, colours) = (rng.below(12), rng.between(1, 11));
        Case::new(moves, step_back(rng, board, shapes, colours)?).ok()
    };
    match rng.below(64) {
        0 => {
            let blueprint =
                Blueprint::new(rng.between(1, 3), rng.between(9, 35), rng.between(3, 11));
            return Some(blueprint.build(rng).case());
        }
        1..3 => return back(rng, case.board(), moves + 1),
        3..9 => {
            let turns = Solver::new(Rules::Original).trace(case).turns?;
            let turn = turns.first()?;
            let stage = turn.links.get(rng.below(2 * turn.links.len()));
            // Undo another move that ends as the first does, or go on from the second.
            return match stage {
                Some(_) => back(rng, turn.after(), moves),
                None => Case::new(moves - 1, *turn.after()).ok(),
            };
        }
        9 => columns.reverse(),
        10 => columns.rotate_left(rng.pick(&[1, 4])),
        11 => moves = rng.between(1, 5),
        12..16 => {
            columns.iter_mut().flatten().filter(|it| **it == here).for_each(|it| *it = colour)
        }
        16..18 => columns.iter_mut().for_each(|column| column.retain(|&it| it != here)),
        18..24 => drop(columns[x].splice(y..y, [colour; 3])),
        24..30 => {
            for column in &mut columns[x.min(2)..][..3] {
                column.insert(rng.between(y, y + 3).min(column.len()), colour);
            }
        }
        30..36 => columns[x].insert(y + usize::from(here != 0 && rng.one_in(2)), colour),
        _ if here == 0 => return None,
        36..40 => drop(columns[x].remove(y)),
        40..48 => {
            columns[x].remove(y);
            let to = rng.between(0, columns[other_x].len());
            columns[other_x].insert(to, here);
        }
        48..56 if there != 0 => (columns[x][y], columns[other_x][other_y]) = (there, here),
        _ => columns[x][y] = colour,
    }
    Case::new(moves, Board::from_columns(columns).ok()?).ok()
}
