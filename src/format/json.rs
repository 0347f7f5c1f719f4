//! Traces as JSON, described in `docs/formats.md`. Later releases must still read this format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ParseErrorKind::{Malformed, Unsupported};
use super::{Location, ParseError};
use crate::model::mayan::{self, Board, Case, Move};
use crate::model::puyo::{self, Field};
use crate::model::{Position, RuleSet};
use crate::words::{Message, say};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    puzzle: String,
    rules: String,
}

#[derive(Serialize)]
struct Document<Body> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize, Deserialize)]
struct PuyoBody {
    start: Vec<String>,
    links: Vec<Link<Vec<String>>>,
}

type Columns = [Vec<u8>; mayan::WIDTH];

#[derive(Serialize, Deserialize)]
struct MayanBody {
    n: usize,
    start: Columns,
    // Without this, a missing key would be read as "no solution".
    #[serde(deserialize_with = "Option::deserialize")]
    turns: Option<Vec<Turn>>,
}

#[derive(Serialize, Deserialize)]
struct Turn {
    #[serde(rename = "move")]
    played: (usize, usize, i8),
    landed: Columns,
    links: Vec<Link<Columns>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Link<Cells> {
    popped: Vec<(usize, usize)>,
    after: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

impl<R: puyo::Variant> puyo::Trace<R> {
    /// One line of JSON, as `--trace json` prints it. Needs the `json` feature.
    ///
    /// ```
    /// use chainfall::puyo::{Boj, Field, Trace};
    /// use chainfall::{Engine, Puzzle};
    ///
    /// let field: Field = ("......\n".repeat(11) + "RRRR.G").parse()?;
    /// let trace = Boj.trace(&field, Engine::Fast);
    /// assert_eq!(Trace::from_json(&trace.to_json())?, trace);
    /// # Ok::<(), chainfall::ParseError>(())
    /// ```
    pub fn to_json(&self) -> String {
        let links = self.links.iter().map(link_json).collect();
        write(R::default(), PuyoBody { start: rows_json(&self.start), links })
    }

    /// Reads what [`to_json`](Self::to_json) wrote. The steps are not replayed:
    /// to check them, compare the result with a new trace of its `start`.
    ///
    /// # Errors
    /// If `json` is not a trace under these rules, or is of a later format.
    pub fn from_json(json: &str) -> Result<Self, ParseError> {
        let (_, body): (R, PuyoBody) = read(json, &[R::default()])?;
        let links = body.links.iter().map(link_from).collect::<Result<_, _>>()?;
        Ok(Self { start: field_from(&body.start)?, links })
    }
}

pub(super) fn rows_json<R: puyo::Variant>(field: &Field<R>) -> Vec<String> {
    field.to_string().lines().map(String::from).collect()
}

pub(super) fn link_json<R: puyo::Variant>(link: &puyo::Link<R>) -> Link<Vec<String>> {
    Link { popped: pairs(&link.popped), after: rows_json(&link.after), score: link.score }
}

pub(super) fn field_from<R: puyo::Variant>(rows: &[String]) -> Result<Field<R>, ParseError> {
    let text: String = rows.iter().flat_map(|row| [row, "\n"]).collect();
    // The field parser is more lenient than this format, so require an exact round trip.
    let field = text.parse::<Field<R>>().ok().filter(|field| field.to_string() == text);
    field.ok_or_else(|| {
        invalid(say!("json-not-a-field", rows = format!("{rows:?}"), height = R::HEIGHT))
    })
}

pub(super) fn link_from<R: puyo::Variant>(
    link: &Link<Vec<String>>,
) -> Result<puyo::Link<R>, ParseError> {
    if link.score.is_some() != R::HAS_SCORE {
        return Err(invalid(say!("json-score-mismatch")));
    }
    let popped = positions(&link.popped, puyo::WIDTH, R::HEIGHT)?;
    Ok(puyo::Link { popped, after: field_from(&link.after)?, score: link.score })
}

impl mayan::Trace {
    /// One line of JSON, as `--trace json` prints it. Needs the `json` feature.
    ///
    /// ```
    /// use chainfall::mayan::{Rules, Trace};
    /// use chainfall::{Engine, Puzzle};
    ///
    /// let trace = Rules::Original.trace(&"1  1 0  1 0  0  1 0  0".parse()?, Engine::Fast);
    /// assert!(trace.to_json().contains(r#""move":[3,0,-1]"#));
    /// assert_eq!(Trace::from_json(&trace.to_json())?, trace);
    /// # Ok::<(), chainfall::ParseError>(())
    /// ```
    pub fn to_json(&self) -> String {
        let columns = |board: &Board| std::array::from_fn(|x| board.column(x).to_vec());
        let link = |link: &mayan::Link| Link {
            popped: pairs(&link.popped),
            after: columns(&link.after),
            score: None,
        };
        let turn = |turn: &mayan::Turn| Turn {
            played: turn.played.line(),
            landed: columns(&turn.landed),
            links: turn.links.iter().map(link).collect(),
        };
        let turns = self.turns.as_ref().map(|turns| turns.iter().map(turn).collect());
        write(
            self.rules,
            MayanBody { n: self.case.moves(), start: columns(self.case.board()), turns },
        )
    }

    /// Reads what [`to_json`](Self::to_json) wrote. The steps are not replayed:
    /// to check them, compare the result with a new trace of its `case`.
    ///
    /// # Errors
    /// If `json` is not a Mayan trace, or is of a later format.
    pub fn from_json(json: &str) -> Result<Self, ParseError> {
        let bad_board = |cause| invalid(say!("json-invalid", cause));
        let (rules, body): (_, MayanBody) =
            read(json, &[mayan::Rules::Original, mayan::Rules::Statement])?;
        let board = |columns: &Columns| Board::from_columns(columns.each_ref()).map_err(bad_board);
        let link = |link: &Link<Columns>| {
            let popped = positions(&link.popped, mayan::WIDTH, mayan::HEIGHT)?;
            Ok(mayan::Link { popped, after: board(&link.after)? })
        };
        let turn = |turn: &Turn| {
            let (x, y, g) = turn.played;
            let played = Move::from_line(turn.played);
            Ok(mayan::Turn {
                played: played.ok_or_else(|| invalid(say!("json-not-a-move", x, y, g)))?,
                landed: board(&turn.landed)?,
                links: turn.links.iter().map(link).collect::<Result<_, ParseError>>()?,
            })
        };
        let turns =
            body.turns.map(|turns| turns.iter().map(turn).collect::<Result<_, ParseError>>());
        let case = Case::new(body.n, board(&body.start)?).map_err(bad_board)?;
        Ok(Self { rules, case, turns: turns.transpose()? })
    }
}

pub(super) fn write<P: RuleSet>(rules: P, body: impl Serialize) -> String {
    let header = Header { version: VERSION, puzzle: P::PUZZLE.into(), rules: rules.name().into() };
    serde_json::to_string(&Document { header, body }).expect("every key is a string")
}

/// Parses the header first, so that a newer format is reported as such, not as malformed.
pub(super) fn read<P: RuleSet, Body: DeserializeOwned>(
    json: &str,
    known: &[P],
) -> Result<(P, Body), ParseError> {
    let json = json.trim_start_matches('\u{FEFF}');
    let Header { version, puzzle, rules } = parse(json)?;
    if version != VERSION {
        let cause = say!("json-other-version", version, supported = VERSION);
        return Err(Location::START.error(Unsupported, cause));
    }
    let Some(&found) = known.iter().find(|it| P::PUZZLE == puzzle && it.name() == rules) else {
        let (puzzle, rules) = (format!("{puzzle:?}"), format!("{rules:?}"));
        return Err(invalid(say!("json-other-puzzle", puzzle, rules)));
    };
    Ok((found, parse(json)?))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ParseError> {
    serde_json::from_str(json).map_err(|error| {
        let (line, column) = (error.line().max(1) as u64, error.column().max(1) as u64);
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
        Location { line, column }.error(Malformed, say!("json-invalid", cause))
    })
}

/// An error in well-formed JSON. Its position is unknown, so it is reported at the start.
pub(super) fn invalid(cause: Message) -> ParseError {
    Location::START.error(Malformed, cause)
}

fn pairs(cells: &[Position]) -> Vec<(usize, usize)> {
    cells.iter().map(|cell| (cell.x, cell.y)).collect()
}

fn positions(
    pairs: &[(usize, usize)],
    width: usize,
    height: usize,
) -> Result<Vec<Position>, ParseError> {
    let position = |&(x, y): &(usize, usize)| match x < width && y < height {
        true => Ok(Position { x, y }),
        false => Err(invalid(say!("json-cell-off-board", x, y))),
    };
    pairs.iter().map(position).collect()
}
