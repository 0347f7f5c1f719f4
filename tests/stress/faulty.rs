//! Solutions with the faults that real ones have, and correct ones, built with g++.

use std::fs::{File, read_to_string};

use crate::command::{Folder, Ran};
use crate::shared_programs::{PUZZLES, build, correct_builds, shared};

fn pieces(input: &str) -> usize {
    let blocks =
        input.split_whitespace().skip(1).filter(|word| word.parse().is_ok_and(|n: u8| n > 0));
    blocks.count() + input.matches(char::is_alphabetic).count()
}

fn check_faults((puzzle, faults): (&str, u32)) {
    let folder = Folder::new();
    let mut misses = Vec::new();
    for fault in 1..=faults {
        let program = build(&folder, &format!("faulty/{puzzle}"), &format!("-DFAULT={fault}"));
        // Stopping after 12 links shows only on 13, of four puyos each.
        let most_pieces = if (puzzle, fault) == ("puyo", 9) { 52 } else { 12 };
        let (mut latest, mut largest) = (0, 0);
        for seed in 1..=10 {
            let result =
                folder.run(&format!("stress {puzzle} --json --seed {seed} -- {program}")).json();
            let (cases, input) =
                (result["cases"].as_u64().unwrap(), result["input"].as_str().unwrap_or(""));
            let is_valid = folder.run_on(&format!("validate {puzzle}"), input).code == 0;
            if cases > 200
                || pieces(input) > most_pieces
                || !is_valid
                || result["misreading"].is_null()
            {
                misses.push(format!("fault {fault}: {result}"));
            }
            (latest, largest) = (latest.max(cases), largest.max(pieces(input)));
        }
        println!("{puzzle} fault {fault}: found by case {latest}, shrunk to at most {largest}");
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn every_puyo_fault_is_found_early_shrunk_and_named() {
    check_faults(PUZZLES[0]);
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn every_mayan_fault_is_found_early_shrunk_and_named() {
    check_faults(PUZZLES[1]);
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn a_search_that_gives_up_on_large_boards_is_caught_and_not_misnamed() {
    let folder = Folder::new();
    let program = build(&folder, "faulty/mayan", "-DFAULT=11");
    for seed in 1..=3 {
        let result = folder.run(&format!("stress mayan --json --seed {seed} -- {program}")).json();
        assert!(result["verdict"] == "wrong" && result["misreading"].is_null(), "{result}");
    }
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn one_line_faults_in_the_originals_fail_every_pack_and_the_start_of_stress() {
    let (folder, read) = (Folder::new(), |name: &str| read_to_string(shared(name)).unwrap());
    let mut programs = Vec::new();
    for line in read("verdicts/mutants.jsonl").lines() {
        let mutant: serde_json::Value = serde_json::from_str(line).unwrap();
        let [file, name, old, new] =
            ["file", "name", "old", "new"].map(|key| mutant[key].as_str().unwrap());
        let original = read(&format!("originals/{file}")).replace("\r\n", "\n");
        assert!(original.contains(old), "{name}");
        programs.push((file.replace(".cpp", ""), name.to_owned(), original.replacen(old, new, 1)));
    }
    programs.push(("puyo".into(), "seventy_groups".into(), read("verdicts/seventy-groups.c")));

    for (puzzle, name, source) in &programs {
        folder.write("source.cpp", source);
        assert_eq!(Ran::of(folder.command("g++").args(["-O2", "source.cpp", "-o", name])).code, 0);
        for seed in 1..=3 {
            let result =
                folder.run(&format!("stress {puzzle} --json --seed {seed} -- ./{name}")).json();
            assert!(
                result["verdict"] != "ok" && result["cases"].as_u64() <= Some(200),
                "{name}: {result}"
            );

            let pack = format!("{puzzle}-{seed}");
            if !folder.path(&pack).exists() {
                assert_eq!(folder.run(&format!("gen {puzzle} --seed {seed} --out {pack}")).code, 0);
            }
            let fails = |number| {
                let case = format!("{pack}/{puzzle}{number:03}");
                let input = File::open(folder.path(&format!("{case}.in"))).unwrap();
                let ran = folder.command(&format!("./{name}")).stdin(input).output().unwrap();
                ran.stdout.trim_ascii() != folder.read(&format!("{case}.out")).trim().as_bytes()
            };
            assert!((1..=100).any(fails), "{name} passes {pack}");
        }
    }
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn correct_programs_pass() {
    let folder = Folder::new();
    for (puzzle, _) in PUZZLES {
        for program in correct_builds(&folder, puzzle) {
            let ran = folder.run(&format!("stress {puzzle} -- {program}"));
            assert_eq!(ran.code, 0, "{program}: {ran:?}");
        }
    }
}

#[test]
#[ignore = "needs g++ and CHAINFALL_SHARED"]
fn tsu_garbage_faults_are_found_early_and_a_leak_is_told() {
    let folder = Folder::new();
    for fault in 0..=5 {
        for (define, parts, most) in
            [("-DFIELD", "links,score,field", 50), ("", "links,score", 300)]
        {
            let program = build(&folder, "faulty/tsu", &format!("-DFAULT={fault} {define}"));
            let (mut latest, mut longest) = (0, 0);
            for seed in 1..=10 {
                let options = format!(
                    "--rules tsu --persistent --compare {parts} --seed {seed} --cases 1000"
                );
                let result =
                    folder.run(&format!("stress puyo {options} --json -- {program}")).json();
                let cases = result["cases"].as_u64().unwrap();
                let length = result["sequence"].as_array().map_or(0, Vec::len);
                let has_note =
                    |finding| define.is_empty() || result["notes"].to_string().contains(finding);
                let is_right = match fault {
                    0 => result["verdict"] == "ok" && has_note("keeps that garbage"),
                    3 => result["verdict"] == "ok" && has_note("clears that garbage"),
                    // The leak comes at every 500th call, and no case makes more than 20.
                    5 => result["cause"] == "leaked-state" && length <= 60,
                    _ => result["verdict"] == "wrong" && cases <= most && length == 1,
                };
                assert!(is_right, "fault {fault}: {result}");
                (latest, longest) = (latest.max(cases), longest.max(length));
            }
            println!("tsu fault {fault}, {parts}: by case {latest}, sequences of up to {longest}");
        }
    }
}
