use std::time::Duration;

use super::Verified;
use crate::cases::shrink::Reach;
use crate::model::counted;
use crate::model::mayan::{Answer, Board, Case, Direction, Move, Rules};
use crate::oracle;

impl Verified for Rules {
    const TIME_LIMIT: Duration = Duration::from_secs(10);

    fn measure(case: &Case, answer: &Answer) -> (&'static str, usize) {
        let kind = if answer.moves().is_some() { "moves, solvable" } else { "moves, unsolvable" };
        (kind, case.moves())
    }

    fn is_answer_shaped(numbers: &[i64]) -> bool {
        numbers == [-1] || numbers.len().is_multiple_of(3)
    }

    fn explain_wrong(self, case: &Case, numbers: &[i64]) -> Option<String> {
        Some(explain_wrong(self, case, numbers))
    }

    /// Far candidates are many, so skip the unsolvable ones, which few programs get wrong.
    fn is_worth_running(case: &Case, reach: Reach) -> bool {
        !case.board.is_empty()
            && (reach == Reach::Near || Self::Statement.expected(case).moves().is_some())
    }

    fn caveat(self) -> Option<&'static str> {
        let caveat = "it never swaps two blocks of one colour. Luogu may reject that";
        (!self.allows_every_swap()).then_some(caveat)
    }
}

/// Explains what is wrong with `numbers`, an output already known to differ from the answer.
fn explain_wrong(rules: Rules, case: &Case, numbers: &[i64]) -> String {
    if numbers == [-1] {
        return "-1, but there is a solution".into();
    }
    let (moves, rest) = numbers.as_chunks::<3>();
    if !rest.is_empty() {
        return format!(
            "{}, which is neither -1 nor three a move",
            counted(numbers.len(), "number")
        );
    }
    if moves.len() != case.moves() {
        return format!("wrong number of moves: {}, but n is {}", moves.len(), case.moves);
    }
    let mut board = case.board;
    for (number, &[x, y, g]) in (1..).zip(moves) {
        match legal_move(rules, &board, [x, y, g]) {
            Ok(played) => board = oracle::mayan::after(&board, played),
            Err(cause) => return format!("move {number} ({x} {y} {g}) is illegal: {cause}"),
        }
    }
    match board.blocks().count() {
        0 => "a valid solution, but not the first in order".into(),
        left => format!("{} left after the last move", counted(left, "block")),
    }
}

fn legal_move(rules: Rules, board: &Board, [x, y, g]: [i64; 3]) -> Result<Move, &'static str> {
    let direction = match g {
        1 => Direction::Right,
        -1 => Direction::Left,
        _ => return Err("the direction is neither 1 nor -1"),
    };
    let place = usize::try_from(x).ok().zip(usize::try_from(y).ok());
    let played =
        place.and_then(|(x, y)| Move::new(x, y, direction)).ok_or("it leaves the board")?;
    let colour = board.get(played.x, played.y).ok_or("no block is there")?;
    if !rules.allows_every_swap() && board.get(played.target_x(), played.y) == Some(colour) {
        return Err("the original rules never swap two blocks of one colour");
    }
    Ok(played)
}
