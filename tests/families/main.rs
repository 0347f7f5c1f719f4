//! The generator families: what they reach, what they promise, and the deep oracle.

mod deep;
mod mayan;
mod puyo;

use chainfall::Puzzle;
use chainfall::mayan::Rules;
use chainfall::puyo::{Boj, Tsu};

/// The first `count` cases of the family `name`.
fn cases<P: Puzzle>(puzzle: P, name: &str, count: u64) -> Vec<P::Case> {
    let family = puzzle.families().into_iter().find(|family| family.name() == name).expect(name);
    (0..count).map(|index| family.case(1, index)).collect()
}

/// FNV-1a of the text of each family's first cases.
fn fingerprint<P: Puzzle>(puzzle: P, count: u64) -> u64 {
    let families = puzzle.families();
    let cases = families.iter().flat_map(|family| cases(puzzle, family.name(), count));
    let bytes = cases.flat_map(|case| case.to_string().into_bytes());
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

#[test]
fn a_seed_gives_the_same_cases_in_every_release() {
    let got = [fingerprint(Boj, 200), fingerprint(Tsu, 200), fingerprint(Rules::Original, 60)];
    assert_eq!(got, [9972211673071642197, 10958269690104786642, 8004336262892422832]);
}

#[test]
fn seeds_give_different_cases() {
    fn assert_varied<P: Puzzle>(puzzle: P) {
        for family in puzzle.families() {
            assert!(
                (1..5).any(|index| family.case(1, index) != family.case(2, index)),
                "{}",
                family.name()
            );
        }
    }
    assert_varied(Tsu);
    assert_varied(Rules::Original);
}

#[test]
fn the_manual_lists_every_family() {
    fn assert_listed<P: Puzzle>(puzzle: P) {
        for family in puzzle.families() {
            let row = format!("| `{}` | {} |", family.name(), family.about());
            assert!(include_str!("../../docs/families.md").contains(&row), "missing: {row}");
        }
    }
    assert_listed(Tsu);
    assert_listed(Rules::Original);
}
