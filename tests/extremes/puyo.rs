//! What a solution of Puyo counts, and where it can slip.

use chainfall::internals::{Rng, with_group};
use chainfall::puyo::{Field, Pop, Puyo, Rules};

use crate::fills;
use crate::search::Fact::{self, Amount, Place, Rung};
use crate::search::Space;

/// A set of cells, as the bits `16 * x + y`.
type Cells = u128;
const COLUMN: Cells = 0xFFF;
const ROW: Cells = 0x0001_0001_0001_0001_0001_0001;
const EDGES: [Cells; 4] = [COLUMN, COLUMN << 80, ROW, ROW << 11];

/// Gives what a link removes, and the field after it.
pub type Link<R> = fn(&Field<R>, usize) -> Option<(Pop, Field<R>)>;

/// Fields in which nothing floats.
pub struct Fields<R>(pub Link<R>);

impl<R: Rules> Space for Fields<R> {
    type Case = Field<R>;

    fn facts(&self, start: &Field<R>) -> Vec<Fact> {
        let mut facts = vec![
            Amount("puyos", start.heights().iter().sum()),
            Amount("groups of any size", groups(start).len()),
        ];
        let (mut field, mut links, mut score, mut removed) = (*start, 0, 0, 0);
        let mut before = Vec::new();
        while let Some((pop, after)) = self.0(&field, links) {
            let groups = Vec::from_iter(pop.groups.iter().map(|it| cells(&it.cells)));
            facts.append(&mut before);
            link_facts(&pop, &groups, links, &mut facts);
            before.push(Amount("groups in a link that is not the last", groups.len()));
            before.extend(groups.iter().map(|&it| Amount("group before the last link", size(it))));
            // Any slip in a link of just four puyos ends the chain, and so changes the answer.
            if let [group] = groups[..]
                && size(group) == 4
            {
                needed_group(group, &mut facts);
                needed_falls(group, removed, &mut facts);
            }
            if !R::HAS_SCORE {
                groups
                    .iter()
                    .for_each(|&group| needed_at_the_top(group, &field, &after, &mut facts));
            }
            removed = groups.iter().fold(cells(&pop.garbage), |all, group| all | group);
            if R::HAS_GARBAGE {
                spared_garbage(removed, removed - cells(&pop.garbage), &after, &mut facts);
            }
            (field, links, score) = (after, links + 1, score + pop.score.unwrap_or(0));
        }
        facts.push(Amount("links", links));
        facts.extend(R::HAS_SCORE.then_some(Amount("score", score as usize)));
        last_field(&field, links, &mut facts);
        facts
    }

    fn slow_facts(&self, field: &Field<R>) -> Vec<Fact> {
        // A score shows any puyo too many or too few, but a count of links seldom does.
        if R::HAS_SCORE {
            return Vec::new();
        }
        let links = field.clone().play_out().links.into();
        fills::exposed(field, links).map(|number| Place("wrong step in a fill", number)).collect()
    }

    /// Fields tiled with rectangles of each size.
    fn starts(&self, _rng: &mut Rng) -> Vec<Field<R>> {
        let tiled = |kind: usize| {
            let (wide, tall, colours) = (1 + kind % 6, 1 + kind / 6 % 6, 2 + kind / 36);
            Field::from_fn(|x, y| Some(Puyo::COLOURS[(x / wide + y / tall) % colours])).unwrap()
        };
        (0..6 * 6 * 4).map(tiled).collect()
    }

    fn changed(&self, field: &Field<R>, rng: &mut Rng) -> Option<Field<R>> {
        let column = |x| Vec::from_iter((0..R::HEIGHT).filter_map(|y| field.get(x, y)));
        let mut columns: [Vec<Puyo>; 6] = std::array::from_fn(column);
        let (x, other_x) = (rng.below(6), rng.below(6));
        let (y, other_y) = (rng.below(columns[x].len() + 1), rng.below(columns[other_x].len()));
        let near = rng.pick(&[(x + 1, y), (x.max(1) - 1, y), (x, y + 1), (x, y.max(1) - 1)]);
        let puyo = match field.get(near.0, near.1) {
            Some(neighbour) if rng.one_in(2) => neighbour,
            _ if R::HAS_GARBAGE && rng.one_in(6) => Puyo::Garbage,
            _ => rng.pick(&Puyo::COLOURS),
        };
        match rng.below(32) {
            0 => columns.reverse(),
            1 => return self.0(field, 0).map(|(_, after)| after),
            2 | 3 => return with_group(field, rng),
            4..8 => columns[x].push(puyo),
            8..13 => columns[x].insert(y, puyo),
            13..17 => drop((y < columns[x].len()).then(|| columns[x].remove(y))),
            17..20 => {
                (columns[x][y], columns[other_x][other_y]) =
                    (field.get(other_x, other_y)?, field.get(x, y)?)
            }
            _ => *columns[x].get_mut(y)? = puyo,
        }
        Field::from_fn(|x, y| columns[x].get(y).copied()).ok()
    }
}

fn link_facts(pop: &Pop, groups: &[Cells], earlier_links: usize, facts: &mut Vec<Fact>) {
    let of_colour = Puyo::COLOURS.map(|colour| {
        Vec::from_iter(pop.groups.iter().filter(|it| it.colour == colour).map(|it| it.cells.len()))
    });
    let pops = of_colour.each_ref().map(|sizes| sizes.iter().sum::<usize>());
    let total = pops.iter().sum();
    facts.extend([
        Amount("groups in a link", groups.len()),
        Amount("groups of one colour in a link", of_colour.iter().map(Vec::len).max().unwrap()),
        Amount("colours in a link", pops.iter().filter(|&&count| count > 0).count()),
        Amount("pops in a link", total),
    ]);
    facts.extend((earlier_links > 0).then_some(Amount("pops in a later link", total)));
    // Small groups leave room for one more, and a high score needs many pops late in a chain.
    facts.push(Rung("tiles", 0, 8 * groups.len() + 72 - total));
    facts.extend((pop.score.is_some() && earlier_links > 3).then_some(Rung(
        "late pops",
        earlier_links,
        total,
    )));
    for &group in groups {
        let first = group & group.wrapping_neg();
        facts.push(Amount("puyos in a group", size(group)));
        facts.push(Amount("steps of a flood fill", flood(first, group).1));
    }
    if let Some(score) = pop.score {
        let bonus = |&group: &Cells| [0, 2, 3, 4, 5, 6, 7, 10][size(group).min(11) - 4];
        facts.extend([
            Amount("score of a link", score as usize),
            Amount("multiplier", score as usize / 10 / total),
            Amount("group bonus", groups.iter().map(bonus).sum()),
            Amount("colours with eight pops", pops.iter().filter(|&&count| count >= 8).count()),
            Amount("garbage cleared in a link", pop.garbage.len()),
        ]);
        facts.extend(bits(cells(&pop.garbage)).map(|at| Place("garbage clears", at)));
    }
}

fn needed_group(group: Cells, facts: &mut Vec<Fact>) {
    let (across, up) = (group & group >> 16, group & group >> 1);
    // A square stays joined without any one of its joins.
    if size(across) + size(up) == 3 {
        facts.extend(bits(across).map(|at| Place("join across", at)));
        facts.extend(bits(up).map(|at| Place("join upwards", at)));
    }
    let (left, bottom) =
        (bits(group).min().unwrap() / 16, bits(group).map(|at| at % 16).min().unwrap());
    let shape: usize = bits(group).map(|at| 1 << (4 * (at / 16 - left) + at % 16 - bottom)).sum();
    for (edge, name) in
        EDGES.into_iter().zip(["at the left", "at the right", "on the floor", "at the top"])
    {
        facts.extend((group & edge != 0).then_some(Place(name, shape)));
        facts.extend((group & edge == group).then_some(Place(
            "line along an edge",
            16 * left + bottom + 128 * usize::from(across == 0),
        )));
    }
}

/// A puyo that wrongly stays shifts those above it. In the top row there are none, so it has to
/// join a group before the count of links shows it.
fn needed_at_the_top<R: Rules>(
    group: Cells,
    before: &Field<R>,
    after: &Field<R>,
    facts: &mut Vec<Fact>,
) {
    for x in bits(group & ROW << 11).map(|at| at / 16) {
        let (mut right, mut wrong) = (*after, *after);
        wrong.set(x, after.heights()[x], before.get(x, 11)).unwrap();
        if wrong.play_out().links != right.play_out().links {
            facts.push(Place("top puyo clears", x));
        }
    }
}

/// Garbage that is diagonal to a puyo that pops, and without which the chain would differ.
fn spared_garbage<R: Rules>(
    removed: Cells,
    popped: Cells,
    after: &Field<R>,
    facts: &mut Vec<Fact>,
) {
    let diagonals = [popped << 17, popped << 15, popped >> 15, popped >> 17];
    for (direction, diagonal) in diagonals.into_iter().enumerate() {
        for at in bits(diagonal & !removed & (COLUMN * ROW)) {
            let (x, y) = (at / 16, at % 16);
            let row = y - size(removed >> (16 * x) & ((1 << y) - 1));
            if after.get(x, row) != Some(Puyo::Garbage) {
                continue;
            }
            let (mut right, mut wrong) = (*after, *after);
            wrong.set(x, row, None).unwrap();
            wrong.settle();
            if wrong.play_out() != right.play_out() {
                facts.push(Place("garbage stays at a corner", 4 * y + direction));
            }
        }
    }
}

/// The falls that brought `group` together, after the cells `removed` were emptied.
fn needed_falls(group: Cells, removed: Cells, facts: &mut Vec<Fact>) {
    for at in bits(group) {
        let (x, y) = (at / 16, at % 16);
        let holes = removed >> (16 * x) & 0xFFFF;
        let from = (0..16).filter(|row| holes >> row & 1 == 0).nth(y).unwrap();
        if from > y {
            let below = holes & ((1 << from) - 1);
            facts.extend([
                Place("fall from", 16 * x + from),
                Place("fall by", from - y),
                Amount("gaps under a puyo", size(below & !(below << 1))),
            ]);
            facts.extend((from - y >= 11).then_some(Place("fall from top to floor", x)));
        }
    }
}

/// What nearly pops when the chain has ended.
fn last_field<R: Rules>(field: &Field<R>, links: usize, facts: &mut Vec<Fact>) {
    let groups = groups(field);
    facts.extend((links > 0).then_some(Amount("groups after a link", groups.len())));
    let threes = || groups.iter().filter(|&&group| size(group) == 3);
    facts.push(Amount("groups of three", threes().count()));
    facts.extend(threes().flat_map(|&group| bits(group)).map(|at| Place("three stay", at)));

    // Cells that look adjacent if an index wraps, or overruns a row or a column of a flat array.
    let group_at = |(x, y): (usize, usize)| groups.iter().find(|&it| it >> (16 * x + y) & 1 == 1);
    let sides =
        (0..12).flat_map(|y| [[(0, y), (5, y)], [(0, y), (5, y + 1)], [(0, y + 1), (5, y)]]);
    let ends =
        (0..6).flat_map(|x| [[(x, 0), (x, 11)], [(x + 1, 0), (x, 11)], [(x, 0), (x + 1, 11)]]);
    for (number, [one, other]) in sides.chain(ends).enumerate() {
        if field.get(one.0, one.1) == field.get(other.0, other.1)
            && let (Some(one), Some(other)) = (group_at(one), group_at(other))
            && size(one | other) >= 4
        {
            facts.push(Place("no join round an edge", number));
        }
    }
}

/// The groups of any size in the visible rows.
fn groups<R: Rules>(field: &Field<R>) -> Vec<Cells> {
    let mut by_kind = [0; 7];
    for at in bits(COLUMN * ROW) {
        by_kind[field.get(at / 16, at % 16).map_or(0, |puyo| puyo as usize)] |= 1 << at;
    }
    let mut groups = Vec::new();
    for mut left in Puyo::COLOURS.map(|colour| -> Cells { by_kind[colour as usize] }) {
        while left != 0 {
            let group = flood(left & left.wrapping_neg(), left).0;
            groups.push(group);
            left -= group;
        }
    }
    groups
}

/// The cells of `within` that `reached` is joined to, and the steps to the farthest.
fn flood(mut reached: Cells, within: Cells) -> (Cells, usize) {
    let mut steps = 0;
    loop {
        let next = (reached | reached << 1 | reached >> 1 | reached << 16 | reached >> 16) & within;
        if next == reached {
            return (reached, steps);
        }
        (reached, steps) = (next, steps + 1);
    }
}

fn cells(positions: &[chainfall::Position]) -> Cells {
    positions.iter().map(|at| 1 << (16 * at.x + at.y)).sum()
}

fn size(cells: Cells) -> usize {
    cells.count_ones() as usize
}

fn bits(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = cells.trailing_zeros() as usize;
        cells &= cells.checked_sub(1)?;
        Some(bit)
    })
}
