//! A Puyo engine with faults to choose from.

/// The rows, top first.
type Rows = Vec<Vec<u8>>;
type Cell = (usize, usize);

/// The parts of the answer to a field's rows, and the number of links.
pub fn answer(field: &str, parts: &str, has: &dyn Fn(&str) -> bool) -> (String, usize) {
    let mut rows: Rows = field.split_whitespace().map(Vec::from).collect();
    let text = |rows: &Rows| String::from_utf8(rows.join(&b' ')).unwrap() + " ";
    let (mut links, mut score, mut steps) = (0, 0, String::new());
    while let Some(gain) = link(&mut rows, links, has) {
        (links, score, steps) = (links + 1, score + gain, steps + &text(&rows));
    }
    let part = |name| match name {
        "links" => format!("{links} "),
        "score" => format!("{score} "),
        "field" => text(&rows),
        _ => steps.clone(),
    };
    (parts.split(',').map(part).collect(), links)
}

fn beside((row, x): Cell, rows: std::ops::Range<usize>) -> impl Iterator<Item = Cell> {
    let near = [(row.wrapping_sub(1), x), (row + 1, x), (row, x.wrapping_sub(1)), (row, x + 1)];
    near.into_iter().filter(move |&(row, x)| rows.contains(&row) && x < 6)
}

fn link(rows: &mut Rows, earlier: usize, has: &dyn Fn(&str) -> bool) -> Option<usize> {
    let visible = rows.len() - 12..rows.len();
    let (mut popped, mut colours) = (Vec::new(), Vec::new());
    let mut bonus = if earlier < 3 { 8 * earlier } else { 32 * (earlier - 2) };
    for (row, x) in visible.clone().flat_map(|row| (0..6).map(move |x| (row, x))) {
        let colour = rows[row][x];
        if b".O".contains(&colour) || popped.contains(&(row, x)) {
            continue;
        }
        let (mut group, mut next) = (vec![(row, x)], 0);
        while let Some(&cell) = group.get(next) {
            for (row, x) in beside(cell, visible.clone()) {
                if rows[row][x] == colour && !group.contains(&(row, x)) {
                    group.push((row, x));
                }
            }
            next += 1;
        }
        if group.len() >= 4 {
            bonus += [0, 2, 3, 4, 5, 6, 7, 10][group.len().min(11) - 4];
            colours.extend((!colours.contains(&colour)).then_some(colour));
            popped.extend(group);
        }
    }
    bonus += [0, 3, 6, 12, 24][colours.len().checked_sub(1)?];

    let reach = if has("clears-row-13") { 0..rows.len() } else { visible };
    for &(row, x) in &popped {
        let diagonal = (has("clears-a-diagonal") && row == 5 && x > 0).then(|| (6, x - 1));
        for near in beside((row, x), reach.clone()).chain(diagonal) {
            let is_spared = has("spares-garbage-below") && near == (row + 1, 5)
                || has("spares-garbage-in-link-2") && earlier == 1 && near.1 > x;
            if rows[near.0][near.1] == b'O' && !is_spared {
                rows[near.0][near.1] = b'.';
            }
        }
        rows[row][x] = b'.';
    }
    for x in 0..6 {
        let mut column: Vec<u8> = rows.iter().map(|row| row[x]).collect();
        column.sort_by_key(|&cell| cell != b'.');
        rows.iter_mut().zip(column).for_each(|(row, cell)| row[x] = cell);
    }
    Some(10 * popped.len() * bonus.max(1))
}
