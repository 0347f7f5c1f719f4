//! Choosing a few cases that reject many wrong programs.

use std::collections::HashSet;

use super::Verified;
use super::series::Series;
use super::standard::Question;

/// How many questions are searched for one that exposes a misreading.
const POOL: u64 = 600;

/// Whether this family or misreading is in the fixed list that `gen` uses by default.
pub fn is_frozen<P: Verified>(name: &str) -> bool {
    P::FROZEN_NAMES.split(' ').any(|frozen| frozen == name)
}

/// At most `count` distinct questions: one from each family, then one to expose each
/// known misreading that those miss, then more from the families in rotation.
pub fn choose<P: Verified>(series: &Series<P>, count: usize) -> Vec<Question<P>> {
    let mut seen = HashSet::new();
    let mut unseen = |index| Some(series.question(index)).filter(|new| seen.insert(new.case));
    let pool: Vec<_> = (0..POOL).filter_map(&mut unseen).collect();
    let mut chosen: Vec<usize> = (0..pool.len().min(series.round() as usize)).collect();
    let misreadings = series.standard.accepted().flat_map(P::misreadings);
    for misreading in misreadings.filter(|misreading| is_frozen::<P>(&misreading.name)) {
        let exposes =
            |&place: &usize| series.standard.exposes(&pool[place], &misreading) == Some(true);
        if chosen.len() < count && !chosen.iter().any(exposes) {
            chosen.extend((0..pool.len()).find(exposes));
        }
    }
    chosen.truncate(count);
    let mut spare = count - chosen.len();
    // Bound the search, since the families may have fewer than `count` distinct cases.
    let later = (POOL..(count as u64).saturating_mul(4)).filter_map(unseen);
    let kept = pool.into_iter().chain(later).enumerate().filter(|(place, _)| {
        chosen.contains(place) || spare.checked_sub(1).inspect(|&left| spare = left).is_some()
    });
    kept.map(|(_, question)| question).take(count).collect()
}
