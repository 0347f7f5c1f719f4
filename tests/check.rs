//! The campaign of `chainfall check`, with faults planted in its engine, and the command.

#![cfg(feature = "cli")]

#[path = "common/command.rs"]
mod command;

use chainfall::internals::check::{Campaign, Checked, Coverage, Finding};
use chainfall::internals::compare::FastEngine;
use chainfall::internals::shard::Shard;
use chainfall::internals::{Fast, Hooks, play};
use chainfall::mayan::{Case, Rules, Solver};
use chainfall::puyo::{Boj, Field, Tsu};

use crate::command::{Ran, chainfall};

fn campaign<P: Checked>(puzzle: P, engine: FastEngine<P>, cases: u64) -> Campaign<P> {
    let families = puzzle.all_families();
    Campaign { puzzle, engine, families, seed: 3, cases: 0..cases, shard: Shard::WHOLE, jobs: 1 }
}

/// The finding, which more threads and its own range of cases must both give again.
fn finding<P: Checked>(campaign: Campaign<P>) -> Finding<P> {
    let found = *campaign.run(|_| true).expect_err("the fault is found");
    let repeats = [
        Campaign { jobs: 3, ..campaign.clone() },
        Campaign { cases: found.cases.clone(), ..campaign },
    ];
    for repeat in repeats {
        let again = repeat.run(|_| true).expect_err("the fault is found again");
        assert_eq!((&again.input, &again.cases), (&found.input, &found.cases));
    }
    found
}

#[test]
fn a_wrong_step_is_found_though_the_answer_is_right() {
    let trace = |_, field: &_, backend| {
        let mut trace = Boj.fast_trace(field, backend);
        trace.links.iter_mut().for_each(|link| link.popped.retain(|at| at.x != 5));
        trace
    };
    let found = finding(campaign(Boj, FastEngine { trace, ..FastEngine::SHIPPED }, 3000));
    assert!(found.disagreement.detail.contains("step 1 differs first"), "{found:?}");
    assert!(found.input[0].to_string().matches(char::is_alphabetic).count() <= 8, "{found:?}");
}

#[test]
fn a_fault_that_needs_a_batch_is_found_in_a_shard_and_shrunk() {
    let answers = |_, fields: &[_], backend| {
        let mut answers = Boj.fast_answers(fields, backend);
        answers.iter_mut().skip(256).for_each(|links| *links = 0);
        answers
    };
    let whole = campaign(Boj, FastEngine { answers, ..FastEngine::SHIPPED }, 9000);
    let found = finding(Campaign { shard: "2/3".parse().unwrap(), ..whole });
    assert!(found.disagreement.detail.contains("case 257 of a batch of 257"), "{found:?}");
    let puyos =
        found.input.iter().map(|field| field.to_string().matches(char::is_alphabetic).count());
    assert_eq!(puyos.sum::<usize>(), 4, "{found:?}");
}

#[test]
fn a_link_score_cut_to_16_bits_is_found_among_the_first_cases() {
    let answers = |_, fields: &[_], backend| {
        let cut = |field| {
            let links = Tsu.fast_trace(field, backend).links;
            let mut chain = Tsu.fast_answer(field, backend);
            chain.score = links.iter().map(|link| link.score.unwrap() & 0xFFFF).sum();
            chain
        };
        fields.iter().map(cut).collect()
    };
    let faulty = campaign(Tsu, FastEngine { answers, ..FastEngine::SHIPPED }, 100);
    let found = faulty.run(|_| true).unwrap_err();
    assert!(found.disagreement.detail.contains("the answers differ"), "{found:?}");
}

#[test]
fn a_queue_that_overflows_at_one_fill_level_is_found() {
    let answers = |_, fields: &[Field], backend| {
        let mut queued = 0;
        for register in Boj.fast_answers(fields, backend).chunks(32) {
            let added = register.iter().filter(|&&links| links > 0).count();
            assert!((queued, added) != (201, 32), "no room");
            queued += added;
        }
        Boj.fast_answers(fields, backend)
    };
    let mut faulty = campaign(Boj, FastEngine { answers, ..FastEngine::SHIPPED }, 1);
    faulty.families.retain(|family| family.name() == "flat");
    let found = faulty.run(|_| true).unwrap_err();
    assert_eq!(found.disagreement.detail, "the fast engine panicked: no room\n");
}

#[test]
fn a_cascade_stopped_one_clear_short_is_found_among_the_first_cases() {
    let answer = |rules: Rules, case: &Case, backend| {
        let trace = rules.fast_trace(case, backend);
        assert!(trace.turns.iter().flatten().all(|turn| turn.links.len() < 11), "no room");
        trace.answer()
    };
    let faulty = campaign(Rules::Original, FastEngine { answer, ..FastEngine::SHIPPED }, 100);
    let found = faulty.run(|_| true).unwrap_err();
    assert_eq!(found.disagreement.detail, "the fast engine panicked: no room\n");
}

#[test]
fn a_panic_is_a_disagreement() {
    let trace = |_, field: &_, backend| {
        let trace = Tsu.fast_trace(field, backend);
        assert!(trace.links.len() < 19, "no room");
        trace
    };
    let found = finding(campaign(Tsu, FastEngine { trace, ..FastEngine::SHIPPED }, 100));
    assert_eq!(found.disagreement.detail, "the fast engine panicked: no room\n");
}

#[test]
fn a_wrong_move_is_found_outside_any_solution() {
    let play = |board: &_, played, backend| {
        let mut turn = play::play(board, played, backend);
        turn.links.truncate(1);
        turn
    };
    let found = finding(campaign(Rules::Original, FastEngine { play, ..FastEngine::SHIPPED }, 20));
    assert!(found.disagreement.detail.starts_with("the move "), "{found:?}");
}

#[test]
fn the_other_rule_sets_answers_are_found() {
    let answer = |_, case: &_, backend| Rules::Statement.fast_answer(case, backend);
    let found =
        finding(campaign(Rules::Original, FastEngine { answer, ..FastEngine::SHIPPED }, 140));
    assert!(found.disagreement.detail.contains("the answers differ"), "{found:?}");
}

#[test]
fn a_board_that_the_search_skips_is_found_though_the_answer_is_right() {
    let search = |solver: &Solver, case: &Case, hooks: Hooks<'_>| {
        let blind = |board: &_, left| left == 7 || hooks.on_board.unwrap()(board, left);
        solver.solve_with(case, Hooks { on_board: Some(&blind), ..hooks })
    };
    let mut tight = campaign(Rules::Original, FastEngine { search, ..FastEngine::SHIPPED }, 1);
    tight.families.retain(|family| family.name() == "tight");
    let found = *tight.run(|_| true).unwrap_err();
    assert!(found.disagreement.detail.contains("skipped a board"), "{found:?}");
    assert_eq!(found.input[0].moves(), 7, "{found:?}");
}

#[test]
fn shrinking_survives_an_engine_that_panics_on_small_boards() {
    let answer = |rules: Rules, case: &Case, backend| {
        assert!(case.board().column(0).is_empty(), "no room");
        rules.fast_answer(case, backend)
    };
    let found = finding(campaign(Rules::Original, FastEngine { answer, ..FastEngine::SHIPPED }, 5));
    assert_eq!(found.input[0].to_string(), "0\n1 0\n0\n0\n0\n0\n");
}

#[test]
fn a_case_beyond_every_oracle_is_judged_by_laws() {
    let case: Case = "7  6 5 3 5 6 6 0  5 3 2 2 7 2 5 0  3 7 4 5 1 6 0  6 1 5 4 1 1 4 0  1 7 1 6 0"
        .parse()
        .unwrap();
    let judged = |answer| {
        let (engine, mut coverage) =
            (FastEngine { answer, ..FastEngine::SHIPPED }, Coverage::default());
        let result = Rules::Original.check(&engine, &case, &mut coverage);
        assert_eq!(coverage.by_laws, 1);
        result.map_err(|fault| fault.detail)
    };
    assert!(judged(Rules::fast_answer).unwrap().moves().is_some());
    // With seven moves left it gives the answer of one move, which is -1.
    let gives_up = |rules: Rules, case: &Case, backend| {
        let moves = if case.moves() == 7 { 1 } else { case.moves() };
        rules.fast_answer(&Case::new(moves, *case.board()).unwrap(), backend)
    };
    assert!(judged(gives_up).unwrap_err().contains("a solution starts with"));
    let solves_another = |rules: Rules, _: &Case, backend| {
        rules.fast_answer(&"1  1 0  1 0  0  1 0  0".parse().unwrap(), backend)
    };
    assert!(judged(solves_another).unwrap_err().contains("not n legal moves"));
}

#[test]
fn shards_add_up_to_the_whole_run() {
    let whole = Campaign { cases: 7..2500, jobs: 2, ..campaign(Boj, FastEngine::SHIPPED, 0) };
    let mut sums = vec![Coverage::default(); whole.families.len()];
    let mut numbers = Vec::new();
    for number in 1..=4 {
        let part = Campaign { shard: Shard { number, count: 4 }, ..whole.clone() };
        numbers.extend(part.share().map(|nth| part.shard.index(nth)));
        for (sum, coverage) in sums.iter_mut().zip(part.run(|_| true).unwrap()) {
            assert!(coverage.cases > 0, "every shard meets every family");
            sum.add(&coverage);
        }
    }
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(7..2500));
    assert_eq!(sums, whole.run(|_| true).unwrap());
}

/// The exit code, and standard output and then standard error.
fn check(args: &str) -> (i32, String) {
    let ran = Ran::of(&mut chainfall(&format!("check {args}")));
    (ran.code, ran.stdout + &ran.stderr)
}

#[test]
fn the_command_checks_every_rule_set_and_prints_the_same_for_any_jobs() {
    let (code, text) = check("--cases 19 --jobs 1");
    assert_eq!(code, 0, "{text}");
    for part in [
        "portable",
        "skipped",
        "boj rules",
        "tsu rules",
        "original rules",
        "statement rules",
        "by memo",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let totals = text.lines().filter(|line| line.split_whitespace().take(2).eq(["total", "19"]));
    assert_eq!(totals.count(), 5, "{text}");
    assert!(text.ends_with("no disagreement\n"));
    assert_eq!(check("--cases 19 --jobs 3"), (code, text));
}

#[test]
fn a_family_chooses_the_rule_sets_that_have_it() {
    let (code, text) = check("--family garbage --seconds 0.01");
    assert!(code == 0 && text.contains("tsu rules") && !text.contains("boj"), "{text}");
}

#[test]
fn bad_arguments_are_named() {
    for (args, message) in [
        ("puyo --family deep", "there is no family \"deep\"; choose from altered-chains"),
        ("mayan --rules tsu", "not tsu"),
        ("--shard 3/2", "I from 1 to N"),
        ("--cases 5 --seconds 1", "cannot be used with"),
        ("--cases 0", "--cases"),
        ("--cases 1 --shard 2/2", "shard 2/2 has none of the 1 case"),
        ("--jobs 0", "--jobs"),
    ] {
        let (code, text) = check(args);
        assert!(code == 2 && text.contains(message), "{args}: {text}");
    }
}
