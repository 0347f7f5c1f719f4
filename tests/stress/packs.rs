//! `gen --out`: limits, interruptions, `--append` and the full suite.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::{process::Stdio, time::Duration};

use chainfall::mayan::Case;

use crate::command::Folder;
#[cfg(unix)]
use crate::command::{CHAINFALL, Ran};

/// The files in a folder and in those under it, sorted by path.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut all: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    all.sort();
    all
}

/// Each input and its answer. The folder may hold nothing else, and no input twice.
pub fn pairs(folder: &Path, answer_ending: &str) -> Vec<(String, String)> {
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
