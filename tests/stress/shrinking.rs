//! The shrinkers, on conditions whose smallest cases follow from the rules.

use chainfall::internals::{Cases, Reach, shrink};
use chainfall::mayan::{Case, Rules};
use chainfall::puyo::{Boj, Tsu};
use chainfall::{Engine, Puzzle};

fn cases<P: Puzzle>(puzzle: P, family: &str) -> impl Iterator<Item = P::Case> {
    let family = puzzle.families().into_iter().find(|each| each.name() == family).unwrap();
    (0..12).map(move |index| family.case(1, index))
}

#[test]
fn any_chain_shrinks_to_four_puyos() {
    for family in ["chains", "large-groups", "floating"] {
        let pops = |field: &_| Boj.solve(field, Engine::Reference) > 0;
        for field in cases(Boj, family).filter(pops) {
            let small = shrink::<Boj>(field, |case, _| Some(case), pops);
            assert!(pops(&small));
            assert_eq!(Boj::weight(&small)[0], 4, "{field} gave\n{small}");
        }
    }
}

#[test]
fn a_settled_field_shrinks_to_settled_ones() {
    for field in cases(Tsu, "garbage").chain(cases(Tsu, "flat")) {
        for reach in [Reach::Near, Reach::Far] {
            assert!(
                Tsu::shrink_candidates(&field, reach).iter().all(|next| next.is_settled()),
                "{field}"
            );
        }
    }
}

#[test]
fn a_solvable_board_shrinks_to_one_move_and_no_further() {
    let is_solvable = |case: &Case| {
        !case.board().is_empty() && Rules::Original.solve(case, Engine::Fast).moves().is_some()
    };
    for case in cases(Rules::Original, "exact") {
        let small = shrink::<Rules>(case, |case, _| Some(case), is_solvable);
        assert!(is_solvable(&small) && small.moves() == 1, "{case} gave\n{small}");
        let mut candidates = Rules::shrink_candidates(&small, Reach::Near).into_iter();
        assert!(
            !candidates
                .any(|next| Rules::weight(&next) < Rules::weight(&small) && is_solvable(&next))
        );
    }
}
