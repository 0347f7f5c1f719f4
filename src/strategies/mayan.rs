//! Drawing and shrinking Mayan boards, cases and moves.

use super::{Choices, Sample, thinned};
use crate::family::Rng;
use crate::mayan::{
    Board, Case, Direction, HEIGHT, MAX_COLOUR, MAX_MOVES, Move, Rules, WIDTH, reference,
};

type Columns = [Vec<u8>; WIDTH];

/// The earlier boards tried for one more move.
const TRIALS: usize = 40;
/// A bound on the moves that an oracle plays for one case. Most play far fewer.
const ORACLE_BUDGET: f64 = 150_000.0;

/// A case of up to nine moves, on a board small enough for the oracle with a memo.
#[derive(Clone, Copy, Debug)]
pub struct DeepCase(pub Case);

/// A board of any size, with moves that clear it under both rule sets.
#[derive(Clone, Debug)]
pub struct Planted {
    /// The board, and the number of those moves.
    pub case: Case,
    /// A solution, though not always the first.
    pub moves: Vec<Move>,
}

impl Sample for Move {
    fn draw(choices: &mut impl Choices) -> Self {
        let (x, y) = (choices.below(WIDTH - 1), choices.below(HEIGHT));
        match choices.below(2) {
            0 => Self { x, y, direction: Direction::Right },
            _ => Self { x: x + 1, y, direction: Direction::Left },
        }
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { x, y, direction } = *self;
        let lower = (0..y).map(|y| Self::new(x, y, direction));
        lower.chain((0..x).map(|x| Self::new(x, y, direction))).flatten().collect()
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
            5 | 6 => planted(choices, MAX_MOVES.into(), WIDTH * HEIGHT).case.board,
            _ => choices.family_case(Rules::Original).unwrap_or_else(|| small(choices)).board,
        }
    }

    fn simpler(&self) -> Vec<Self> {
        thinned(&columns_of(self)).iter().filter_map(|columns| board_of(columns)).collect()
    }
}

impl Sample for Case {
    fn draw(choices: &mut impl Choices) -> Self {
        let case = match choices.below(8) {
            0 => Self { board: Board::draw(choices), moves: choices.below(4) as u8 },
            1 => choices.family_case(Rules::Original).unwrap_or_else(|| small(choices)),
            2 => small(choices),
            _ => {
                let blocks = 3 * (1 + choices.below(11));
                near(planted(choices, 4, blocks).case, choices)
            }
        };
        affordable(case, tree_size)
    }

    fn simpler(&self) -> Vec<Self> {
        let boards = self.board.simpler();
        let mut all: Vec<Self> = (0..self.moves).map(|moves| Self { moves, ..*self }).collect();
        // Fewer blocks and fewer moves often go together.
        for moves in self.moves.saturating_sub(1)..=self.moves {
            all.extend(boards.iter().map(|&board| Self { board, moves }));
        }
        all
    }
}

impl Sample for DeepCase {
    fn draw(choices: &mut impl Choices) -> Self {
        let mut case = if choices.below(2) == 0 {
            small(choices)
        } else {
            let blocks = 3 + choices.below(10);
            near(planted(choices, MAX_MOVES.into(), blocks).case, choices)
        };
        case.moves = MAX_MOVES.min(case.moves + choices.below(6) as u8);
        Self(affordable(case, |case| tree_size(case).min(memo_size(case))))
    }

    fn simpler(&self) -> Vec<Self> {
        self.0.simpler().into_iter().map(Self).collect()
    }
}

impl Sample for Planted {
    fn draw(choices: &mut impl Choices) -> Self {
        planted(choices, 6, WIDTH * HEIGHT)
    }

    fn simpler(&self) -> Vec<Self> {
        let Some((&first, rest)) = self.moves.split_first() else { return Vec::new() };
        let case =
            Case { board: reference::after(&self.case.board, first), moves: rest.len() as u8 };
        vec![Self { case, moves: rest.to_vec() }]
    }
}

/// The case, with no more moves than keep its `cost` within the budget.
fn affordable(mut case: Case, cost: impl Fn(&Case) -> f64) -> Case {
    while cost(&case) > ORACLE_BUDGET {
        case.moves -= 1;
    }
    case
}

/// A bound on the lines of play: a block has two moves at most.
fn tree_size(case: &Case) -> f64 {
    (2.0 * blocks(&case.board).count() as f64).powi(case.moves.into())
}

/// The ways to stack the blocks in the columns, once for each depth.
fn memo_size(case: &Case) -> f64 {
    let mut counts = [0.0; MAX_COLOUR as usize + 1];
    let mut stackings = 1.0;
    for (placed, colour) in blocks(&case.board).enumerate() {
        counts[usize::from(colour)] += 1.0;
        stackings *= (placed + WIDTH) as f64 / counts[usize::from(colour)];
    }
    stackings * f64::from(case.moves)
}

fn blocks(board: &Board) -> impl Iterator<Item = u8> {
    (0..WIDTH).flat_map(|x| board.column(x)).copied()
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
    let mut columns = Columns::default();
    for colour in 1..=1 + choices.below(2) as u8 {
        for _ in 0..3 + choices.below(5).saturating_sub(2) {
            let column = &mut columns[choices.below(WIDTH)];
            column.insert(choices.below(column.len() + 1), colour);
            column.truncate(HEIGHT);
        }
    }
    Case { board: board_of(&columns).expect("within the limits"), moves: choices.below(7) as u8 }
}

/// The case itself, or one a move longer, a move shorter or a move away.
fn near(mut case: Case, choices: &mut impl Choices) -> Case {
    match choices.below(8) {
        5 => case.moves = MAX_MOVES.min(case.moves + 1),
        6 => case.moves = case.moves.saturating_sub(1),
        7 => case.board = reference::after(&case.board, Move { y: 0, ..Move::draw(choices) }),
        _ => {}
    }
    case
}

/// Takes back up to `most_moves` moves from the empty board.
fn planted(choices: &mut impl Choices, most_moves: usize, most_blocks: usize) -> Planted {
    let (mut board, mut moves) = (Board::EMPTY, Vec::new());
    let colours = 1 + choices.below(11);
    for _ in 0..1 + choices.below(most_moves) {
        let room = (most_blocks - blocks(&board).count()) / 3;
        let runs = choices.below(4).max(board.is_empty().into()).min(room);
        let mut trials = choices.trials();
        let mut earlier = (0..TRIALS).filter_map(|_| earlier(&board, runs, colours, &mut trials));
        if let Some((before, played)) =
            earlier.find(|(before, _)| blocks(before).count() <= most_blocks)
        {
            board = before;
            moves.insert(0, played);
        }
    }
    Planted { case: Case { board, moves: moves.len() as u8 }, moves }
}

/// One try at a still board, and a move on it that clears `runs` runs and leaves `board`.
fn earlier(board: &Board, runs: usize, colours: usize, rng: &mut Rng) -> Option<(Board, Move)> {
    let mut columns = columns_of(board);
    let mut x = rng.below(WIDTH);
    let mut y = rng.below(columns[x].len().max(1));
    for _ in 0..runs {
        // Each run is pushed in at a block of the last, to break that one up.
        let (colour, length) = (rng.between(1, colours) as u8, 3 + rng.below(8).saturating_sub(5));
        let step = rng.below(length);
        if rng.below(2) == 0 {
            columns[x].splice(y..y, vec![colour; length]);
            y += step;
        } else {
            let left = x.saturating_sub(rng.below(length)).min(WIDTH - length);
            for column in &mut columns[left..left + length] {
                column.get(..y)?;
                column.insert(y, colour);
            }
            x = left + step;
        }
    }

    let from = if x == 0 || (x + 1 < WIDTH && rng.below(2) == 0) { x + 1 } else { x - 1 };
    let block = *columns[x].get(y)?;
    let played = if y + 1 == columns[x].len() && rng.below(3) > 0 {
        // The block was pushed here over an edge.
        columns[x].pop();
        let row = rng.between(y, y.max(columns[from].len()));
        columns[from].get(..row)?;
        columns[from].insert(row, block);
        Move::new(from, row, if from < x { Direction::Right } else { Direction::Left })?
    } else {
        let other = columns[from].get_mut(y).filter(|other| **other != block)?;
        columns[x][y] = std::mem::replace(other, block);
        Move::new(x.min(from), y, Direction::Right)?
    };
    let before = board_of(&columns)?;
    (is_still(&before) && reference::after(&before, played) == *board).then_some((before, played))
}

fn is_still(board: &Board) -> bool {
    let is_run = |x: usize, y: usize, dx: usize, dy: usize| {
        (1..3usize).all(|i| board.get(x + i * dx, y + i * dy) == board.get(x, y))
    };
    (0..WIDTH)
        .all(|x| (0..board.column(x).len()).all(|y| !is_run(x, y, 1, 0) && !is_run(x, y, 0, 1)))
}

fn columns_of(board: &Board) -> Columns {
    std::array::from_fn(|x| board.column(x).to_vec())
}

fn board_of(columns: &[Vec<u8>]) -> Option<Board> {
    Board::from_columns(std::array::from_fn(|x| &columns[x])).ok()
}
