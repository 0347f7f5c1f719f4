//! Both engines against the original C++ programs, compiled and run, and against
//! published data. `CHAINFALL_SHARED` names the folder that holds them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use chainfall::internals::Verified;
use chainfall::internals::compare::FastEngine;
use chainfall::internals::read::Batch;
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Engine, Puzzle};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

mod vectors;

fn shared(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("CHAINFALL_SHARED").expect("CHAINFALL_SHARED is not set"))
        .join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn tokens(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The answer on which the reference and every back end agree.
fn agreed<P: Verified>(puzzle: P, case: &P::Case) -> P::Answer {
    let expected = puzzle.reference_trace(case);
    let compared = FastEngine::SHIPPED.compare_case(puzzle, case, &expected);
    compared.unwrap_or_else(|fault| panic!("{case}{fault}"));
    P::answer_of(&expected)
}

/// The judge and problem of the original for `puzzle`, and its SHA-256.
fn identity(puzzle: &str) -> [&'static str; 2] {
    match puzzle {
        "puyo" => ["BOJ 11559", "935f4148c1e0b6fb139a5f4023a2d2914c23740fd028b01a6dcbdff4c6cc382d"],
        "mayan" => {
            ["Luogu P1312", "e3d4e69c760d2ee92757bb07fcd7a0cb4793bfe34b15a10e15f0aca2208ff82c"]
        }
        _ => panic!("{puzzle} has no original"),
    }
}

/// Compiles an unchanged original, and returns a function from its input to its output.
fn original(puzzle: &str) -> impl Fn(&str) -> String + use<> {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("original");
    let source = shared(&format!("originals/{puzzle}.cpp"));
    let printed = Command::new("sha256sum").arg(&source).output().expect("sha256sum").stdout;
    let [_, hash] = identity(puzzle);
    assert!(printed.starts_with(hash.as_bytes()), "{} is not the original", source.display());
    // Linked statically, it starts several times sooner.
    let flags = ["-O2", "-w", "-static", "-o"];
    assert!(
        Command::new("g++").args(flags).arg(&program).arg(source).status().expect("g++").success()
    );

    move |input| {
        // The folder, and so the program, lasts as long as this closure.
        let mut command = Command::new(folder.path().join("original"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{input}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// Runs the original once for each of `count` seeded cases.
fn against_original<P: Verified<Case: Arbitrary>>(
    puzzle: P,
    count: usize,
) -> Vec<(P::Case, P::Answer)> {
    let run = original(P::PUZZLE);
    let mut runner = TestRunner::deterministic();
    let check = |_| {
        let case = any::<P::Case>().new_tree(&mut runner).unwrap().current();
        let answer = agreed(puzzle, &case);
        assert_eq!(answer.to_string(), run(&case.to_string()).trim_end(), "{case}");
        (case, answer)
    };
    (0..count).map(check).collect()
}

#[test]
#[ignore = "needs CHAINFALL_SHARED and g++"]
fn puyo_is_the_original() {
    let solved = against_original(Boj, 10_000);
    assert!(solved.iter().filter(|(field, links)| !field.is_settled() && *links > 0).count() > 500);
    assert!(solved.iter().filter(|(_, links)| *links >= 8).count() > 200);
    let (fields, links): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
    assert_eq!(Boj.solve_all(&fields, Engine::Fast), links);
}

#[test]
#[ignore = "needs CHAINFALL_SHARED and g++"]
fn mayan_is_the_original() {
    let solved = against_original(Rules::Original, 2000);
    let solvable = solved.iter().filter(|(_, answer)| answer.moves().is_some()).count();
    assert!((600..1700).contains(&solvable), "{solvable}");
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn mayan_contest_data_and_game_levels() {
    let files = fs::read_dir(shared("data/mayan")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension() == Some("in".as_ref())).collect();
    assert_eq!(inputs.len(), 70);
    for path in inputs {
        let case: Case = read(&path).parse().unwrap();
        let expected = read(&path.with_extension("ans"));
        // The literal `statement` reference would take minutes at n = 5.
        let statement = if case.moves() < 4 {
            agreed(Rules::Statement, &case)
        } else {
            Rules::Statement.solve(&case, Engine::Fast)
        };
        for answer in [agreed(Rules::Original, &case), statement] {
            assert_eq!(tokens(&answer.to_string()), tokens(&expected), "{}", path.display());
        }
    }
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn mayan_benchmark_answers() {
    let mut file = fs::File::open(shared("bench/mayan-n5.in")).unwrap();
    let (mut batch, mut got) = (Batch::<Rules>::new(&mut file), String::new());
    while let cases @ [_, ..] = batch.next_cases().unwrap() {
        for answer in Rules::Original.solve_all(cases, Engine::Fast) {
            got += &format!("{answer}\n");
        }
    }
    assert_eq!(tokens(&got), tokens(&read(&shared("bench/mayan-n5.out"))));
}

#[test]
#[ignore = "needs CHAINFALL_SHARED"]
fn tsu_chains_and_scores_of_public_simulators() {
    let text = read(&shared("data/puyo/tsu.jsonl"));
    let mut scored = 0;
    for line in text.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(record["rows"].clone()).unwrap();
        let field: Field<Tsu> = rows.join("\n").parse().unwrap();
        let chain = agreed(Tsu, &field);
        assert_eq!(record["chain"], chain.links, "{line}");
        if !record["score"].is_null() {
            assert_eq!(record["score"], chain.score, "{line}");
            scored += 1;
        }
    }
    assert_eq!((text.lines().count(), scored), (250, 38));
}
