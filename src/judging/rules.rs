//! What judging needs to know about a rule set.

use std::time::Duration;

use super::difference::Difference;
use super::own_play::OwnPlay;
use super::switches::Switches;
use crate::cases::Cases;
use crate::cases::shrink::Reach;
use crate::fast::Fast;
use crate::format::Format;
use crate::lanes::Backend;
use crate::model::parts::{Part, Parts};
use crate::words::{Message, say};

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
    /// It follows this rule set, with the switches that the user has set.
    Rules(P),
    /// Published programs disagree on some rules, and it makes these choices.
    Disputed(Switches),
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
    /// Whether a program fails if it follows no one reading on the cases where readings differ.
    const MUST_KEEP_TO_ONE_READING: bool = false;

    /// Why these switches make no sense for these rules and parts.
    fn refuses(switches: Switches, _parts: Parts) -> Option<Message> {
        let is_for_game = switches.reach.is_some() || switches.row_14.is_some();
        let why =
            if is_for_game { say!("switch-needs-game") } else { say!("switch-needs-garbage") };
        (switches != Switches::default()).then_some(why)
    }

    /// The rules with the readings that the switches set.
    fn switched(self, _switches: Switches) -> Self {
        self
    }

    /// The readings that the switches leave open and that the parts can tell apart, chainfall's first.
    fn disputes(_switches: Switches, _parts: Parts) -> Vec<Switches> {
        Vec::new()
    }

    /// Whether a program with these switches may be given the case.
    fn admits(self, _case: &Self::Case, _switches: Switches) -> bool {
        true
    }

    /// The answer that a program has to give.
    fn expected(self, case: &Self::Case) -> Self::Answer {
        self.fast_answer(case, Backend::current())
    }

    /// Answers the case with our literal port, so that its time can be measured.
    fn run_port(self, case: &Self::Case) {
        std::hint::black_box(self.reference_trace(case));
    }

    /// These parts of a trace, as a program prints them.
    fn printed(trace: &Self::Trace, parts: Parts, switches: Switches) -> String;

    /// The trace in which a reference plays `answer`. It needs no search.
    fn replayed(self, case: &Self::Case, answer: &Self::Answer) -> Self::Trace;

    /// The trace under the switches, for rules that [`Self::switched`] does not change.
    fn reread(trace: Self::Trace, _switches: Switches) -> Self::Trace {
        trace
    }

    /// The first place where a wrong output differs from the right `trace`, if `parts` show it.
    fn difference(
        self,
        trace: &Self::Trace,
        parts: Parts,
        switches: Switches,
        printed: &[u8],
    ) -> Option<Difference>;

    /// The size of a case, such as its number of links, and the key of that table's heading.
    fn size(case: &Self::Case, answer: &Self::Answer) -> (&'static str, usize);

    /// Whether `numbers` have the form of an answer, right or wrong.
    fn looks_like_answer(_numbers: &[i64]) -> bool {
        false
    }

    /// What is wrong with a wrong output, if more can be said than that it differs.
    fn explain_wrong(self, _case: &Self::Case, _numbers: &[i64]) -> Option<Message> {
        None
    }

    /// The boards that a wrong output leads to, beside those of the right `trace`, if the output shows them.
    fn own_play(self, _trace: &Self::Trace, _numbers: &[i64]) -> Option<OwnPlay> {
        None
    }

    /// The case that is left after the first link or move, if a step is left to play.
    fn after_first_step(_trace: &Self::Trace) -> Option<Self::Case> {
        None
    }

    /// Guesses the first wrong step from the program's output. `passes_rest` says that the
    /// program is right on the case that is left after the first step.
    fn guess_wrong_step(
        _trace: &Self::Trace,
        _numbers: &[i64],
        _passes_rest: bool,
    ) -> Vec<Message> {
        Vec::new()
    }

    /// Whether the program should be run on this smaller case while a failure is shrunk.
    fn is_worth_running(_case: &Self::Case, _reach: Reach) -> bool {
        true
    }

    /// Whether it forbids some moves that the other rule set allows.
    fn forbids_some_moves(self) -> bool {
        false
    }

    /// Says that a program follows this reading on that many `boards` where the readings differ.
    fn describe(reading: Reading<Self>, boards: usize) -> Vec<Message>;

    /// Why a judge may reject a program that follows this rule set.
    fn warning(self) -> Option<Message> {
        None
    }

    /// What to change in a program that follows the other rule set, so that it follows this one.
    fn how_to_follow(self) -> Option<Message> {
        None
    }
}
