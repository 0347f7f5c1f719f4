use std::collections::HashSet;

use super::Features;
use crate::model::Position;
use crate::model::puyo::{Field, Puyo, Trace, VISIBLE_ROWS, Variant, WIDTH};

pub fn of<R: Variant>(Trace { start, links }: &Trace<R>) -> Vec<String> {
    let mut features = Features::default();
    features.add(links.is_empty(), "no pop");
    features.add_counts(2, links.len(), "# links or more");
    let befores = [start].into_iter().chain(links.iter().map(|link| &link.after));
    for (before, link) in befores.zip(links) {
        add_link(&mut features, before, &link.popped);
    }
    let heights = start.heights();
    features.add(heights.iter().any(|&height| height > VISIBLE_ROWS), "a puyo in the hidden row");
    features.add(heights.iter().any(|&height| height >= VISIBLE_ROWS), "a puyo in the top row");
    features.add(!start.is_settled(), "a floating puyo");
    features.add(!links.is_empty(), "a pop");
    features.add_counts(13, heights.iter().sum(), "# puyos or more");
    features.0
}

fn add_link<R: Variant>(features: &mut Features, before: &Field<R>, popped: &[Position]) {
    let puyo = |at: &Position| before.get(at.x, at.y);
    let coloured = Vec::from_iter(popped.iter().filter(|at| puyo(at) != Some(Puyo::Garbage)));
    let mut groups: Vec<Vec<&Position>> = Vec::new();
    for &at in &coloured {
        let joins =
            |to: &&Position| puyo(to) == puyo(at) && to.x.abs_diff(at.x) + to.y.abs_diff(at.y) == 1;
        let joined = groups.extract_if(.., |group| group.iter().any(joins)).flatten();
        let group = joined.chain([at]).collect();
        groups.push(group);
    }
    let colours: HashSet<_> = coloured.iter().map(|at| puyo(at)).collect();
    features.add(coloured.len() < popped.len(), "garbage that clears");
    features.add(groups.len() > 1, "two groups that pop in one link");
    features.add(colours.len() > 1, "two colours that pop in one link");
    features.add(groups.len() > colours.len(), "two groups of one colour that pop in one link");
    features.add(groups.iter().any(|group| group.len() == 4), "a group of exactly four");
    let largest = groups.iter().map(Vec::len).max().unwrap_or(0);
    features.add_counts(5, largest, "a group of # puyos or more");

    features.add(popped.iter().any(|at| at.y + 1 == VISIBLE_ROWS), "a pop in the top row");
    features.add(popped.iter().any(|at| at.y == 0), "a pop in the bottom row");
    features.add(popped.iter().any(|at| at.x == 0), "a pop in the leftmost column");
    features.add(popped.iter().any(|at| at.x + 1 == WIDTH), "a pop in the rightmost column");
    for colour in Puyo::COLOURS {
        features.add(colours.contains(&Some(colour)), &format!("a pop of {}", colour.letter()));
    }

    for x in 0..WIDTH {
        let stays =
            |y| before.get(x, y).is_some() && !popped.iter().any(|at| (at.x, at.y) == (x, y));
        let Some(top) = (0..R::HEIGHT).rfind(|&y| stays(y)) else { continue };
        let gaps = (0..top).filter(|&y| !stays(y) && stays(y + 1)).count();
        features.add(gaps > 1, "a column with two gaps to close");
        features.add(gaps > 0 && top + 1 >= VISIBLE_ROWS, "a puyo that falls from the top row");
        let fall = (0..top).filter(|&y| !stays(y)).count();
        features.add_counts(2, fall, "a puyo that falls # cells or more");
        features.add(fall > 0, "a puyo that falls");
    }
}
