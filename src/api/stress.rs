//! Testing a solution from Rust.

use std::fmt::Display;
use std::sync::Mutex;
use std::time::Duration;

use super::Puzzle;
use super::report::{Report, StressError};
use super::runner::{Runner, SharedRunner};
use crate::judging::rules::Judged;
use crate::judging::series::{Series, SeriesError};
use crate::judging::stress::closure::Closure;
use crate::judging::stress::per_case::{self, OtherFiles};
use crate::judging::stress::pipeline::{self, Tested};
use crate::judging::stress::test::{Budget, DEFAULT_CHEAP_CASES, DEFAULT_SEED, Progress, Test};
use crate::judging::task::Task;
use crate::model::parts::Part;
use crate::words::Message;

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
#[must_use = "nothing is tested until `run`, `try_run` or `run_program`"]
pub struct Stress<P> {
    puzzle: P,
    cases: u64,
    seed: u64,
    families: Vec<String>,
    parts: Vec<Part>,
    colours: Option<usize>,
    accepts_either: bool,
    time_limit: Option<Duration>,
}

impl<P: Puzzle> Stress<P> {
    /// A test against these rules, on 1,000 cases that the contest allows, with seed 1.
    pub fn new(puzzle: P) -> Self {
        let (cases, seed) = (DEFAULT_CHEAP_CASES, DEFAULT_SEED);
        let (families, parts, colours, accepts_either, time_limit) = Default::default();
        Self { puzzle, cases, seed, families, parts, colours, accepts_either, time_limit }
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

    /// Accepts a Mayan solution that follows either rule set, as the command does by default.
    pub fn either_rules(self) -> Self {
        Self { accepts_either: true, ..self }
    }

    /// Sets the time for one case of [`Self::run_program`]: by default 5 s for Puyo, 10 s for Mayan.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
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
        if let Err(error) =
            self.test_closure(Closure { solve: Mutex::new(solve), hides_panics: true })
        {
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
        self.test_closure(Closure { solve: Mutex::new(solve), hides_panics: false })
    }

    /// Tests a whole program, which reads the contest's input and may crash or hang. As in the
    /// command, contest-sized cases follow a pass, and shrinking ends after 280 runs or 30 s.
    ///
    /// ```
    /// use std::time::Duration;
    /// use chainfall::{Ending, Run, Runner, Stress, puyo::Boj};
    ///
    /// struct Constant;
    ///
    /// impl Runner for Constant {
    ///     fn run(&mut self, _input: &str, _time_limit: Duration) -> Option<Run> {
    ///         Some(Run::new(Ending::Finished, "0\n", "", Duration::from_millis(1)))
    ///     }
    /// }
    ///
    /// let report = Stress::new(Boj).run_program(&mut Constant)?;
    /// assert!(report.failure().is_some());
    /// assert!(report.to_string().starts_with("Ignores its input"));
    /// # Ok::<(), chainfall::StressError<Boj>>(())
    /// ```
    ///
    /// # Errors
    /// [`StressError::NoVerdict`], if a setting is not valid. A failure is in the report.
    pub fn run_program(self, runner: &mut dyn Runner) -> Result<Report<P>, StressError<P>> {
        let is_slower_than_judge = runner.is_slower_than_judge();
        let runner = SharedRunner(Mutex::new(runner));
        let on_progress = |progress| match progress {
            Progress::Passed => runner.lock().on_pass(),
            Progress::Shrunk(pieces) => runner.lock().on_shrink(pieces),
        };
        self.report(|test| {
            let time_limit = self.time_limit.unwrap_or(P::Layers::TIME_LIMIT);
            let test = Test {
                time_limit,
                is_slower_than_judge,
                clock: &|| runner.lock().now(),
                on_progress: &on_progress,
                ..test
            };
            per_case::test(&test, &runner, None, OtherFiles::Provided)
        })
    }

    fn test_closure<A: Display>(
        self,
        closure: Closure<impl FnMut(&P::Case) -> A + Send>,
    ) -> Result<(), StressError<P>> {
        let report = self.report(|test| {
            let (time_limit, budget) = (Duration::MAX, Budget::UNLIMITED);
            pipeline::test(
                &Test { time_limit, budget, clock: &|| Duration::ZERO, ..test },
                &closure,
            )
        })?;
        report.failure().map_or(Ok(()), |failure| Err(StressError::Failed(Box::new(failure))))
    }

    /// The report of what `run` does with a test of these settings.
    fn report(
        &self,
        run: impl FnOnce(Test<'_, P::Layers>) -> Result<Tested<P::Layers>, Message>,
    ) -> Result<Report<P>, StressError<P>> {
        let tested = || {
            let task = Task::new(P::Layers::from(self.puzzle), self.accepts_either);
            let task = task.comparing(&self.parts)?.with_colour_limit(self.colours)?;
            let series =
                Series::new(task, &self.families, self.seed).map_err(SeriesError::message)?;
            run(Test::new(&series, self.cases))
        };
        let Tested { report, failing, .. } =
            tested().map_err(|it| StressError::NoVerdict(it.to_string()))?;
        Ok(Report { report, failing_case: failing.map(|question| question.case) })
    }
}
