//! A game's trace as JSON, described in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::text;
use crate::format::ParseError;
use crate::format::json::{
    Link, field_from, invalid, link_from, link_json, read, rows_json, write,
};
use crate::model::game::{
    Game, HiddenGarbage, Outcome, Placements, Played, Row14, Rules, Trace, Turn,
};
use crate::model::puyo::{Chain, Placement, Puyo};
use crate::words::say;

const ROW_14: [(Row14, &str); 3] =
    [(Row14::Delete, "delete"), (Row14::Keep, "keep"), (Row14::Refuse, "refuse")];
const HIDDEN_GARBAGE: [(HiddenGarbage, &str); 2] =
    [(HiddenGarbage::Stays, "stays"), (HiddenGarbage::Pops, "pops")];

#[derive(Serialize, Deserialize)]
struct Body {
    row_14: String,
    hidden_garbage: String,
    start: Vec<String>,
    turns: Vec<TurnBody>,
}

#[derive(Serialize, Deserialize)]
struct TurnBody {
    pair: String,
    x: usize,
    side: String,
    garbage: [u8; 6],
    #[serde(deserialize_with = "Option::deserialize")]
    played: Option<PlayedBody>,
}

#[derive(Serialize, Deserialize)]
struct PlayedBody {
    placements: String,
    landed: Vec<String>,
    links: Vec<Link<Vec<String>>>,
    sent: u32,
    all_clear: bool,
    after: Vec<String>,
    dead: bool,
}

impl Trace {
    /// One line of JSON, as `--trace json` prints it. Needs the `json` feature.
    pub fn to_json(&self) -> String {
        let played = |Played { placements, landed, links, after, outcome }: &Played| PlayedBody {
            placements: placements.to_string(),
            landed: rows_json(landed),
            links: links.iter().map(link_json).collect(),
            sent: outcome.sent,
            all_clear: outcome.is_all_clear,
            after: rows_json(after),
            dead: outcome.is_dead,
        };
        let turn = |(place, turn): (usize, &Turn)| TurnBody {
            pair: String::from_iter([turn.pair.pivot(), turn.pair.partner()].map(Puyo::letter)),
            x: turn.placement.x(),
            side: turn.placement.rotation().name().into(),
            garbage: turn.garbage,
            played: self.turns.get(place).map(played),
        };
        let body = Body {
            row_14: ROW_14[self.rules.row_14 as usize].1.into(),
            hidden_garbage: HIDDEN_GARBAGE[self.rules.hidden_garbage as usize].1.into(),
            start: rows_json(self.game.start()),
            turns: self.game.turns().iter().enumerate().map(turn).collect(),
        };
        write(self.rules, body)
    }

    /// Reads what [`to_json`](Self::to_json) wrote. The steps are not replayed:
    /// to check them, compare the result with a new trace of its `game`.
    ///
    /// # Errors
    /// If `json` is not the trace of a game, or is of a later format.
    pub fn from_json(json: &str) -> Result<Self, ParseError> {
        let (_, body): (_, Body) = read(json, &[Rules::default()])?;
        let rules = Rules {
            row_14: named(&ROW_14, &body.row_14)?,
            hidden_garbage: named(&HIDDEN_GARBAGE, &body.hidden_garbage)?,
        };
        let turn = |TurnBody { pair, x, side, garbage, .. }: &TurnBody| {
            let found = text::pair(pair).zip(text::placement(*x, side));
            let (pair, placement) = found.ok_or_else(|| unknown(&format!("{pair} {x} {side}")))?;
            Ok(Turn { pair, placement, garbage: *garbage })
        };
        let played = |body: &PlayedBody| {
            let digits = body.placements.as_bytes();
            let placements = Placements::of(|at: Placement| digits.get(at.index()) == Some(&b'1'));
            if placements.to_string() != body.placements {
                return Err(unknown(&body.placements));
            }
            let links: Vec<_> = body.links.iter().map(link_from).collect::<Result<_, _>>()?;
            let score = links.iter().filter_map(|link| link.score).fold(0, u32::saturating_add);
            let chain = Chain { links: links.len() as u8, score };
            let outcome = Outcome {
                chain,
                sent: body.sent,
                is_all_clear: body.all_clear,
                is_dead: body.dead,
            };
            Ok(Played {
                placements,
                landed: field_from(&body.landed)?,
                links,
                after: field_from(&body.after)?,
                outcome,
            })
        };
        let turns: Vec<_> = body.turns.iter().map(turn).collect::<Result<_, ParseError>>()?;
        let game = Game::new(field_from(&body.start)?, &turns)
            .map_err(|cause| invalid(say!("json-invalid", cause)))?;
        let turns = body.turns.iter().map_while(|turn| turn.played.as_ref()).map(played);
        Ok(Self { rules, game, turns: turns.collect::<Result<_, _>>()? })
    }
}

fn named<T: Copy>(known: &[(T, &str)], name: &str) -> Result<T, ParseError> {
    known.iter().find(|(_, own)| *own == name).map(|(value, _)| *value).ok_or_else(|| unknown(name))
}

fn unknown(value: &str) -> ParseError {
    invalid(say!("json-unknown-value", value = format!("{value:?}")))
}
