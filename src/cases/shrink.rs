//! Making a failing case small.

use std::collections::HashSet;

use super::Cases;

/// How far from a case its shrinking candidates lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One change. There are few of these, and those that remove most come first.
    Near,
    /// Several pieces at once. There are many, so they are tried only when no near one fails.
    Far,
}

/// Orders cases, simplest first. The first number counts the pieces.
pub type Weight = [usize; 4];

/// Shrinks `case` until `fails` holds on none of its candidates. `admit` may
/// adjust each candidate, or reject it before it costs a run.
pub fn shrink<P: Cases>(
    mut case: P::Case,
    admit: impl Fn(P::Case, Reach) -> Option<P::Case>,
    mut fails: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let mut tried = HashSet::new();
    // A kind of step that has just lost the failure seldom keeps it next time, so
    // each pass starts where the last one succeeded.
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
