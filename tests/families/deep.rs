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

#[test]
fn the_plain_lower_bound_changes_no_trace() {
    for rules in BOTH {
        for family in rules.families() {
            for case in (0..24).map(|index| family.case(2, index)) {
                if let Some(expected) = mayan_oracle::memo_trace_within(&case, rules, 30_000) {
                    let got = mayan_oracle::bounded_trace_within(&case, rules, 30_000, |_, _| {});
                    assert_eq!(got, Some(expected), "{case}");
                }
            }
        }
    }
}

#[test]
fn the_plain_lower_bound_allows_every_planted_solution() {
    let mut rng = Rng::new(2);
    for moves in (1..=9).cycle().take(2000) {
        let case =
            Blueprint::new(moves, rng.between(9, 35), rng.between(3, 11)).build(&mut rng).case();
        let mut is_open = false;
        mayan_oracle::bounded_trace_within(&case, Rules::Original, 0, |_, _| is_open = true);
        assert!(is_open, "{case}");
    }
}

#[test]
fn tight_boards_leave_the_bound_little_slack() {
    let tight = cases(Rules::Original, "tight", 110);
    for moves in 2..=9 {
        // This count of steps is below the shipped bound's, the more so the more moves there are.
        let needs_most_steps =
            |case: &Case| mayan_oracle::steps_needed(case.board()) + moves / 3 >= 2 * moves;
        assert!(
            tight.iter().any(|case| case.moves() == moves && needs_most_steps(case)),
            "{moves}"
        );
    }
}

#[test]
fn deep_large_boards_are_solvable_at_every_depth() {
    let large = cases(Rules::Original, "deep-large", 6);
    assert!(large.iter().all(|case| Rules::Original.solve(case, Engine::Fast).moves().is_some()));
    assert_eq!(large.iter().map(Case::moves).collect::<BTreeSet<_>>(), (6..=9).collect());
}
