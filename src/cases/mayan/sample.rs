//! Boards, cases and moves for property tests and fuzzers.

use super::backwards::{Blueprint, Planted};
use super::blocks::{CELLS, count, height, insert};
use crate::cases::sample::{Choices, Sample, family_case};
use crate::model::mayan::{
    Board, Case, Direction, HEIGHT, MAX_COLOUR, MAX_MOVES, Move, Rules, WIDTH,
};
use crate::oracle;

/// The most move sequences that a case may have, so that the port answers it quickly.
const MOST_LINES: u64 = 150_000;

impl Sample for Move {
    fn draw(choices: &mut impl Choices) -> Self {
        let (x, y) = (choices.below(WIDTH - 1), choices.below(HEIGHT));
        match choices.below(2) {
            0 => Self { x, y, direction: Direction::Right },
            _ => Self { x: x + 1, y, direction: Direction::Left },
        }
    }
}

impl Sample for Board {
    fn draw(choices: &mut impl Choices) -> Self {
        match choices.below(8) {
            0..4 => {
                let (colours, height) = (1 + choices.below(4), HEIGHT - choices.below(4));
                stacked(choices, colours, 0, height)
            }
            4 => {
                let colours = 1 + choices.below(40);
                stacked(choices, colours, 4, HEIGHT)
            }
            5 | 6 => planted(choices, MAX_MOVES.into(), CELLS).board,
            _ if choices.can_search() => family_case(Rules::Original, choices).board,
            _ => small(choices).board,
        }
    }
}

impl Sample for Case {
    fn draw(choices: &mut impl Choices) -> Self {
        let mut case = match choices.below(8) {
            0 => Self { board: Board::draw(choices), moves: choices.below(4) as u8 },
            1 if choices.can_search() => family_case(Rules::Original, choices),
            1 | 2 => small(choices),
            _ => {
                let blocks = 3 * (1 + choices.below(11));
                near(planted(choices, 4, blocks).case(), choices)
            }
        };
        // A block has two moves at most.
        while (2 * count(&case.board) as u64).saturating_pow(case.moves.into()) > MOST_LINES {
            case.moves -= 1;
        }
        case
    }
}

fn stacked(choices: &mut impl Choices, colours: usize, lowest: usize, highest: usize) -> Board {
    let first = 1 + choices.below(usize::from(MAX_COLOUR) - colours + 1);
    let mut board = Board::EMPTY;
    for column in &mut board.cells {
        for cell in &mut column[..highest - choices.below(highest - lowest + 1)] {
            *cell = (first + choices.below(colours)) as u8;
        }
    }
    board
}

/// Three to five blocks each of one or two colours, dropped anywhere.
fn small(choices: &mut impl Choices) -> Case {
    let mut board = Board::EMPTY;
    for colour in 1..=1 + choices.below(2) as u8 {
        for _ in 0..3 + choices.below(5).saturating_sub(2) {
            let x = choices.below(WIDTH);
            let y = choices.below(height(&board, x) + 1);
            insert(&mut board, x, y, colour);
        }
    }
    Case { board, moves: choices.below(7) as u8 }
}

/// The case unchanged, with n one higher or lower, or with one move played.
fn near(mut case: Case, choices: &mut impl Choices) -> Case {
    match choices.below(8) {
        5 => case.moves = MAX_MOVES.min(case.moves + 1),
        6 => case.moves = case.moves.saturating_sub(1),
        7 => case.board = oracle::mayan::after(&case.board, Move { y: 0, ..Move::draw(choices) }),
        _ => {}
    }
    case
}

/// A board that up to `most_moves` moves clear.
pub fn planted(choices: &mut impl Choices, most_moves: usize, most_blocks: usize) -> Planted {
    let (moves, blocks) = (1 + choices.below(most_moves), 3 + choices.below(most_blocks - 2));
    let (colours, mut rng) = (1 + choices.below(11), choices.rng());
    // Building can get stuck, and does so less often with fewer moves.
    let built = (1..=moves)
        .rev()
        .find_map(|moves| Blueprint::new(moves, blocks, colours).attempt(&mut rng));
    built.unwrap_or(Planted { board: Board::EMPTY, solution: Vec::new() })
}
