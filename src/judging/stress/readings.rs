//! Finding out which of the accepted readings of the rules a program follows.

use super::finding::Finding;
use super::solution::Solution;
use super::test::Test;
use super::trial::Trial;
use crate::judging::report::Report;
use crate::judging::rules::{Judged, Reading};
use crate::judging::run::{Ending, Stop};
use crate::words::{Message, say};

/// How many generated cases show which reading a program follows.
const CASES: usize = 8;
/// More are run if they decide the verdict.
const DECIDING_CASES: usize = 32;

/// Runs cases on which the readings differ. The saved ones must all follow one reading, which must fit the
/// generated ones too. Unless the rules ask for more, a generated one fails only if the program does not finish.
pub(super) fn check<P: Judged>(
    test: &Test<'_, P>,
    solution: &dyn Solution<P>,
    report: &mut Report,
) -> Result<Option<Finding<P>>, Stop> {
    let task = test.series.task;
    let follows = |trial: &Trial<P>, reading| {
        Trial::new(trial.question.under(reading), trial.run.clone()).has_passed()
    };
    let count = if test.cases == 0 {
        0
    } else if P::MUST_KEEP_TO_ONE_READING {
        DECIDING_CASES
    } else {
        CASES
    };
    let generated =
        test.series.where_readings_differ().take(count).map(|question| (question, false));
    let saved = test.saved_disputed.iter().map(|question| (question.clone(), true));
    let (mut followed, mut boards, mut is_mixed) = (Vec::from_iter(task.readings()), 0, false);
    for (question, is_saved) in generated.chain(saved) {
        let trial = test.ask(solution, question.under(followed[0]))?;
        let fitting =
            Vec::from_iter(followed.iter().copied().filter(|&reading| follows(&trial, reading)));
        boards += usize::from(!is_saved);
        report.cases += u64::from(is_saved);
        if !fitting.is_empty() {
            followed = fitting;
        } else if is_saved || P::MUST_KEEP_TO_ONE_READING || trial.run.ending != Ending::Finished {
            report.cases += boards as u64;
            let follows_another = task.readings().any(|reading| follows(&trial, reading));
            let mut finding = Finding::new(Trial { follows_other_rules: false, ..trial });
            finding.is_final = finding.trial.run.ending == Ending::Finished;
            finding.clues.extend(follows_another.then(|| say!("mixes-readings")));
            return Ok(Some(finding));
        } else {
            is_mixed = true;
        }
        if is_saved {
            report.coverage.add_case(&question);
        }
    }
    if is_mixed {
        report.warnings.push(say!("follows-neither", boards));
    } else if boards > 0 {
        describe(test, &followed, boards, report);
    }
    Ok(None)
}

/// Says only what holds for every reading that fits.
fn describe<P: Judged>(
    test: &Test<'_, P>,
    followed: &[Reading<P>],
    boards: usize,
    report: &mut Report,
) {
    let mut notes = P::describe(followed[0], boards);
    let holds = |note: &Message, reading| P::describe(reading, boards).contains(note);
    notes.retain(|note| followed.iter().all(|&reading| holds(note, reading)));
    report.notes.splice(0..0, notes);
    if let Reading::Rules(rules) = followed[0]
        && let (Some(warning), Some(other)) = (rules.warning(), rules.alternative())
    {
        report.warnings.push(warning);
        report.help.extend(other.how_to_follow());
        report.help.extend(test.has_options.then(|| say!("test-with-rules", rules = other.name())));
    }
}
