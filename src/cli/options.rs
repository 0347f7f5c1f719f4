//! Arguments that several commands take.

use std::fmt;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::cases::Cases;
use crate::model::parts::Part;
use crate::model::{RuleSet, mayan, puyo};
use crate::verify::Verified;
use crate::verify::series::{Series, SeriesError};
use crate::verify::standard::Standard;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum PuzzleName {
    /// BOJ 11559, or the arcade game
    Puyo,
    /// NOIP 2011, Luogu P1312
    Mayan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum RulesName {
    /// Puyo: the contest's 12 rows
    Boj,
    /// Puyo: the arcade game, with a hidden 13th row, garbage and score
    Tsu,
    /// Mayan: never swap two blocks of one colour
    Original,
    /// Mayan: every swap is a move
    Statement,
}

impl fmt::Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Chosen {
    Boj(puyo::Boj),
    Tsu(puyo::Tsu),
    Mayan(mayan::Rules),
}

impl PuzzleName {
    /// This puzzle under `rules`, or under its default rule set.
    pub(super) fn under(self, rules: Option<RulesName>) -> Result<Chosen> {
        Ok(match (self, rules) {
            (Self::Puyo, None | Some(RulesName::Boj)) => Chosen::Boj(puyo::Boj),
            (Self::Puyo, Some(RulesName::Tsu)) => Chosen::Tsu(puyo::Tsu),
            (Self::Mayan, None | Some(RulesName::Original)) => {
                Chosen::Mayan(mayan::Rules::Original)
            }
            (Self::Mayan, Some(RulesName::Statement)) => Chosen::Mayan(mayan::Rules::Statement),
            (Self::Puyo, Some(other)) => bail!("puyo has the rules boj and tsu, not {other}"),
            (Self::Mayan, Some(other)) => {
                bail!("mayan has the rules original and statement, not {other}")
            }
        })
    }
}

/// The puzzle and rule set arguments of `stress`, `gen`, `judge` and `validate`.
#[derive(clap::Args)]
pub(super) struct Judged {
    /// Which puzzle
    pub puzzle: PuzzleName,
    /// Which rule set [default: boj for puyo; for mayan, a program may follow either]
    #[arg(long, value_name = "R")]
    rules: Option<RulesName>,
}

impl Judged {
    pub(super) fn chosen(&self) -> Result<Chosen> {
        self.puzzle.under(self.rules)
    }

    pub(super) fn standard<P: Verified>(&self, puzzle: P) -> Standard<P> {
        Standard::new(puzzle, self.rules.is_none())
    }
}

/// The arguments of `stress` and `gen` that choose their cases.
#[derive(clap::Args)]
pub(super) struct Drawn {
    /// Take cases only from this family; may be repeated [default: those that the contest allows]
    #[arg(long, value_name = "F")]
    pub family: Vec<String>,
    /// Use only the first N of the colours R G B Y P, or the colours 1 to N
    #[arg(long, value_name = "N")]
    colours: Option<usize>,
}

impl Drawn {
    /// [`Series::new`] within the colours, with hints about options added to its errors.
    pub(super) fn series<P: Verified>(
        &self,
        standard: Standard<P>,
        is_default: fn(&str) -> bool,
        seed: u64,
    ) -> Result<Series<P>> {
        let standard =
            standard.within(self.colours).map_err(|cause| anyhow!("--colours: {cause}"))?;
        Series::new(standard, &self.family, is_default, seed).map_err(|error| match error {
            SeriesError::RuleSetsDiffer(_) => anyhow!("{error}; choose one with --rules"),
            SeriesError::TooFewColours(_) => anyhow!("{error} than --colours allows"),
            SeriesError::UnknownFamily(_) => {
                let is_puyo = P::PUZZLE == puyo::Tsu::PUZZLE;
                let has =
                    |name: &String| standard.puzzle.all_families().iter().any(|it| it.name == name);
                let unknown = self.family.iter().find(|name| is_puyo && !has(name));
                unknown.and_then(|name| needs_tsu(name)).unwrap_or_else(|| anyhow!("{error}"))
            }
        })
    }
}

/// The error for a family that the contest's Puyo rules lack, if the tsu rules have it.
pub(super) fn needs_tsu(family: &str) -> Option<Error> {
    let is_known = puyo::Tsu.all_families().iter().any(|known| known.name == family);
    is_known.then(|| anyhow!("only the tsu rules have the family {family}; use --rules tsu"))
}

impl ValueEnum for Part {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Links => ("links", "Puyo: the number of links"),
            Self::Score => ("score", "Puyo under tsu: the score"),
            Self::Field => ("field", "Puyo: the final rows, top first"),
            Self::Moves => ("moves", "Mayan: the moves, or -1"),
            Self::Steps => ("steps", "The rows after each link, or the columns after each move"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

/// Evaluates `$body`, which is generic over the rule set, for the one chosen.
macro_rules! with_puzzle {
    ($chosen:expr, |$puzzle:ident| $body:expr) => {
        match $chosen {
            $crate::cli::options::Chosen::Boj($puzzle) => $body,
            $crate::cli::options::Chosen::Tsu($puzzle) => $body,
            $crate::cli::options::Chosen::Mayan($puzzle) => $body,
        }
    };
}
pub(super) use with_puzzle;

/// Parses a positive number of seconds, up to a year.
pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    const YEAR: f64 = 365.0 * 86_400.0;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= YEAR => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0 and up to a year, such as 2.5".into()),
    }
}

pub(super) fn or_all_cores(asked: Option<u16>) -> usize {
    asked.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}
