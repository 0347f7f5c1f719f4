use std::fmt::{self, Display};

use super::Puzzle;
use crate::model::parts::Part;
use crate::render::layout;
use crate::verify::series::Series;
use crate::verify::standard::Standard;
use crate::verify::stress::{DEFAULT_CASES, DEFAULT_SEED, Ending, Panics, test_closure};

/// Tests your solution on generated cases, as `chainfall stress` tests a program.
///
/// ```
/// use chainfall::puyo::Boj;
/// use chainfall::{Engine, Puzzle, Stress};
///
/// # let my_links = |field: &chainfall::puyo::Field| Boj.solve(field, Engine::Reference);
/// Stress::new(Boj).cases(200).run(|field| my_links(field));
/// ```
///
/// A wrong answer or a panic is shrunk to a small case, and fails the test:
///
/// ```should_panic
/// # use chainfall::{Engine, Puzzle, Stress, puyo::Boj};
/// Stress::new(Boj).run(|field| Boj.solve(field, Engine::Fast).min(3));
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is tested until `run` or `try_run`"]
pub struct Stress<P> {
    puzzle: P,
    cases: u64,
    seed: u64,
    families: Vec<String>,
    parts: Vec<Part>,
    colours: Option<usize>,
}

impl<P: Puzzle> Stress<P> {
    /// A test against these rules, on 1,000 cases that the contest allows, with seed 1.
    pub fn new(puzzle: P) -> Self {
        let (families, parts, colours) = Default::default();
        Self { puzzle, cases: DEFAULT_CASES, seed: DEFAULT_SEED, families, parts, colours }
    }

    /// Tries this many cases, and at least one.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases: cases.max(1), ..self }
    }

    /// Tries the cases of another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Takes cases only from the named one of [`Puzzle::families`]. Call it again to add more.
    pub fn family(mut self, name: &str) -> Self {
        self.families.push(name.into());
        self
    }

    /// Says what the solution prints, and in which order. The default is the contest's answer.
    ///
    /// Under [`Tsu`](crate::puyo::Tsu), fields on which simulators disagree about the boards,
    /// through garbage in row 13, are left out.
    pub fn compare(self, parts: &[Part]) -> Self {
        Self { parts: parts.to_vec(), ..self }
    }

    /// Keeps cases, shrunk ones too, to the first `count` of `R G B Y P`, or to 1 to `count`.
    pub fn colours(self, count: usize) -> Self {
        Self { colours: Some(count), ..self }
    }

    /// Calls `solve` on each case. What it returns must display as the contest's output, or as the
    /// parts of [`Self::compare`], with any spacing. There is no time limit.
    ///
    /// The first call wraps the process's panic hook, so that panics in `solve` are not printed.
    ///
    /// # Panics
    /// With a report, if `solve` is wrong or panics; or if a setting is not valid.
    #[track_caller]
    pub fn run<A: Display>(self, solve: impl FnMut(&P::Case) -> A + Send) {
        if let Err(error) = self.test(Panics::Silenced, solve) {
            panic!("{error}");
        }
    }

    /// Like [`Self::run`], but returns the failure and leaves the panic hook alone.
    /// A panic in `solve` is caught, after the hook has seen it.
    ///
    /// ```
    /// use chainfall::puyo::{Field, Tsu};
    /// use chainfall::{Engine, Part, Puzzle, Stress, StressError};
    ///
    /// let two_links_at_most = |field: &Field<Tsu>| -> String {
    ///     let links = Tsu.trace(field, Engine::Fast).links;
    ///     links.iter().take(2).map(|link| link.after.to_string()).collect()
    /// };
    /// let result = Stress::new(Tsu).compare(&[Part::Steps]).colours(4).try_run(two_links_at_most);
    /// let Err(StressError::Failed(failure)) = result else { panic!("it should fail") };
    /// assert_eq!(failure.step, Some(3));
    /// ```
    ///
    /// # Errors
    /// If `solve` is wrong or panics, or if a setting is not valid.
    pub fn try_run<A: Display>(
        self,
        solve: impl FnMut(&P::Case) -> A + Send,
    ) -> Result<(), StressError<P>> {
        self.test(Panics::LeftToHook, solve)
    }

    fn test<A: Display>(
        self,
        panics: Panics,
        solve: impl FnMut(&P::Case) -> A + Send,
    ) -> Result<(), StressError<P>> {
        let series = self.series().map_err(StressError::NoVerdict)?;
        let report =
            test_closure(&series, self.cases, panics, solve).map_err(StressError::NoVerdict)?;
        let Some(failure) = &report.failure else { return Ok(()) };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Err(StressError::Failed(Box::new(Failure {
            case: failure.question.case,
            expected: failure.question.output.clone(),
            actual: text(&failure.run.stdout),
            panic: (failure.run.ending != Ending::Finished).then(|| text(&failure.run.stderr)),
            step: failure.difference(report.standard).and_then(|difference| difference.step),
            report: report.text(ToString::to_string, layout::unpainted),
        })))
    }

    fn series(&self) -> Result<Series<P::Layers>, String> {
        let standard = Standard::new(P::Layers::from(self.puzzle), false);
        let standard = standard.comparing(&self.parts)?.within(self.colours)?;
        Series::new(standard, &self.families, |_| true, self.seed).map_err(|it| it.to_string())
    }
}

/// Why [`Stress::try_run`] did not pass.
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
            Self::Failed(failure) => failure.fmt(f),
            Self::NoVerdict(cause) => f.write_str(cause),
        }
    }
}

impl<P: Puzzle> std::error::Error for StressError<P> {}

/// The smallest failing case that [`Stress`] found. It displays as the whole report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure<P: Puzzle> {
    /// The case, after shrinking.
    pub case: P::Case,
    /// The right output.
    pub expected: String,
    /// The solution's output; empty after a panic.
    pub actual: String,
    /// The message, if the solution panicked.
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
