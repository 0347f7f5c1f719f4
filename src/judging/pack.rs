//! Choosing a few cases that reject many wrong programs.

use std::collections::HashSet;

use super::rules::Judged;
use super::series::Series;
use super::task::Question;

/// How many questions are searched for one that exposes a misreading.
const POOL: u64 = 600;

/// At most `count` distinct questions that are not among `kept`: one from each family, then one
/// to expose each known misreading that those miss, then the stored extremes, then more in rotation.
/// Those past the pool are made only as they are taken.
pub fn choose<P: Judged>(
    series: &Series<P>,
    count: usize,
    kept: HashSet<P::Case>,
) -> impl Iterator<Item = Question<P>> {
    // Bound the search, since the families may have fewer than `count` distinct cases.
    let most_draws = 4 * (count + kept.len()) as u64;
    let mut seen = kept;
    let mut unseen = move |index| Some(series.question(index)).filter(|new| seen.insert(new.case));
    let pool: Vec<_> = (0..POOL).filter_map(&mut unseen).collect();
    let mut chosen: Vec<usize> = (0..pool.len().min(series.round() as usize)).collect();
    for misreading in series.task.accepted().flat_map(P::misreadings) {
        let exposes = |&place: &usize| pool[place].exposes(&misreading);
        if chosen.len() < count && !chosen.iter().any(exposes) {
            chosen.extend((0..pool.len()).find(exposes));
        }
    }
    let extremes: HashSet<_> = series.extremes().map(|question| question.case).collect();
    for (place, question) in pool.iter().enumerate() {
        if extremes.contains(&question.case) && !chosen.contains(&place) {
            chosen.push(place);
        }
    }
    chosen.truncate(count);
    let mut spare = count - chosen.len();
    let later = (POOL..most_draws).filter_map(unseen);
    let taken = pool.into_iter().chain(later).enumerate().filter(move |(place, _)| {
        chosen.contains(place) || spare.checked_sub(1).inspect(|&left| spare = left).is_some()
    });
    taken.map(|(_, question)| question).take(count)
}
