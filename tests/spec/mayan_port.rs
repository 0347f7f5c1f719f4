//! Compares the Mayan port with its translation to Lean, by whole traces.

use std::array::from_fn;

use chainfall::Puzzle;
use chainfall::mayan::{Case, Rules};

use crate::{assert_lean_agrees, one_line};

// The library keeps the port private, and it needs only `std`.
#[path = "../../src/reference/mayan.rs"]
mod port;

use port::{Columns, Line};

/// Each move, the board before and after each of its scans, and the board that it leaves.
fn turns(mut columns: Columns, lines: &[Line]) -> Vec<String> {
    let mut words = Vec::new();
    for &(x, y, g) in lines {
        words.push(format!("{x} {y} {g}"));
        columns = port::play(&columns, (x, y, g), |b, a| words.push(format!("{b:?} {a:?}")));
        words.push(format!("{columns:?}"));
    }
    words
}

/// The turns of the answer, and then a turn for each swap of the first board.
fn trace(case: &Case, tries_all: bool) -> String {
    let columns = from_fn(|x| from_fn(|y| case.board().get(x, y).unwrap_or(0)));
    let mut words = port::solve(case.moves(), &columns, tries_all)
        .map_or(vec!["-1".into()], |lines| turns(columns, &lines));
    words.extend((0..28).flat_map(|swap| turns(columns, &[(swap / 7, swap % 7, 1)])));
    words.join(" ")
}

/// Cases of every family with few enough moves for Lean, and the ends of the range of moves.
fn cases(rules: Rules) -> Vec<Case> {
    let ends = ["0  0 0 0 0 0", "0  1 1 1 0  0 0 0 0", "1  0 0 0 0 0", "9  1 1 0  1 0  0 0 0"];
    let mut cases = Vec::from(ends.map(|text| text.parse().unwrap()));
    for family in rules.families().iter().filter(|family| !family.is_costly()) {
        cases.extend((0..20).map(|index| {
            let case = family.case(1, index);
            Case::new(case.moves().min(3), *case.board()).unwrap()
        }));
    }
    cases
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_translated_port_gives_the_ports_traces() {
    for (rules, name) in [(Rules::Original, "original"), (Rules::Statement, "statement")] {
        let pairs = Vec::from_iter(
            cases(rules)
                .iter()
                .map(|case| (one_line(case), trace(case, rules == Rules::Statement))),
        );
        let solved = pairs.iter().filter(|(_, trace)| !trace.starts_with("-1")).count();
        assert!(solved >= 30 && pairs.len() - solved >= 30, "{solved} of {}", pairs.len());
        assert_lean_agrees(&["mayan", "port", name], pairs);
    }
}
