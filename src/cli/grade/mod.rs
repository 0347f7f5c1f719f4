//! `chainfall grade`.

mod rows;
mod submissions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use self::rows::{Layout, Row};
use super::options::with_puzzle;
use super::stress::exam::{Candidate, Exam, Setting};
use super::{Exit, case_folder, stress, tell};
use crate::verify::Verified;

const NO_SANDBOX: &str = "There is no sandbox: each submission runs with all your rights. \
    Grade in a container, a virtual machine or a spare account.";

/// Test every submission of a class on the same cases
#[derive(clap::Args)]
#[command(after_help = format!("{NO_SANDBOX}

Examples:
  chainfall grade puyo submissions
  chainfall grade mayan --rules statement --csv --html pages submissions > marks.csv"))]
pub(super) struct Args {
    #[command(flatten)]
    setting: Setting,
    /// Print one JSON object a submission
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a page for each submission into this folder; the files must be new
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    /// Source files, and folders to search for them
    #[arg(value_name = "SOURCE_OR_FOLDER", required = true)]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    with_puzzle!(args.setting.judged.chosen()?, |puzzle| grade(puzzle, &args))
}

fn grade<P: Verified>(puzzle: P, args: &Args) -> Result<ExitCode> {
    let setting = &args.setting;
    let series = setting.drawn.series(setting.judged.standard(puzzle), |_| true, setting.seed)?;
    let sources = submissions::find(&args.paths)?;
    let mut pages = Vec::new();
    if let Some(folder) = &args.html {
        pages.extend(submissions::page_names(&sources).iter().map(|name| folder.join(name)));
        pages.iter().try_for_each(|page| stress::ensure_free(page))?;
        case_folder::create_folder(folder)?;
    }
    tell(NO_SANDBOX);
    let layout = match (args.json, args.csv) {
        (true, _) => Layout::Json,
        (_, true) => Layout::Csv,
        _ => Layout::table(&sources),
    };
    let exam = Exam::new(setting, series)?;
    io::stdout().write_all(layout.heading().as_bytes())?;

    // One submission runs at a time, so that none can slow another into a time-out.
    let (mut passed, mut exit) = (0, Exit::Done);
    for (place, source) in sources.iter().enumerate() {
        let mut complain = |error: &anyhow::Error| {
            tell(&format!("{error:#}"));
            exit = Exit::BadInput;
        };
        let row = match exam.give(Candidate::Source(source)).inspect_err(&mut complain) {
            Ok(outcome) if outcome.report.is_interrupted => {
                tell(&format!("interrupted after {place} of {} submissions", sources.len()));
                return Ok(Exit::Interrupted.into());
            }
            Ok(outcome) => {
                passed += usize::from(!outcome.has_failed());
                let page = pages.get(place).filter(|page| {
                    case_folder::write_new(page, &outcome.to_html()).inspect_err(complain).is_ok()
                });
                Row::graded(source, &outcome, page.map(PathBuf::as_path))
            }
            Err(error) => Row::not_graded(source, &format!("{error:#}")),
        };
        io::stdout().write_all(layout.line(&row).as_bytes())?;
    }
    io::stdout()
        .write_all(layout.ending(passed, sources.len(), args.html.as_deref()).as_bytes())?;
    Ok(exit.into())
}
