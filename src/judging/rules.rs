//! What judging needs to know about a rule set.

use std::time::Duration;

use super::difference::Difference;
use crate::cases::Cases;
use crate::cases::shrink::Reach;
use crate::fast::Fast;
use crate::format::Format;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts};
use crate::words::Message;

/// What a contest allows a program for one case.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The running time.
    pub time: Duration,
    /// The memory in use.
    pub memory_mib: u64,
}

impl Limits {
    /// The limits that judges give to a language with a runtime, such as Python or Java.
    #[cfg(feature = "cli")]
    pub fn with_allowance(self) -> Self {
        Self { time: self.time * 3 + Duration::from_secs(2), memory_mib: self.memory_mib * 2 }
    }
}

/// One of the ways in which a correct program may read the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading<P> {
    /// It follows this rule set.
    Rules(P),
    /// Published programs disagree on one rule, and it makes the choice that chainfall does not.
    Disputed,
}

/// A rule set against which other programs can be tested.
pub trait Judged: Cases + Fast + Format {
    /// The time after which a program is stopped, unless the user sets another.
    const TIME_LIMIT: Duration;
    /// The limits of the contest that set these rules, if one did.
    const CONTEST_LIMITS: Option<Limits>;
    /// What a program can be asked to print.
    const PARTS: &'static [Part];
    /// The parts of the contest's answer.
    const CONTEST_PARTS: &'static [Part];
    /// Whether the rules have a [`Reading::Disputed`]. It changes only the boards.
    const HAS_DISPUTE: bool = false;

    /// The answer that a program has to give.
    fn expected(self, case: &Self::Case) -> Self::Answer {
        self.fast_answer(case, Backend::current())
    }

    /// Answers the case with our literal port, so that its time can be measured.
    fn run_port(self, case: &Self::Case) {
        std::hint::black_box(self.reference_trace(case));
    }

    /// These parts of a trace, as a program prints them.
    fn printed(trace: &Self::Trace, parts: Parts) -> String;

    /// The trace in which a reference plays `answer`. It needs no search.
    fn replayed(self, case: &Self::Case, answer: &Self::Answer) -> Self::Trace;

    /// The trace under [`Reading::Disputed`], if it is not the same as `trace`.
    fn disputed_trace(self, _trace: &Self::Trace) -> Option<Self::Trace> {
        None
    }

    /// The first place where a wrong output differs from the right `trace`, if `parts` show it.
    fn difference(self, trace: &Self::Trace, parts: Parts, printed: &[u8]) -> Option<Difference>;

    /// The size of a case, such as its number of links, and the key of that table's heading.
    fn size(case: &Self::Case, answer: &Self::Answer) -> (&'static str, usize);

    /// Whether `numbers` have the form of an answer, right or wrong.
    fn looks_like_answer(numbers: &[i64]) -> bool;

    /// What is wrong with a wrong output, if more can be said than that it differs.
    fn explain_wrong(self, _case: &Self::Case, _numbers: &[i64]) -> Option<Message> {
        None
    }

    /// The case that is left after the first link or move, if a step is left to play.
    fn after_first_step(trace: &Self::Trace) -> Option<Self::Case>;

    /// Guesses the first wrong step from the program's output. `passes_rest` says that the
    /// program is right on the case that is left after the first step.
    fn guess_wrong_step(trace: &Self::Trace, numbers: &[i64], passes_rest: bool) -> Vec<Message>;

    /// Whether the program should be run on this smaller case while a failure is shrunk.
    fn is_worth_running(_case: &Self::Case, _reach: Reach) -> bool {
        true
    }

    /// Whether it forbids some moves that the other rule set allows.
    fn forbids_some_moves(self) -> bool {
        false
    }

    /// Says that a program follows this reading on that many `boards` where the readings differ.
    fn describe(reading: Reading<Self>, boards: usize) -> Message;

    /// Why a judge may reject a program that follows this rule set.
    fn warning(self) -> Option<Message> {
        None
    }

    /// What to change in a program that follows the other rule set, so that it follows this one.
    fn how_to_follow(self) -> Option<Message> {
        None
    }
}
