//! Prints the table of the Mayan lower bound, as the search reads it.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use chainfall::internals::bound::plans::{BOUNDARIES, COUNT_VECTORS, LEVELS, ROW_BYTES};
use chainfall::internals::bound::{FREE_VECTOR, Level, last_steps, step};
use chainfall::internals::{Backend, Cpu, Rng, Task, WordsRegister};

/// The length of chunk that makes the printed file smallest.
const CHUNK: usize = 16;

/// Each level's budgets, which are the slack of a board with no colours.
struct Budgets;

impl Task for Budgets {
    type Output = Vec<u8>;

    #[inline(always)]
    fn run<C: Cpu>(self) -> Vec<u8> {
        let words =
            (0..LEVELS).flat_map(|moves| Level::of(moves).slack::<C::Words>(&[]).to_array());
        words.flat_map(u64::to_le_bytes).collect()
    }
}

/// The distinct `values`, and the index of each value among them.
fn numbered<T: Copy + Eq + Hash>(values: impl Iterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let (mut distinct, mut known) = (Vec::new(), HashMap::new());
    let number = |value| {
        *known.entry(value).or_insert_with(|| {
            distinct.push(value);
            distinct.len() - 1
        })
    };
    let numbers = values.map(number).collect();
    (distinct, numbers)
}

/// Prints `numbers` as two Lean strings, which Lean reads far faster than arrays. The numbers are
/// cut into chunks, most of which repeat. The first string has the distinct chunks, and the second
/// has the index of each chunk among them.
fn text(name: &str, numbers: impl IntoIterator<Item: Display>) -> String {
    let numbers = Vec::from_iter(numbers.into_iter().map(|number| format!("{number} ")));
    let (distinct, indices) = numbered(numbers.chunks(CHUNK));
    let chunks = distinct.concat().concat();
    let indices: String = indices.iter().map(|index| format!("{index} ")).collect();
    format!("@[irreducible] def {name} : String × String := (\"{chunks}\", \"{indices}\")\n")
}

fn table() -> String {
    let levels = || (0..LEVELS).map(Level::of);
    let vectors = || 0..COUNT_VECTORS as u16;
    let (rows, row_numbers) =
        numbered(levels().flat_map(|level| vectors().map(move |vector| level.row(vector))));
    let (masks, mask_numbers) = numbered(vectors().map(|vector| last_steps(vector.into())));
    let swaps =
        levels().flat_map(|level| (0..ROW_BYTES).map(move |plan| level.swaps_of(1 << plan)));
    [
        "namespace Chainfall.Mayan.Bound.Printed\n".into(),
        format!("def chunk : Nat := {CHUNK}\n"),
        format!("def freeVector : Nat := {FREE_VECTOR}\n"),
        format!("def steps : List Nat := {:?}\n", Vec::from_iter((0..BOUNDARIES as u32).map(step))),
        text("budgets", Backend::current().run(Budgets)),
        text("swaps", swaps),
        text("rows", rows.into_iter().flatten()),
        text("rowNumbers", row_numbers),
        text("masks", masks),
        text("maskNumbers", mask_numbers),
        "end Chainfall.Mayan.Bound.Printed\n".into(),
    ]
    .concat()
}

/// Lean is given `swaps_of` for single plans only, and takes their union.
#[test]
fn the_swaps_of_several_plans_are_those_of_each() {
    let mut rng = Rng::new(1);
    for _ in 0..10_000 {
        let level = Level::of(rng.below(LEVELS));
        let plans = [(); 3].map(|()| 1 << rng.below(ROW_BYTES));
        let each = plans.iter().fold(0, |swaps, &plan| swaps | level.swaps_of(plan));
        assert_eq!(level.swaps_of(plans[0] | plans[1] | plans[2]), each);
    }
}

#[test]
fn the_printed_table_is_current() {
    crate::assert_current("Mayan/Bound/GeneratedTable.lean", &table());
}
