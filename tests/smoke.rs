//! A first comparison of the engines.
use chainfall::{Puzzle, differential::compare::compare, mayan, puyo};
fn go<P: Puzzle>(p: P, n: u64) {
    let cases: Vec<_> = (0..n).map(|i| p.families()[0].case(1, i)).collect();
    let answers: Vec<_> = cases
        .iter()
        .map(|c| P::answer_of(&compare(p, c).unwrap_or_else(|e| panic!("{c}{e}"))))
        .collect();
    for b in chainfall::lanes::Backend::available() {
        assert_eq!(p.solve_all_on(&cases, b), answers);
    }
    let text: String = cases.iter().map(|c| format!("{c}\n")).collect();
    let mut bytes = text.as_bytes();
    let mut batch = chainfall::input::Batch::<P>::new(&mut bytes);
    let mut got = vec![];
    loop {
        let c = batch.next_cases().unwrap();
        if c.is_empty() {
            break;
        }
        got.extend_from_slice(c);
    }
    assert_eq!(got, cases);
}
#[test]
fn agree() {
    go(puyo::Boj, 20000);
    go(puyo::Tsu, 20000);
    go(mayan::Rules::Original, 1000);
    go(mayan::Rules::Statement, 1000);
}
