//! Unpacks the files of `docs/engine-authors.md` outside the checkout, and runs its commands.

#![cfg(all(unix, feature = "cli"))]

#[path = "common/command.rs"]
mod command;

use std::fs;
use std::path::Path;

use crate::command::{Ran, program};

const PAGE: &str = include_str!("../docs/engine-authors.md");

/// The part about adapters, and the part about a Rust crate.
fn halves() -> (&'static str, &'static str) {
    PAGE.split_once("\n## A Rust crate\n").unwrap()
}

/// Writes each block that follows a file's name. Returns the lines of the `sh` blocks.
fn unpack(text: &'static str, folder: &Path) -> Vec<&'static str> {
    let parts: Vec<&str> = text.split("```").collect();
    let mut commands = Vec::new();
    for [prose, block] in parts.as_chunks().0 {
        let (language, code) = block.split_once('\n').unwrap();
        if language == "sh" {
            commands.extend(code.lines());
        } else {
            let path = folder.join(prose.trim_end().lines().last().unwrap().trim_matches('`'));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, code).unwrap();
        }
    }
    commands
}

/// Whether the command succeeds, and all that it prints.
fn run(folder: &Path, command: &str) -> (bool, String) {
    let mut shell = program("sh");
    shell.args(["-c", &format!("{command} 2>&1")]).current_dir(folder);
    shell.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("engine-authors"));
    shell.env("PYTHONDONTWRITEBYTECODE", "1");
    let ran = Ran::of(shell.env_remove("INSTA_UPDATE"));
    (ran.code == 0, ran.stdout)
}

#[test]
#[ignore = "needs python3"]
fn the_adapter_passes_its_engine_and_catches_a_faulty_one() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let [command] = unpack(halves().0.split("\n## Snapshots").next().unwrap(), folder)[..] else {
        panic!("not one command")
    };
    assert_eq!(fs::read_to_string(folder.join("adapter.py")).unwrap().lines().count(), 10);
    let (passed, output) = run(folder, command);
    assert!(passed && output.contains("keeps that garbage"), "{output}");

    let engine = folder.join("engine.py");
    let faulty = fs::read_to_string(&engine).unwrap().replace("== \"O\"", "== \"O\" and at[0] < 5");
    fs::write(&engine, faulty).unwrap();
    let (passed, output) = run(folder, command);
    assert!(!passed && output.contains("The board after link 1 is wrong"), "{output}");
}

#[test]
#[ignore = "needs pytest and vitest"]
fn the_snapshot_recipes_pass_their_engine_and_catch_a_faulty_one() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let [_, record, pytest, vitest, replay] = unpack(halves().0, folder)[..] else {
        panic!("not five commands")
    };
    let workflow = fs::read_to_string(folder.join(".github/workflows/engine.yml")).unwrap();
    let nightly =
        workflow.split("run: >").nth(1).unwrap().split("- if").next().unwrap().replace('\n', " ");
    let nightly = format!("CASES=300 GITHUB_RUN_ID=7; {nightly}");
    assert!(run(folder, &format!("{record} --cases 12")).0);
    for is_right in [true, false] {
        for command in [pytest, vitest, replay, &nightly] {
            let (passed, output) = run(folder, command);
            assert!(
                passed == is_right && (passed || output.contains(".in")),
                "{command}\n{output}"
            );
        }
        let engine = folder.join("engine.py");
        fs::write(&engine, fs::read_to_string(&engine).unwrap().replace(">= 4", ">= 5")).unwrap();
    }
    for recipe in ["test_snapshots.py", "snapshots.test.mjs"] {
        assert!(fs::read_to_string(folder.join(recipe)).unwrap().lines().count() < 20);
    }
}

#[test]
#[ignore = "needs cargo-fuzz and the crate registry"]
fn the_page_passes_its_engine_and_catches_a_faulty_one() {
    let parent = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(env!("CARGO_MANIFEST_DIR"), parent.path().join("chainfall"))
        .unwrap();
    let folder = parent.path().join("my-engine");
    let commands = unpack(halves().1, &folder);
    for command in &commands {
        let (passed, output) = run(&folder, command);
        assert!(passed, "{command}\n{output}");
    }

    let engine = folder.join("src/lib.rs");
    fs::write(&engine, fs::read_to_string(&engine).unwrap().replace(">= 4", ">= 5")).unwrap();
    for (command, sign) in [
        ("cargo test --test differential", "agrees_with_chainfall ... FAILED"),
        ("cargo test --test regressions", "my engine: 1"),
        (commands.last().unwrap(), "assertion `left == right` failed"),
    ] {
        let (passed, output) = run(&folder, command);
        assert!(!passed && output.contains(sign), "{command}\n{output}");
    }
}
