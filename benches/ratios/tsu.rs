//! The rows of the Tsu rules, each against the same work under `boj`.

use std::hint::black_box;

use chainfall::internals::{Backend, Fast, puyo_oracle};
use chainfall::puyo::{Boj, Field, Pair, Placement, Puyo, Rotation, Tsu};
use chainfall::{Engine, Puzzle};

use crate::lab::{self, Lab};

/// A workload has 20,000 fields.
const COPIES: usize = 50;

pub fn report(lab: &Lab) {
    let backend = Backend::current();
    for name in ["heights", "full", "long", "search"] {
        let workload = lab.workload(&format!("puyo-{name}.in"));
        let low: Vec<Field> =
            workload.trim().split("\n\n").map(|field| field.parse().expect("a field")).collect();
        let with_hidden_row = |field: &Field| Field::from_fn(|x, y| field.get(x, y));
        let tall: Vec<Field<Tsu>> =
            low.iter().map(with_hidden_row).collect::<Result<_, _>>().expect("the same puyos");
        let links = Boj.solve_all(&low, Engine::Reference).repeat(COPIES);
        let chains = Tsu.solve_all(&tall, Engine::Reference).repeat(COPIES);
        let (low, tall) = (low.repeat(COPIES), tall.repeat(COPIES));
        let row = |work: &str, ours, theirs| {
            lab::row(&format!("tsu `{name}`, {work}"), backend, ours, theirs);
        };

        let ours = lab::cpu_time(9, &chains, || Tsu.fast_answers(&tall, backend));
        let theirs = lab::cpu_time(9, &links, || Boj.fast_answers(&low, backend));
        row("many fields in memory, against `boj`", ours, theirs);

        let play_out = |&(mut field): &Field<Tsu>| black_box(&mut field).play_out();
        let ours = lab::cpu_time(5, &chains, || tall.iter().map(play_out).collect());
        let solve = |field| Boj.solve(field, Engine::Fast);
        let one_by_one = lab::cpu_time(5, &links, || low.iter().map(solve).collect());
        row("`play_out`, against `Boj.solve`", ours, one_by_one);

        let (ours, theirs) = (batch(lab, "tsu", &tall, &chains), batch(lab, "boj", &low, &links));
        row("`--batch`, against `boj`", ours, theirs);
        if name == "search" {
            row("`drop_pair`, against `Boj.solve`", dropping(&tall), one_by_one);
        }
    }
}

/// The command's median CPU seconds, from text to text.
fn batch(lab: &Lab, rules: &str, fields: &[impl ToString], answers: &[impl ToString]) -> f64 {
    let input = lab.file(&lines(fields));
    let run = |()| lab::run(lab::CHAINFALL, &["puyo", "--rules", rules, "--batch"], &input);
    let (runs, expected) = ([(); 7].map(run), lines(answers));
    assert!(runs.iter().all(|run| run.stdout == expected));
    lab::median(runs.map(|run| run.seconds))
}

fn lines(items: &[impl ToString]) -> String {
    items.iter().map(|item| item.to_string() + "\n").collect()
}

/// The CPU seconds to drop a pair on each field, with the placements in turn.
fn dropping(fields: &[Field<Tsu>]) -> f64 {
    let pair = Pair::new(Puyo::Red, Puyo::Green).expect("two colours");
    let at_column = |x| Rotation::ALL.map(|rotation| Placement::new(x, rotation));
    let placements: Vec<_> = (0..Field::<Tsu>::WIDTH).flat_map(at_column).flatten().collect();
    let turns = || fields.iter().zip(placements.iter().copied().cycle());
    let fitting = turns().filter_map(|(field, at)| puyo_oracle::with_pair(field, pair, at)).count();
    let fits = |&(&(mut field), at): &(&Field<Tsu>, _)| {
        black_box(&mut field).drop_pair(black_box(pair), at).is_ok()
    };
    lab::cpu_time(9, &fitting, || turns().filter(fits).count())
}
