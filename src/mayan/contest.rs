//! What the contest guarantees of an input, and asks of an output.

use super::{Board, Case, Direction, HEIGHT, Move, Rules, WIDTH, reference};
use crate::fault::Breach;
use crate::scene::counted;

pub(super) const MOST_MOVES: u8 = 5;
const MOST_COLOURS: u8 = 10;

/// Every block, as x, y and colour.
pub(super) fn blocks(board: &Board) -> Vec<(usize, usize, u8)> {
    let cells = (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y)));
    cells.filter_map(|(x, y)| Some((x, y, board.get(x, y)?))).collect()
}

/// The colours in use, in rising order.
pub(super) fn colours(board: &Board) -> Vec<u8> {
    let mut colours: Vec<u8> = blocks(board).iter().map(|block| block.2).collect();
    colours.sort_unstable();
    colours.dedup();
    colours
}

pub(super) fn renumbered(case: &Case) -> Case {
    let colours = colours(&case.board);
    let number = |colour| colours.binary_search(&colour).map_or(0, |place| place as u8 + 1);
    Case { board: Board { cells: case.board.cells.map(|column| column.map(number)) }, ..*case }
}

pub(super) fn breach(case: &Case) -> Option<Breach> {
    if !(1..=MOST_MOVES).contains(&case.moves) {
        let cause = format!("n is {}; it must be from 1 to {MOST_MOVES}", case.moves);
        return Some(Breach { line: 1, cause });
    }
    let (board, colours) = (&case.board, colours(&case.board));
    blocks(board).into_iter().find_map(|(x, y, colour)| {
        let starts_run = |dx: usize, dy: usize| {
            (1..3).all(|i| board.get(x + i * dx, y + i * dy) == Some(colour))
        };
        let cause = if colour > MOST_COLOURS {
            format!("colour {colour} is above {MOST_COLOURS}")
        } else if colour > 1 && !colours.contains(&(colour - 1)) {
            format!("colour {colour} is used, but colour {} is not", colour - 1)
        } else if starts_run(1, 0) || starts_run(0, 1) {
            format!("a run of three starts at x = {x}, y = {y}")
        } else {
            return None;
        };
        Some(Breach { line: x + 2, cause })
    })
}

pub(super) fn is_answer_shaped(numbers: &[i64]) -> bool {
    numbers == [-1] || numbers.len().is_multiple_of(3)
}

/// Why `numbers`, which are not the answer, are not.
pub(super) fn objection(rules: Rules, case: &Case, numbers: &[i64]) -> String {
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
            Ok(played) => board = reference::after(&board, played),
            Err(cause) => return format!("move {number} ({x} {y} {g}) is illegal: {cause}"),
        }
    }
    match blocks(&board).len() {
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
    if rules == Rules::Original && board.get(played.target_x(), played.y) == Some(colour) {
        return Err("the original rules never swap two blocks of one colour");
    }
    Ok(played)
}
