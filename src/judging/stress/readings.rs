//! Finding out which of the accepted readings of the rules a program follows.

use super::finding::Finding;
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use crate::judging::report::Report;
use crate::judging::rules::{Judged, Reading};
use crate::judging::run::{Ending, Stop};
use crate::words::say;

/// How many generated cases show which reading a program follows.
const CASES: usize = 8;

/// Runs cases on which the readings differ. A generated one fails only if the program does not
/// finish. The saved ones must all follow one reading, which must fit the generated ones too.
pub(super) fn check<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
) -> Result<Option<Finding<P>>, Stop> {
    let task = test.series.task;
    let follows = |trial: &Trial<P>, reading| {
        Trial::new(trial.question.under(reading), trial.run.clone()).has_passed()
    };
    let (mut followed, mut boards) = (Vec::from_iter(task.readings()), 0);
    for question in test.series.where_readings_differ().take(CASES) {
        let trial = test.ask(solution, question)?;
        boards += 1;
        if trial.run.ending != Ending::Finished {
            report.cases += boards;
            return Ok(Some(Finding::new(trial)));
        }
        followed.retain(|&reading| follows(&trial, reading));
    }
    let shown = followed.first().copied();
    if followed.is_empty() {
        followed.extend(task.readings());
    }
    for question in test.saved_disputed {
        let trial = test.ask(solution, question.under(followed[0]))?;
        report.cases += 1;
        followed.retain(|&reading| follows(&trial, reading));
        if followed.is_empty() {
            let is_mixed = task.readings().any(|reading| follows(&trial, reading));
            let mut finding = Finding::new(Trial { follows_other_rules: false, ..trial });
            (finding.is_final, finding.clues) =
                (true, Vec::from_iter(is_mixed.then(|| say!("mixes-readings"))));
            return Ok(Some(finding));
        }
        report.coverage.add_case(question);
    }
    match shown {
        _ if boards == 0 => {}
        Some(reading) => describe(test, reading, boards as usize, report),
        None => report.warnings.push(say!("follows-neither", boards)),
    }
    Ok(None)
}

fn describe<P: Judged>(
    test: &Test<'_, P>,
    reading: Reading<P>,
    boards: usize,
    report: &mut Report,
) {
    report.notes.insert(0, P::describe(reading, boards));
    if let Reading::Rules(rules) = reading
        && let (Some(warning), Some(other)) = (rules.warning(), rules.alternative())
    {
        report.warnings.push(warning);
        report.help.extend(other.how_to_follow());
        report.help.extend(test.has_options.then(|| say!("test-with-rules", rules = other.name())));
    }
}
