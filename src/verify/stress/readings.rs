//! Finding out which of two accepted readings of the rules a program follows.

use super::{Ending, Report, Stop, Test, Trial};
use crate::verify::series::case_of;
use crate::verify::standard::{Question, Reading};
use crate::verify::{Verified, output};

/// How many cases are searched for ones on which the readings differ.
const POOL: u64 = 400;
/// How many of those the program is then run on.
const RULE_PROBES: usize = 8;

/// After a pass under either of two readings, finds out which one the program follows.
pub(super) fn probe_readings<P: Verified>(
    test: &Test<'_, P>,
    report: &mut Report<P>,
) -> Result<(), Stop> {
    let (standard, puzzle) = (test.series.standard, test.puzzle());
    let family = puzzle.all_families().into_iter().find(|family| family.splits_rule_sets);
    let Some(family) = family.filter(|_| standard.readings().count() > 1) else { return Ok(()) };
    let cases = (0..POOL).filter_map(|index| case_of(standard, &family, test.series.seed, index));
    let mut trials = Vec::new();
    for case in
        cases.filter(|&case| standard.question(family.name, case).is_none()).take(RULE_PROBES)
    {
        let (answer, output) =
            (puzzle.expected(&case), standard.output(Reading::Rules(puzzle), &case));
        let question = Question { family: family.name, case, answer, output, has_blanks: false };
        trials.push(test.ask(question, test.time_limit)?);
    }
    let follows = |&reading: &Reading<P>| {
        trials.iter().all(|Trial { question, run, .. }| {
            run.ending == Ending::Finished
                && output::says(&run.stdout, &standard.output(reading, &question.case))
        })
    };
    report.followed =
        (!trials.is_empty()).then(|| (trials.len(), standard.readings().find(follows)));
    Ok(())
}
