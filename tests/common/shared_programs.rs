//! Building the faulty and the correct solutions in `CHAINFALL_SHARED` with g++.

use std::path::PathBuf;

use crate::command::{Folder, Ran};

/// Each puzzle, and the number of its faults.
pub const PUZZLES: [(&str, u32); 2] = [("puyo", 12), ("mayan", 10)];

/// The full path of a file in the shared folder.
pub fn shared(name: &str) -> PathBuf {
    let folder = std::env::var_os("CHAINFALL_SHARED").expect("CHAINFALL_SHARED is set");
    PathBuf::from(folder).canonicalize().unwrap().join(name)
}

/// Builds a source of the shared folder, and returns the command that runs it.
pub fn build(folder: &Folder, source: &str, defines: &str) -> String {
    let name = format!("./{}", format!("{source}{defines}").replace(['/', ' '], "_"));
    let mut command = folder.command("g++");
    command.args(["-O2", "-o", &name]).args(defines.split_whitespace());
    let ran = Ran::of(command.arg(shared(&format!("{source}.cpp"))));
    assert_eq!(ran.code, 0, "{ran:?}");
    name
}

pub fn correct_builds(folder: &Folder, puzzle: &str) -> Vec<String> {
    let source = format!("faulty/{puzzle}");
    let mut builds = vec![
        build(folder, &source, "-DFAULT=0"),
        build(folder, &format!("originals/{puzzle}"), ""),
    ];
    builds.extend((puzzle == "mayan").then(|| build(folder, &source, "-DFAULT=0 -DSTATEMENT")));
    builds
}
