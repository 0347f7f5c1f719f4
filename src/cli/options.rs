//! Arguments that several commands take.

use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::api::any_rules::AnyRules;
use crate::cases::Cases;
use crate::judging::rules::Judged;
use crate::judging::series::{Series, SeriesError};
use crate::judging::switches::{Reach, Switches};
use crate::judging::task::Task;
use crate::model::game::{HiddenGarbage, Row14};
use crate::model::mayan;
use crate::model::parts::Part;
use crate::with_rules;

/// Parses the name of a puzzle.
pub(super) fn puzzle_name() -> PossibleValuesParser {
    let mut names = Vec::from_iter(AnyRules::ALL.iter().map(|rules| rules.puzzle()));
    names.dedup();
    PossibleValuesParser::new(names)
}

/// Parses the name of a rule set of `puzzle`, or of any puzzle.
pub(super) fn rules_name(puzzle: Option<&str>) -> impl TypedValueParser<Value = AnyRules> + use<> {
    let help = |rules| match rules {
        AnyRules::Boj(_) => "Puyo: the contest's 12 rows; the answer is LINKS",
        AnyRules::Tsu(_) => {
            "Puyo: the arcade game, with a 13th row and garbage (O); the answer is LINKS SCORE"
        }
        AnyRules::Mayan(mayan::Rules::Original) => "Mayan: never swap two blocks of one colour",
        AnyRules::Mayan(mayan::Rules::Statement) => "Mayan: every swap is a move",
        AnyRules::Game(_) => "",
    };
    // A game has only one rule set, whose name is listed already.
    let named = rule_sets(puzzle).filter(|rules| !matches!(rules, AnyRules::Game(_)));
    let values = named.map(|rules| PossibleValue::new(rules.name()).help(help(rules)));
    PossibleValuesParser::new(values).map(|name| AnyRules::from_name(&name).expect("it is listed"))
}

/// The rule sets of `puzzle`, or of every puzzle.
pub(super) fn rule_sets(puzzle: Option<&str>) -> impl Iterator<Item = AnyRules> {
    AnyRules::ALL.iter().copied().filter(move |rules| puzzle.is_none_or(|it| it == rules.puzzle()))
}

/// `rules` if the puzzle has them, or else its default rule set if none are named.
pub(super) fn choose_rules(puzzle: &str, rules: Option<AnyRules>) -> Result<AnyRules> {
    rule_sets(Some(puzzle))
        .find(|&own| rules.is_none_or(|rules| rules.name() == own.name()))
        .ok_or_else(|| {
            let known = Vec::from_iter(rule_sets(Some(puzzle)).map(AnyRules::name)).join(" and ");
            anyhow!("{puzzle} has the rules {known}, not {}", rules.map_or("", AnyRules::name))
        })
}

/// The puzzle and rule set arguments of `stress`, `grade`, `gen`, `judge` and `validate`.
#[derive(clap::Args)]
pub(super) struct RulesArgs {
    /// Which puzzle
    #[arg(value_parser = puzzle_name())]
    puzzle: String,
    /// Which rule set [default: boj for puyo; for mayan, a program may follow either]
    #[arg(long, value_name = "R", value_parser = rules_name(None))]
    rules: Option<AnyRules>,
}

impl RulesArgs {
    pub(super) fn chosen(&self) -> Result<AnyRules> {
        choose_rules(&self.puzzle, self.rules)
    }

    pub(super) fn task<P: Judged>(&self, puzzle: P) -> Task<P> {
        Task::new(puzzle, self.rules.is_none())
    }
}

/// The arguments of `stress` and `gen` that choose their cases.
#[derive(clap::Args)]
pub(super) struct CaseArgs {
    /// Take cases only from this family; may be repeated [default: those that the contest allows]
    #[arg(long, value_name = "F")]
    pub family: Vec<String>,
    /// Use only the first N of the colours R G B Y P, or the colours 1 to N
    #[arg(long, value_name = "N")]
    colours: Option<usize>,
    /// What the program prints, in its order, such as links,score,field [default: the contest's answer]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub compare: Vec<Part>,
    /// Use only cases that have no garbage
    #[arg(long)]
    no_garbage: bool,
    #[command(flatten)]
    readings: ReadingArgs,
}

/// The switches for the rules on which engines differ.
#[derive(clap::Args)]
pub(super) struct ReadingArgs {
    /// For game: how exactly the placements must be known; check always has every climb [default: bounds]
    #[arg(long, value_enum, value_name = "HOW")]
    reach: Option<Reach>,
    /// For game: what becomes of a partner in row 14 [default: any one reading; for check, delete]
    #[arg(long = "row-14", value_enum, value_name = "READING")]
    row_14: Option<Row14>,
    /// For game and tsu: what becomes of garbage in row 13 above a pop [default: any one reading; for check, stays]
    #[arg(long, value_enum, value_name = "READING")]
    hidden_garbage: Option<HiddenGarbage>,
}

impl ReadingArgs {
    pub(super) fn switches(&self) -> Switches {
        let Self { reach, row_14, hidden_garbage } = *self;
        Switches { reach, row_14, hidden_garbage, has_no_garbage: false }
    }
}

impl CaseArgs {
    /// [`Series::new`] within the colours, with hints about options added to its errors.
    pub(super) fn series<P: Judged>(&self, task: Task<P>, seed: u64) -> Result<Series<P>> {
        let task = task.with_colour_limit(self.colours).context("--colours")?;
        let task = task.comparing(&self.compare).context("--compare")?;
        let task = task.with_switches(Switches {
            has_no_garbage: self.no_garbage,
            ..self.readings.switches()
        })?;
        let series = Series::new(task, &self.family, seed).map_err(|error| match error {
            SeriesError::NotAllowed(_) => error.message().into(),
            SeriesError::RuleSetsDiffer(_) => {
                anyhow!("{}; choose one with --rules", error.message())
            }
            SeriesError::TooFewColours(_) => anyhow!("{}; raise --colours", error.message()),
            SeriesError::UnknownFamily(name, message) => {
                needs_other_rules(P::PUZZLE, &name).unwrap_or(message.into())
            }
        })?;
        ensure!(
            series.round() > 0,
            "no family has a case with one right output under these options"
        );
        Ok(series)
    }
}

pub(super) fn family_names(rules: AnyRules) -> Vec<&'static str> {
    with_rules!(rules, |puzzle| puzzle.all_families().iter().map(|family| family.name).collect())
}

/// The error for a family that the chosen rules lack, if other rules of the puzzle have it.
pub(super) fn needs_other_rules(puzzle: &str, family: &str) -> Option<Error> {
    let rules =
        rule_sets(Some(puzzle)).find(|&rules| family_names(rules).contains(&family))?.name();
    Some(anyhow!("only the {rules} rules have the family {family}; use --rules {rules}"))
}

impl ValueEnum for Part {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Links => ("links", "Puyo and game: the number of links"),
            Self::Score => ("score", "Puyo under tsu, and game: the score"),
            Self::Field => ("field", "Puyo and game: the final rows, top first"),
            Self::Moves => ("moves", "Mayan: the moves, or -1"),
            Self::Steps => ("steps", "The rows after each link, or the columns after each move"),
            Self::Placements => ("placements", "Game: the reachable placements, as 22 digits"),
            Self::Sent => ("sent", "Game: the garbage that the chain sends"),
            Self::AllClear => ("all-clear", "Game: 1 if the chain empties the field, or else 0"),
            Self::Dead => ("dead", "Game: 1 if the player is dead, or else 0"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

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
