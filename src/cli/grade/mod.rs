//! `chainfall grade`.

mod pages;
mod submissions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};

use self::submissions::Submission;
use super::stress::tester::{Given, TestArgs};
use super::{Exit, case_folder, tell};
use crate::format::printable;
use crate::judging::report::{Report, Verdict, row};
use crate::judging::rules::Judged;
use crate::judging::stress::test::Test;
use crate::words::{Message, say};
use crate::{program, with_rules};

/// A longer name does not widen the table.
const WIDEST_NAME: usize = 48;

/// Test every submission of a class on the same cases
#[derive(clap::Args)]
#[command(
    after_help = "Each submission is built and run in a sandbox, which needs Linux 6.2 or later.

Examples:
  chainfall grade puyo submissions
  chainfall grade mayan --rules statement --csv --html pages submissions > marks.csv"
)]
pub(super) struct Args {
    #[command(flatten)]
    test: TestArgs,
    /// Print one JSON object a submission
    #[arg(long)]
    pub json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a page for each submission into this folder; the files must be new
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    /// Run the submissions with all your rights; do that only in a container, a virtual machine or a spare account
    #[arg(long)]
    no_sandbox: bool,
    /// Source files, and folders to search for them
    #[arg(value_name = "SOURCE_OR_FOLDER", required = true)]
    paths: Vec<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    with_rules!(args.test.rules.chosen()?, |puzzle| grade(puzzle, &args))
}

fn grade<P: Judged>(puzzle: P, args: &Args) -> Result<ExitCode> {
    ensure!(args.test.cases != Some(0), "--cases 0 would pass every submission");
    let series = args.test.families.series(args.test.rules.task(puzzle), args.test.seed)?;
    let submissions = submissions::find(&args.paths)?;
    let sources = Vec::from_iter(submissions.iter().map(|submission| &*submission.path));
    if !args.no_sandbox {
        program::check_sandbox().map_err(|error| anyhow!(say!("no-sandbox", error)))?;
    }
    let mut pages = Vec::new();
    if let Some(folder) = &args.html {
        pages.extend(pages::names(&sources).iter().map(|name| folder.join(name)));
        pages.iter().try_for_each(|page| case_folder::ensure_free(page))?;
        case_folder::create_folder(folder)?;
    }
    let (test, mut out) = (args.test.test(&series)?, io::stdout());
    let widths = sources.iter().map(|source| console::measure_text_width(&printable(source)));
    let width = widths.max().unwrap_or(0).clamp(4, WIDEST_NAME);
    if !args.json {
        write!(out, "{}", if args.csv { row::csv_heading() } else { row::table_heading(width) })?;
    }

    // One submission runs at a time, so that none can slow another into a time-out.
    let (mut passed, mut exit) = (0, Exit::Done);
    for (place, submission) in submissions.iter().enumerate() {
        let mut complain = |error: String| {
            tell(&error);
            exit = Exit::BadInput;
        };
        let source = &submission.path;
        let mut report = match report_on(submission, &test, args) {
            Ok(report) => report,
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

fn report_on<P: Judged>(
    submission: &Submission,
    test: &Test<'_, P>,
    args: &Args,
) -> Result<Report, Message> {
    let (main, parts) = (&submission.path, submission.parts.as_ref().map_err(Message::clone)?);
    let report = args
        .test
        .run(test, Given::Source { main, parts, is_confined: !args.no_sandbox }, None)?
        .report;
    match (&parts.refused, report.verdict) {
        // The program may be right, and fail only because it did not get that file.
        (Some(other), Verdict::CompileError | Verdict::Crash) => Err(say!(
            "needs-other-file",
            file = printable(main),
            other = printable(other.file_name().unwrap_or_default())
        )),
        _ => Ok(report),
    }
}
