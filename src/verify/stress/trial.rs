//! One run of a program on one case, and its classification.

use std::time::Duration;

use crate::model::parts::Part;
use crate::verify::standard::{Question, Reading, Standard};
use crate::verify::{Verified, output};

/// The solution under test, a process or a closure. It runs one case with a time limit.
pub type Subject<'a, P> = dyn Fn(&Question<P>, Duration) -> Result<Run, Stop> + Sync + 'a;

/// One run of a program on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, of which a part will do if it was long.
    pub stderr: Vec<u8>,
    /// Its time.
    pub took: Duration,
    /// The most bytes of memory in use at once, if that was measured.
    pub peak_memory: Option<u64>,
}

impl Run {
    /// A run whose memory was not measured.
    pub fn new(
        ending: Ending,
        stdout: impl Into<Vec<u8>>,
        stderr: impl Into<Vec<u8>>,
        took: Duration,
    ) -> Self {
        Self { ending, stdout: stdout.into(), stderr: stderr.into(), took, peak_memory: None }
    }
}

/// How a [`Run`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It came to its end, or exited with code 0.
    Finished,
    /// It failed, as described for the report, such as `exits with code 1`.
    Crashed(String),
    /// It was killed at the time limit.
    TimedOut,
    /// It was killed for printing too much.
    Flooded,
    /// It used more memory than this limit, in MiB.
    OutOfMemory(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    /// The program could not be run at all.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is started"))]
    Broken(String),
}

/// The kind of a failure, which shrinking preserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Wrong,
    /// The answer of the other rule set.
    Alternative,
    /// The answer, among other text.
    Extra,
    Crash,
    Timeout,
    Flood,
    Memory,
}

#[derive(Clone, Debug)]
pub(super) struct Trial<P: Verified> {
    pub question: Question<P>,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl<P: Verified> Trial<P> {
    pub fn new(standard: Standard<P>, question: Question<P>, run: Run) -> Self {
        let (printed, expected) = (&run.stdout, &question.output);
        let is_alternatives = |alternative: P| {
            output::says(printed, &standard.output(Reading::Rules(alternative), &question.case))
        };
        let is_right = || output::matches(printed, expected);
        let has_stray_line = || {
            let mut lines = output::lines(printed);
            lines.clone().nth(1).is_some()
                && (is_right() || lines.any(|line| output::matches(line, expected)))
        };
        let fault = match run.ending {
            Ending::Crashed(_) => Some(Fault::Crash),
            Ending::TimedOut => Some(Fault::Timeout),
            Ending::Flooded => Some(Fault::Flood),
            Ending::OutOfMemory(_) => Some(Fault::Memory),
            _ if standard.is_persistent && has_stray_line() => Some(Fault::Extra),
            _ if is_right() => None,
            _ if standard.puzzle.alternative().is_some_and(is_alternatives) => {
                Some(Fault::Alternative)
            }
            _ if is_among_other_text(standard, printed, expected) => Some(Fault::Extra),
            _ => Some(Fault::Wrong),
        };
        Self { question, run, fault }
    }

    /// The number of puyos or blocks.
    pub fn pieces(&self) -> usize {
        P::weight(&self.question.case)[0]
    }

    pub fn prints_as(&self, other: &Self) -> bool {
        output::words(&self.run.stdout).eq(output::words(&other.run.stdout))
    }

    /// Whether two runs agree. Only wrong answers must match in text, apart from a time.
    pub fn repeats(&self, other: &Self) -> bool {
        self.fault == other.fault
            && (self.fault != Some(Fault::Wrong)
                || self.prints_as(other)
                || self.differs_by_a_time(other))
    }

    /// Whether the outputs have more than an answer, and differ in one of several numbers.
    fn differs_by_a_time(&self, other: &Self) -> bool {
        let (own, others) = (&self.run.stdout, &other.run.stdout);
        let has_digit = |word: &[u8]| word.iter().any(u8::is_ascii_digit);
        let pairs = || output::words(own).zip(output::words(others));
        !output::numbers(own).is_ok_and(|all| P::is_answer_shaped(&all))
            && output::words(own).count() == output::words(others).count()
            && pairs().filter(|(a, b)| a != b).count() == 1
            && pairs().any(|(a, b)| a == b && has_digit(a))
    }
}

fn is_among_other_text<P: Verified>(standard: Standard<P>, printed: &[u8], expected: &str) -> bool {
    if standard.has_boards() {
        // One step too many is a wrong answer, so some word must be neither a number nor a row.
        let is_other = |word: &[u8]| {
            output::numbers(word).is_err() && !word.iter().all(|byte| b".RGBPYO".contains(byte))
        };
        let may_grow = standard.parts.has(Part::Steps);
        return output::contains(printed, expected)
            && (!may_grow || output::words(printed).any(is_other));
    }
    // The move `2 0 -1` is not the answer `-1` with extra text.
    let is_shaped = |all: Vec<i64>| match standard.is_contests() {
        true => P::is_answer_shaped(&all),
        false => all.len() == standard.parts.iter().count(),
    };
    !output::numbers(printed).is_ok_and(is_shaped) && output::mentions(printed, &expected)
}
