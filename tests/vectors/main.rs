//! The ports and the fast engines against answers recorded from the original C++ programs.
//! `tests/originals/` records the files, and checks that they are current.

use chainfall::internals::Verified;
use chainfall::internals::compare::FastEngine;
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Field};

/// Each line's input and output.
fn recorded(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" =").unwrap_or_else(|| panic!("no answer: {line}")))
}

/// Holds the port, and the fast engine on every back end, to each output. Returns the answers.
fn reproduced<P: Verified>(puzzle: P, cases: &[P::Case], outputs: &[&str]) -> Vec<P::Answer> {
    let engine = FastEngine::SHIPPED;
    let check = |(case, output): (&P::Case, &&str)| {
        let trace = puzzle.reference_trace(case);
        let answer = P::answer_of(&trace);
        assert_eq!(answer.to_string().replace('\n', " "), output.trim(), "the port, on\n{case}");
        engine.compare_case(puzzle, case, &trace).unwrap_or_else(|fault| panic!("{case}{fault}"));
        answer
    };
    let answers: Vec<_> = cases.iter().zip(outputs).map(check).collect();
    let batch = engine.compare_batch(puzzle, cases, &answers);
    batch.unwrap_or_else(|(index, fault)| panic!("{}{fault}", cases[index]));
    answers
}

#[test]
fn puyo_gives_the_recorded_answers() {
    let (fields, outputs): (Vec<Field>, Vec<_>) = recorded(include_str!("puyo.txt"))
        .map(|(input, output)| (input.replace(' ', "\n").parse::<Field>().unwrap(), output))
        .unzip();
    let links = reproduced(Boj, &fields, &outputs);

    assert_eq!(fields.len(), 1500);
    assert!((0..=18).all(|length| links.contains(&length)));
    let floating = fields.iter().zip(links).filter(|(field, _)| !field.is_settled());
    assert!(floating.filter(|&(_, links)| links > 0).count() >= 50);
}

#[test]
fn mayan_gives_the_recorded_answers() {
    let (cases, outputs): (Vec<Case>, Vec<_>) = recorded(include_str!("mayan.txt"))
        .map(|(input, output)| (input.parse::<Case>().unwrap(), output))
        .unzip();
    let answers = reproduced(Rules::Original, &cases, &outputs);

    assert_eq!(cases.len(), 500);
    let kinds: Vec<_> = cases
        .iter()
        .zip(answers)
        .map(|(case, got)| (case.moves(), got.moves().is_some()))
        .collect();
    assert!((0..=5).all(|n| kinds.contains(&(n, true)) && kinds.contains(&(n, false))));
    assert!(cases.iter().any(|case| (0..5).any(|x| case.board().column(x).contains(&99))));
}
