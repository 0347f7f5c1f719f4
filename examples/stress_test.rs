//! A differential test of your own engine: `cargo test --example stress_test`.
//!
//! `cargo run --example stress_test` shows the report for an engine with a fault.

use chainfall::Stress;
use chainfall::puyo::{Boj, Field, Puyo};

/// The engine under test. It pops groups of `smallest_group` or more.
fn links(field: &Field, smallest_group: usize) -> usize {
    let mut columns: Vec<Vec<Puyo>> =
        (0..6).map(|x| (0..12).filter_map(|y| field.get(x, y)).collect()).collect();
    let mut links = 0;
    loop {
        let stays = |x, y| group_size(&columns, x, y) < smallest_group;
        let rest = |x: usize| {
            (0..columns[x].len()).filter(|&y| stays(x, y)).map(|y| columns[x][y]).collect()
        };
        let after: Vec<Vec<Puyo>> = (0..6).map(rest).collect();
        if after == columns {
            return links;
        }
        (columns, links) = (after, links + 1);
    }
}

fn group_size(columns: &[Vec<Puyo>], x: usize, y: usize) -> usize {
    let at = |(x, y): (usize, usize)| columns.get(x)?.get(y);
    let mut group = vec![(x, y)];
    let mut done = 0;
    while let Some(&(x, y)) = group.get(done) {
        for next in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            if at(next) == at((x, y)) && !group.contains(&next) {
                group.push(next);
            }
        }
        done += 1;
    }
    group.len()
}

fn main() {
    Stress::new(Boj).run(|field| links(field, 5));
}

#[test]
fn my_engine_agrees_with_chainfall() {
    Stress::new(Boj).cases(300).run(|field| links(field, 4));
}

#[test]
#[should_panic = "needs five puyos for a pop"]
fn a_fault_is_found_and_named() {
    main();
}
