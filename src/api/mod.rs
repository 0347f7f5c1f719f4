//! The public API. It only delegates to the layers below.

pub mod any_rules;
pub mod game;
pub mod mayan;
pub mod puyo;
pub mod report;
pub mod runner;
pub mod stress;
pub mod tools;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::cases::Cases;
use crate::cases::family::Family;
use crate::fast::Fast;
use crate::format::ParseError;
use crate::judging::rules::Judged;
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::oracle::Oracle;

/// Which of a puzzle's two implementations answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The optimised engine, on the best back end that the CPU has.
    #[default]
    Fast,
    /// The literal port. For Mayan it takes seconds at n = 5, and 25 times
    /// longer or more for each further move.
    Reference,
}

/// Keeps other crates from implementing a trait, so that it can gain methods.
pub trait Sealed {}

/// A puzzle under one rule set: [`Boj`](crate::puyo::Boj),
/// [`Tsu`](crate::puyo::Tsu), [`mayan::Rules`](crate::mayan::Rules) or [`game::Rules`](crate::game::Rules).
///
/// The trait is sealed.
pub trait Puzzle: Sealed + Copy + Debug + Eq + Send + Sync + 'static {
    /// One input. It parses from, and displays as, the contest's text.
    type Case: Copy
        + Debug
        + Display
        + Eq
        + Hash
        + FromStr<Err = ParseError>
        + Send
        + Sync
        + 'static;
    /// One result. It displays as the contest's output, without the final newline.
    type Answer: Clone + Debug + Display + Eq + Send + Sync + 'static;
    /// Every step towards a result. It displays as `--trace text` prints it.
    type Trace: Clone + Debug + Display + Eq + Send + Sync + 'static;

    /// `Self`, bounded by the internal traits, which as supertraits would make `P::Case` ambiguous.
    #[doc(hidden)]
    type Layers: Judged<Case = Self::Case, Answer = Self::Answer, Trace = Self::Trace> + From<Self>;

    /// Answers one case.
    #[inline]
    fn solve(self, case: &Self::Case, engine: Engine) -> Self::Answer {
        match engine {
            Engine::Fast => Self::Layers::from(self).fast_answer(case, Backend::current()),
            Engine::Reference => Self::Layers::answer_of(&self.trace(case, engine)),
        }
    }

    /// Answers many cases, in order. For Puyo, several times faster than repeated [`Self::solve`].
    fn solve_all(self, cases: &[Self::Case], engine: Engine) -> Vec<Self::Answer> {
        match engine {
            Engine::Fast => Self::Layers::from(self).fast_answers(cases, Backend::current()),
            Engine::Reference => cases.iter().map(|case| self.solve(case, engine)).collect(),
        }
    }

    /// Answers one case and records every step.
    fn trace(self, case: &Self::Case, engine: Engine) -> Self::Trace {
        match engine {
            Engine::Fast => Self::Layers::from(self).fast_trace(case, Backend::current()),
            Engine::Reference => Self::Layers::from(self).reference_trace(case),
        }
    }

    /// The generator families, those that find the most faults first.
    fn families(self) -> Vec<Family<Self::Case>> {
        Self::Layers::from(self).all_families()
    }
}

macro_rules! puzzles {
    ($($rules:ty: $case:ty, $answer:ty, $trace:ty;)*) => {$(
        impl Sealed for $rules {}

        impl Puzzle for $rules {
            type Case = $case;
            type Answer = $answer;
            type Trace = $trace;
            type Layers = Self;
        }
    )*};
}

puzzles! {
    puyo::Boj: puyo::Field<Self>, u8, puyo::Trace<Self>;
    puyo::Tsu: puyo::Field<Self>, puyo::Chain, puyo::Trace<Self>;
    mayan::Rules: mayan::Case, mayan::Answer, mayan::Trace;
    game::Rules: game::Game, game::Answer, game::Trace;
}
