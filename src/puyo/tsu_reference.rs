//! The Tsu rules, written to be read beside `docs/rules.md`.

use std::collections::BTreeSet;

use super::{Field, Link, Puyo, Trace, Tsu};
use crate::Position;

const COLUMNS: usize = 6;
const VISIBLE_ROWS: usize = 12;
const ROWS: usize = 13;

/// By link, from the first.
const POWER: [u32; 19] =
    [0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512];
/// By the number of colours that pop, from one.
const COLOUR_BONUS: [u32; 5] = [0, 3, 6, 12, 24];
/// By a group's size, from four; the last stands for 11 or more.
const GROUP_BONUS: [u32; 8] = [0, 2, 3, 4, 5, 6, 7, 10];

struct Group {
    colour: Puyo,
    cells: Vec<Position>,
}

/// Plays the chain.
pub fn solve(start: &Field<Tsu>) -> Trace<Tsu> {
    let mut field = *start;
    let mut links = Vec::new();
    loop {
        let groups = groups_that_pop(&field);
        if groups.is_empty() {
            return Trace { start: *start, links };
        }
        let mut popped = Vec::new();
        for &cell in groups.iter().flat_map(|group| &group.cells) {
            popped.push(cell);
            popped.extend(
                visible_neighbours(cell).filter(|at| field.get(at.x, at.y) == Some(Puyo::Garbage)),
            );
        }
        popped.sort_unstable();
        popped.dedup();
        for cell in &popped {
            field.set(cell.x, cell.y, None);
        }
        field = fall(&field);
        links.push(Link { popped, after: field, score: Some(score(links.len(), &groups)) });
    }
}

fn visible_neighbours(Position { x, y }: Position) -> impl Iterator<Item = Position> {
    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
        .into_iter()
        .filter(|&(x, y)| x < COLUMNS && y < VISIBLE_ROWS)
        .map(|(x, y)| Position { x, y })
}

fn groups_that_pop(field: &Field<Tsu>) -> Vec<Group> {
    let mut seen = [[false; VISIBLE_ROWS]; COLUMNS];
    let mut groups = Vec::new();
    for x in 0..COLUMNS {
        for y in 0..VISIBLE_ROWS {
            let Some(colour) = field.get(x, y) else { continue };
            if colour == Puyo::Garbage || seen[x][y] {
                continue;
            }
            seen[x][y] = true;
            let mut cells = vec![Position { x, y }];
            let mut visited = 0;
            while visited < cells.len() {
                for next in visible_neighbours(cells[visited]) {
                    if !seen[next.x][next.y] && field.get(next.x, next.y) == Some(colour) {
                        seen[next.x][next.y] = true;
                        cells.push(next);
                    }
                }
                visited += 1;
            }
            if cells.len() >= 4 {
                groups.push(Group { colour, cells });
            }
        }
    }
    groups
}

fn fall(field: &Field<Tsu>) -> Field<Tsu> {
    let mut fallen = Field::EMPTY;
    for x in 0..COLUMNS {
        for (y, puyo) in (0..ROWS).filter_map(|y| field.get(x, y)).enumerate() {
            fallen.set(x, y, Some(puyo));
        }
    }
    fallen
}

fn score(earlier_links: usize, groups: &[Group]) -> u32 {
    let cleared: usize = groups.iter().map(|group| group.cells.len()).sum();
    let colours: BTreeSet<Puyo> = groups.iter().map(|group| group.colour).collect();
    let group_bonus: u32 =
        groups.iter().map(|group| GROUP_BONUS[group.cells.len().min(11) - 4]).sum();
    let multiplier = POWER[earlier_links] + COLOUR_BONUS[colours.len() - 1] + group_bonus;
    10 * cleared as u32 * multiplier.clamp(1, 999)
}
