//! Reading, writing and answering a case.

use chainfall::game::{self, Game};
use chainfall::puyo::{self, Field, Puyo};
use chainfall::{
    AnyRules, BoardError, Engine, ParseErrorKind, Puzzle, mayan, read_with_notes, with_rules,
};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::rules_named;

/// A Puyo cell is its place in this list, from 1.
const PUYOS: &str = "RGBPYO";

/// A case as the editor holds it: whole columns from the bottom, with 0 for an empty cell.
#[derive(Serialize, Deserialize)]
struct Drawing {
    columns: Vec<Vec<u8>>,
    /// Mayan's n, or the number of turns in a game.
    moves: usize,
}

trait Drawn: Sized {
    fn drawing(&self) -> Drawing;
    fn from_drawing(drawing: &Drawing) -> Result<Self, JsError>;

    /// Refuses a case that is well formed, but cannot be played.
    fn check(&self) -> Result<(), BoardError> {
        Ok(())
    }
}

impl<R: puyo::Rules> Drawn for Field<R> {
    fn drawing(&self) -> Drawing {
        let number = |puyo: Puyo| PUYOS.find(puyo.letter()).map_or(0, |place| place as u8 + 1);
        let column = |x| (0..Self::HEIGHT).map(|y| self.get(x, y).map_or(0, number)).collect();
        Drawing { columns: (0..Self::WIDTH).map(column).collect(), moves: 0 }
    }

    fn from_drawing(Drawing { columns, .. }: &Drawing) -> Result<Self, JsError> {
        Ok(Self::from_fn(|x, y| {
            let place = usize::from(*columns.get(x)?.get(y)?).checked_sub(1)?;
            Puyo::from_letter(PUYOS.chars().nth(place)?)
        })?)
    }
}

impl Drawn for mayan::Case {
    fn drawing(&self) -> Drawing {
        Drawing { columns: columns_of(self.board()), moves: self.moves() }
    }

    /// A column has no gaps, so blocks that were drawn in the air land.
    fn from_drawing(Drawing { columns, moves }: &Drawing) -> Result<Self, JsError> {
        let blocks = |x| columns.get(x).into_iter().flatten().copied().filter(|&cell| cell != 0);
        let board = mayan::Board::from_columns(std::array::from_fn(|x| Vec::from_iter(blocks(x))))?;
        Ok(Self::new(*moves, board)?)
    }
}

impl Drawn for Game {
    fn drawing(&self) -> Drawing {
        Drawing { moves: self.turns().len(), ..self.start().drawing() }
    }

    fn from_drawing(drawing: &Drawing) -> Result<Self, JsError> {
        Ok(Self::new(Field::from_drawing(drawing)?, &[])?)
    }

    fn check(&self) -> Result<(), BoardError> {
        game::Rules::default().trace(self, Engine::Fast).check()
    }
}

pub fn columns_of(board: &mayan::Board) -> Vec<Vec<u8>> {
    let column = |x| (0..mayan::Board::HEIGHT).map(|y| board.get(x, y).unwrap_or(0)).collect();
    (0..mayan::Board::WIDTH).map(column).collect()
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Reading {
    Read { text: String, drawing: Drawing, notes: Vec<String> },
    Refused { error: String, needs_tsu: bool },
}

/// Reads text or a share link as the command does.
#[wasm_bindgen(unchecked_return_type = "import('../src/engine/types').Reading")]
pub fn read(rules: &str, text: &str) -> Result<JsValue, JsError> {
    with_rules!(rules_named(rules)?, |puzzle| {
        Ok(to_value(&match read_with_notes(puzzle, text) {
            Ok((case, notes)) => match case.check() {
                Ok(()) => Reading::Read { text: case.to_string(), drawing: case.drawing(), notes },
                Err(error) => Reading::Refused { error: error.to_string(), needs_tsu: true },
            },
            Err(error) => Reading::Refused {
                error: error.to_string(),
                needs_tsu: error.kind() == ParseErrorKind::NeedsTsu,
            },
        })?)
    })
}

/// The contest's text of a drawing.
#[wasm_bindgen]
pub fn write(
    rules: &str,
    #[wasm_bindgen(unchecked_param_type = "import('../src/engine/types').Drawing")]
    drawing: JsValue,
) -> Result<String, JsError> {
    fn text<P: Puzzle<Case: Drawn>>(_puzzle: P, drawing: &Drawing) -> Result<String, JsError> {
        Ok(P::Case::from_drawing(drawing)?.to_string())
    }
    with_rules!(rules_named(rules)?, |puzzle| text(puzzle, &from_value(drawing)?))
}

#[derive(Serialize)]
struct Solution {
    /// The contest's output, or a game's score.
    answer: String,
    /// The page that plays it.
    page: String,
    /// A Puyo simulator's address for the case.
    simulator: Option<String>,
}

/// Answers a case. A Mayan search can take minutes, so call it from a worker.
#[wasm_bindgen(unchecked_return_type = "import('../src/engine/types').Solution")]
pub fn solve(rules: &str, text: &str) -> Result<JsValue, JsError> {
    let solution = match rules_named(rules)? {
        AnyRules::Boj(rules) => solve_puyo(rules, text)?,
        AnyRules::Tsu(rules) => solve_puyo(rules, text)?,
        AnyRules::Mayan(rules) => solve_mayan(rules, text)?,
        AnyRules::Game(rules) => solve_game(rules, text)?,
    };
    Ok(to_value(&solution)?)
}

fn solve_puyo<R: puyo::Rules>(rules: R, text: &str) -> Result<Solution, JsError> {
    let field = text.parse()?;
    let (answer, trace) = (rules.solve(&field, Engine::Fast), rules.trace(&field, Engine::Fast));
    let simulator = Some(trace.share_url());
    Ok(Solution { answer: answer.to_string(), page: trace.to_html(), simulator })
}

fn solve_mayan(rules: mayan::Rules, text: &str) -> Result<Solution, JsError> {
    let trace = rules.trace(&text.parse()?, Engine::Fast);
    Ok(Solution { answer: trace.answer().to_string(), page: trace.to_html(), simulator: None })
}

fn solve_game(rules: game::Rules, text: &str) -> Result<Solution, JsError> {
    let trace = rules.trace(&text.parse()?, Engine::Fast);
    let score: u64 = trace.turns.iter().map(|turn| u64::from(turn.outcome.chain.score)).sum();
    Ok(Solution { answer: score.to_string(), page: trace.to_html(), simulator: None })
}
