//! Checking cases together: batches of awkward shapes, and the shrinking of one that fails.

use std::collections::HashSet;

use super::{Checked, Coverage, Solved, rng_for, text};
use crate::cases::shrink::shrink;
use crate::verify::compare::{Disagreement, FastEngine};

/// More fields than the batch engine numbers in one pass.
const HUGE: usize = (1 << 16) + 100;
/// The most attempts at making a batch shorter or plainer.
const MOST_SHRINKING_STEPS: usize = 3000;

/// The same cases in orders and numbers that strain a queue: as they came, long chains last or
/// first, only long chains, one case, and stretches of every length.
pub(super) fn arrangements<P: Checked>(solved: &[Solved<P>]) -> Vec<Vec<Solved<P>>> {
    let mut all = vec![solved.to_vec()];
    if solved.len() == 1 {
        return all;
    }
    let mut rng = rng_for(&solved[0].0);
    let mut rising = solved.to_vec();
    rising.sort_by_key(|(_, answer)| P::links(answer));
    let longest = &rising[rising.len() - rising.len().div_ceil(16)..];
    let repeated = |cases: &[Solved<P>], count| cases.iter().cycle().take(count).cloned().collect();
    all.push(rising.iter().rev().cloned().collect());
    all.push(repeated(longest, rng.between(2, 700)));
    all.push(vec![rng.pick(&Vec::from_iter(solved)).clone()]);
    for most in [8, 40, 70, 300, 600] {
        let (start, length) = (rng.below(solved.len()), rng.between(2, most));
        let mut stretch: Vec<_> = repeated(&solved[start..], length);
        stretch.extend(repeated(longest, rng.below(40)));
        all.push(stretch);
    }
    if rng.one_in(16) {
        all.push(repeated(&solved[1..], HUGE + rng.below(100)));
    }
    all.push(rising);
    all
}

/// Compares the engine's answers to a batch, and what the readers make of its text.
pub(super) fn check<P: Checked>(
    puzzle: P,
    engine: &FastEngine<P>,
    batch: &[Solved<P>],
) -> Result<(), Disagreement> {
    check_answers(puzzle, engine, batch)?;
    if !P::HAS_FIXED_ALPHABET {
        return Ok(());
    }
    text::check::<P>(&Vec::from_iter(batch.iter().take(2000).map(|solved| solved.0)))
}

pub(super) fn check_answers<P: Checked>(
    puzzle: P,
    engine: &FastEngine<P>,
    batch: &[Solved<P>],
) -> Result<(), Disagreement> {
    let (cases, answers): (Vec<_>, Vec<_>) = batch.iter().cloned().unzip();
    engine.compare_batch(puzzle, &cases, &answers).map_err(|(_, fault)| fault)
}

/// A shorter batch of simpler cases that still fails.
pub(super) fn shrunk<P: Checked>(
    puzzle: P,
    engine: &FastEngine<P>,
    mut batch: Vec<Solved<P>>,
) -> Vec<Solved<P>> {
    let fails = |batch: &[Solved<P>]| !batch.is_empty() && check(puzzle, engine, batch).is_err();
    let lightest = batch.iter().min_by_key(|(case, _)| P::weight(case)).cloned();
    // Remove each stretch or, where only its length matters, fill it with the lightest case.
    let mut steps = 0;
    for size in (0..=batch.len().ilog2()).rev().map(|power| 1 << power) {
        let mut start = 0;
        while start < batch.len() && steps < MOST_SHRINKING_STEPS {
            steps += 1;
            let (mut shorter, mut plainer) = (batch.clone(), batch.clone());
            let removed = shorter.drain(start..batch.len().min(start + size)).count();
            if fails(&shorter) {
                batch = shorter;
                continue;
            }
            plainer.splice(start..start + removed, lightest.iter().cycle().take(removed).cloned());
            if plainer != batch && fails(&plainer) {
                batch = plainer;
            }
            start += size;
        }
    }

    let mut seen = HashSet::new();
    let distinct: Vec<_> =
        batch.iter().map(|solved| solved.0).filter(|&case| seen.insert(case)).collect();
    for mut current in distinct.into_iter().take(8) {
        shrink::<P>(
            current,
            |case, _| Some(case),
            |&next| {
                let Ok(answer) = puzzle.check(engine, &next, &mut Coverage::default()) else {
                    return false;
                };
                let swap = |old: &Solved<P>| {
                    if old.0 == current { (next, answer.clone()) } else { old.clone() }
                };
                let simpler: Vec<_> = batch.iter().map(swap).collect();
                fails(&simpler).then(|| (batch, current) = (simpler, next)).is_some()
            },
        );
    }
    batch
}
