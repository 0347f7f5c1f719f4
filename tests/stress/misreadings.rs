//! With no mistake switched on, the simulations behind the known misreadings are right.

use chainfall::internals::{Judged, Parts, mayan_prediction, puyo_prediction};
use chainfall::puyo::{self, Boj, Tsu};
use chainfall::{Engine, Part, Puzzle, mayan};

#[test]
fn the_puyo_simulation_is_right() {
    fn agrees<R: puyo::Rules>(rules: R) {
        for family in rules.families() {
            for field in (0..100).map(|index| family.case(1, index)) {
                let expected = rules.solve(&field, Engine::Reference).to_string();
                let parts = Parts::new(R::Layers::CONTEST_PARTS);
                assert_eq!(puyo_prediction(None, &field, parts), Some(expected), "{field}");

                let parts = Parts::new(&[Part::Steps, Part::Field]);
                let boards = R::Layers::printed(
                    &rules.trace(&field, Engine::Reference),
                    parts,
                    Default::default(),
                );
                assert_eq!(puyo_prediction(None, &field, parts), Some(boards), "{field}");
            }
        }
    }
    agrees(Boj);
    agrees(Tsu);
}

#[test]
fn the_mayan_search_is_right() {
    for rules in [mayan::Rules::Original, mayan::Rules::Statement] {
        for family in rules.families().iter().filter(|family| !family.is_costly()) {
            for case in (0..8).map(|index| family.case(1, index)).filter(|case| case.moves() <= 4) {
                let parts = Parts::new(&[Part::Moves, Part::Steps]);
                let expected = mayan::Rules::printed(
                    &rules.trace(&case, Engine::Fast),
                    parts,
                    Default::default(),
                );
                assert_eq!(mayan_prediction(rules, None, &case, parts), Some(expected), "{case}");
            }
        }
    }
}
