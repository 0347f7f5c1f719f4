use std::collections::BTreeSet;

use chainfall::Puzzle;
use chainfall::internals::mayan_oracle;
use chainfall::mayan::{Board, Case, Direction, Link, Rules, Turn};

fn cases(name: &str, count: u64) -> Vec<Case> {
    crate::cases(Rules::Original, name, count)
}

fn solve(case: &Case, rules: Rules) -> Option<Vec<Turn>> {
    mayan_oracle::memo_trace(case, rules).turns
}

fn solution(case: &Case) -> Vec<Turn> {
    solve(case, Rules::Original).unwrap_or_else(|| panic!("no solution:\n{case}"))
}

fn links(case: &Case) -> Vec<Link> {
    solution(case).into_iter().flat_map(|turn| turn.links).collect()
}

fn has_shorter_solution(case: &Case) -> bool {
    (1..case.moves())
        .any(|moves| solve(&Case::new(moves, *case.board()).unwrap(), Rules::Original).is_some())
}

fn blocks(case: &Case) -> Vec<u8> {
    (0..5).flat_map(|x| case.board().column(x)).copied().collect()
}

fn colours(case: &Case) -> BTreeSet<u8> {
    blocks(case).into_iter().collect()
}

fn has_run(board: &Board) -> bool {
    (0..5).flat_map(|x| (0..7).map(move |y| (x, y))).any(|(x, y)| {
        let is_run = |dx: usize, dy: usize| {
            (1..3).all(|step| board.get(x + step * dx, y + step * dy) == board.get(x, y))
        };
        board.get(x, y).is_some() && (is_run(1, 0) || is_run(0, 1))
    })
}

#[test]
fn contest_families_keep_the_guarantees() {
    for family in Rules::Original.families() {
        for case in cases(family.name(), 40) {
            assert_eq!(case.to_string().parse(), Ok(case));
            if !family.is_in_contest() {
                continue;
            }
            let colours = colours(&case);
            assert!((1..=5).contains(&case.moves()) && !has_run(case.board()), "{case}");
            assert!(colours.last().is_some_and(|&highest| highest <= 10), "{case}");
            let has_gap = !colours.iter().copied().eq(1..=colours.len() as u8);
            assert_eq!(has_gap, family.name() == "skipped-colours", "{case}");
            let leaves = blocks(&case).len().pow(case.moves() as u32);
            assert!(family.is_costly() || leaves < 100_000, "{}\n{case}", family.name());
        }
    }
}

#[test]
fn contest_sized_boards_are_like_the_official_ones() {
    let large = cases("contest-sized", 12);
    assert!(large.iter().all(|case| (22..=25).contains(&blocks(case).len())));
    let first_column = |case: &Case| {
        Rules::Original.solve(case, chainfall::Engine::Fast).moves().map(|moves| moves[0].x())
    };
    let deepest = large.iter().filter(|case| case.moves() == 5);
    let columns: Vec<usize> = deepest.map(|case| first_column(case).unwrap()).collect();
    assert!(columns.len() == 10 && columns.iter().filter(|&&x| x > 0).count() >= 4, "{columns:?}");
}

#[test]
fn first_solutions_clear_a_run_at_every_place() {
    let mut places = BTreeSet::new();
    for link in cases("places", 50).iter().flat_map(links) {
        let cells: Vec<_> = link.popped.iter().map(|at| (at.x, at.y)).collect();
        for (&(x, y), (dx, dy)) in cells.iter().flat_map(|cell| [(cell, (1, 0)), (cell, (0, 1))]) {
            if (1..3).all(|step| cells.contains(&(x + step * dx, y + step * dy))) {
                places.insert((x, y, dx));
            }
        }
    }
    assert_eq!(places.len(), 5 * 5 + 3 * 7, "{places:?}");
}

#[test]
fn crosses_and_long_runs_clear() {
    let mut seen = BTreeSet::new();
    for link in cases("crosses", 150).iter().flat_map(links) {
        let columns: BTreeSet<_> = link.popped.iter().map(|at| at.x).collect();
        let rows: BTreeSet<_> = link.popped.iter().map(|at| at.y).collect();
        seen.insert((columns.len(), rows.len(), link.popped.len()));
    }
    for shape in [(4, 1, 4), (1, 4, 4), (5, 1, 5), (1, 5, 5), (3, 3, 5), (4, 3, 6), (3, 4, 6)] {
        assert!(seen.contains(&shape), "{shape:?}");
    }
}

#[test]
fn cascades_start_with_nine_links() {
    let longest = |case: &Case| solution(case).iter().map(|turn| turn.links.len()).max().unwrap();
    let lengths: Vec<_> = cases("cascades", 28).iter().map(longest).collect();
    assert!(
        lengths[0] >= 9 && lengths.iter().filter(|&&length| length >= 5).count() >= 14,
        "{lengths:?}"
    );
}

#[test]
fn families_differ_in_how_many_moves_they_need() {
    let exact = cases("exact", 15);
    assert_eq!(exact.iter().map(Case::moves).collect::<BTreeSet<_>>(), (1..=5).collect());
    for case in exact {
        assert!(solution(&case).len() == case.moves() && !has_shorter_solution(&case), "{case}");
    }
    for case in cases("too-early", 15) {
        assert!(has_shorter_solution(&case) && solve(&case, Rules::Statement).is_none(), "{case}");
    }
    for case in cases("spare-moves", 15) {
        assert!(
            has_shorter_solution(&case) && solve(&case, Rules::Statement) == Some(solution(&case)),
            "{case}"
        );
    }
    let misses = cases("near-misses", 60)
        .iter()
        .filter(|case| solve(case, Rules::Original).is_none())
        .count();
    assert!((25..60).contains(&misses), "{misses}");
}

#[test]
fn the_rule_sets_always_differ_on_their_family() {
    for case in cases("rules-differ", 40) {
        assert_ne!(solve(&case, Rules::Original), solve(&case, Rules::Statement), "{case}");
    }
}

#[test]
fn answers_depend_on_direction() {
    for case in cases("left-moves", 20) {
        assert!(
            solution(&case).iter().any(|turn| turn.played.direction() == Direction::Left),
            "{case}"
        );
    }
    // The first solution, if left came before right.
    fn left_first(board: &Board, left: usize) -> Option<Vec<Turn>> {
        if left == 0 {
            return board.is_empty().then(Vec::new);
        }
        let mut moves: Vec<_> = mayan_oracle::moves(board, Rules::Original).collect();
        moves
            .sort_by_key(|played| (played.x(), played.y(), played.direction() == Direction::Right));
        moves.into_iter().find_map(|played| {
            let turn = mayan_oracle::play(board, played);
            let rest = left_first(turn.after(), left - 1)?;
            Some([vec![turn], rest].concat())
        })
    }
    for case in cases("order", 20) {
        assert_ne!(left_first(case.board(), case.moves()).unwrap(), solution(&case), "{case}");
    }
}

#[test]
fn mid_air_solutions_drop_a_block_and_clear() {
    let drops_and_clears = |case: &&Case| {
        let turn = &solution(case)[0];
        !turn.links.is_empty()
            && (0..5).any(|x| turn.landed.column(x).len() != case.board().column(x).len())
    };
    assert!(cases("mid-air", 40).iter().step_by(2).filter(drops_and_clears).count() >= 18);
}

#[test]
fn boards_reach_the_limits() {
    let full = cases("full-columns", 16);
    for case in &full {
        assert!((0..5).any(|x| case.board().column(x).len() == 7) && !solution(case).is_empty());
    }
    assert_eq!(
        [0, 8].map(|index| (blocks(&full[index]).len(), full[index].moves())),
        [(35, 2), (35, 1)]
    );
    for case in cases("ten-colours", 8) {
        assert!(colours(&case).len() == 10 && !solution(&case).is_empty());
    }
    let dense = cases("dense", 20);
    assert!(dense.iter().all(|case| case.moves() >= 4 && blocks(case).len() >= 20));
    assert_eq!((dense[0].moves(), blocks(&dense[0]).len()), (5, 35));
    assert!(cases("random", 40).iter().any(|case| blocks(case).len() == 35));
}

#[test]
fn families_outside_the_contest_leave_it() {
    assert!(cases("run-at-start", 40).iter().all(|case| has_run(case.board())));
    let large = cases("large-colours", 100);
    assert!(large.iter().all(|case| colours(case).contains(&99)));
    for count in [11, 35] {
        assert!(large.iter().any(|case| colours(case).len() == count), "{count}");
    }
    assert_eq!(cases("tiny", 1), [Case::new(0, Board::EMPTY).unwrap()]);
}

#[test]
fn stored_cases_are_what_their_kinds_say() {
    for line in include_str!("../../src/cases/mayan/families/stored.txt").lines() {
        let (kind, text) = line.split_once(':').unwrap();
        let case: Case = text.parse().unwrap();
        let words: Vec<&str> = kind.split(' ').collect();
        let is_right = match words[..] {
            ["full", "board", _] => (0..5).all(|x| case.board().column(x).len() == 7),
            ["exact", _] => solution(&case).len() == case.moves() && !has_shorter_solution(&case),
            ["spare", ..] => {
                has_shorter_solution(&case)
                    && solve(&case, Rules::Statement) == Some(solution(&case))
            }
            ["too", "early", ..] => {
                has_shorter_solution(&case) && solve(&case, Rules::Statement).is_none()
            }
            ["run", size, "at", x, y] => {
                let (x, y): (usize, usize) = (x.parse().unwrap(), y.parse().unwrap());
                let run = [0, 1, 2].map(|i| if size == "3x1" { (x + i, y) } else { (x, y + i) });
                links(&case).iter().any(|link| {
                    run.iter().all(|&cell| link.popped.iter().any(|at| (at.x, at.y) == cell))
                })
            }
            _ => false,
        };
        assert!(is_right, "{line}");
    }
}
