//! `gen`: seeds, packs and Kattis packages. `.ci/kattis` also checks the packages with Kattis's own
//! `verifyproblem`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::{fs::File, process::Stdio, time::Duration};

use chainfall::mayan::Case;
use chainfall::puyo::{Boj, Field};
use chainfall::{Engine, Puzzle};

use crate::command::Folder;
#[cfg(unix)]
use crate::command::{CHAINFALL, Ran};

/// The files in a folder and in those under it, sorted by path.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut all: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    all.sort();
    all
}

/// Each input and its answer. The folder may hold nothing else, and no input twice.
fn pairs(folder: &Path, answer_ending: &str) -> Vec<(String, String)> {
    let all = files(folder);
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let inputs = all.iter().filter(|path| path.extension() == Some("in".as_ref()));
    let pairs: Vec<_> =
        inputs.map(|path| (read(path), read(&path.with_extension(answer_ending)))).collect();
    assert_eq!(all.len(), 2 * pairs.len());
    assert_eq!(pairs.iter().map(|pair| &pair.0).collect::<HashSet<_>>().len(), pairs.len());
    pairs
}

#[test]
fn a_new_seed_is_named_and_gives_the_same_again() {
    let folder = Folder::new();
    let first = folder.run("gen mayan");
    assert_eq!(folder.run(&format!("gen mayan --{}", first.stderr)).stdout, first.stdout);
    assert_eq!(folder.run_on("validate mayan", &first.stdout).code, 0);
    assert_ne!(folder.run("gen mayan").stderr, first.stderr);

    let batch = folder.run("gen mayan --cases 30 --seed 1").stdout;
    let answers = |rules| folder.run_on(&format!("mayan --batch --rules {rules}"), &batch).stdout;
    assert!(batch.lines().count() == 180 && answers("original") == answers("statement"));
    assert!(
        folder.run("gen mayan --family rules-differ").stderr.contains("choose one with --rules")
    );
}

#[test]
fn a_family_of_the_tsu_rules_names_them() {
    let folder = Folder::new();
    for command in ["gen puyo --family flat", "check --rules boj"] {
        let ran = folder.run(&format!("{command} --family garbage"));
        assert!(ran.code == 2 && ran.stderr.ends_with("use --rules tsu\n"), "{ran:?}");
    }
    for command in ["gen mayan --family garbage", "gen puyo --family nonsense"] {
        assert!(folder.run(command).stderr.contains("has no family"), "{command}");
    }
}

#[test]
fn a_pack_is_valid_and_right_and_overwrites_nothing() {
    let folder = Folder::new();
    assert_eq!(folder.run("gen puyo --seed 1 --out test").code, 0);
    let names: Vec<_> = (1..=100).map(|number| format!("test/puyo{number:03}.in")).collect();
    assert_eq!(folder.path("test").read_dir().unwrap().count(), 200);
    assert_eq!(folder.run(&format!("validate puyo {}", names.join(" "))).code, 0);
    for name in &names {
        let field: Field = folder.read(name).parse().unwrap();
        assert_eq!(
            folder.read(&name.replace(".in", ".out")),
            format!("{}\n", Boj.solve(&field, Engine::Reference))
        );
    }

    std::fs::remove_file(folder.path(&names[0])).unwrap();
    let again = folder.run("gen puyo --seed 2 --out test");
    assert!(again.code == 2 && !folder.path(&names[0]).exists(), "{again:?}");
}

#[test]
fn a_default_pack_has_every_stored_extreme() {
    for (puzzle, stored) in [
        ("puyo", include_str!("../../src/cases/puyo/families/extremes-boj.txt")),
        ("mayan", include_str!("../../src/cases/mayan/families/extremes.txt")),
    ] {
        let (folder, count) = (Folder::new(), stored.lines().count());
        assert_eq!(folder.run(&format!("gen {puzzle} --seed 3 --out pack")).code, 0);
        let extremes =
            folder.run(&format!("gen {puzzle} --seed 3 --family extremes --cases {count}"));
        let pack = pairs(&folder.path("pack"), "out");
        let lines = Vec::from_iter(extremes.stdout.split_inclusive('\n'));
        for case in lines.chunks(lines.len() / count).map(<[_]>::concat) {
            assert!(pack.iter().any(|(input, _)| *input == case), "{case}");
        }
    }
}

#[test]
fn generated_cases_keep_to_the_colours() {
    let folder = Folder::new();
    let fields = folder.run("gen puyo --colours 4 --cases 200 --seed 1").stdout;
    assert!(fields.contains('Y') && !fields.contains('P'));
    assert_eq!(folder.run("gen mayan --colours 2 --seed 1 --out pack").code, 0);
    for number in 1..=100 {
        let case = folder.read(&format!("pack/mayan{number:03}.in"));
        assert!(case.split_whitespace().skip(1).all(|colour| ["0", "1", "2"].contains(&colour)));
        assert_eq!(folder.run_on("validate mayan", &case).code, 0, "{case}");
    }
}

#[test]
fn a_count_past_the_limit_or_a_taken_name_is_refused_at_once() {
    let folder = Folder::new();
    let ran = folder.run("gen mayan --cases 1000001 --out pack");
    assert!(ran.code == 2 && ran.stderr.contains("at most 1000000"), "{ran:?}");
    assert!(!folder.path("pack").exists());

    folder.write("mayan999999.out", "mine");
    let ran = folder.run("gen mayan --seed 1 --cases 1000000 --out .");
    assert!(ran.code == 2 && ran.stderr.contains("mayan999999.out exists"), "{ran:?}");
    assert_eq!(files(&folder.path(".")).len(), 1);
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_leaves_whole_pairs_and_can_be_continued() {
    for signal in ["-INT", "-TERM"] {
        let folder = Folder::new();
        let mut command = folder.command(CHAINFALL);
        command.args("gen puyo --seed 1 --cases 1000000 --out pack".split(' '));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        while !folder.path("pack/puyo020.in").exists() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(2));
        }
        Ran::of(folder.command("sh").args(["-c", &format!("kill {signal} {}", child.id())]));
        let ended = child.wait_with_output().unwrap();
        let count = pairs(&folder.path("pack"), "out").len();
        let told = format!("stopped after {count} whole cases; --append adds more\n");
        assert_eq!((ended.status.code(), ended.stderr), (Some(130), told.into()));

        assert_eq!(folder.run("gen puyo --seed 1 --cases 5 --out pack --append").code, 0);
        assert_eq!(pairs(&folder.path("pack"), "out").len(), count + 5);
    }
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_no_part_of_a_pair() {
    let folder = Folder::new();
    let full_disk = "trap '' XFSZ; ulimit -f 0; chainfall gen puyo --seed 1 --out pack";
    let ran = Ran::of(folder.command("sh").args(["-c", full_disk]));
    assert!(ran.code == 2 && ran.stderr.contains("cannot write pack/puyo001."), "{ran:?}");
    assert_eq!(pairs(&folder.path("pack"), "out"), []);
    assert_eq!(folder.run("gen puyo --seed 1 --out pack").code, 0);
}

#[test]
fn appending_adds_new_cases_after_the_highest_number() {
    let folder = Folder::new();
    let append = "gen puyo --seed 1 --cases 10 --out pack --append";
    assert_eq!(folder.run(append).stderr, "added 10 cases to pack\n");
    let before = pairs(&folder.path("pack"), "out");
    folder.write("pack/puyo015.out", "half a pair");
    assert_eq!(folder.run(append).code, 0);
    assert_eq!(folder.read("pack/puyo015.out"), "half a pair");
    std::fs::remove_file(folder.path("pack/puyo015.out")).unwrap();
    let after = pairs(&folder.path("pack"), "out");
    assert!(after.len() == 20 && after.starts_with(&before));
    assert!(folder.path("pack/puyo016.in").exists() && folder.path("pack/puyo025.in").exists());

    // The pack's files are as readable as any other.
    let mode = |name| folder.path(name).metadata().unwrap().permissions();
    folder.write("plain", "");
    assert_eq!(mode("pack/puyo001.in"), mode("plain"));
}

#[test]
fn appending_does_not_mix_the_rule_sets() {
    let folder = Folder::new();
    folder.write("mayan001.in", "2\n1 0\n1 1 0\n0\n0\n0\n");
    folder.write("mayan001.out", "-1\n");
    let append = |rules| {
        folder.run(&format!("gen mayan --rules {rules} --family order --cases 1 --out . --append"))
    };
    let ran = append("statement");
    assert!(ran.code == 2 && ran.stderr.contains("follows the original rules"), "{ran:?}");
    assert_eq!(append("original").code, 0);
    assert_eq!(pairs(&folder.path("."), "out").len(), 2);
}

#[test]
fn the_full_suite_is_valid_and_has_what_the_official_tests_have() {
    let folder = Folder::new();
    assert_eq!(folder.run("gen mayan --suite full --seed 1 --cases 30 --out pack").code, 0);
    let names: Vec<_> = (1..=30).map(|number| format!("pack/mayan{number:03}.in")).collect();
    assert_eq!(folder.run(&format!("validate mayan {}", names.join(" "))).code, 0);
    let has = |is_wanted: fn(usize, &[u8]) -> bool| {
        names.iter().any(|name| {
            let text = folder.read(name);
            let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<u8>().unwrap());
            let blocks: Vec<u8> = numbers.filter(|&colour| colour != 0).collect();
            is_wanted(text.parse::<Case>().unwrap().moves(), &blocks)
        })
    };
    assert!(has(|moves, blocks| moves == 5 && (22..=25).contains(&blocks.len())));
    assert!(has(|_, blocks| blocks.iter().any(|&it| it > 1 && !blocks.contains(&(it - 1)))));
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++, oj and CHAINFALL_SHARED"]
fn a_default_pack_rejects_every_fault_and_passes_correct_programs() {
    use crate::shared_programs::{PUZZLES, build, correct_builds};

    for (puzzle, faults) in PUZZLES {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("gen {puzzle} --seed 1 --out test")).code, 0);
        assert_eq!(folder.path("test").read_dir().unwrap().count(), 200);
        assert_eq!(folder.run(&format!("gen {puzzle} --seed 1 --suite full --out full")).code, 0);
        let validate = format!(
            "chainfall validate {puzzle} test/*.in && chainfall validate {puzzle} --lenient full/*.in"
        );
        assert_eq!(Ran::of(folder.command("sh").args(["-c", &validate])).code, 0);

        let judge = format!("chainfall judge {puzzle}");
        for program in correct_builds(&folder, puzzle) {
            let ran = Ran::of(folder.command("oj").args([
                "test",
                "-c",
                &program,
                "--judge-command",
                &judge,
            ]));
            assert!(ran.code == 0 && ran.stdout.contains("100 cases"), "{program}: {ran:?}");
        }
        for fault in 1..=faults + u32::from(puzzle == "mayan") {
            let program = build(&folder, &format!("faulty/{puzzle}"), &format!("-DFAULT={fault}"));
            // The default pack has no large board.
            let (pack, cases) =
                if puzzle == "mayan" && fault == 11 { ("full", 150) } else { ("test", 100) };
            let is_rejected = (1..=cases).any(|number| {
                let name = format!("{pack}/{puzzle}{number:03}");
                let input = File::open(folder.path(&format!("{name}.in"))).unwrap();
                let ran = Ran::of(folder.command(&program).stdin(input));
                ran.stdout.trim() != folder.read(&format!("{name}.out")).trim()
            });
            assert!(is_rejected, "{program}");
        }
    }
}

#[test]
fn a_kattis_package_has_a_sample_and_a_group_for_each_family() {
    let folder = Folder::new();
    let ran = folder.run("gen puyo --format kattis --seed 1 --cases 20 --out puyo");
    assert_eq!(ran.stderr, "wrote 20 cases to puyo\n");
    assert_eq!(folder.read("puyo/data/sample/1.ans"), "2\n");
    assert_eq!(pairs(&folder.path("puyo/data"), "ans").len(), 21);
    assert_eq!(folder.read("puyo/data/secret/chains/puyo001.ans"), "18\n");
    assert!(folder.path("puyo/data/secret").read_dir().unwrap().count() >= 14);
    let solution = folder.read("puyo/submissions/accepted/reference_boj.rs");
    assert!(solution.contains(include_str!("../../src/reference/puyo.rs")));
}

#[test]
fn a_package_has_the_limits_and_the_statement_that_domjudge_reads() {
    for (puzzle, seconds, words) in [
        ("puyo --family flat", 1, "called <em>puyos</em>"),
        ("puyo --rules tsu --family flat", 1, "<var>s &ge; 11</var>"),
        ("mayan --family order", 3, "<var>1 &le; n &le; 5</var>"),
    ] {
        let folder = Folder::new();
        let ran = folder.run(&format!("gen {puzzle} --format kattis --seed 1 --cases 1 --out p"));
        assert_eq!(ran.code, 0, "{ran:?}");
        // With 128 MiB or less, DOMjudge cannot start Java.
        assert!(folder.read("p/problem.yaml").ends_with("limits:\n  memory: 256\n"));
        assert_eq!(folder.read("p/.timelimit"), format!("{seconds}\n"));
        let page = folder.read("p/problem.html");
        let sample = ["in", "ans"].map(|it| folder.read(&format!("p/data/sample/1.{it}")));
        assert!(sample.iter().all(|text| page.contains(&format!("<pre>{text}</pre>"))), "{page}");
        assert!(page.contains(words) && page.contains("<h2>Output</h2>\n<p>Print"), "{page}");
        assert!(!page.contains(['\\', '$', '@']), "some LaTeX is left: {page}");
    }
}

#[test]
fn a_kattis_package_is_added_to_only_on_its_own_terms() {
    let folder = Folder::new();
    let run = |options| folder.run(&format!("gen puyo --seed 1 --cases 5 --out puyo {options}"));
    assert_eq!(run("--format kattis").code, 0);
    folder.write("puyo/problem.yaml", "name: Mine\n");
    let before = files(&folder.path("puyo"));
    for (options, told) in [
        ("--format kattis", "problem.yaml exists"),
        ("--append", "add --format kattis"),
        ("--format kattis --append --rules tsu", "not a package for this puzzle and these --rules"),
        ("--format kattis --append --family floating", "floating are not valid inputs"),
    ] {
        let ran = run(options);
        assert!(ran.code == 2 && ran.stderr.contains(told), "{options}: {ran:?}");
    }
    assert_eq!(files(&folder.path("puyo")), before);
    assert_eq!(run("--format kattis --append").code, 0);
    assert_eq!(pairs(&folder.path("puyo/data"), "ans").len(), 11);
    assert_eq!(folder.read("puyo/problem.yaml"), "name: Mine\n");
    assert_eq!(folder.run("gen puyo --format kattis").code, 2);
}

/// A valid input with each character lost, and with each replaced or preceded by one of `others`.
#[cfg(unix)]
fn near(text: &str, others: &[&str]) -> Vec<String> {
    let mut texts = vec![format!("{text}\n")];
    for at in 0..text.len() {
        let (head, tail) = text.split_at(at);
        texts.push(format!("{head}{}", &tail[1..]));
        for other in others {
            texts.extend([format!("{head}{other}{}", &tail[1..]), format!("{head}{other}{tail}")]);
        }
    }
    texts
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and rustc"]
fn a_kattis_package_works_without_chainfall() {
    let fields =
        |rows| near(&("......\n".repeat(rows) + "R....Y\nGB...P\n"), &[".", "R", "O", "\r"]);
    let boards =
        near("5\n1 2 1 2 1 2 1 0\n1 3 3 0\n10 0\n0\n9 0\n", &["0", "1", "3", "6", " ", "3 ", "\r"]);
    for (puzzle, inputs) in [
        ("puyo", fields(10)),
        ("puyo --rules tsu", fields(11)),
        ("mayan", boards),
        ("mayan --rules original --family rules-differ", vec![]),
        ("mayan --rules statement --family rules-differ", vec![]),
    ] {
        let folder = Folder::new();
        assert_eq!(
            folder.run(&format!("gen {puzzle} --format kattis --seed 1 --cases 12 --out p")).code,
            0
        );
        // Kattis builds Rust as the 2021 edition. DOMjudge names none, and so gets 2015.
        let build = "set -e; g++ -Wall -Werror p/input_validators/*.cpp -o validator
            rustc -D warnings --edition 2021 --emit metadata p/submissions/accepted/*.rs
            rustc -D warnings -C opt-level=1 p/submissions/accepted/*.rs -o solution
            for source in p/submissions/wrong_answer/*.rs; do rustc -D warnings $source --out-dir wrong; done";
        let built = Ran::of(folder.command("sh").args(["-c", build]));
        assert_eq!(built.code, 0, "{built:?}");
        let run = |program: &str, input: &str| {
            folder.write("input", input);
            let stdin = File::open(folder.path("input")).unwrap();
            Ran::of(folder.command(folder.path(program).to_str().unwrap()).stdin(stdin))
        };
        for (input, answer) in pairs(&folder.path("p/data"), "ans") {
            assert_eq!(
                (run("validator", &input).code, run("solution", &input).stdout),
                (42, answer)
            );
        }
        for wrong in files(&folder.path("wrong")) {
            let ran = run(wrong.to_str().unwrap(), &folder.read("p/data/sample/1.in"));
            assert!(ran.code == 0 && ran.stdout != folder.read("p/data/sample/1.ans"), "{ran:?}");
        }

        let mut validate = format!("validate {puzzle}");
        for (number, input) in inputs.iter().enumerate() {
            folder.write(&format!("{number}.in"), input);
            validate += &format!(" {number}.in");
        }
        let failures = folder.run(&validate).stderr;
        for (number, input) in inputs.iter().enumerate() {
            let is_valid = !failures.contains(&format!("FAIL {number}.in,"));
            assert_eq!(run("validator", input).code, if is_valid { 42 } else { 43 }, "{input:?}");
        }
    }
}
