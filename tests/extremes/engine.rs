//! What the fast Mayan engine counts, on boards that the contest need not allow.

use chainfall::internals::moves::{self, ColourPlanes, Counts, Swaps};
use chainfall::internals::{Backend, Cpu, Rng, Task, WordsRegister};
use chainfall::mayan::{Case, Direction, Move, Rules, Solver};

use crate::grid::{self, Grid};
use crate::mayan;
use crate::search::Fact::{self, Amount, Place, Rung};
use crate::search::Space;

/// The endgame drains its queue when that holds more cascades than this.
const MOST_QUEUED: usize = 64;

/// Cases of one or two moves, which are all that the endgame sees.
pub struct Endgame;

impl Space for Endgame {
    type Case = Case;

    fn facts(&self, case: &Case) -> Vec<Fact> {
        let start = grid::of(case.board());
        let counts = grid::colour_counts(&start);
        if !(1..=2).contains(&case.moves()) || counts.iter().min().is_none_or(|&it| it < 3) {
            return Vec::new();
        }
        let mut facts = Vec::new();
        let has_run = grid::runs(&start).next().is_some();
        if case.moves() == 2 && !has_run {
            facts = Backend::current().run(Queue(start));
        }
        let mut board = start;
        for turn in Solver::new(Rules::Original).trace(case).turns.iter().flatten() {
            facts.push(Amount("colours", counts.len()));
            facts.push(Amount("clears in a cascade", turn.links.len()));
            facts.extend(turn.links.iter().map(|it| Amount("blocks in a clear", it.popped.len())));
            // The engine has a version for each four colours, and clears early after a swap.
            let is_drop = grid::swapped(&board, turn.played)[turn.played.x()][turn.played.y()] == 0;
            let kind = 4 * ((counts.len() - 1) / 4) + 2 * (case.moves() - 1) + usize::from(is_drop);
            let kind = 2 * kind + usize::from(has_run);
            facts.extend((turn.links.len() == 11).then_some(Place("eleven clears", kind)));
            facts.push(Rung("clears", kind, 6 * turn.links.len() + 35 - grid::blocks(&start)));
            board = grid::of(turn.after());
        }
        facts
    }

    fn starts(&self, rng: &mut Rng) -> Vec<Case> {
        mayan::long_cascades(rng)
    }

    fn changed(&self, case: &Case, rng: &mut Rng) -> Option<Case> {
        mayan::changed(case, rng)
    }
}

/// Follows the length of the queue of last moves, on a board with two moves left.
struct Queue(Grid);

impl Task for Queue {
    type Output = Vec<Fact>;

    fn run<C: Cpu>(self) -> Vec<Fact> {
        let board = lanes::<C::Words>(&self.0);
        let (counts, planes) = (Counts::of(board), ColourPlanes::of(board));
        let swaps = Swaps::of(board, planes.occupied(), Rules::Original);
        let open = swaps.real & counts.planned_swaps::<C::Words>(2);
        let promising = counts.promising::<C::Words>(planes, open, 1);
        let (mut facts, mut length) = (Vec::new(), 0);
        for bit in (0..32).filter(|bit| promising >> bit & 1 == 1) {
            let played = Move::new(bit / 8, bit % 8, Direction::Right).unwrap();
            let child = lanes::<C::Words>(&grid::settled(grid::swapped(&self.0, played), None));
            let last = moves::last_swaps(child, ColourPlanes::of(child).occupied());
            let added = (last & !swaps.covered(promising, 1 << bit)).count_ones() as usize;
            length = added + if length > MOST_QUEUED { 0 } else { length };
            facts.extend([
                Amount("last moves of a board", added),
                Amount("queued cascades", length),
            ]);
            facts.extend((length >= MOST_QUEUED).then_some(Place("queue filled to", length)));
        }
        facts
    }
}

fn lanes<W: WordsRegister>(grid: &Grid) -> [W; 3] {
    let (mut colours, mut lanes) = (Vec::new(), [[0; 4]; 3]);
    for (at, &colour) in grid.as_flattened().iter().enumerate().filter(|(_, it)| **it != 0) {
        if !colours.contains(&colour) {
            colours.push(colour);
        }
        let lane = colours.iter().position(|&other| other == colour).unwrap();
        lanes.as_flattened_mut()[lane] |= 1 << (8 * (at / 7) + at % 7);
    }
    lanes.map(W::from_array)
}
