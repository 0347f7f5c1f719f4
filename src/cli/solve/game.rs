use std::process::ExitCode;

use anyhow::Result;

use super::{Common, Job};
use crate::api::game::{Answer, Game, HiddenGarbage, Row14, Rules, Trace};
use crate::api::{Engine, Puzzle};

/// Play the turns of a Tsu game
///
/// A game is 13 rows, the number of turns, and a line for each turn, such as `RG 2 up 0 0 0 0 0 0`: the pair, the
/// pivot's column from 0, the partner's side, and the garbage for each column. A share URL with placed pairs can
/// stand for a game or for a FILE. The answer has a line for each turn: the links, the score and the rows.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall gen game --seed 1 | chainfall game --trace text
  chainfall game --trace html 'https://www.puyop.com/s/_08083U' > game.html")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    common: Common,
    /// What becomes of a partner in row 14
    #[arg(long = "row-14", value_enum, value_name = "READING", default_value_t)]
    row_14: Row14,
    /// What becomes of garbage in row 13 when the puyo below it pops
    #[arg(long, value_enum, value_name = "READING", default_value_t)]
    hidden_garbage: HiddenGarbage,
}

pub(in crate::cli) fn run(Args { common, row_14, hidden_garbage }: Args) -> Result<ExitCode> {
    super::run(Rules { row_14, hidden_garbage }, &common)
}

impl Job for Rules {
    type Puzzle = Self;

    /// Each game is answered before the next is read, so that an error can name its number.
    const IS_SLOW: bool = true;

    fn solve_all(&self, games: &[Game], engine: Engine) -> Result<Vec<Answer>> {
        games
            .iter()
            .map(|game| Job::trace(self, game, engine).map(|_| self.solve(game, engine)))
            .collect()
    }

    fn trace(&self, game: &Game, engine: Engine) -> Result<Trace> {
        let trace = Puzzle::trace(*self, game, engine);
        trace.check()?;
        Ok(trace)
    }

    fn print(&self, _games: &[Game], answers: &[Answer], text: &mut Vec<u8>) {
        answers.iter().for_each(|answer| {
            text.extend(crate::judging::output::as_file(&answer.to_string()).bytes())
        });
    }

    fn json(trace: &Trace) -> String {
        trace.to_json()
    }
}
