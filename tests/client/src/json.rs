//! The `json` feature.

use chainfall::puyo::{Boj, Tsu};
use chainfall::{Engine, ParseError, Puzzle, mayan, puyo};

use crate::{one_move, puyo_sample};

fn round_trip<R: puyo::Rules>(rules: R) -> String {
    let trace = rules.trace(&puyo_sample(), Engine::Fast);
    let json: String = trace.to_json();
    assert_eq!(puyo::Trace::<R>::from_json(&json), Ok(trace));
    json
}

#[test]
fn a_puyo_trace_is_read_back_under_its_own_rules_only() {
    let (boj, tsu) = (round_trip(Boj), round_trip(Tsu));
    assert!(boj.contains(r#""rules":"boj""#) && tsu.contains(r#""score":640"#));
    let crossed: Result<puyo::Trace, ParseError> = puyo::Trace::from_json(&tsu);
    assert!(crossed.is_err());
    assert!(mayan::Trace::from_json(&boj).is_err());
}

#[test]
fn a_stored_mayan_trace_is_read_and_written() -> Result<(), ParseError> {
    let stored = concat!(
        r#"{"version":1,"puzzle":"mayan","rules":"original","n":1,"start":[[1],[1],[],[1],[]],"#,
        r#""turns":[{"move":[3,0,-1],"landed":[[1],[1],[1],[],[]],"#,
        r#""links":[{"popped":[[0,0],[1,0],[2,0]],"after":[[],[],[],[],[]]}]}]}"#
    );
    let trace = mayan::Rules::Original.trace(&one_move(), Engine::Fast);
    assert_eq!(mayan::Trace::from_json(stored)?, trace);
    assert_eq!(mayan::Trace::from_json(&trace.to_json())?, trace);
    Ok(())
}
