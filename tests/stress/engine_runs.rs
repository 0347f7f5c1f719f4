//! Running `stress` on the program in `engine/`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran};

/// Where the tests have no rustc, as under Wine, `CHAINFALL_TEST_ENGINE` names one that is built.
pub static ENGINE: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(built) = std::env::var_os("CHAINFALL_TEST_ENGINE") {
        return built.into();
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stress/engine/main.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("stress-engine{EXE_SUFFIX}"));
    let mut rustc = Command::new("rustc");
    let ran =
        Ran::of(rustc.args(["--edition=2024", "-Copt-level=1", "-o"]).arg(&program).arg(source));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    program
});

/// `stress OPTIONS --compare PARTS -- engine RULES PARTS HABITS`.
pub fn command(folder: &Folder, rules: &str, options: &str, parts: &str, habits: &str) -> Command {
    let puzzle = if rules == "mayan" { "mayan".into() } else { format!("puyo --rules {rules}") };
    let mut command = folder.command(CHAINFALL);
    command.args(format!("stress {puzzle} {options} --compare {parts} --").split_whitespace());
    command.arg(&*ENGINE).args([rules, parts]).args(habits.split_whitespace());
    command
}

pub fn stress(folder: &Folder, rules: &str, options: &str, parts: &str, habits: &str) -> Ran {
    Ran::of(&mut command(folder, rules, options, parts, habits))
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
