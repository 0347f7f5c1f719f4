//! Making a failing case small.

use std::collections::HashSet;

use crate::Puzzle;
use crate::fault::Reach;

/// A smaller case on which `fails` still holds, and from which no cut takes more.
pub fn shrink<P: Puzzle>(puzzle: P, case: P::Case, fails: impl FnMut(&P::Case) -> bool) -> P::Case {
    shrink_within(puzzle, case, Some, fails)
}

/// Like [`shrink`], but tries only what `admit` makes of each smaller case.
pub fn shrink_within<P: Puzzle>(
    puzzle: P,
    mut case: P::Case,
    admit: impl Fn(P::Case) -> Option<P::Case>,
    mut fails: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let mut tried = HashSet::new();
    // A cut that has just failed seldom works next time, so each pass goes on
    // from where the last one succeeded.
    let mut resume = 0;
    loop {
        let weight = P::weight(&case);
        let mut first_failing = |cuts: Vec<P::Case>, start: usize| {
            let start = start.min(cuts.len());
            (start..cuts.len()).chain(0..start).find_map(|place| {
                let cut = admit(cuts[place]).filter(|cut| P::weight(cut) < weight)?;
                (tried.insert(cut) && fails(&cut)).then_some((place, cut))
            })
        };
        (resume, case) = match first_failing(puzzle.cuts(&case, Reach::Near), resume) {
            Some(found) => found,
            None => match first_failing(puzzle.cuts(&case, Reach::Far), 0) {
                Some((_, cut)) => (0, cut),
                None => return case,
            },
        };
    }
}
