//! Each engine on every back end, on generated cases. Needs nothing outside the crate.

use chainfall::internals::Backend;
use chainfall::internals::Fast;
use chainfall::internals::read::Batch;
use chainfall::puyo::{Boj, Field, Tsu};
use chainfall::{Engine, Puzzle, mayan};
use divan::Bencher;

fn main() {
    divan::main();
}

/// Cases taken in turn from the families that are not both slow and outside the contest.
fn cases<P: Puzzle>(puzzle: P, count: u64) -> Vec<P::Case> {
    let families: Vec<_> = puzzle
        .families()
        .into_iter()
        .filter(|family| family.is_in_contest() || !family.is_costly())
        .collect();
    (0..count).zip(families.iter().cycle()).map(|(index, family)| family.case(1, index)).collect()
}

/// Times `solve`, after checking that it gives `expected`.
fn time<A: PartialEq + Sync>(bencher: Bencher, expected: &[A], solve: impl Fn() -> Vec<A>) {
    assert!(solve() == expected, "the answers are wrong");
    bencher.counter(expected.len()).bench_local(solve);
}

#[divan::bench(args = Backend::available())]
fn puyo_many_fields(bencher: Bencher, backend: Backend) {
    let fields = cases(Boj, 4096);
    time(bencher, &Boj.solve_all(&fields, Engine::Reference), || {
        Boj.fast_answers(&fields, backend)
    });
}

#[divan::bench(args = Backend::available())]
fn puyo_one_field_a_call(bencher: Bencher, backend: Backend) {
    let fields = cases(Boj, 4096);
    let solve = || fields.iter().map(|field| Boj.fast_answer(field, backend)).collect();
    time(bencher, &Boj.solve_all(&fields, Engine::Reference), solve);
}

#[divan::bench(args = Backend::available())]
fn puyo_tsu(bencher: Bencher, backend: Backend) {
    let fields = cases(Tsu, 4096);
    time(bencher, &Tsu.solve_all(&fields, Engine::Reference), || {
        Tsu.fast_answers(&fields, backend)
    });
}

#[divan::bench]
fn puyo_reading(bencher: Bencher) {
    let fields = cases(Boj, 4096);
    let text: String = fields.iter().map(Field::to_string).collect();
    time(bencher, &fields, || {
        let (mut bytes, mut read) = (text.as_bytes(), Vec::new());
        let mut batch = Batch::<Boj>::new(&mut bytes);
        while let cases @ [_, ..] = batch.next_cases().expect("the text is clean") {
            read.extend_from_slice(cases);
        }
        read
    });
}

#[divan::bench(args = Backend::available(), sample_count = 10)]
fn mayan_up_to_three_moves(bencher: Bencher, backend: Backend) {
    let rules = mayan::Rules::Original;
    let cases: Vec<_> = cases(rules, 512).into_iter().filter(|case| case.moves() <= 3).collect();
    time(bencher, &rules.solve_all(&cases, Engine::Reference), || {
        rules.fast_answers(&cases, backend)
    });
}
