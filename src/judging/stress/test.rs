//! The settings of one test.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::solution::Solution;
use super::trial::Trial;
use crate::cases::shard::Shard;
use crate::judging::report::{Report, Settings};
use crate::judging::rules::{Judged, Limits};
use crate::judging::run::Stop;
use crate::judging::series::Series;
use crate::judging::task::Question;

/// How many cases a test has, unless the user says otherwise. Every stored extreme is among them.
#[cfg(feature = "cli")]
pub const DEFAULT_CASES: u64 = 200;
/// The same, where a case does not cost a new process.
pub const DEFAULT_CHEAP_CASES: u64 = 1000;
/// Which series of cases a test has, unless the user says otherwise.
pub const DEFAULT_SEED: u64 = 1;

/// What may be spent on shrinking and explaining a failure.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Runs of the program.
    pub runs: usize,
    /// Time on the test's clock.
    pub time: Duration,
}

impl Budget {
    /// For a closure, whose runs cost almost nothing.
    pub const UNLIMITED: Self = Self { runs: usize::MAX, time: Duration::MAX };
    /// A few more runs confirm the result, so the total is under 300 runs.
    pub const USUAL: Self = Self { runs: 280, time: Duration::from_secs(30) };
}

/// What a test tells its caller as it goes.
#[derive(Clone, Copy)]
pub enum Progress {
    /// One of the counted cases has passed.
    Passed,
    /// The smallest failure so far has this many puyos or blocks.
    Shrunk(usize),
}

/// Which cases a solution is given, and within which limits.
#[derive(Clone, Copy)]
pub struct Test<'a, P: Judged> {
    /// The generated cases.
    pub series: &'a Series<P>,
    /// Earlier failures, which are run first.
    pub saved: &'a [Question<P>],
    /// Earlier failures on which the accepted readings of the rules differ.
    pub saved_disputed: &'a [Question<P>],
    /// Earlier failures that needed several cases in one persistent process.
    pub saved_sequences: &'a [Vec<Question<P>>],
    /// How many cases to generate, counted over all shards.
    pub cases: u64,
    /// No new case starts after this long.
    pub duration: Duration,
    /// The share of the cases to run.
    pub shard: Shard,
    /// How many cases run at once. It does not change the result.
    pub jobs: usize,
    /// The time after which a run is stopped.
    pub time_limit: Duration,
    /// What a judge allows this program, if the runs are measured as a judge measures them.
    pub allowed: Option<Limits>,
    /// Whether a run takes longer here than on a judge, so that only a hang can be blamed.
    pub is_slower_than_judge: bool,
    /// Whether a persistent process that fills its memory with many cases is only started again.
    /// A contest's limit is for one case, and garbage may pile up over many.
    pub restarts_when_full: bool,
    /// Gives the CPU time of the calling thread.
    pub cpu_clock: fn() -> Duration,
    /// What may be spent on a failure, once it is found.
    pub budget: Budget,
    /// Whether the user has the command's options, so that help may name them.
    pub has_options: bool,
    /// Gives the time since any fixed moment. WebAssembly has no clock of its own.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    /// Is told how the test goes.
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a, P: Judged> Test<'a, P> {
    /// A test of this many cases, one at a time, with the usual limits.
    pub fn new(series: &'a Series<P>, cases: u64) -> Self {
        Self {
            series,
            saved: &[],
            saved_disputed: &[],
            saved_sequences: &[],
            allowed: None,
            is_slower_than_judge: false,
            restarts_when_full: false,
            cpu_clock: Duration::default,
            cases,
            duration: Duration::MAX,
            shard: Shard::WHOLE,
            jobs: 1,
            time_limit: P::TIME_LIMIT,
            budget: Budget::USUAL,
            has_options: false,
            clock: &system_clock,
            on_progress: &|_| {},
        }
    }

    /// The report of a test that has not run a case yet.
    pub fn empty_report(&self) -> Report {
        let task = self.series.task;
        let settings = Settings {
            puzzle: P::PUZZLE,
            rules: task.alternative().is_none().then(|| task.rules.name()),
            seed: self.series.seed,
            parts: task.parts.iter().collect(),
            colours: task.colours,
            is_persistent: task.is_persistent,
            time_limit: self.time_limit,
            allowed: self.allowed,
        };
        Report { settings, ..Report::default() }
    }

    /// This test's question of that number, from 0.
    pub fn question(&self, number: u64) -> Question<P> {
        match number.checked_sub(self.saved.len() as u64) {
            Some(generated) => self.series.question(self.shard.index(generated)),
            None => self.saved[number as usize].clone(),
        }
    }

    /// The time that has passed since the clock showed `start`.
    pub fn since(&self, start: Duration) -> Duration {
        (self.clock)().saturating_sub(start)
    }

    /// Runs one case alone, with the full time limit.
    pub fn ask(&self, solution: &dyn Solution<P>, question: Question<P>) -> Result<Trial<P>, Stop> {
        solution.run(&question, self.time_limit).map(|run| Trial::new(question, run))
    }
}

/// The time since this function was first called.
pub fn system_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
