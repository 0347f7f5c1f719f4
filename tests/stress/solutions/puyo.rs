use std::io::{Read, Write};

fn group(field: &[u8], start: usize) -> usize {
    let (mut cells, mut next) = (vec![start], 0);
    while let Some(&at) = cells.get(next) {
        let beside = [at - usize::from(at % 6 > 0), at + usize::from(at % 6 < 5)];
        for to in [at.wrapping_sub(6), at + 6, beside[0], beside[1]] {
            if field.get(to) == Some(&field[at]) && !cells.contains(&to) {
                cells.push(to);
            }
        }
        next += 1;
    }
    cells.len()
}

fn main() {
    assert!(cfg!(ONLINE_JUDGE));
    let (mut from, mut to) = (std::io::stdin(), std::io::stdout());
    // HABIT
    let mut field = Vec::new();
    from.read_to_end(&mut field).unwrap();
    field.retain(u8::is_ascii_graphic);
    for links in 0.. {
        let popped = Vec::from_iter((0..72).filter(|&at| field[at] != b'.' && group(&field, at) >= 4));
        if popped.is_empty() {
            return writeln!(to, "{links}").unwrap();
        }
        popped.into_iter().for_each(|at| field[at] = b'.');
        for at in (0..12).flat_map(|_| 0..66) {
            if field[at + 6] == b'.' {
                field.swap(at, at + 6);
            }
        }
    }
}
