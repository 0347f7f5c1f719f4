//! What the cases that a program fails have in common, and those that it passes lack.

use super::Fault;
use super::evidence::{Observation, View};
use crate::verify::Verified;

/// With fewer cases on either side, any feature could part them by chance.
const FEWEST_CASES: usize = 4;
/// The most features that one clue names.
const MOST_FEATURES: usize = 2;

/// A sentence on the features of every case that fails with `fault`, if few that pass have them.
pub(super) fn shared_features<'a, P: Verified>(
    puzzle: P,
    fault: Option<Fault>,
    view: View,
    runs: impl Iterator<Item = &'a Observation<P>>,
) -> Option<String> {
    let (mut failing, mut passing) = (Vec::new(), Vec::new());
    for run @ Observation { question, fault: own, .. } in runs {
        let features = || P::features(&puzzle.replayed(&question.case, &question.answer));
        match own {
            _ if fault != Some(Fault::Extra) && run.is_right(view) => passing.push(features()),
            None => passing.push(features()),
            _ if *own == fault => failing.push(features()),
            _ => {}
        }
    }
    let (failed, passed) = (failing.len(), passing.len());
    let mut shared = failing.pop().filter(|_| failed.min(passed) >= FEWEST_CASES)?;
    shared.retain(|feature| failing.iter().all(|features| features.contains(feature)));

    // Add the feature that the fewest of the remaining passes have, while that halves them.
    let mut named = Vec::new();
    while named.len() < MOST_FEATURES && !passing.is_empty() {
        let having = |feature: &&String| passing.iter().filter(|it| it.contains(feature)).count();
        let rarest = shared.iter().min_by_key(having);
        let Some(rarest) = rarest.filter(|it| 2 * having(it) <= passing.len()) else { break };
        passing.retain(|features| features.contains(rarest));
        named.push(rarest.as_str());
    }
    let also = if passing.is_empty() { "none".into() } else { passing.len().to_string() };
    (!named.is_empty()).then(|| {
        format!(
            "All {failed} failing cases tried have {}; that is true of {also} of {passed} passing ones.",
            named.join(", and ")
        )
    })
}
