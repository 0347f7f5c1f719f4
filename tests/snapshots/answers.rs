//! Answers given without a trace, which take another path through an engine.

use chainfall::internals::Backend;
use chainfall::internals::{Variant, Verified};
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Field, Tsu};

use crate::cases::{BOJ, Row, TSU};
use crate::field;

/// Solves the cases in one batch, on every back end.
fn assert_answers<P: Verified>(puzzle: P, solved: &[(P::Case, &str)]) {
    let cases: Vec<_> = solved.iter().map(|(case, _)| *case).collect();
    for backend in Backend::available() {
        let got = puzzle.fast_answers(&cases, backend);
        assert_eq!(got.len(), cases.len());
        for (got, (case, expected)) in got.iter().zip(solved) {
            assert_eq!(got.to_string().replace('\n', ", "), *expected, "{backend}\n{case}");
        }
    }
}

fn assert_fields<R: Variant + Verified<Case = Field<R>>>(rules: R, rows: &[Row], batch: usize) {
    let solved: Vec<_> = rows.iter().map(|(_, cells, answer)| (field(cells), *answer)).collect();
    solved.chunks(1).for_each(|alone| assert_answers(rules, alone));
    assert_answers(rules, &solved.into_iter().cycle().take(batch).collect::<Vec<_>>());
}

#[test]
fn the_snapshots_fields_have_their_answers_alone_and_in_a_batch() {
    // More than the batch engine's queue holds.
    assert_fields(Boj, BOJ, 701);
    assert_fields(Tsu, TSU, TSU.len());
}

/// `tests/families/deep.rs` holds the same file to the reference's moves.
#[test]
fn mayan_cases_of_every_family_have_their_stored_answers() {
    for (column, rules) in [(1, Rules::Original), (2, Rules::Statement)] {
        let rows = include_str!("mayan-answers.txt").lines().skip(1);
        let solved = rows.map(|row| {
            let cells: Vec<&str> = row.split('|').map(str::trim).collect();
            (cells[0].parse::<Case>().unwrap(), cells[column])
        });
        assert_answers(rules, &solved.collect::<Vec<_>>());
    }
}
