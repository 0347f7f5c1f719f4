//! `stress game` on a turn engine in Python, and the switches and snapshots that engines use.

use serde_json::Value;

use crate::command::Folder;

const ALL: &str = "placements,links,score,sent,all-clear,field,dead";

fn stress(options: &str, habits: &str) -> Value {
    let folder = Folder::new();
    folder.write("game.py", include_str!("engine/game.py"));
    let options = format!("--json --persistent --cases 100 --compare {ALL} {options}");
    folder
        .run(&format!("stress game {options} -- python3 game.py {ALL} persistent {habits}"))
        .json()
}

#[test]
#[ignore = "needs python3"]
fn each_fault_is_caught_within_100_games_and_shrinks_to_three_turns() {
    let mut misses = Vec::new();
    for (fault, reach, parts) in [
        ("no-floor-kick", "exact", "placements"),
        ("no-quick-turn", "exact", "placements"),
        ("spawns-in-row-13", "exact", "placements"),
        ("pivot-in-row-14", "bounds", "placements"),
        ("checks-only-the-destination", "bounds", "placements"),
        ("pivot-always-lands-first", "bounds", "links field"),
        ("garbage-before-the-chain", "bounds", "links score all-clear field"),
        ("garbage-stops-at-row-12", "bounds", "field"),
        ("all-clear-despite-garbage", "bounds", "all-clear"),
        ("bonus-at-once", "bounds", "sent"),
        ("bonus-without-a-chain", "bounds", "sent"),
        ("remainder-lost", "bounds", "sent"),
        ("dies-in-column-4", "bounds", "dead"),
        ("dies-before-the-chain", "bounds", "dead"),
        ("garbage-never-kills", "bounds", "dead"),
    ] {
        let seed = std::env::var("CHAINFALL_SEED").unwrap_or("1".into());
        let result = stress(&format!("--reach {reach} --seed {seed}"), fault);
        let turns = result["input"].as_str().map_or(99, |input| input.lines().count() - 14);
        let is_named =
            result["difference"]["part"].as_str().is_some_and(|part| parts.contains(part));
        println!("{fault}: game {}, {turns} turns", result["cases"]);
        if result["verdict"] != "wrong"
            || result["cases"].as_u64() > Some(100)
            || turns > 3
            || !is_named
        {
            misses.push(format!("{fault}: {result}"));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "needs python3"]
fn any_one_reading_passes_and_is_named_unless_a_switch_sets_another() {
    for (options, habits, verdict, said) in [
        ("--reach exact", "", "ok", "allows a placement"),
        ("--reach exact", "refuse pops", "ok", "refuses a placement"),
        ("", "pops spawns-in-row-13", "ok", "clears"),
        ("--reach unchecked", "checks-only-the-destination", "ok", "keeps"),
        ("--reach exact", "mixes", "wrong", "placements"),
        ("--reach exact --row-14 keep --hidden-garbage pops", "keep pops", "ok", ""),
        ("--reach exact --row-14 delete", "keep", "wrong", "placements"),
        ("--reach exact --row-14 refuse", "", "wrong", "not allowed"),
        ("--hidden-garbage stays", "pops", "wrong", "field"),
        ("--hidden-garbage pops", "", "wrong", "field"),
        ("--no-garbage --colours 3", "garbage-before-the-chain pops", "ok", ""),
    ] {
        let result = stress(options, habits);
        let text =
            format!("{} {} {}", result["notes"], result["why"], result["difference"]["summary"]);
        assert!(
            result["verdict"] == verdict && text.contains(said),
            "{options} / {habits}: {result}"
        );
    }
}

#[test]
fn our_own_command_passes_and_a_switch_of_another_puzzle_is_refused() {
    let folder = Folder::new();
    let ran = folder
        .run("stress game --cases 20 --reach exact --row-14 keep -- chainfall game --row-14 keep");
    assert_eq!(ran.code, 0, "{ran:?}");
    for options in [
        "puyo --reach exact",
        "mayan --no-garbage",
        "puyo --hidden-garbage pops",
        "puyo --rules tsu --hidden-garbage pops",
    ] {
        let ran = folder.run(&format!("stress {options} -- chainfall puyo"));
        assert!(ran.code == 2 && ran.stderr.contains("--"), "{ran:?}");
    }
}

#[test]
fn a_chain_has_no_garbage_or_keeps_to_the_reading_that_is_set() {
    let folder = Folder::new();
    let fields = folder.run("gen puyo --rules tsu --no-garbage --cases 300 --seed 1").stdout;
    assert!(fields.lines().count() == 300 * 13 && !fields.contains('O'));

    let top_rows = ["stays", "pops"].map(|reading| {
        let options = format!("--family hidden-garbage --compare field --hidden-garbage {reading}");
        assert_eq!(
            folder
                .run(&format!("gen puyo --rules tsu --seed 1 --cases 20 {options} --out {reading}"))
                .code,
            0
        );
        (1..=20)
            .map(|number| {
                folder.read(&format!("{reading}/tsu{number:03}.out")).matches('O').count()
            })
            .sum::<usize>()
    });
    assert!(top_rows[0] > top_rows[1], "{top_rows:?}");
}

#[test]
fn a_pack_records_the_parts_and_is_replayed_in_the_order_of_its_names() {
    let folder = Folder::new();
    for (puzzle, parts, words) in [("puyo", "field,links", 13), ("game", "placements,dead", 2)] {
        let ran = folder
            .run(&format!("gen {puzzle} --seed 1 --cases 12 --compare {parts} --out {puzzle}"));
        assert_eq!(ran.code, 0, "{ran:?}");
        let output = folder.read(&format!("{puzzle}/{puzzle}007.out"));
        assert!(
            output.split_whitespace().count().is_multiple_of(words) && !output.contains('?'),
            "{output}"
        );
        assert!(
            folder
                .run(&format!("gen {puzzle} --compare links,field --out {puzzle} --append"))
                .stderr
                .contains("--compare")
        );
    }
    assert_eq!(folder.run("stress puyo --cases 0 -- chainfall puyo").code, 2);
    if cfg!(unix) {
        folder.write("log.sh", "tee -a log | chainfall puyo");
        assert_eq!(
            folder.run("stress puyo --json --save puyo --cases 0 -- sh log.sh").json()["cases"],
            12
        );
        let inputs = (1..=12).map(|number| folder.read(&format!("puyo/puyo{number:03}.in")));
        assert_eq!(folder.read("log"), String::from_iter(inputs));
    }
}
