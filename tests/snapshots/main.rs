//! insta snapshots, kept in the top-level `snapshots/`. Both engines must give each trace.
//!
//! After a change that is meant, run with `INSTA_UPDATE=always` and read the diff.

mod answers;
mod cases;
mod play;

use std::collections::BTreeSet;
use std::fmt::{Display, Write};
use std::fs;

use cases::{BAD_CASES, BAD_JSON, BOJ, ORIGINAL, STATEMENT, TSU};
use chainfall::internals::Backend;
use chainfall::internals::{Variant, Verified};
use chainfall::mayan::{self, Case};
use chainfall::puyo::{Boj, Field, Puyo, Tsu};
use chainfall::{Engine, ParseError, Puzzle};

/// A snapshot's name and text.
type Snapshot = (String, String);

/// The field with these columns, each from the bottom, parted by `/`.
fn field<R: Variant>(columns: &str) -> Field<R> {
    let cell = |x, y| Puyo::from_letter(columns.split('/').nth(x)?.chars().nth(y)?);
    Field::from_fn(cell).unwrap()
}

fn case(lines: &str) -> Case {
    lines.replace('/', "\n").parse().unwrap()
}

/// The reference's trace, once its answer is the `expected` one and each back end gives the same text.
fn traced<P: Verified<Trace: Display>>(
    puzzle: P,
    name: &str,
    case: &P::Case,
    expected: &str,
) -> Snapshot {
    let trace = puzzle.reference_trace(case);
    assert_eq!(P::answer_of(&trace).to_string().replace('\n', ", "), expected, "{name}");
    for backend in Backend::available() {
        assert_eq!(puzzle.fast_trace(case, backend).to_string(), trace.to_string(), "{backend}");
    }
    (format!("{}_{}_{name}", P::PUZZLE, puzzle.name()), trace.to_string())
}

fn traces() -> Vec<Snapshot> {
    let mut all = Vec::new();
    all.extend(BOJ.iter().map(|(name, cells, answer)| traced(Boj, name, &field(cells), answer)));
    all.extend(TSU.iter().map(|(name, cells, answer)| traced(Tsu, name, &field(cells), answer)));
    for (rules, cases) in [(mayan::Rules::Original, ORIGINAL), (mayan::Rules::Statement, STATEMENT)]
    {
        all.extend(
            cases.iter().map(|(name, text, answer)| traced(rules, name, &case(text), answer)),
        );
    }
    all
}

fn json(engine: Engine) -> Vec<Snapshot> {
    let two_links = "RR/R/RRGG/GG";
    let mayan = |rules: mayan::Rules| rules.trace(&case("2/1 0/1 1 0/0/0/0"), engine).to_json();
    vec![
        ("json_puyo_boj".into(), Boj.trace(&field(two_links), engine).to_json()),
        ("json_puyo_tsu".into(), Tsu.trace(&field(two_links), engine).to_json()),
        ("json_mayan_solved".into(), mayan(mayan::Rules::Statement)),
        ("json_mayan_no_solution".into(), mayan(mayan::Rules::Original)),
    ]
}

/// What `parse` says of each bad text.
fn refusals<T: Display>(
    name: &str,
    texts: &[(&str, impl AsRef<str>)],
    parse: impl Fn(&str) -> Result<T, ParseError>,
) -> Snapshot {
    let mut messages = String::new();
    for (fault, text) in texts {
        match parse(text.as_ref()) {
            Ok(case) => panic!("{fault} is read as\n{case}"),
            Err(error) => writeln!(messages, "{fault}\n    {error}").unwrap(),
        }
    }
    (format!("errors_{name}"), messages)
}

fn errors() -> Vec<Snapshot> {
    vec![
        refusals("puyo", &cases::bad_fields(), str::parse::<Field>),
        refusals("mayan", BAD_CASES, |text| text.replace('/', "\n").parse::<Case>()),
        refusals("json", BAD_JSON, mayan::Trace::from_json),
    ]
}

fn assert_all(snapshots: Vec<Snapshot>) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| {
        snapshots.into_iter().for_each(|(name, text)| insta::assert_snapshot!(name, text))
    });
}

#[test]
fn traces_are_as_stored() {
    assert_all(traces());
}

#[test]
fn json_is_as_stored() {
    assert_eq!(json(Engine::Fast), json(Engine::Reference));
    assert_all(json(Engine::Reference));
}

#[test]
fn games_are_as_stored() {
    assert_all(play::games());
}

#[test]
fn errors_are_as_stored() {
    assert_all(errors());
}

#[test]
fn no_snapshot_is_stale() {
    let all = [traces(), json(Engine::Reference), errors(), play::games()].concat();
    let used: BTreeSet<_> = all.iter().map(|(name, _)| format!("{name}.snap")).collect();
    assert_eq!(used.len(), all.len(), "two snapshots have one name");
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let stale: Vec<_> =
        names.filter(|name| name.ends_with(".snap") && !used.contains(name)).collect();
    assert!(stale.is_empty(), "no test uses {stale:?}");
}
