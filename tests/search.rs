//! The Mayan search's table, threads and memory limit, none of which may change an answer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use chainfall::internals::Backend;
use chainfall::internals::bits::CELLS;
use chainfall::internals::mayan_oracle;
use chainfall::internals::rounds::table_sizes;
use chainfall::internals::table::{BUCKET_BYTES, Key, Table};
use chainfall::internals::{Hooks, Rng, RuleSet, Tuning};
use chainfall::mayan::{Answer, Case, Rules, Solver};

/// Solvable, but only after a search long enough to grow the table and start threads.
const LONG: [&str; 2] = [
    "7  6 5 3 5 6 6 0  5 3 2 2 7 2 5 0  3 7 4 5 1 6 0  6 1 5 4 1 1 4 0  1 7 1 6 0",
    "7  2 5 7 4 4 7 4 0  2 5 6 7 3 4 0  4 6 5 1 3 6 4 0  5 6 5 2 6 1 6 0  3 5 1 0",
];

/// The answer, and how many boards were ruled out on the way.
fn solve(solver: Solver, case: &Case) -> (Answer, u64) {
    let boards = AtomicU64::new(0);
    let count = |more| boards.fetch_add(more, Relaxed) < u64::MAX;
    let answer = solver.solve_with(case, Hooks { on_progress: Some(&count), on_board: None });
    (answer.unwrap(), boards.load(Relaxed))
}

#[test]
fn threads_and_memory_do_not_change_an_answer() {
    for (text, rules) in LONG.into_iter().zip([Rules::Original, Rules::Statement]) {
        let case: Case = text.parse().unwrap();
        let (expected, boards) = solve(Solver::new(rules), &case);
        assert!(boards > 1024, "{text} is too easy to start threads");
        let plain = mayan_oracle::bounded_trace_within(&case, rules, u64::MAX, |_, _| {}).unwrap();
        assert_eq!(expected, Rules::answer_of(&plain));
        for (threads, memory) in [(2, 256 << 20), (7, 256 << 20), (3, 128 << 10), (1, 40 << 10)] {
            let solver = Solver::new(rules).threads(threads).memory(memory);
            assert_eq!(solver.solve(&case), expected, "{threads} threads, {memory} bytes");
        }
    }
}

#[test]
fn a_search_stops_when_asked_and_otherwise_gives_its_answer() {
    let case: Case = LONG[0].parse().unwrap();
    for threads in [1, 3] {
        let solver = Solver::new(Rules::Original).threads(threads);
        assert_eq!(solver.solve_until(&case, || false), Ok(solver.solve(&case)));
        // The last of these comes after the threads have started.
        for stop_at in [0, 1, 5, 60] {
            let calls = AtomicU64::new(0);
            assert!(solver.solve_until(&case, || calls.fetch_add(1, Relaxed) >= stop_at).is_err());
            assert!(calls.into_inner() <= stop_at + threads as u64);
        }
    }
}

/// A pruning rule that stops pruning changes no answer, so only the work shows it.
#[test]
fn pruning_keeps_a_search_small() {
    for (text, most) in LONG.into_iter().zip([4500, 9500]) {
        let solver = Solver::new(Rules::Original);
        let (_, boards) = solve(solver.clone(), &text.parse().unwrap());
        assert!(boards <= most, "{boards} boards");
        assert!(solve(solver.memory(4 << 10), &text.parse().unwrap()).1 > boards);
    }
}

#[test]
fn the_table_grows_within_its_memory() {
    for (memory, first) in
        (1..=300).flat_map(|mib| [1, 4, 16, 64, 256].map(|first| (mib << 20, first)))
    {
        let bytes: Vec<_> = table_sizes(memory, first).take(99).map(|n| n * BUCKET_BYTES).collect();
        assert!(bytes[0] <= 16 << 10 && bytes[bytes.len() - 1] > memory / 2, "{bytes:?}");
        // Both tables exist while one is copied to the other.
        assert!(bytes.is_sorted_by(|old, new| old + new <= memory), "{bytes:?}");
        assert!(bytes.is_sorted_by(|old, new| (4..=16).contains(&(new / old))), "{bytes:?}");
    }
}

/// No answer shows them, and the other tests would quietly repeat one setting.
#[test]
fn a_solver_keeps_its_back_end_and_threads() {
    for backend in Backend::available() {
        let shown = format!("{:?}", Solver::new(Rules::Original).threads(3).backend(backend));
        assert!(shown.contains("threads: 3") && shown.contains(&format!("{backend:?}")), "{shown}");
    }
}

#[test]
fn no_threads_and_no_memory_still_answer() {
    let case = "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0".parse().unwrap();
    let solver = Solver::new(Rules::Original).threads(0).memory(0);
    assert_eq!(solver.solve(&case).to_string(), "2 1 1\n3 1 1\n3 0 1");
}

fn holds(table: &Table, key: Key) -> bool {
    table.bucket(key.hash()).contains(key)
}

#[test]
fn the_table_tells_apart_keys_that_differ_in_one_bit() {
    let mut rng = Rng::new(1);
    for round in 0..20 {
        let planes = [(); 4].map(|()| [0, CELLS, rng.next_u64() & CELLS][round.min(2)]);
        // With one bucket, the hash cannot hide a key that is too short.
        let table = Table::new(1).unwrap();
        let key = Key::new(planes, 5);
        assert!(!holds(&table, key));
        table.bucket(0).insert(key);
        assert!(holds(&table, key));
        assert!((1..=9).all(|left| holds(&table, Key::new(planes, left)) == (left == 5)));

        let mut keys = vec![key];
        for (plane, bit) in (0..4).flat_map(|plane| (0..64).map(move |bit| (plane, 1 << bit))) {
            if bit & CELLS != 0 {
                let mut other = planes;
                other[plane] ^= bit;
                let other = Key::new(other, 5);
                assert!(!holds(&table, other) && !keys.contains(&other));
                keys.push(other);
            }
        }
    }
}

#[test]
fn the_table_tells_apart_keys_that_differ_in_any_two_bits() {
    let table = Table::new(1).unwrap();
    table.bucket(0).insert(Key::new([0; 4], 5));
    let bits = (0..4).flat_map(|plane| (0..64).map(move |bit| (plane, 1 << bit)));
    let bits: Vec<(usize, u64)> = bits.filter(|(_, bit)| bit & CELLS != 0).collect();
    for (&first, &second) in bits.iter().flat_map(|a| bits.iter().map(move |b| (a, b))) {
        let mut planes = [0; 4];
        [first, second].into_iter().for_each(|(plane, bit)| planes[plane] |= bit);
        assert!(!holds(&table, Key::new(planes, 5)), "{planes:x?}");
    }
}

#[test]
fn the_table_neither_reads_nor_writes_a_bucket_that_a_writer_holds() {
    let (table, [old, new]) = (Table::new(1).unwrap(), [3, 4].map(|left| Key::new([1; 4], left)));
    table.bucket(0).insert(old);
    let version = &table.bucket(0).0[0];
    version.fetch_xor(1, Relaxed);
    table.bucket(0).insert(new);
    assert!(!holds(&table, old));
    version.fetch_xor(1, Relaxed);
    assert!(holds(&table, old) && !holds(&table, new));
}

#[test]
fn a_full_bucket_forgets_the_board_with_the_fewest_moves_left() {
    for lefts in [[3, 4, 5], [4, 3, 5], [5, 4, 3], [4, 5, 3], [5, 3, 4]] {
        let table = Table::new(1).unwrap();
        let key = |left: usize| Key::new([left as u64; 4], left);
        lefts.into_iter().chain([6]).for_each(|left| table.bucket(0).insert(key(left)));
        assert_eq!([3, 4, 5, 6].map(|left| holds(&table, key(left))), [false, true, true, true]);
    }
}

#[test]
fn a_grown_table_keeps_its_entries() {
    let mut rng = Rng::new(2);
    let keys: Vec<Key> =
        (0..300).map(|_| Key::new([(); 4].map(|()| rng.next_u64() & CELLS), 4)).collect();
    let (small, large) = (Table::new(256).unwrap(), Table::new(1024).unwrap());
    keys.iter().for_each(|&key| small.bucket(key.hash()).insert(key));
    small.copy_into(&large, 0..small.buckets());
    assert!(keys.iter().filter(|&&key| holds(&small, key)).count() > 250);
    assert!(keys.iter().all(|&key| holds(&small, key) == holds(&large, key)));
}

#[test]
fn a_reader_never_sees_parts_of_two_entries_as_one() {
    let table = Table::new(1).unwrap();
    let key = |first: u64, second: u64| Key::new([first, second, 0, 0], 3);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..300_000).for_each(|i| table.bucket(0).insert(key(i % 2, i % 2))));
        }
        for _ in 0..300_000 {
            assert!(!holds(&table, key(0, 1)) && !holds(&table, key(1, 0)));
        }
    });
}

/// A setting that was lost would change no answer, and leave the tests of it with nothing to test.
#[test]
fn each_setting_is_kept() {
    let solver = || Solver::new(Rules::Original);
    let tuning = Tuning { report_every: 7, ..Tuning::SHIPPED };
    let changed = [solver().threads(3), solver().memory(4096), solver().tuning(tuning)];
    let on_backends = Backend::available().filter(|&it| it != Backend::current());
    for changed in changed.into_iter().chain(on_backends.map(|it| solver().backend(it))) {
        assert_ne!(format!("{changed:?}"), format!("{:?}", solver()));
    }
}
