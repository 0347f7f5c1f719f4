//! The build script: precomputes the table of the Mayan lower bound, which `mod.rs` explains.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs, io};

mod plans;

use plans::{BOUNDARIES, COUNT_VECTORS, LEVELS, MOST_COLOURS, MOST_ROWS, Plan, ROW_BYTES, plans};

const COLUMNS: usize = BOUNDARIES + 1;
/// More steps than any level allows.
const FAR: u8 = 99;

/// One colour's blocks in column `x`: an octal digit of its count vector.
fn count(vector: usize, x: usize) -> usize {
    vector >> (3 * x) & 7
}

/// Whether clears alone could remove exactly these blocks. A column with fewer than three has no
/// vertical run, so horizontal runs must cover its blocks.
fn is_clearable(vector: usize) -> bool {
    const HORIZONTAL_RUNS: [usize; 6] = [0o00111, 0o01110, 0o11100, 0o01111, 0o11110, 0o11111];
    fn covers(wanted: usize, rest: usize, runs: &[usize]) -> bool {
        let Some((&run, others)) = runs.split_first() else {
            return (0..COLUMNS).all(|x| count(rest, x) == 0 || count(wanted, x) >= 3);
        };
        let fits = (0..COLUMNS).all(|x| count(rest, x) >= count(run, x));
        covers(wanted, rest, others) || (fits && covers(wanted, rest - run, runs))
    }
    covers(vector, vector, &HORIZONTAL_RUNS)
}

/// For each count vector, the fewest steps within `plan` to a clearable one. Memoised in `known`.
fn distances(plan: Plan, known: &mut HashMap<Plan, Vec<u8>>) -> Vec<u8> {
    if let Some(steps) = known.get(&plan) {
        return steps.clone();
    }
    // A plan's 1 allows one step, after which the plan has a 0 there.
    let mut steps = if plan == [0; BOUNDARIES] {
        (0..COUNT_VECTORS).map(|vector| if is_clearable(vector) { 0 } else { FAR }).collect()
    } else {
        distances([0; BOUNDARIES], known)
    };
    for boundary in (0..BOUNDARIES).filter(|&boundary| plan[boundary] == 1) {
        let mut rest = plan;
        rest[boundary] = 0;
        let later = distances(rest, known);
        for (vector, steps) in steps.iter_mut().enumerate().filter(|(_, steps)| **steps > 1) {
            *steps = after_step(&later, vector, boundary).min(*steps);
        }
    }
    // A 2 allows any number.
    let unlimited: Vec<usize> = (0..BOUNDARIES).filter(|&boundary| plan[boundary] == 2).collect();
    let mut unsure: Vec<usize> = (0..COUNT_VECTORS).collect();
    for length in 1..LEVELS as u8 {
        unsure.retain(|&vector| steps[vector] > length);
        for &vector in &unsure {
            for &boundary in &unlimited {
                steps[vector] = steps[vector].min(after_step(&steps, vector, boundary));
            }
        }
    }
    known.insert(plan, steps.clone());
    steps
}

/// The entries of `later` for a step to the right and to the left across `boundary`.
fn after_steps(later: &[u8], vector: usize, boundary: usize) -> (u8, u8) {
    let moved = |from: usize, to: usize| {
        // A count of 7 stays 7, since a clear may make room before the block arrives.
        let arrives = usize::from(count(vector, to) < 7) << (3 * to);
        if count(vector, from) > 0 { later[vector - (1 << (3 * from)) + arrives] } else { FAR }
    };
    (moved(boundary, boundary + 1), moved(boundary + 1, boundary))
}

/// The fewest steps if the first crosses `boundary`, and `later` counts the rest.
fn after_step(later: &[u8], vector: usize, boundary: usize) -> u8 {
    let (rightwards, leftwards) = after_steps(later, vector, boundary);
    rightwards.min(leftwards) + 1
}

/// What leaves a vector clearable: bit `b` for a step to the right across
/// boundary `b`, bit `4 + b` for one to the left, and bit 8 for no step.
fn last_steps(without_steps: &[u8], vector: usize) -> u16 {
    let mut bits = u16::from(without_steps[vector] == 0) << 8;
    for boundary in 0..BOUNDARIES {
        let (rightwards, leftwards) = after_steps(without_steps, vector, boundary);
        bits |=
            u16::from(rightwards == 0) << boundary | u16::from(leftwards == 0) << (4 + boundary);
    }
    bits
}

/// A colour's cost under an infeasible plan: above `moves`, but low enough that subtracting it for
/// every colour never borrows from the next byte.
fn give_up_cost(moves: usize) -> u8 {
    (2 * moves + 1).min((128 + 2 * moves) / MOST_COLOURS) as u8
}

fn main() -> io::Result<()> {
    let mut known = HashMap::new();
    let (mut row_numbers, mut rows) = (Vec::new(), Vec::new());
    let mut numbers: HashMap<[u8; ROW_BYTES], u16> = HashMap::new();
    for moves in 0..LEVELS {
        let by_plan: Vec<Vec<u8>> =
            plans(moves).into_iter().flatten().map(|plan| distances(plan, &mut known)).collect();
        let give_up = give_up_cost(moves);
        for vector in 0..COUNT_VECTORS {
            let mut row = [0; ROW_BYTES];
            for (cost, steps) in row.iter_mut().zip(&by_plan) {
                *cost = if usize::from(steps[vector]) <= moves { steps[vector] } else { give_up };
            }
            let next = u16::try_from(numbers.len()).expect("few rows are distinct");
            let number = *numbers.entry(row).or_insert_with(|| {
                rows.extend(row);
                next
            });
            row_numbers.extend(number.to_le_bytes());
        }
    }
    assert!(numbers.len() <= MOST_ROWS);
    rows.resize(MOST_ROWS * ROW_BYTES, 0);
    let without_steps = distances([0; BOUNDARIES], &mut known);
    let last_steps: Vec<u8> = (0..COUNT_VECTORS)
        .flat_map(|vector| last_steps(&without_steps, vector).to_le_bytes())
        .collect();

    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(folder.join("row_numbers.bin"), row_numbers)?;
    fs::write(folder.join("rows.bin"), rows)?;
    fs::write(folder.join("last_steps.bin"), last_steps)?;
    println!("cargo::rerun-if-changed=src/fast/mayan/bound");
    Ok(())
}
