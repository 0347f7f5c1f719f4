//! quickcheck: laws of Mayan that need no oracle, on each engine alone.

use chainfall::internals::mayan_oracle;
use chainfall::internals::play;
use chainfall::mayan::{Board, Case, Move, Rules, Turn};

use crate::laws::MAYAN_RULES;
use crate::runners::{Lone, holds};

const CASES: u32 = 150;

fn on_each(law: impl Fn(Lone, Rules) -> bool) -> bool {
    Lone::all().all(|engine| MAYAN_RULES.into_iter().all(|rules| law(engine, rules)))
}

fn turn(engine: Lone, board: &Board, played: Move) -> Turn {
    engine.0.map_or_else(
        || mayan_oracle::play(board, played),
        |backend| play::play(board, played, backend),
    )
}

fn with_columns(case: &Case, column: impl FnMut(usize) -> Vec<u8>) -> Case {
    Case::new(case.moves(), Board::from_columns(std::array::from_fn(column)).unwrap()).unwrap()
}

#[test]
fn an_answer_replays_to_an_empty_board() {
    fn law(case: Case) -> bool {
        on_each(|engine, rules| {
            engine.solve(rules, &case).moves().is_none_or(|moves| {
                let end = moves.iter().try_fold(*case.board(), |board, &played| {
                    board.get(played.x(), played.y()).map(|_| *turn(engine, &board, played).after())
                });
                moves.len() == case.moves() && end == Some(Board::EMPTY)
            })
        })
    }
    holds(CASES, law as fn(_) -> bool);
}

#[test]
fn a_mirrored_board_is_as_solvable() {
    fn law(case: Case) -> bool {
        let mirrored = with_columns(&case, |x| case.board().column(Board::WIDTH - 1 - x).to_vec());
        on_each(|engine, rules| {
            engine.solve(rules, &case).moves().is_some()
                == engine.solve(rules, &mirrored).moves().is_some()
        })
    }
    holds(CASES, law as fn(_) -> bool);
}

#[test]
fn renaming_colours_keeps_the_answer() {
    fn law(case: Case, shift: u8) -> bool {
        // 7 is coprime to 99, so no two colours get one name.
        let rename = |&colour: &u8| ((7 * u16::from(colour) + u16::from(shift)) % 99 + 1) as u8;
        let renamed = with_columns(&case, |x| case.board().column(x).iter().map(rename).collect());
        on_each(|engine, rules| engine.solve(rules, &case) == engine.solve(rules, &renamed))
    }
    holds(CASES, law as fn(_, _) -> bool);
}

#[test]
fn what_original_solves_statement_solves_no_later() {
    fn law(case: Case) -> bool {
        Lone::all().all(|engine| {
            let [original, statement] = MAYAN_RULES.map(|rules| engine.solve(rules, &case));
            original.moves().is_none_or(|late| statement.moves().is_some_and(|early| early <= late))
        })
    }
    holds(CASES, law as fn(_) -> bool);
}

#[test]
fn blocks_are_conserved() {
    fn law(board: Board, played: Move) -> bool {
        let sorted = |mut blocks: Vec<u8>| {
            blocks.sort_unstable();
            blocks
        };
        let blocks =
            |board: &Board| (0..Board::WIDTH).flat_map(|x| board.column(x).to_vec()).collect();
        Lone::all().all(|engine| {
            let turn = turn(engine, &board, played);
            let mut accounted: Vec<u8> = blocks(turn.after());
            let mut before = &turn.landed;
            for link in &turn.links {
                accounted.extend(link.popped.iter().map(|at| before.get(at.x, at.y).unwrap_or(0)));
                before = &link.after;
            }
            sorted(accounted) == sorted(blocks(&board))
        })
    }
    holds(10 * CASES, law as fn(_, _) -> bool);
}
