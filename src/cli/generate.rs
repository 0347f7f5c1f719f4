//! `chainfall gen`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, bail};

use super::Exit;
use super::case_folder::{self, CaseFolder};
use super::options::{Drawn, Judged, with_puzzle};
use crate::model::counted;
use crate::verify::series::Series;
use crate::verify::standard::Question;
use crate::verify::{Verified, pack};

/// The default number of cases with `--out`.
const PACK_CASES: u32 = 50;

/// Write test cases with their answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  chainfall gen mayan --seed 1 --out test
  chainfall gen puyo --cases 1000 | chainfall puyo --batch")]
pub(super) struct Args {
    #[command(flatten)]
    judged: Judged,
    #[command(flatten)]
    drawn: Drawn,
    /// How many cases [default: 50 with --out, or else 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// Which series of cases [default: a new one, named on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write .in and .out pairs into this folder, instead of inputs to standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    with_puzzle!(args.judged.chosen()?, |puzzle| generate(puzzle, &args))?;
    Ok(Exit::Done.into())
}

fn generate<P: Verified>(puzzle: P, args: &Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let series = args.drawn.series(args.judged.standard(puzzle), pack::is_frozen::<P>, seed)?;
    if args.seed.is_none() {
        note(&format!("seed {seed}"));
    }
    if let Some(folder) = &args.out {
        return write_pack(&series, args.cases.unwrap_or(PACK_CASES) as usize, folder);
    }
    // The seed picks the index, so a tool that asks for one case at a time gets every family.
    let lone = seed % 1000;
    let mut out = BufWriter::new(io::stdout().lock());
    for index in args.cases.map_or(lone..lone + 1, |cases| 0..cases.into()) {
        write!(out, "{}", series.question(index).case)?;
    }
    Ok(out.flush()?)
}

fn write_pack<P: Verified>(series: &Series<P>, count: usize, folder: &Path) -> Result<()> {
    let files = CaseFolder::<P>::new(folder);
    let pack = pack::choose(series, count);
    if let Some(path) = (1..=pack.len())
        .flat_map(|number| files.paths(number))
        .find(|path| case_folder::is_taken(path))
    {
        bail!("{} exists, and is never overwritten; nothing was written", path.display());
    }
    for Question { case, answer, .. } in &pack {
        for rules in series.standard.accepted() {
            rules.confirm(case, answer).map_err(Error::msg)?;
        }
    }
    files.create_folder()?;
    for (number, question) in (1..).zip(&pack) {
        files.write(number, &question.case, &question.answer)?;
    }
    let shortfall = if pack.len() < count { "; no other different case was found" } else { "" };
    note(&format!("wrote {} to {}{shortfall}", counted(pack.len(), "case"), folder.display()));
    Ok(())
}

fn note(text: &str) {
    // A closed standard error must not stop the cases from being written.
    let _ = writeln!(io::stderr(), "{text}");
}
