//! Running a program in one process per case.

use std::ffi::OsStr;
use std::time::Duration;

use super::files::{FileSearch, with_answer};
use super::finding::Finding;
use super::pipeline::{self, Tested};
use super::program::{Files, Program};
use super::solution::{Questions, Solution};
use super::test::Test;
use super::trial::Trial;
use crate::format::printable;
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::{Run, Stop};
use crate::judging::task::Question;
use crate::words::{Message, say};

/// A program that does not find its input fails within this many cases.
const EARLY: u64 = 50;
/// After a pass, a source is inspected on the extreme cases and on this many others.
const MOST_INSPECTED: usize = 20;

/// What is done about the files that a program opens, beyond those that the user has named.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command has options"))]
pub enum OtherFiles {
    /// They are found before the test, and the program gets them.
    Provided,
    /// After a failure, the report names the options that the program needs. A command may need the
    /// current folder, so it gets a private one only if the user asks. The function quotes a word.
    Suggested(fn(&OsStr) -> String),
}

/// Tests a program with one process per case. `named` are the files that the user has named.
///
/// # Errors
/// If no verdict could be reached.
pub fn test<P: Judged>(
    test: &Test<'_, P>,
    program: &dyn Program,
    named: Option<Files>,
    other_files: OtherFiles,
) -> Result<Tested<P>, Message> {
    let (mut files, mut used) = (named.clone(), None);
    let named = named.unwrap_or_default();
    let is_all_named = !named.inputs.is_empty() && named.output.is_some();
    if matches!(other_files, OtherFiles::Provided)
        && !is_all_named
        && program.file_names().is_some()
    {
        match FileSearch::new(test, program, test.time_limit).best(named.inputs.clone()) {
            Ok(best) => {
                used = best.describe(&named);
                files = Some(Files { output: named.output.or(best.files.output), ..best.files });
            }
            Err(stop) => return Tested::stopped(test, stop),
        }
    }
    let mut tested = pipeline::test(test, &PerCase { test, program, files, other_files })?;
    tested.report.warnings.extend(used.map(|used| say!("uses-files", used)));
    Ok(tested)
}

struct PerCase<'a, P: Judged> {
    test: &'a Test<'a, P>,
    program: &'a dyn Program,
    files: Option<Files>,
    other_files: OtherFiles,
}

impl<P: Judged> Solution<P> for PerCase<'_, P> {
    fn run(&self, question: &Question<P>, limit: Duration) -> Result<Run, Stop> {
        let files = self.files.as_ref();
        Ok(with_answer(
            self.program.run(&question.input(), files, limit)?,
            files,
            question.output.is_empty(),
        ))
    }

    fn after_pass(
        &self,
        passed: Questions<'_, P>,
        report: &mut Report,
    ) -> Result<Option<Finding<P>>, Stop> {
        // A replay of saved cases runs no others.
        let extremes = self.test.series.extremes().filter(|it| self.test.cases > 0 && !it.is_large);
        let mut inputs =
            extremes.chain(passed.take(MOST_INSPECTED)).map(|question| question.input());
        self.program.inspect_pass(&mut inputs, self.files.as_ref(), report).map(|()| None)
    }

    fn after_failure(&self, failure: &Trial<P>, report: &mut Report) -> Result<(), Stop> {
        self.program.inspect(self.files.as_ref(), report)?;
        match self.other_files {
            OtherFiles::Suggested(quote) if report.cases <= EARLY => {
                self.suggest_files(failure, quote, report)
            }
            _ => Ok(()),
        }
    }
}

impl<P: Judged> PerCase<'_, P> {
    fn suggest_files(
        &self,
        failure: &Trial<P>,
        quote: fn(&OsStr) -> String,
        report: &mut Report,
    ) -> Result<(), Stop> {
        let named = self.files.clone().unwrap_or_default();
        // This is only for help, so a program that hangs is not waited for in full.
        let usual = if failure.verdict == Verdict::Timeout {
            Duration::ZERO
        } else {
            failure.run.needed_limit()
        };
        let limit = self.test.time_limit.min(usual * 10 + Duration::from_secs(2));
        let best = match FileSearch::new(self.test, self.program, limit).best(named.inputs.clone())
        {
            // A command that cannot start in another folder shows nothing.
            Err(Stop::Error(_)) => return Ok(()),
            other => other?,
        };
        if best.right < 2 {
            let is_unread = report.verdict == Verdict::IgnoresInput && !best.reads_stdin;
            report
                .help
                .extend((is_unread && named.inputs.is_empty()).then(|| say!("help-input-file")));
            return Ok(());
        }
        let input = best.reads.as_ref().or(named.inputs.first());
        let options = [("--input-file", input), ("--output-file", best.files.output.as_ref())];
        let options = options.into_iter().filter_map(|(option, name)| {
            Some(format!("{option} {}", quote(printable(name?).as_ref())))
        });
        if let Some(used) = best.describe(&named) {
            report.findings.push(used);
            report
                .help
                .push(say!("help-file-options", options = Vec::from_iter(options).join(" ")));
        } else if named.output.is_some() && best.files.output.is_none() {
            report.help.push(say!("help-no-output-file"));
        }
        Ok(())
    }
}
