//! The generator families: what they reach, what they promise, and the deep oracle.

mod deep;
mod mayan;
mod puyo;

use chainfall::Puzzle;
use chainfall::mayan::Rules;
use chainfall::puyo::Tsu;

/// The first `count` cases of the family `name`.
fn cases<P: Puzzle>(puzzle: P, name: &str, count: u64) -> Vec<P::Case> {
    let family = puzzle.families().into_iter().find(|family| family.name() == name).expect(name);
    (0..count).map(|index| family.case(1, index)).collect()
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
    assert_listed(chainfall::game::Rules::default());
}
