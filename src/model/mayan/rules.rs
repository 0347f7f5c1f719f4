//! Mayan's two rule sets.

use super::{Answer, Case, Trace};
use crate::model::RuleSet;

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

impl RuleSet for Rules {
    type Case = Case;
    type Answer = Answer;
    type Trace = Trace;

    const PUZZLE: &'static str = "mayan";
    const PIECE: &'static str = "block";

    fn name(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::Statement => "statement",
        }
    }

    fn alternative(self) -> Option<Self> {
        Some(match self {
            Self::Original => Self::Statement,
            Self::Statement => Self::Original,
        })
    }

    fn answer_of(trace: &Trace) -> Answer {
        Answer(trace.turns.as_ref().map(|turns| turns.iter().map(|turn| turn.played).collect()))
    }
}
