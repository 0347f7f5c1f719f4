//! The rules of the proofs, run on `bool`s, are those of the references.

use chainfall::internals::Oracle;
use chainfall::internals::Rng;
use chainfall::internals::mayan_oracle;
use chainfall::mayan::{Board, Direction, Move};
use chainfall::puyo::{Boj, Field, Puyo, Rules, Tsu};

use crate::boards::{Window, board_cells, field_cells, mask_at, puyo, small_boards};
use crate::rules::{self, Cells, Table, any, table};

/// Whether the rules, with `popping` for their pop, give the reference's chain.
fn plays_chain<R: Rules>(field: &Field<R>, popping: impl Fn(&Cells<bool>) -> Table<bool>) -> bool {
    let mut cells = field_cells(field);
    for link in R::default().reference_trace(field).links {
        let leaving = rules::leaving(&cells, &popping(&cells));
        cells = rules::fallen(&rules::emptied(&cells, &leaving));
        if leaving != mask_at::<bool>(&link.popped, 6, R::HEIGHT)
            || cells != field_cells::<R, bool>(&link.after)
        {
            return false;
        }
    }
    !any(popping(&cells).concat())
}

fn small_fields<R: Rules>(colours: [Puyo; 2]) -> impl Iterator<Item = Field<R>> {
    let windows = [Window::corners::<R>(3, 2), Window::corners::<R>(2, 3)].concat();
    windows
        .into_iter()
        .flat_map(move |window| (0..window.fields()).map(move |index| window.field(index, colours)))
}

/// Fields with two kinds of cell or more, from full to sparse.
fn full_fields<R: Rules>() -> impl Iterator<Item = Field<R>> {
    let mut rng = Rng::new(1);
    (0..1000).map(move |_| {
        let kinds: Vec<_> = (0..rng.between(2, 9))
            .map(|_| puyo(rng.below(6 + usize::from(R::HAS_GARBAGE))))
            .collect();
        Field::from_fn(|_, _| kinds[rng.below(kinds.len())]).unwrap()
    })
}

#[test]
fn the_boj_rules_are_the_ports() {
    for field in small_fields::<Boj>([Puyo::Red, Puyo::Yellow]).chain(full_fields()) {
        assert!(plays_chain(&field, rules::popping), "{field}");
    }
}

#[test]
fn the_tsu_rules_are_the_references() {
    for field in small_fields::<Tsu>([Puyo::Green, Puyo::Garbage]).chain(full_fields()) {
        assert!(plays_chain(&field, rules::popping), "{field}");
    }
}

#[test]
fn twin_puyo_rules_that_spare_a_corner_differ() {
    let faulty = |cells: &Cells<bool>| {
        let pops = rules::popping(cells);
        table(6, 12, |x, y| pops[x][y] && (x, y) != (5, 11))
    };
    assert!(!full_fields::<Boj>().all(|field| plays_chain(&field, faulty)));
}

/// Whether the rules, with `in_runs` for their runs, give the reference's turn for each move.
fn plays_turns(
    board: &Board,
    colours: usize,
    in_runs: impl Fn(&Cells<bool>) -> Cells<bool>,
) -> bool {
    let blocks = (0..5).flat_map(|x| (0..board.column(x).len()).map(move |y| (x, y)));
    let mut moves = blocks
        .flat_map(|(x, y)| [Direction::Right, Direction::Left].map(|to| Move::new(x, y, to)))
        .flatten();
    moves.all(|played| {
        let turn = mayan_oracle::play(board, played);
        let left = played.x() - usize::from(played.direction() == Direction::Left);
        let mut cells =
            rules::fallen(&rules::swapped(&board_cells(board, colours), left, played.y()));
        let mut agrees = cells == board_cells::<bool>(&turn.landed, colours);
        for link in &turn.links {
            let clearing = rules::mask_of(&in_runs(&cells));
            cells = rules::fallen(&rules::emptied(&cells, &clearing));
            agrees &= clearing == mask_at::<bool>(&link.popped, 5, 7)
                && cells == board_cells::<bool>(&link.after, colours);
        }
        agrees && !any(in_runs(&cells).concat().concat())
    })
}

fn full_boards() -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(2);
    (0..150).map(move |_| {
        let colours = rng.between(2, 5);
        let column = |_| {
            (0..rng.between(2, 9).min(7)).map(|_| rng.between(1, colours) as u8).collect::<Vec<_>>()
        };
        Board::from_columns(std::array::from_fn(column)).unwrap()
    })
}

#[test]
fn the_mayan_rules_are_the_ports() {
    for board in small_boards(4, 2) {
        assert!(plays_turns(&board, 2, rules::in_runs), "{board}");
    }
    for board in full_boards() {
        assert!(plays_turns(&board, 5, rules::in_runs), "{board}");
    }
}

#[test]
fn twin_mayan_rules_that_spare_a_corner_differ() {
    let faulty = |cells: &Cells<bool>| {
        let mut runs = rules::in_runs(cells);
        runs[4][6].fill(false);
        runs
    };
    assert!(!full_boards().all(|board| plays_turns(&board, 5, faulty)));
}
