//! Builds `docs/engine-authors.md` as a crate of its own, outside the checkout, and runs its commands.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

const PAGE: &str = include_str!("../docs/engine-authors.md");

/// Writes each block that follows a file's name. Returns the lines of the `sh` blocks.
fn unpack(folder: &Path) -> Vec<&'static str> {
    let parts: Vec<&str> = PAGE.split("```").collect();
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
    let output = Command::new("sh")
        .args(["-c", &format!("{command} 2>&1")])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("engine-authors"))
        .env_remove("INSTA_UPDATE")
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
#[ignore = "needs cargo-fuzz and the crate registry"]
fn the_page_passes_its_engine_and_catches_a_faulty_one() {
    let parent = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(env!("CARGO_MANIFEST_DIR"), parent.path().join("chainfall"))
        .unwrap();
    let folder = parent.path().join("my-engine");
    let commands = unpack(&folder);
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
