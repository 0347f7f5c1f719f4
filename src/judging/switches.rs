//! The switches with which an engine's author says what the engine does.

use crate::model::game::{HiddenGarbage, Row14};

/// Where a switch is not set, any one reading passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// How exactly a program must know where a pair can be steered.
    pub reach: Option<Reach>,
    /// What becomes of a partner in row 14.
    pub row_14: Option<Row14>,
    /// What becomes of garbage in row 13 when the puyo below it pops.
    pub hidden_garbage: Option<HiddenGarbage>,
    /// Whether the cases have no garbage.
    pub has_no_garbage: bool,
}

/// How exactly a program must know where a pair can be steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Reach {
    /// Just the placements that a player can reach.
    Exact,
    /// It may allow or refuse a climb over a column of 12, so no game has one.
    #[default]
    Bounds,
    /// It may list any placements.
    Unchecked,
}

impl Switches {
    /// A copy for each reading of hidden garbage that is accepted.
    pub(super) fn each_hidden_garbage(self) -> Vec<Self> {
        let open = [HiddenGarbage::Stays, HiddenGarbage::Pops].into_iter();
        let accepted = open.filter(|&it| self.hidden_garbage.is_none_or(|set| set == it));
        accepted.map(|it| Self { hidden_garbage: Some(it), ..self }).collect()
    }
}
