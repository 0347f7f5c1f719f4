//! Whole answers of the fast engines, on every back end, against the references
//! on every small board.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use chainfall::internals::Backend;
use chainfall::internals::{Judged, RuleSet, Variant};
use chainfall::mayan::{self, Case};
use chainfall::puyo::{self, Boj, Puyo, Tsu};
use chainfall::{Engine, Puzzle};

use crate::boards::{Window, small_boards};

/// Splits `0..len` among the cores, and adds up what `work` counts.
fn count_in_parallel(
    len: usize,
    step: usize,
    work: impl Fn(std::ops::Range<usize>) -> usize + Sync,
) -> usize {
    let (next, count) = (AtomicUsize::new(0), AtomicUsize::new(0));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let starts = std::iter::repeat_with(|| next.fetch_add(step, Relaxed));
                for start in starts.take_while(|&start| start < len) {
                    count.fetch_add(work(start..len.min(start + step)), Relaxed);
                }
            });
        }
    });
    count.into_inner()
}

fn assert_answers<P: Judged>(puzzle: P, cases: &[P::Case], expected: &[P::Answer]) {
    for backend in Backend::available() {
        let got = puzzle.fast_answers(cases, backend);
        assert_eq!(got.len(), expected.len());
        for ((case, got), expected) in cases.iter().zip(got).zip(expected) {
            assert_eq!(got, *expected, "{puzzle:?} on {backend}:\n{case}");
        }
    }
}

/// The number of fields in which something pops.
fn check_windows<R: Variant + Judged<Case = puyo::Field<R>>>(
    width: usize,
    height: usize,
    colours: [Puyo; 2],
) -> usize {
    let (rules, nothing) =
        (R::default(), R::default().affordable_answer(&puyo::Field::EMPTY).unwrap());
    let check = |window: Window| {
        count_in_parallel(window.fields(), 2000, |indices| {
            let fields: Vec<_> = indices.map(|index| window.field::<R>(index, colours)).collect();
            let expected =
                fields.iter().flat_map(|field| rules.affordable_answer(field)).collect::<Vec<_>>();
            assert_answers(rules, &fields, &expected);
            // A lone field takes another path than a batch.
            for (field, expected) in fields.iter().zip(&expected) {
                assert_eq!(rules.expected(field), *expected, "{field}");
            }
            expected.iter().filter(|&answer| *answer != nothing).count()
        })
    };
    let windows = Window::corners::<R>(width, height);
    let popping = windows.map(check).iter().sum();
    let (name, fields) = (rules.name(), 4 * windows[0].fields());
    println!(
        "puyo, {name} rules, {width} by {height} windows: {fields} fields agree; {popping} have a chain"
    );
    popping
}

/// The number of cases that have a solution.
fn check_boards(blocks: usize, rules: mayan::Rules) -> usize {
    let boards = small_boards(blocks, 2);
    let solvable = count_in_parallel(boards.len(), 50, |indices| {
        let cases = boards[indices]
            .iter()
            .flat_map(|&board| (0..=3).map(move |n| Case::new(n, board).unwrap()));
        let cases: Vec<_> = cases.collect();
        let expected = rules.solve_all(&cases, Engine::Reference);
        assert_answers(rules, &cases, &expected);
        expected.iter().filter(|answer| answer.moves().is_some()).count()
    });
    let (name, boards) = (rules.name(), boards.len());
    println!(
        "mayan, {name} rules, up to {blocks} blocks: {boards} boards, {} cases agree; {solvable} solvable",
        4 * boards
    );
    solvable
}

#[test]
fn the_enumerations_leave_no_board_out() {
    let count = |boards: Vec<mayan::Board>| {
        boards.into_iter().collect::<std::collections::HashSet<_>>().len()
    };
    // k blocks have C(k + 4, 4) shapes, less the five columns of eight, and 2^k colourings.
    let shapes = [1, 5, 15, 35, 70, 126, 210, 330, 495 - 5];
    assert_eq!(
        count(small_boards(8, 2)),
        (0..).zip(shapes).map(|(k, shapes)| shapes << k).sum::<usize>()
    );

    let window = Window::corners::<Boj>(3, 3)[3];
    let fields =
        (0..window.fields()).map(|index| window.field::<Boj>(index, [Puyo::Red, Puyo::Blue]));
    assert_eq!(fields.collect::<std::collections::HashSet<_>>().len(), 19683);
}

#[test]
fn puyo_answers_agree_in_small_windows() {
    assert!(check_windows::<Boj>(3, 3, [Puyo::Red, Puyo::Blue]) > 0);
    assert!(check_windows::<Tsu>(3, 3, [Puyo::Purple, Puyo::Yellow]) > 0);
    assert!(check_windows::<Tsu>(3, 3, [Puyo::Green, Puyo::Garbage]) > 0);
}

#[test]
fn mayan_answers_agree_on_up_to_six_blocks() {
    let original = check_boards(6, mayan::Rules::Original);
    assert!(0 < original && original < check_boards(6, mayan::Rules::Statement));
}

#[test]
#[ignore = "needs minutes in a release build"]
fn long_run_puyo_answers_agree_in_four_by_four_windows() {
    assert!(check_windows::<Boj>(4, 4, [Puyo::Red, Puyo::Blue]) > 0);
}

#[test]
#[ignore = "needs a minute in a release build"]
fn long_run_mayan_answers_agree_on_up_to_eight_blocks() {
    let original = check_boards(8, mayan::Rules::Original);
    assert!(0 < original && original < check_boards(8, mayan::Rules::Statement));
}
