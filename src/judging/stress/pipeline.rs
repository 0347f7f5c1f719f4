//! The stages of a test, in their order.

use std::time::Duration;

use super::finding::Finding;
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use super::{explain, search, shrink};
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::{Judged, Reading};
use crate::judging::run::Stop;
use crate::judging::task::Question;
use crate::words::{Message, say};

/// No new contest-sized case starts after this long, since a correct program may need seconds for each.
const MOST_TIME_ON_LARGE_CASES: Duration = Duration::from_secs(8);
/// How many cases show which reading of the rules a program follows.
const READING_CASES: usize = 8;

/// The result of a test.
pub struct Tested<P: Judged> {
    /// All that was found.
    pub report: Report,
    /// The failing case of the report.
    pub failing: Option<Question<P>>,
}

impl<P: Judged> Tested<P> {
    /// The result for a source that does not build.
    #[cfg(feature = "cli")]
    pub(crate) fn compile_error(test: &Test<'_, P>, message: String) -> Self {
        let (verdict, compiler_output) = (Verdict::CompileError, Some(message));
        Self { report: Report { verdict, compiler_output, ..test.empty_report() }, failing: None }
    }

    /// The result of a test that stopped before its first case.
    pub(crate) fn stopped(test: &Test<'_, P>, stop: Stop) -> Result<Self, Message> {
        let report = Report { is_interrupted: true, ..test.empty_report() };
        if let Stop::Error(message) = stop {
            Err(message)
        } else {
            Ok(Self { report, failing: None })
        }
    }
}

/// Tests a solution.
///
/// # Errors
/// If no verdict could be reached. A program that fails is not an error.
pub fn test<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
) -> Result<Tested<P>, Message> {
    let (mut report, mut finding) = (test.empty_report(), None);
    let mut result = find_failure(test, solution, &mut report, &mut finding);
    if let Some(finding) = &finding {
        explain::add_to_report(test, finding, &mut report)?;
        result = result.and_then(|()| solution.after_failure(&finding.trial, &mut report));
    }
    match result {
        Ok(()) => {}
        Err(Stop::Interrupted) => report.is_interrupted = true,
        Err(Stop::Error(message)) => return Err(message),
    }
    Ok(Tested { report, failing: finding.map(|finding| finding.trial.question) })
}

/// `finding` always holds the best result so far, so that an interruption loses nothing.
fn find_failure<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
    finding: &mut Option<Finding<P>>,
) -> Result<(), Stop> {
    search::first_failure(test, solution, report, finding)?;
    if finding.is_none() {
        *finding = try_large_cases(test, solution, report)?.map(Finding::new);
    }
    if finding.is_none() {
        let mut passed = (0..report.cases).map(|number| test.question(number));
        *finding = solution.after_pass(&mut passed, report)?;
    }
    match finding {
        Some(finding) if finding.fails_alone() => shrink::shrink(test, solution, report, finding),
        Some(_) => Ok(()),
        None => find_reading(test, solution, report),
    }
}

/// Runs cases as large as the contest's own, one at a time, as a judge does.
/// Returns the first that fails.
fn try_large_cases<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
) -> Result<Option<Trial<P>>, Stop> {
    let count = (test.shard.share_of(test.cases) / 25).min(12);
    // A test with no time limit could hang on them.
    let is_wanted = count > 0 && test.time_limit < Duration::MAX;
    let Some(series) = is_wanted.then(|| test.series.contest_sized()).flatten() else {
        return Ok(None);
    };
    let (start, mut passed) = ((test.clock)(), 0);
    while passed < count && test.since(start) < MOST_TIME_ON_LARGE_CASES {
        let trial = test.ask(solution, series.question(test.shard.index(passed)))?;
        match trial.verdict {
            Verdict::Ok => report.coverage.add_cost(&trial.run),
            Verdict::Timeout => {
                let (seconds, input) = (test.time_limit.as_secs_f64(), trial.question.text());
                report.warnings.push(say!("too-slow", seconds, input = input.trim_end()));
                return Ok(None);
            }
            _ => {
                report.cases += passed + 1;
                return Ok(Some(trial));
            }
        }
        passed += 1;
    }
    report.notes.push(say!("large-cases-passed", passed));
    Ok(None)
}

/// After a pass with two readings of the rules accepted, finds out which one the program follows.
fn find_reading<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
) -> Result<(), Stop> {
    let (task, own) = (test.series.task, test.series.task.rules);
    let mut followed = Vec::from_iter(task.readings());
    let questions = Vec::from_iter(test.series.where_readings_differ().take(READING_CASES));
    if questions.is_empty() {
        return Ok(());
    }
    for question in &questions {
        let run = solution.run(question, test.time_limit)?;
        let under = |reading| task.question_under(reading, question.family, question.case);
        followed.retain(|&reading| Trial::new(under(reading), run.clone()).has_passed());
    }
    let Some(&reading) = followed.first() else {
        report.warnings.push(say!("follows-neither", boards = questions.len()));
        return Ok(());
    };
    report.notes.insert(0, P::describe(reading, questions.len()));
    if let (Reading::Rules(rules), Some(other)) = (reading, own.alternative())
        && let Some(warning) = rules.warning()
    {
        let other = if other == rules { own } else { other };
        report.warnings.push(warning);
        report.help.extend(other.how_to_follow());
        report.help.extend(test.has_options.then(|| say!("test-with-rules", rules = other.name())));
    }
    Ok(())
}
