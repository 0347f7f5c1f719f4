//! The stages of a test, in their order.

use std::time::Duration;

use super::finding::Finding;
use super::solution::Solution;
use super::test::Test;
use super::{explain, readings, search, shrink, speed};
use crate::judging::report::{Report, Verdict};
use crate::judging::rules::Judged;
use crate::judging::run::Stop;
use crate::judging::task::Question;
use crate::words::{Message, say};

/// No new contest-sized case starts after this long, since a correct program may need seconds for each.
const MOST_TIME_ON_LARGE_CASES: Duration = Duration::from_secs(8);

/// The result of a test.
pub struct Tested<P: Judged> {
    /// All that was found.
    pub report: Report,
    /// The failing case of the report.
    pub failing: Option<Question<P>>,
    /// That case before it was shrunk.
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the command has saved cases")
    )]
    pub first_failing: Option<P::Case>,
}

impl<P: Judged> Tested<P> {
    /// The result for a source that does not build.
    #[cfg(feature = "cli")]
    pub(crate) fn compile_error(test: &Test<'_, P>, message: String) -> Self {
        let (verdict, compiler_output) = (Verdict::CompileError, Some(message));
        Self {
            report: Report { verdict, compiler_output, ..test.empty_report() },
            failing: None,
            first_failing: None,
        }
    }

    /// The result of a test that stopped before its first case.
    pub(crate) fn stopped(test: &Test<'_, P>, stop: Stop) -> Result<Self, Message> {
        let report = Report { is_interrupted: true, ..test.empty_report() };
        if let Stop::Error(message) = stop {
            Err(message)
        } else {
            Ok(Self { report, failing: None, first_failing: None })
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
    let first_failing = finding.as_ref().map(|finding| finding.first.case);
    Ok(Tested { report, first_failing, failing: finding.map(|finding| finding.trial.question) })
}

/// `finding` always holds the best result so far, so that an interruption loses nothing.
fn find_failure<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
    finding: &mut Option<Finding<P>>,
) -> Result<(), Stop> {
    // Each sequence gets a new process, as it had when it failed.
    for saved in test.saved_sequences {
        let alone = Test { saved, cases: 0, jobs: 1, on_progress: &|_| {}, ..*test };
        if finding.is_none() {
            search::first_failure(&alone, solution, report, finding)?;
        }
    }
    if finding.is_none() {
        search::first_failure(test, solution, report, finding)?;
    }
    if finding.is_none() {
        *finding = try_large_cases(test, solution, report)?;
    }
    if finding.is_none() {
        let mut passed = (0..report.cases).map(|number| test.question(number));
        *finding = solution.after_pass(&mut passed, report)?;
    }
    if finding.is_none() {
        *finding = readings::check(test, solution, report)?;
    }
    let shrinkable = finding.as_mut().filter(|finding| finding.fails_alone());
    shrinkable.map_or(Ok(()), |finding| shrink::shrink(test, solution, report, finding))
}

/// Runs cases as large as the contest's own, one at a time, as a judge does.
fn try_large_cases<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
) -> Result<Option<Finding<P>>, Stop> {
    let count = (test.shard.share_of(test.cases) / 25).min(12);
    // A test with no time limit could hang on them.
    let is_wanted = count > 0 && test.time_limit < Duration::MAX;
    let Some(series) = is_wanted.then(|| test.series.contest_sized()).flatten() else {
        return Ok(None);
    };
    // The program's own time is counted, so that a busy machine runs the same cases.
    let (mut time, mut passed) = (Duration::ZERO, 0);
    while passed < count && time < MOST_TIME_ON_LARGE_CASES {
        let trial = test.ask(solution, series.question(test.shard.index(passed)))?;
        if trial.verdict == Verdict::Timeout && test.allowed.is_none() {
            let (seconds, input) = (test.time_limit.as_secs_f64(), trial.question.text());
            match test.is_slower_than_judge {
                true => report.notes.push(say!("large-case-not-judged", seconds)),
                false => report.warnings.push(say!(
                    "large-case-stopped",
                    seconds,
                    input = input.trim_end()
                )),
            }
            return Ok(None);
        }
        let finding = match trial.has_passed() || speed::is_slow_on_large_case(test, &trial) {
            true => speed::check(test, solution, &trial.question, &trial.run)?,
            false => Some(Finding::new(trial.clone())),
        };
        passed += 1;
        if finding.is_some() {
            report.cases += passed;
            return Ok(finding);
        }
        report.coverage.add_cost(&trial.run);
        time += trial.run.needed_limit();
    }
    report.notes.push(say!("large-cases-passed", passed));
    Ok(None)
}
