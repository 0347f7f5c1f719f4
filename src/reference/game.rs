//! One turn of a Tsu game, written to be read beside `docs/rules.md`.

use std::collections::{BTreeSet, VecDeque};

use super::drop::{drop_garbage, drop_pair};
use super::tsu::{self, Cell, Columns, EMPTY, GARBAGE};

/// The step from a pivot to its partner, after each number of quarter turns clockwise.
const SIDES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// Where a new pair's pivot appears, from 0.
const SPAWN: (i32, i32) = (2, 11);
const ROW_13: i32 = 12;
const ROW_14: i32 = 13;
const POINTS_PER_GARBAGE: u32 = 70;
const ALL_CLEAR_GARBAGE: u32 = 30;

/// A pair in the air: its pivot's column and row, and its number of quarter turns.
type State = (i32, i32, usize);

/// The cells that one link empties, its score, and the field after it.
pub type Link = (BTreeSet<Cell>, u32, Columns);

/// The choices on which engines differ.
#[derive(Clone, Copy)]
pub struct Reading {
    pub keeps_row_14: bool,
    pub refuses_row_14: bool,
    pub pops_hidden_garbage: bool,
}

pub struct Player {
    pub reading: Reading,
    pub field: Columns,
    /// The columns in which a partner has been kept in row 14.
    pub row_14: [bool; 6],
    /// The points that have not become garbage yet.
    pub remainder: u32,
    pub has_all_clear_bonus: bool,
}

pub struct Played {
    pub landed: Columns,
    pub links: Vec<Link>,
    pub sent: u32,
    pub is_all_clear: bool,
}

impl Player {
    pub fn new(field: Columns, reading: Reading) -> Self {
        Self { reading, field, row_14: [false; 6], remainder: 0, has_all_clear_bonus: false }
    }

    pub fn is_dead(&self) -> bool {
        !self.is_free(SPAWN.0, SPAWN.1)
    }

    fn is_free(&self, x: i32, y: i32) -> bool {
        match (x, y) {
            (0..=5, 0..=ROW_13) => self.field[x as usize][y as usize] == EMPTY,
            (0..=5, ROW_14) => !self.row_14[x as usize],
            _ => false,
        }
    }

    fn fits(&self, (x, y, turns): State) -> bool {
        let (dx, dy) = SIDES[turns];
        y <= ROW_13 && self.is_free(x, y) && self.is_free(x + dx, y + dy)
    }

    /// Where each key would take the pair. A step counts only if its result fits.
    fn steps(&self, (x, y, turns): State) -> [State; 6] {
        let rotated = |turns: usize| {
            let (dx, dy) = SIDES[turns];
            let is_kicked = turns != 0 && !self.is_free(x + dx, y + dy);
            if is_kicked { (x - dx, y - dy, turns) } else { (x, y, turns) }
        };
        let is_squeezed = turns % 2 == 0 && !self.is_free(x - 1, y) && !self.is_free(x + 1, y);
        let quick_turn =
            if is_squeezed { (x, y + SIDES[turns].1, (turns + 2) % 4) } else { (x, y, turns) };
        let (clockwise, anticlockwise) = (rotated((turns + 1) % 4), rotated((turns + 3) % 4));
        [
            (x - 1, y, turns),
            (x + 1, y, turns),
            (x, y - 1, turns),
            clockwise,
            anticlockwise,
            quick_turn,
        ]
    }

    /// Whether a breadth-first search from the spawn meets the pair at `[turns][x]`, in any row.
    pub fn reachable(&self) -> [[bool; 6]; 4] {
        let (mut seen, mut reached) = ([[[false; 13]; 6]; 4], [[false; 6]; 4]);
        let mut queue = VecDeque::from([(SPAWN.0, SPAWN.1, 0)]);
        while let Some(state @ (x, y, turns)) = queue.pop_front() {
            if self.fits(state) && !seen[turns][x as usize][y as usize] {
                seen[turns][x as usize][y as usize] = true;
                reached[turns][x as usize] = true;
                queue.extend(self.steps(state));
            }
        }
        for (x, upright) in reached[0].iter_mut().enumerate() {
            *upright &= !(self.reading.refuses_row_14 && self.has_room_for_only_one(x));
        }
        reached
    }

    fn has_room_for_only_one(&self, x: usize) -> bool {
        !self.is_free(x as i32, ROW_13 - 1)
    }

    /// Plays a turn whose placement is reachable.
    pub fn play(&mut self, pair: [char; 2], x: usize, turns: usize, garbage: [usize; 6]) -> Played {
        if self.reading.keeps_row_14 && turns == 0 && self.has_room_for_only_one(x) {
            self.row_14[x] = true;
        }
        drop_pair(&mut self.field, pair, x, turns);
        let landed = self.field;
        let links = chain(&mut self.field, self.reading.pops_hidden_garbage);
        let (mut sent, mut is_all_clear) = (0, false);
        if !links.is_empty() {
            let points = self.remainder + links.iter().map(|(_, score, _)| score).sum::<u32>();
            sent = points / POINTS_PER_GARBAGE
                + if self.has_all_clear_bonus { ALL_CLEAR_GARBAGE } else { 0 };
            self.remainder = points % POINTS_PER_GARBAGE;
            is_all_clear = self.field.as_flattened().iter().all(|&cell| cell == EMPTY);
            self.has_all_clear_bonus = is_all_clear;
        }
        drop_garbage(&mut self.field, garbage);
        Played { landed, links, sent, is_all_clear }
    }
}

/// Plays every link. Garbage in row 13 may be made to go with a puyo that pops below it.
pub fn chain(field: &mut Columns, pops_hidden_garbage: bool) -> Vec<Link> {
    let mut links = Vec::new();
    loop {
        let mut hidden = Vec::new();
        if pops_hidden_garbage {
            let above = tsu::groups_that_pop(field)
                .into_iter()
                .flat_map(|group| group.cells)
                .map(|(x, y)| (x, y + 1));
            hidden.extend(above.filter(|&(x, y)| y == ROW_13 as usize && field[x][y] == GARBAGE));
        }
        hidden.iter().for_each(|&(x, y)| field[x][y] = EMPTY);
        let Some((mut emptied, score)) = tsu::play_link(field, links.len()) else { return links };
        emptied.extend(hidden);
        links.push((emptied, score, *field));
    }
}
