//! Compares the Lean rules, translations and models of Puyo with the Rust, by whole traces.

use chainfall::internals::{Backend, Fast, RuleSet, Variant};
use chainfall::puyo::{Boj, Field, Rules, Trace, Tsu};
use chainfall::{Engine, Position, Puzzle};

use crate::{assert_lean_agrees, one_line};

#[path = "../../src/reference/puyo.rs"]
mod port;

const SEED: u64 = 1;
const CASES_A_FAMILY: u64 = 40;

fn fields<P: Puzzle>(puzzle: P) -> Vec<P::Case> {
    let families = puzzle.families();
    let indices = 0..CASES_A_FAMILY;
    indices.flat_map(|index| families.iter().map(move |family| family.case(SEED, index))).collect()
}

fn cells_text(cells: &[Position]) -> String {
    cells.iter().map(|at| format!("{},{} ", at.x, at.y)).collect()
}

/// The answer, and for each link the cells that leave, the rows after the fall and the score.
fn trace_text<R: Variant>(trace: &Trace<R>) -> String {
    let mut text = <R as RuleSet>::answer_of(trace).to_string();
    for link in &trace.links {
        let cells = cells_text(&link.popped);
        text += &format!(" | {cells}> {} {}", one_line(&link.after), link.score.unwrap_or(0));
    }
    text
}

fn assert_same_traces<R: Variant>(
    mode: &str,
    fields: &[Field<R>],
    trace: impl Fn(&Field<R>) -> Trace<R>,
) {
    let pairs = fields.iter().map(|field| (one_line(field), trace_text(&trace(field))));
    assert_lean_agrees(&["puyo", mode, R::default().name()], pairs);
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_rules_have_the_traces_of_the_references() {
    // The rules are written to be read, and are far slower than the models.
    let (boj, tsu) = (&fields(Boj)[..150], &fields(Tsu)[..150]);
    assert_same_traces("rules-trace", boj, |field| Boj.trace(field, Engine::Reference));
    assert_same_traces("rules-trace", tsu, |field| Tsu.trace(field, Engine::Reference));
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_translated_fast_engine_has_its_traces() {
    assert_same_traces("fast-trace", &fields(Boj), |field| Boj.trace(field, Engine::Fast));
    assert_same_traces("fast-trace", &fields(Tsu), |field| Tsu.trace(field, Engine::Fast));
}

fn assert_same_batch<R>(rules: R, fields: &[Field<R>])
where
    R: Variant + Fast<Case = Field<R>, Answer = R::Printed>,
{
    let line = |parts: Vec<String>| parts.join(",");
    let batch = line(fields.iter().map(one_line).collect());
    let answers = |backend| {
        line(rules.fast_answers(fields, backend).iter().map(ToString::to_string).collect())
    };
    let expected = answers(Backend::current());
    assert!(Backend::available().all(|backend| answers(backend) == expected));
    for lanes in ["8", "32"] {
        let arguments = ["puyo", "batch", R::default().name(), lanes];
        assert_lean_agrees(&arguments, [(batch.clone(), expected.clone())]);
    }
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_model_of_a_batch_has_its_answers() {
    assert_same_batch(Boj, &fields(Boj));
    assert_same_batch(Tsu, &fields(Tsu));
}

/// What `play_out`, `settle` and `play_link` each make of the field. The link is the third.
fn steps_text<R: Rules>(field: &Field<R>) -> String {
    let [mut last, mut settled, mut after] = [*field; 3];
    let chain = last.play_out();
    settled.settle();
    let mut text =
        format!("{} {} | {} | {}", chain.links, chain.score, one_line(&last), one_line(&settled));
    if let Some(pop) = after.play_link(2) {
        let mut popped = Vec::from_iter(pop.groups.into_iter().flat_map(|group| group.cells));
        popped.sort_unstable();
        let (popped, garbage) = (cells_text(&popped), cells_text(&pop.garbage));
        text += &format!(" | {popped}+ {garbage}> {} {}", one_line(&after), pop.score.unwrap_or(0));
    }
    text
}

fn assert_same_steps<R: Rules>(rules: R) {
    let pairs = fields(rules).into_iter().map(|field| (one_line(&field), steps_text(&field)));
    assert_lean_agrees(&["puyo", "steps", R::default().name()], pairs);
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_translated_single_steps_have_their_results() {
    assert_same_steps(Boj);
    assert_same_steps(Tsu);
}

/// The port's answer, and both arguments of each call of `on_link`.
fn port_text(rows: &str) -> String {
    let text = |array: &port::Array| array.map(String::from_iter).join(" ");
    let cell = |i: usize, j: usize| char::from(rows.as_bytes()[7 * i + j]);
    let array = std::array::from_fn(|i| std::array::from_fn(|j| cell(i, j)));
    let mut calls = String::new();
    let answer = port::solve(array, |popped, fallen| {
        calls += &format!(" | {} > {}", text(popped), text(fallen));
    });
    format!("{answer}{calls}")
}

#[test]
#[ignore = "needs CHAINFALL_SPEC"]
fn the_translated_port_has_its_traces() {
    let pairs =
        fields(Boj).into_iter().map(|field| (one_line(&field), port_text(&one_line(&field))));
    assert_lean_agrees(&["puyo", "port-trace", "boj"], pairs);
}
