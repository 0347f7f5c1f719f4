//! Cases that are slow to find. Each line of `stored.txt` is `KIND:CASE`, from that kind's search.

use crate::cases::Rng;
use crate::cases::mayan::blocks::until;
use crate::model::mayan::{Board, Case};

/// One of the stored cases of `kind`, if there are any.
pub(super) fn stored(rng: &mut Rng, kind: &str) -> Option<Case> {
    let lines = include_str!("stored.txt").lines();
    let cases: Vec<&str> =
        lines.filter_map(|line| line.strip_prefix(kind)?.strip_prefix(':')).collect();
    (!cases.is_empty()).then(|| case_of(rng.pick(&cases)))
}

/// The case whose text is on one line of stored data.
pub(super) fn case_of(text: &str) -> Case {
    let numbers: Vec<u8> = text.split_whitespace().flat_map(str::parse::<u8>).collect();
    let mut columns = numbers[1..].split(|&colour| colour == 0);
    let board = Board::from_columns(std::array::from_fn(|_| columns.next().unwrap_or_default()));
    Case { board: board.expect("the data is valid"), moves: numbers[0] }
}

/// Falls back on a stored case after `tries` failures, to stay faster than starting a program.
pub(super) fn found_or_stored(
    rng: &mut Rng,
    kind: &str,
    tries: usize,
    attempt: impl Fn(&mut Rng) -> Option<Case>,
) -> Case {
    (0..tries)
        .find_map(|_| attempt(rng))
        .or_else(|| stored(rng, kind))
        .unwrap_or_else(|| until(|| attempt(rng)))
}
