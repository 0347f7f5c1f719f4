//! Playing Mayan by hand.

use chainfall::mayan::{Case, Direction, Move};
use chainfall::{AnyRules, Position};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::cases::columns_of;
use crate::rules_named;

#[derive(Serialize)]
struct Turn {
    /// The move, as an answer has it.
    played: String,
    frames: Vec<Frame>,
}

/// A board, and the cells that clear from it.
#[derive(Serialize)]
struct Frame {
    columns: Vec<Vec<u8>>,
    popped: Vec<[usize; 2]>,
}

/// Swaps the cells at `x` and `x + 1` of row `y`, and plays the cascade.
#[wasm_bindgen(unchecked_return_type = "import('../src/engine/types').Turn")]
pub fn swap(rules: &str, text: &str, x: usize, y: usize) -> Result<JsValue, JsError> {
    let AnyRules::Mayan(rules) = rules_named(rules)? else {
        return Err(JsError::new("only Mayan has moves"));
    };
    let board = *text.parse::<Case>()?.board();
    // An answer writes a swap as a move of the left block, if there is one.
    let played = match board.get(x, y) {
        Some(_) => Move::new(x, y, Direction::Right),
        None => Move::new(x.saturating_add(1), y, Direction::Left),
    };
    let played = played.ok_or_else(|| JsError::new("a block cannot leave the board"))?;
    let turn = rules.play(&board, played)?;

    let boards = [&turn.landed].into_iter().chain(turn.links.iter().map(|link| &link.after));
    let pops = turn.links.iter().map(|link| &link.popped[..]).chain([&[][..]]);
    let frame = |(board, popped): (_, &[Position])| Frame {
        columns: columns_of(board),
        popped: popped.iter().map(|at| [at.x, at.y]).collect(),
    };
    let frames = boards.zip(pops).map(frame).collect();
    Ok(serde_wasm_bindgen::to_value(&Turn { played: played.to_string(), frames })?)
}
