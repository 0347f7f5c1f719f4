//! `Stress`, the call for Rust tests.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use chainfall::internals::Cases;
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Field, Puyo, Tsu};
use chainfall::{Engine, Puzzle, Stress};

fn report<P: Puzzle, A: Display>(
    stress: Stress<P>,
    solve: impl FnMut(&P::Case) -> A + Send,
) -> String {
    *catch_unwind(AssertUnwindSafe(|| stress.run(solve))).unwrap_err().downcast().unwrap()
}

fn input_of(report: &str) -> &str {
    report.split_once("Input:\n").unwrap().1.split_once("\n\n").unwrap().0
}

#[test]
fn right_answers_pass() {
    let mut calls = 0;
    Stress::new(Boj).cases(40).run(|field| {
        calls += 1;
        Boj.solve(field, Engine::Reference)
    });
    assert_eq!(calls, 40);
    Stress::new(Tsu).cases(40).run(|field| Tsu.solve(field, Engine::Reference));
    Stress::new(Rules::Statement).cases(30).run(|case| Rules::Statement.solve(case, Engine::Fast));
}

#[test]
fn an_unknown_fault_is_shrunk_and_not_named() {
    let report = report(Stress::new(Boj), |field| Boj.solve(field, Engine::Fast).min(2));
    assert!(report.contains("Expected:\n3\n\nActual:\n2\n"), "{report}");
    assert!(report.contains("puyos to 12."), "{report}");
    assert!(!report.contains("Likely bug"), "{report}");
}

#[test]
fn a_known_fault_is_named() {
    let report = report(Stress::new(Boj), |field| Boj.solve(field, Engine::Fast).min(1));
    assert!(
        report.starts_with("Wrong answer\nLikely bug: you stop after the first link."),
        "{report}"
    );
}

#[test]
fn a_fault_that_only_looks_known_on_small_fields_is_not_named() {
    let solve = |field: &Field| match Boj.solve(field, Engine::Fast) {
        links @ (0 | 10..) => links,
        _ => 1,
    };
    let report = report(Stress::new(Boj), solve);
    assert!(report.starts_with("Wrong answer") && !report.contains("Likely bug"), "{report}");
}

#[test]
fn a_panic_is_shrunk_and_keeps_its_message() {
    let report = report(Stress::new(Tsu), |field| {
        assert_ne!(field.get(0, 0), Some(Puyo::Garbage), "no garbage expected");
        Tsu.solve(field, Engine::Fast)
    });
    assert!(report.starts_with("Crash") && report.contains("no garbage expected"), "{report}");
    assert_eq!(input_of(&report), "......\n".repeat(12) + "O.....");
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let report = report(Stress::new(Boj).family("chains"), |field| {
        let links = Boj.solve(field, Engine::Fast);
        assert!(links > 1);
        links + 1
    });
    assert!(report.starts_with("Wrong answer") && report.contains("Expected:\n2\n"), "{report}");
}

#[test]
fn only_cases_that_the_contest_allows_are_asked() {
    let mut asked: Vec<Case> = Vec::new();
    let report = report(Stress::new(Rules::Original), |case| {
        asked.push(*case);
        let answer = Rules::Original.solve(case, Engine::Fast).to_string();
        if case.moves() > 1 { answer.replace(" -1", " 1") } else { answer }
    });
    assert!(input_of(&report).starts_with("2\n"), "{report}");
    assert_eq!(asked.iter().find_map(Rules::violation), None);
}

#[test]
fn the_other_rule_set_is_recognised() {
    let report =
        report(Stress::new(Rules::Statement), |case| Rules::Original.solve(case, Engine::Fast));
    assert!(report.contains("under the original rules") && !report.contains("--rules"), "{report}");
}

#[test]
fn an_unknown_family_lists_the_known() {
    let report = report(Stress::new(Boj).family("flta"), |_| 0);
    assert!(report.contains("no family \"flta\"") && report.contains("\n  flat "), "{report}");
}
