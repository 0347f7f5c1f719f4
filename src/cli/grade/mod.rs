//! `chainfall grade`.

mod submissions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::stress::tester::{Given, TestArgs};
use super::{Exit, case_folder, tell};
use crate::format::printable;
use crate::judging::report::{Verdict, row};
use crate::judging::rules::Judged;
use crate::with_rules;
use crate::words::say;

/// A longer name does not widen the table.
const WIDEST_NAME: usize = 48;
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
    test: TestArgs,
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
    with_rules!(args.test.rules.chosen()?, |puzzle| grade(puzzle, &args))
}

fn grade<P: Judged>(puzzle: P, args: &Args) -> Result<ExitCode> {
    let series = args.test.families.series(args.test.rules.task(puzzle), args.test.seed)?;
    let sources = submissions::find(&args.paths)?;
    let mut pages = Vec::new();
    if let Some(folder) = &args.html {
        pages.extend(submissions::page_names(&sources).iter().map(|name| folder.join(name)));
        pages.iter().try_for_each(|page| case_folder::ensure_free(page))?;
        case_folder::create_folder(folder)?;
    }
    tell(NO_SANDBOX);
    let (test, mut out) = (args.test.test(&series)?, io::stdout());
    let widths = sources.iter().map(|source| console::measure_text_width(&printable(source)));
    let width = widths.max().unwrap_or(0).clamp(4, WIDEST_NAME);
    if !args.json {
        write!(out, "{}", if args.csv { row::csv_heading() } else { row::table_heading(width) })?;
    }

    // One submission runs at a time, so that none can slow another into a time-out.
    let (mut passed, mut exit) = (0, Exit::Done);
    for (place, source) in sources.iter().enumerate() {
        let mut complain = |error: String| {
            tell(&error);
            exit = Exit::BadInput;
        };
        let mut report = match args.test.run(&test, Given::Source(source), None) {
            Ok(tested) => tested.report,
            Err(why) => {
                complain(why.to_string());
                test.empty_report().not_graded(printable(source), why)
            }
        };
        if report.is_interrupted {
            tell(&format!("interrupted after {place} of {} submissions", sources.len()));
            return Ok(Exit::Interrupted.into());
        }
        passed += usize::from(report.verdict == Verdict::Ok);
        if let Some(page) = pages.get(place) {
            match case_folder::write_new(page, &report.to_html()) {
                Ok(()) => report.page = Some(page.clone()),
                Err(error) => complain(format!("{error:#}")),
            }
        }
        match (args.json, args.csv) {
            (true, _) => write!(out, "{}", report.to_json(Some(source)))?,
            (_, true) => write!(out, "{}", report.to_csv_row())?,
            _ => write!(out, "{}", report.to_table_row(width))?,
        }
    }
    let (all, folder) = (sources.len(), args.html.as_ref().map(printable));
    match folder {
        _ if args.json || args.csv => {}
        Some(folder) => {
            writeln!(out, "\n{}", say!("class-passed-with-pages", passed, all, folder))?
        }
        None => writeln!(out, "\n{}", say!("class-passed", passed, all))?,
    }
    Ok(exit.into())
}
