//! `chainfall gen`.

mod kattis;
mod writer;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::kattis::Problem;
use self::writer::Pack;
use super::Exit;
use super::options::{CaseArgs, RulesArgs};
use crate::judging::series::Series;
use crate::judging::task::Task;
use crate::with_rules;

/// The most cases that one run writes to a folder. Each is remembered, to keep out duplicates.
const MOST_PACK_CASES: u32 = 1_000_000;

/// Write test cases with their answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall gen mayan --seed 1 --out test
  chainfall gen mayan --family dense --cases 3 --out test --append
  chainfall gen puyo --format kattis --out puyo
  chainfall gen puyo --cases 1000 | chainfall puyo --batch")]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    families: CaseArgs,
    /// Take cases from a whole set of families
    #[arg(long, value_enum, conflicts_with = "family")]
    suite: Option<SuiteName>,
    /// How many cases, up to 1,000,000 with --out [default: 1; with --out 100, or 150 of the full suite]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// Which series of cases [default: a new one, named on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write inputs and their answers into this folder, instead of inputs to standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What the folder gets
    #[arg(long, value_enum, default_value_t, requires_if("kattis", "out"))]
    format: Format,
    /// Add new cases after those that the folder has
    #[arg(long, requires = "out")]
    append: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum SuiteName {
    /// Every family that the contest allows, the large ones too
    Full,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Pairs of .in and .out files
    #[default]
    Flat,
    /// A whole problem package for Kattis and DOMjudge; implies --suite full
    Kattis,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    with_rules!(args.rules.chosen()?, |puzzle| generate(puzzle, &args))?;
    Ok(Exit::Done.into())
}

fn generate<P: Problem>(puzzle: P, args: &Args) -> Result<()> {
    ensure!(
        args.out.is_none() || args.cases.is_none_or(|cases| cases <= MOST_PACK_CASES),
        "--cases: one run writes at most {MOST_PACK_CASES} cases to a folder"
    );
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let is_full = args.suite.is_some() || args.format == Format::Kattis;
    let mut series =
        args.families.series(Task { needs_one_output: true, ..args.rules.task(puzzle) }, seed)?;
    if args.families.family.is_empty() {
        series = Series::strictly_valid(series.task, is_full, seed);
    }
    if args.format == Format::Kattis {
        ensure!(
            series.task.asks_for_contests_answer() && P::PUZZLE != "game",
            "a package is only for the answer of puyo or mayan"
        );
        kattis::check_families(puzzle, &args.families.family)?;
    }
    if args.seed.is_none() {
        note(&format!("seed {seed}"));
    }
    if let Some(root) = &args.out {
        let usual = if is_full { 150 } else { 100 };
        let pack = Pack { root, format: args.format, appends: args.append, series: &series };
        return pack.write(args.cases.unwrap_or(usual) as usize);
    }
    // The seed picks the index, so a tool that asks for one case at a time gets every family.
    let lone = seed % 1000;
    let mut out = BufWriter::new(io::stdout().lock());
    for index in args.cases.map_or(lone..lone + 1, |cases| 0..cases.into()) {
        out.write_all(series.question(index).text().as_bytes())?;
    }
    Ok(out.flush()?)
}

fn note(text: &str) {
    // A closed standard error must not stop the cases from being written.
    let _ = writeln!(io::stderr(), "{text}");
}
