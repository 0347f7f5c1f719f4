//! Mayan's two rule sets.

/// Which swaps count as moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The ported program's rules: never swap equal colours; move left only into an empty cell.
    #[default]
    Original,
    /// The problem statement's rules: any swap is a move, so equal colours can use up a spare move.
    Statement,
}

impl Rules {
    /// Whether swapping two blocks of one colour is a move.
    #[inline]
    pub(crate) fn allows_every_swap(self) -> bool {
        matches!(self, Self::Statement)
    }
}
