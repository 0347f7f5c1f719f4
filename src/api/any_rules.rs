//! The one list of the rule sets, for code that chooses among them by name.

use crate::model::{RuleSet, game, mayan, puyo};

/// Any of the rule sets. [`with_rules!`](crate::with_rules) runs generic code on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyRules {
    /// Puyo, as BOJ 11559 has it.
    Boj(puyo::Boj),
    /// Puyo, as the arcade game has it.
    Tsu(puyo::Tsu),
    /// Mayan, under either of its rule sets.
    Mayan(mayan::Rules),
    /// Whole games under Tsu.
    Game(game::Rules),
}

/// Evaluates an expression that is generic over the [`Puzzle`](crate::Puzzle), for an [`AnyRules`].
///
/// ```
/// use chainfall::{AnyRules, Puzzle, with_rules};
///
/// let rules = AnyRules::from_name("tsu").unwrap();
/// assert_eq!(with_rules!(rules, |puzzle| puzzle.families()[0].name()), "chains");
/// ```
#[macro_export]
macro_rules! with_rules {
    ($rules:expr, |$puzzle:ident| $body:expr) => {
        match $rules {
            $crate::AnyRules::Boj($puzzle) => $body,
            $crate::AnyRules::Tsu($puzzle) => $body,
            $crate::AnyRules::Mayan($puzzle) => $body,
            $crate::AnyRules::Game($puzzle) => $body,
        }
    };
}

impl AnyRules {
    /// Every rule set. The first of each puzzle is its default.
    pub const ALL: &[Self] = &[
        Self::Boj(puyo::Boj),
        Self::Tsu(puyo::Tsu),
        Self::Mayan(mayan::Rules::Original),
        Self::Mayan(mayan::Rules::Statement),
        Self::Game(game::Rules {
            row_14: game::Row14::Delete,
            hidden_garbage: game::HiddenGarbage::Stays,
        }),
    ];

    /// The rule set that `--rules` calls `name`. For `tsu` that is the one of chains, and not of games.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name() == name)
    }

    /// The name that `--rules` takes.
    pub fn name(self) -> &'static str {
        with_rules!(self, |rules| rules.name())
    }

    /// The puzzle's name: `puyo`, `mayan` or `game`.
    pub fn puzzle(self) -> &'static str {
        fn of<P: RuleSet>(_rules: P) -> &'static str {
            P::PUZZLE
        }
        with_rules!(self, |rules| of(rules))
    }
}
