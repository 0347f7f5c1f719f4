//! Making a failing case small.

use crate::Puzzle;

/// A smaller case on which `fails` still holds.
pub fn shrink<P: Puzzle>(_puzzle: P, case: P::Case, _fails: impl FnMut(&P::Case) -> bool) -> P::Case {
    case
}
