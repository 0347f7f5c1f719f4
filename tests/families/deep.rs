//! Searches of 6 to 9 moves, where a wrong pruning rule would hide from the literal port.

use std::collections::BTreeSet;

use chainfall::internals::Rng;
use chainfall::internals::compare::FastEngine;
use chainfall::internals::mayan_oracle;
use chainfall::internals::{Blueprint, Oracle, RuleSet};
use chainfall::mayan::{Case, Rules};
use chainfall::{Engine, Puzzle};

use crate::cases;

const BOTH: [Rules; 2] = [Rules::Original, Rules::Statement];

#[test]
fn the_memo_changes_no_trace() {
    for rules in BOTH {
        for name in
            ["spare-moves", "too-early", "rules-differ", "near-misses", "run-at-start", "tiny"]
        {
            for case in cases(rules, name, 12) {
                assert_eq!(mayan_oracle::memo_trace(&case, rules), rules.reference_trace(&case));
            }
        }
    }
}

#[test]
fn a_spent_budget_gives_no_answer() {
    // One block in a corner has one move.
    let case: Case = "1  1 0  0  0  0  0".parse().unwrap();
    assert_eq!(mayan_oracle::memo_trace_within(&case, Rules::Original, 0), None);
    assert_eq!(mayan_oracle::memo_trace_within(&case, Rules::Original, 1).unwrap().turns, None);
}

#[test]
fn deep_answers_are_the_memo_oracles() {
    let mut seen = BTreeSet::new();
    for rules in BOTH {
        for case in cases(rules, "deep", 72) {
            let expected = mayan_oracle::memo_trace(&case, rules);
            FastEngine::SHIPPED
                .compare_case(rules, &case, &expected)
                .unwrap_or_else(|error| panic!("{case}{error}"));
            seen.insert((case.moves(), expected.turns.is_some()));
        }
    }
    assert_eq!(seen, (6..=9).flat_map(|moves| [(moves, false), (moves, true)]).collect());
}

#[test]
fn built_boards_are_solved_no_later_than_they_were_built() {
    let mut rng = Rng::new(1);
    for moves in (6..=9).cycle().take(40) {
        let built = Blueprint::new(moves, 15, 5).build(&mut rng);
        let case = Case::new(moves, built.board).unwrap();
        for rules in BOTH {
            let answer = rules.solve(&case, Engine::Fast);
            let found = answer.moves().unwrap_or_else(|| panic!("no solution:\n{case}"));
            assert!(found.len() == moves && found <= &built.solution[..], "{case}");
            let end = found.iter().fold(built.board, |board, &played| {
                assert!(
                    mayan_oracle::moves(&board, rules).any(|allowed| allowed == played),
                    "{case}"
                );
                mayan_oracle::after(&board, played)
            });
            assert!(end.is_empty(), "{case}");
        }
    }
}

#[test]
fn the_stored_answers_are_the_memo_oracles() {
    for row in include_str!("../snapshots/mayan-answers.txt").lines().skip(1) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        for (rules, expected) in [(Rules::Original, cells[1]), (Rules::Statement, cells[2])] {
            let trace = mayan_oracle::memo_trace(&cells[0].parse().unwrap(), rules);
            assert_eq!(Rules::answer_of(&trace).to_string().replace('\n', ", "), expected, "{row}");
        }
    }
}
