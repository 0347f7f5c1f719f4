//! Running `stress` on the program in `engine/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran};

static ENGINE: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stress/engine/main.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stress-engine");
    let mut rustc = Command::new("rustc");
    let ran =
        Ran::of(rustc.args(["--edition=2024", "-Copt-level=1", "-o"]).arg(&program).arg(source));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    program
});

/// Runs `stress OPTIONS --compare PARTS -- engine RULES PARTS HABITS`.
pub fn stress(folder: &Folder, rules: &str, options: &str, parts: &str, habits: &str) -> Ran {
    let puzzle = if rules == "mayan" { "mayan".into() } else { format!("puyo --rules {rules}") };
    let mut command = folder.command(CHAINFALL);
    command.args(format!("stress {puzzle} {options} --compare {parts} --").split_whitespace());
    Ran::of(command.arg(&*ENGINE).args([rules, parts]).args(habits.split_whitespace()))
}

/// The JSON report of a persistent run.
pub fn json(rules: &str, options: &str, parts: &str, habits: &str) -> Value {
    let ran =
        stress(&Folder::new(), rules, &format!("--persistent --json {options}"), parts, habits);
    assert_eq!(ran.code, i32::from(ran.json()["verdict"] != "ok"), "{ran:?}");
    ran.json()
}

pub fn puyos(input: &Value) -> usize {
    input.as_str().unwrap().matches(char::is_alphabetic).count()
}
