//! The Tsu rules, written to be read beside `docs/rules.md`.

use std::collections::BTreeSet;

const COLUMNS: usize = 6;
const VISIBLE_ROWS: usize = 12;
const ROWS: usize = 13;
/// The character of a garbage puyo.
pub const GARBAGE: char = 'O';
/// The character of an empty cell.
pub const EMPTY: char = '.';

/// The field's characters as `field[x][y]`, from the bottom left.
pub type Columns = [[char; ROWS]; COLUMNS];
/// A column and a row.
pub type Cell = (usize, usize);

/// The chain power of each link, from the first.
pub const POWER: [u32; 19] =
    [0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512];
/// By the number of colours that pop, from one.
const COLOUR_BONUS: [u32; 5] = [0, 3, 6, 12, 24];
/// By a group's size, from four; the last stands for 11 or more.
const GROUP_BONUS: [u32; 8] = [0, 2, 3, 4, 5, 6, 7, 10];

/// Joined puyos of one colour.
pub struct Group {
    /// Their character.
    pub colour: char,
    /// Where they are.
    pub cells: Vec<Cell>,
}

/// Plays link number `earlier_links + 1`, if anything pops. Returns the cells
/// emptied, garbage included, and the link's score.
pub fn play_link(field: &mut Columns, earlier_links: usize) -> Option<(BTreeSet<Cell>, u32)> {
    let groups = groups_that_pop(field);
    if groups.is_empty() {
        return None;
    }
    let mut emptied = BTreeSet::new();
    for &cell in groups.iter().flat_map(|group| &group.cells) {
        emptied.insert(cell);
        emptied.extend(visible_neighbours(cell).filter(|&(x, y)| field[x][y] == GARBAGE));
    }
    for &(x, y) in &emptied {
        field[x][y] = EMPTY;
    }
    fall(field);
    Some((emptied, score(earlier_links, &groups)))
}

/// Lets every puyo fall. The sort is stable, so they keep their order.
pub fn fall(field: &mut Columns) {
    for column in field {
        column.sort_by_key(|&cell| cell == EMPTY);
    }
}

fn visible_neighbours((x, y): Cell) -> impl Iterator<Item = Cell> {
    IntoIterator::into_iter([
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
        (x, y + 1),
    ])
    .filter(|&(x, y)| x < COLUMNS && y < VISIBLE_ROWS)
}

/// The groups of four or more, ordered by their first cells.
pub fn groups_that_pop(field: &Columns) -> Vec<Group> {
    let mut seen = [[false; VISIBLE_ROWS]; COLUMNS];
    let mut groups = Vec::new();
    for (x, y) in (0..COLUMNS).flat_map(|x| (0..VISIBLE_ROWS).map(move |y| (x, y))) {
        let colour = field[x][y];
        if colour == EMPTY || colour == GARBAGE || seen[x][y] {
            continue;
        }
        seen[x][y] = true;
        let mut cells = vec![(x, y)];
        let mut visited = 0;
        while visited < cells.len() {
            for (x, y) in visible_neighbours(cells[visited]) {
                if !seen[x][y] && field[x][y] == colour {
                    seen[x][y] = true;
                    cells.push((x, y));
                }
            }
            visited += 1;
        }
        if cells.len() >= 4 {
            groups.push(Group { colour, cells });
        }
    }
    groups
}

fn score(earlier_links: usize, groups: &[Group]) -> u32 {
    let cleared: usize = groups.iter().map(|group| group.cells.len()).sum();
    let multiplier: u32 = bonuses(earlier_links, groups).iter().sum();
    10 * cleared as u32 * multiplier.clamp(1, 999)
}

/// The chain power, the colour bonus and the group bonus of a link in which `groups` pop.
pub fn bonuses(earlier_links: usize, groups: &[Group]) -> [u32; 3] {
    let colours: BTreeSet<char> = groups.iter().map(|group| group.colour).collect();
    let group_bonus: u32 =
        groups.iter().map(|group| GROUP_BONUS[group.cells.len().min(11) - 4]).sum();
    [POWER[earlier_links], COLOUR_BONUS[colours.len() - 1], group_bonus]
}
