//! Solves Puyo puzzles (*nazo puyo*): place the given pairs so that the last one sets off a chain
//! of exactly the given length.
//!
//! `cargo run --release --example nazo < puzzles.jsonl` reads a puzzle a line, such as
//! `{"rows": ["GG....", "RR.G.."], "pairs": ["RR", "BG"], "goal_links": 1}`.
//! The rows are the lowest ones, top first, and each pair names its pivot first.

use std::error::Error;

use chainfall::puyo::{Field, Pair, Placement, Puyo, Tsu};
use serde_json::Value;

/// The placements of `pairs`, the last of which sets off exactly `goal` links.
pub fn solve(field: &Field<Tsu>, pairs: &[Pair], goal: u8) -> Option<Vec<Placement>> {
    let (&pair, later) = pairs.split_first()?;
    field.placements(pair).find_map(|at| {
        let mut next = *field;
        next.drop_pair(pair, at).ok()?;
        let chain = next.play_out();
        if later.is_empty() {
            return (chain.links == goal).then(|| vec![at]);
        }
        // Each link takes four puyos, and an early chain may have left too few.
        if next.heights().iter().sum::<usize>() + 2 * later.len() < 4 * usize::from(goal) {
            return None;
        }
        Some([vec![at], solve(&next, later, goal)?].concat())
    })
}

/// The field whose lowest rows are this list of strings.
pub fn field_of(rows: &Value) -> Result<Field<Tsu>, Box<dyn Error>> {
    let rows: Vec<String> = serde_json::from_value(rows.clone())?;
    let above = "......\n".repeat(Field::<Tsu>::HEIGHT.saturating_sub(rows.len()));
    Ok((above + &rows.join("\n")).parse()?)
}

/// The pairs in a list of two-letter strings.
pub fn pairs_of(pairs: &Value) -> Result<Vec<Pair>, Box<dyn Error>> {
    let pair = |letters: &str| match letters.chars().map(Puyo::from_letter).collect::<Vec<_>>()[..]
    {
        [Some(pivot), Some(partner)] => Pair::new(pivot, partner),
        _ => None,
    };
    let pairs: Vec<String> = serde_json::from_value(pairs.clone())?;
    pairs.iter().map(|text| pair(text).ok_or(format!("{text:?} is not a pair").into())).collect()
}

fn answer(line: &str) -> Result<String, Box<dyn Error>> {
    let puzzle: Value = serde_json::from_str(line)?;
    let Some(goal) = serde_json::from_value(puzzle["goal_links"].clone())? else {
        return Ok("skipped: no goal_links".into());
    };
    let Some(found) = solve(&field_of(&puzzle["rows"])?, &pairs_of(&puzzle["pairs"])?, goal) else {
        return Ok("no solution".into());
    };
    let words: Vec<_> = found.iter().map(|at| format!("{} {:?}", at.x(), at.rotation())).collect();
    Ok(words.join(", "))
}

fn main() -> Result<(), Box<dyn Error>> {
    for (number, line) in (1..).zip(std::io::stdin().lines()) {
        println!("{}", answer(&line?).map_err(|error| format!("line {number}: {error}"))?);
    }
    Ok(())
}
