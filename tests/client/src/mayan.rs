//! The items of `chainfall::mayan`.

use chainfall::mayan::{Answer, Board, Case, Direction, Link, Move, Rules, Solver, Trace, Turn};
use chainfall::{BoardError, Engine, Puzzle};

use crate::{coordinates, mayan_sample, one_move};

const ENGINES: [Engine; 2] = [Engine::Fast, Engine::Reference];

#[test]
fn constants() {
    const SIZE: [usize; 2] = [Board::WIDTH, Board::HEIGHT];
    assert_eq!(SIZE, [5, 7]);
    assert_eq!(Board::EMPTY.to_string(), "0\n".repeat(5));
    assert!(Board::EMPTY.is_empty());
    assert!(matches!(Board::from_columns([[]; 5]), Ok(Board::EMPTY)));
}

#[test]
fn a_board_is_built_and_read_by_column() -> Result<(), BoardError> {
    let board = Board::from_columns([&[1, 99][..], &[], &[3], &[], &[]])?;
    assert_eq!(board, Board::from_columns([vec![1, 99], vec![], vec![3], vec![], vec![]])?);
    let columns: [&[u8]; 3] = [board.column(0), board.column(1), board.column(5)];
    assert_eq!(columns, [&[1, 99][..], &[], &[]]);
    assert_eq!([board.get(0, 1), board.get(0, 2), board.get(5, 0)], [Some(99_u8), None, None]);
    assert!(!board.is_empty());
    assert_eq!(board.to_string(), "1 99 0\n0\n3 0\n0\n0\n");

    assert!(Board::from_columns([[1; 8]; 5]).is_err());
    assert!(Board::from_columns([[0]; 5]).is_err());
    assert!(Board::from_columns([[100]; 5]).is_err());
    Ok(())
}

#[test]
fn a_case_is_a_board_and_n() -> Result<(), BoardError> {
    let sample = mayan_sample();
    let (moves, board): (usize, &Board) = (sample.moves(), sample.board());
    assert_eq!((moves, board.column(4)), (3, &[2, 4, 3, 4][..]));
    assert_eq!(Case::new(moves, *board)?, sample);
    assert_eq!(sample.to_string(), "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
    assert_eq!(Case::new(9, *board)?.moves(), 9);
    assert!(Case::new(10, *board).is_err());
    assert!("3  1 0  2 1 0".parse::<Case>().is_err());
    Ok(())
}

#[test]
fn moves_stay_on_the_board_and_sort_in_the_answers_order() {
    use Direction::{Left, Right};

    let left: Move = Move::new(3, 6, Left).unwrap();
    assert_eq!((left.x(), left.y(), left.direction()), (3_usize, 6_usize, Left));
    assert_eq!(left.to_string(), "3 6 -1");
    assert_eq!([Move::new(0, 0, Left), Move::new(4, 0, Right), Move::new(1, 7, Left)], [None; 3]);

    let order = [(1, 0, Right), (1, 0, Left), (1, 1, Right), (2, 0, Right)];
    assert!(order.map(|(x, y, direction)| Move::new(x, y, direction).unwrap()).is_sorted());
    assert!(Right < Left);
}

#[test]
fn answers() {
    let spare_move: Case = "2  1 0  1 1 0  0  0  0".parse().unwrap();
    for engine in ENGINES {
        let answer: Answer = Rules::Original.solve(&mayan_sample(), engine);
        assert_eq!(answer.to_string(), "2 1 1\n3 1 1\n3 0 1");
        let moves: Option<&[Move]> = answer.moves();
        assert_eq!(moves.unwrap().first().copied(), Move::new(2, 1, Direction::Right));

        let none = Rules::Original.solve(&spare_move, engine);
        assert_eq!((none.moves(), none.to_string().as_str()), (None, "-1"));
        assert_eq!(Rules::Statement.solve(&spare_move, engine).to_string(), "0 0 1\n1 0 1");
        assert_eq!(
            Rules::Original.solve_all(&[spare_move, mayan_sample()], engine),
            [none, answer]
        );
    }
}

#[test]
fn traces() {
    for engine in ENGINES {
        let Trace { rules, case, turns, .. } = Rules::Statement.trace(&one_move(), engine);
        assert_eq!((rules, case), (Rules::Statement, one_move()));
        let turns: Vec<Turn> = turns.unwrap();
        assert_eq!((turns.len(), turns[0].after()), (1, &Board::EMPTY));

        let Turn { played, landed, links, .. } = turns[0].clone();
        assert_eq!(Some(played), Move::new(3, 0, Direction::Left));
        assert_eq!(Ok(landed), Board::from_columns([&[1][..], &[1], &[1], &[], &[]]));
        let [Link { popped, after, .. }]: [Link; 1] = Vec::try_into(links).unwrap();
        assert_eq!((coordinates(&popped), after), (vec![(0, 0), (1, 0), (2, 0)], Board::EMPTY));

        let unsolvable = Case::new(1, Board::EMPTY).unwrap();
        assert_eq!(Rules::Original.trace(&unsolvable, engine).turns, None);
    }
}

#[test]
fn a_trace_displays_as_text() {
    let text = Rules::Original.trace(&one_move(), Engine::Fast).to_string();
    assert!(
        text.starts_with("mayan, original rules: solved in 1 move\n\nmove 1: 3 0 -1\n"),
        "{text}"
    );
}

#[test]
fn a_solver_takes_settings() {
    let solver: Solver = Solver::new(Rules::Original).threads(2_usize).memory(1_usize << 20);
    let case = mayan_sample();
    assert_eq!(solver.solve(&case).to_string(), "2 1 1\n3 1 1\n3 0 1");
    assert_eq!(solver.trace(&case), Rules::Original.trace(&case, Engine::Reference));
}
