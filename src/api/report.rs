//! What a [`Stress`](crate::Stress) test returns.

use std::fmt::{self, Debug, Display};

use super::Puzzle;
use crate::judging::report::{self, Style, Verdict};
use crate::judging::run::Ending;

/// A pass with what it covered, or a failure. It displays as the command's report, whose wording
/// may change between releases.
#[derive(Clone)]
pub struct Report<P: Puzzle> {
    pub(super) report: report::Report,
    pub(super) failing_case: Option<P::Case>,
}

impl<P: Puzzle> Report<P> {
    /// The smallest failure that was found.
    pub fn failure(&self) -> Option<Failure<P>> {
        let failure = self.report.failure.as_ref().filter(|_| self.report.has_failed())?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Some(Failure {
            case: self.failing_case?,
            expected: failure.expected.clone(),
            actual: text(&failure.run.stdout),
            panic: (failure.run.ending != Ending::Finished).then(|| text(&failure.run.stderr)),
            step: failure.difference.as_ref().and_then(|difference| difference.step),
            report: self.to_string(),
        })
    }

    /// Whether the test came to its end, and found no failure. A test with no verdict is no pass.
    pub fn is_pass(&self) -> bool {
        self.report.verdict == Verdict::Ok && !self.report.is_interrupted
    }

    /// The self-contained page of `stress --html`, which calls the program `name`.
    pub fn to_html(&self, name: &str) -> String {
        report::Report { program: name.into(), ..self.report.clone() }.to_html()
    }
}

impl<P: Puzzle> Display for Report<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report.to_text(Style::PLAIN))
    }
}

impl<P: Puzzle> Debug for Report<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Report").field("failure", &self.failure()).finish_non_exhaustive()
    }
}

/// Why [`Stress::try_run`](crate::Stress::try_run) did not pass.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum StressError<P: Puzzle> {
    /// The solution is wrong or panics.
    Failed(Box<Failure<P>>),
    /// The test could not be run, as when a family, a part or a number of colours does not exist.
    NoVerdict(String),
}

impl<P: Puzzle> Display for StressError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(failure) => Display::fmt(failure, f),
            Self::NoVerdict(cause) => f.write_str(cause),
        }
    }
}

impl<P: Puzzle> std::error::Error for StressError<P> {}

/// The smallest failing case that [`Stress`](crate::Stress) found. It displays as the whole report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure<P: Puzzle> {
    /// The case, after shrinking.
    pub case: P::Case,
    /// The right output.
    pub expected: String,
    /// The solution's output; empty after a panic.
    pub actual: String,
    /// The message, if the solution panicked; or the standard error of a program that did not finish.
    pub panic: Option<String>,
    /// The first link or move that differs, from 1, if the compared parts show which.
    pub step: Option<usize>,
    report: String,
}

impl<P: Puzzle> Display for Failure<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}
