//! The items that play a game.

use chainfall::mayan::{self, Board, Cancelled, Case, Solver, Turn};
use chainfall::puyo::{Boj, Chain, Field, Group, Pair, Placement, Pop, Puyo, Rotation, Rules, Tsu};
use chainfall::{BoardError, BoardErrorKind};

use crate::field;

fn links<R: Rules>(mut field: Field<R>) -> u8 {
    field.settle();
    field.play_out().links
}

#[test]
fn puyo() -> Result<(), BoardError> {
    assert_eq!(links::<Boj>(field(&["R.....", ".RRR.."])), 1);

    let mut field = Field::<Tsu>::EMPTY;
    field.set(0, 0, Some(Puyo::Red))?;
    field.set(0, 1, Some(Puyo::Red))?;
    field.drop_garbage([1, 0, 0, 0, 0, 0]);
    let pair = Pair::new(Puyo::Red, Puyo::Red).unwrap();
    assert_eq!([pair.pivot(), pair.partner()], [Puyo::Red; 2]);
    let at: Placement = field.placements(pair).find(|at| at.x() == 1).unwrap();
    assert_eq!((Some(at), at.rotation()), (Placement::new(1, Rotation::Up), Rotation::ALL[0]));
    field.drop_pair(pair, at)?;
    assert_eq!(field.heights(), [3, 2, 0, 0, 0, 0]);

    let Chain { links, score, .. } = field.clone().play_out();
    assert_eq!((links, score), (1, 40));
    let Pop { groups, garbage, score, .. } = field.play_link(0).unwrap();
    let Group { colour, cells, .. } = &groups[0];
    assert_eq!((*colour, cells.len(), garbage[0].y, score), (Puyo::Red, 4, 2, Some(40)));
    Ok(())
}

#[test]
fn mayan() -> Result<(), BoardError> {
    let (rules, board) =
        (mayan::Rules::Original, Board::from_columns([&[1][..], &[1], &[], &[1], &[]])?);
    let last = *rules.legal_moves(&board).last().unwrap();
    let turn: Turn = rules.play(&board, last)?;
    assert_eq!(rules.play(turn.after(), last).unwrap_err().kind(), BoardErrorKind::IllegalMove);

    let (solver, case) = (Solver::new(rules), Case::new(1, board)?);
    assert_eq!(solver.solve_until(&case, || false).unwrap().moves(), Some(&[last][..]));
    let cancelled: Cancelled = solver.solve_until(&case, || true).unwrap_err();
    assert!(!(&cancelled as &dyn std::error::Error).to_string().is_empty());
    Ok(())
}
