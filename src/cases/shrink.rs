//! Shrinking a failing case.

use std::collections::HashSet;

use super::Cases;

/// How much a shrink candidate differs from its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One change. There are few of these, and those that remove most come first.
    Near,
    /// Several pieces at once. These are many, so they are tried only if no near candidate fails.
    Far,
}

/// Orders cases, simplest first. The first number counts the pieces.
pub type Weight = [usize; 4];

/// Shrinks `case` until no candidate `fails`. `admit` may adjust or reject a candidate first.
pub fn shrink<P: Cases>(
    mut case: P::Case,
    admit: impl Fn(P::Case, Reach) -> Option<P::Case>,
    mut fails: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let mut tried = HashSet::new();
    // Resume at the last successful candidate, since those before it will probably pass again.
    let mut resume = 0;
    loop {
        let weight = P::weight(&case);
        let mut first_failing = |reach: Reach, start: usize| {
            let candidates = P::shrink_candidates(&case, reach);
            let start = start.min(candidates.len());
            (start..candidates.len()).chain(0..start).find_map(|index| {
                let next =
                    admit(candidates[index], reach).filter(|next| P::weight(next) < weight)?;
                (tried.insert(next) && fails(&next)).then_some((index, next))
            })
        };
        match first_failing(Reach::Near, resume)
            .or_else(|| Some((0, first_failing(Reach::Far, 0)?.1)))
        {
            Some(found) => (resume, case) = found,
            None => return case,
        }
    }
}

/// A filter on candidates: if `start` is valid in the contest, they must be too.
/// They skip no colour unless `start` does.
pub fn as_valid_as<P: Cases>(start: &P::Case) -> impl Fn(P::Case) -> Option<P::Case> + use<P> {
    let (is_in_contest, has_gap) = (P::violation(start).is_none(), P::renumbered(start) != *start);
    move |case| match is_in_contest {
        true => Some(if has_gap { case } else { P::renumbered(&case) })
            .filter(|case| P::violation(case).is_none()),
        false => Some(case),
    }
}
