//! Ties the Lean theorems in `spec/` to the shipped code.
//!
//! The kernels and ports are printed as Lean, and the committed files must equal what is printed now. The
//! ignored tests compare what is modelled by hand with the Rust; `.ci/spec` runs them.

/// Refuses each operation whose result in one lane depends on the others.
macro_rules! across_lanes {
    ($(fn $name:ident $parameters:tt $(-> $result:ty)?;)*) => {$(
        fn $name $parameters $(-> $result)? {
            panic!("{} does not work lane by lane", stringify!($name))
        }
    )*};
}

mod bound;
mod mayan;
mod mayan_port;
mod puyo;
mod puyo_traces;
mod rules;
mod score;
mod search;
mod term;
mod text;
mod ties;
mod translate;
mod translated;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use text::{format, lanes, model};

/// A file of the repository.
fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).expect(file)
}

/// Checks that `spec/Chainfall/{file}` is a header and then `lean`. `CHAINFALL_RECORD=1` writes it.
fn assert_current(file: &str, lean: &str) {
    let record = "CHAINFALL_RECORD=1 cargo test --test spec";
    let printed = format!("-- Printed from the Rust by `{record}`. Do not edit.\n{lean}");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec/Chainfall").join(file);
    let committed = fs::read_to_string(&path).unwrap_or_default();
    if committed == printed {
        return;
    }
    if std::env::var_os("CHAINFALL_RECORD").is_some_and(|value| value == "1") {
        return fs::write(&path, printed).unwrap();
    }
    let line = committed.lines().zip(printed.lines()).take_while(|(old, new)| old == new).count();
    panic!("{file}:{} is not what the Rust prints now; run `{record}`, then .ci/spec", line + 1);
}

fn one_line(text: &(impl ToString + ?Sized)) -> String {
    Vec::from_iter(text.to_string().split_whitespace()).join(" ")
}

/// The Lean executable's answer to each of `cases`, a line each, when it is run with `arguments`.
fn lean_answers(arguments: &[&str], cases: &[String]) -> Vec<String> {
    let program = std::env::var_os("CHAINFALL_SPEC").expect("CHAINFALL_SPEC names the executable");
    let mut input = tempfile::tempfile().unwrap();
    input.write_all((cases.join("\n") + "\n").as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = Command::new(program).args(arguments).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers: Vec<_> = str::from_utf8(&output.stdout).unwrap().lines().map(Into::into).collect();
    assert_eq!(answers.len(), cases.len());
    answers
}

/// Checks that the Lean executable gives each case, which is one line, the line paired with it.
fn assert_lean_agrees(arguments: &[&str], pairs: impl IntoIterator<Item = (String, String)>) {
    let (cases, expected): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    for ((case, expected), answer) in
        cases.iter().zip(expected).zip(lean_answers(arguments, &cases))
    {
        assert_eq!(answer, expected, "`spec {}` (left) differs on {case}", arguments.join(" "));
    }
}
