//! Checking answers: our fast engines against the references (`compare`, `audit`, `check`),
//! and other people's programs against our engines (`stress`, `judge`, `pack`).

#[cfg(any(feature = "cli", feature = "internals"))]
pub mod audit;
#[cfg(any(feature = "cli", feature = "internals"))]
pub mod check;
#[cfg(any(feature = "cli", feature = "internals"))]
pub mod compare;
pub mod difference;
mod features;
#[cfg(feature = "cli")]
pub mod judge;
mod mayan;
pub mod output;
#[cfg(feature = "cli")]
pub mod pack;
mod puyo;
pub mod series;
pub mod shard;
pub mod standard;
pub mod stress;

use std::fmt::Display;
use std::time::Duration;

use self::difference::Difference;
use crate::cases::Cases;
use crate::cases::shrink::Reach;
use crate::fast::Fast;
use crate::format::Format;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts};

/// A point of the rules on which published programs disagree, and that only boards show.
#[derive(Clone, Copy, Debug)]
pub struct Dispute {
    /// When it arises.
    pub about: &'static str,
    /// What a program does that agrees with us.
    pub ours: &'static str,
    /// What the others do.
    pub theirs: &'static str,
}

/// What a contest allows a program for one case.
#[derive(Clone, Copy, Debug)]
pub struct ContestLimits {
    /// The running time.
    pub time: Duration,
    /// The memory in use.
    pub memory_mib: u64,
}

fn engines_disagree(case: &impl Display) -> String {
    format!("chainfall's own engines disagree; please report this case:\n{case}")
}

/// A rule set against which other programs can be tested.
pub trait Verified: Cases + Fast + Format {
    /// The time that a program gets for one case, unless the user sets another.
    const TIME_LIMIT: Duration;
    /// The limits of the contest that set these rules, if one did.
    const CONTEST_LIMITS: Option<ContestLimits>;
    /// What a program can be asked to print.
    const PARTS: &'static [Part];
    /// The parts of the contest's answer.
    const CONTEST_PARTS: &'static [Part];
    /// The point on which a correct program may differ from these rules.
    const DISPUTE: Option<Dispute> = None;

    /// The answer that a program has to give.
    fn expected(self, case: &Self::Case) -> Self::Answer {
        self.fast_answer(case, Backend::current())
    }

    /// Holds the fast engine's `answer` to a reference, before anyone is blamed for differing
    /// from it. Returns whether a reference could afford the case.
    fn confirm(self, case: &Self::Case, answer: &Self::Answer) -> Result<bool, String> {
        match self.affordable_answer(case) {
            Some(confirmed) if confirmed != *answer => Err(engines_disagree(case)),
            confirmed => Ok(confirmed.is_some()),
        }
    }

    /// These parts of a trace, as a program prints them.
    fn printed(trace: &Self::Trace, parts: Parts) -> String;

    /// The trace in which a reference plays `answer` out. It needs no search.
    fn replayed(self, case: &Self::Case, answer: &Self::Answer) -> Self::Trace;

    /// The trace of the other side of [`Self::DISPUTE`], if that arises in `trace`.
    fn dissenting_trace(self, _trace: &Self::Trace) -> Option<Self::Trace> {
        None
    }

    /// Where a wrong output first leaves the right `trace`, if `parts` show that.
    fn difference(self, trace: &Self::Trace, parts: Parts, printed: &[u8]) -> Option<Difference>;

    /// A case's category and size, such as `("links", 3)`, for the summary of a passing test.
    fn measure(case: &Self::Case, answer: &Self::Answer) -> (&'static str, usize);

    /// Whether `numbers` could be the answer to some case.
    fn is_answer_shaped(numbers: &[i64]) -> bool;

    /// What is wrong with a wrong output, if more can be said than that it differs.
    fn explain_wrong(self, _case: &Self::Case, _numbers: &[i64]) -> Option<String> {
        None
    }

    /// What happens in a trace, in words, for comparing failing cases with passing ones.
    fn features(trace: &Self::Trace) -> Vec<String>;

    /// The case that is left after the first link or move, if a step is left to play.
    fn after_first_step(trace: &Self::Trace) -> Option<Self::Case>;

    /// Where a program goes wrong that prints `numbers`, as far as that shows. `passes_rest` says
    /// that it is right on the case left after the first step.
    fn locate_fault(trace: &Self::Trace, numbers: &[i64], passes_rest: bool) -> Option<String>;

    /// Whether every misreading can be simulated on this case in a moment.
    fn is_quick_to_predict(_case: &Self::Case) -> bool {
        true
    }

    /// Whether a shrinking candidate is worth a run of the program.
    fn is_worth_running(_case: &Self::Case, _reach: Reach) -> bool {
        true
    }

    /// What to change in a program that follows the other rule set, so that it follows this one.
    fn how_to_follow(self) -> Option<&'static str> {
        None
    }

    /// A warning for the author of a program that follows this rule set.
    fn caveat(self) -> Option<&'static str> {
        None
    }
}
