//! Testing a program that the library's caller runs.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use crate::judging::own_play::{Place, Sources, log, trace};
use crate::judging::report::{Report, Verdict};
use crate::judging::run::{Ending, Run, Stop};
use crate::judging::stress::program::{Files, Program};
use crate::judging::stress::test::system_clock;
use crate::judging::stress::watch::{self, WatchedProgram};

/// Runs a program for [`Stress::run_program`](crate::Stress::run_program): in a process, a
/// container or a browser's worker.
pub trait Runner: Send {
    /// Runs the program afresh on `input`, and ends it at `time_limit`.
    /// `None` ends the test, with a report of what was found so far.
    fn run(&mut self, input: &str, time_limit: Duration) -> Option<Run>;

    /// The names of the files that the program may read, or `None` if this runner has no files.
    /// It is asked again after a few runs, so it may name the files that those did not find.
    fn file_names(&mut self) -> Option<Vec<String>> {
        None
    }

    /// Like [`Self::run`], with the input also in each file of `names`. The result should say
    /// whether the standard input was read, and which files were written.
    fn run_with_files(
        &mut self,
        input: &str,
        _names: &[String],
        time_limit: Duration,
    ) -> Option<Run> {
        self.run(input, time_limit)
    }

    /// The time since any fixed moment, which limits shrinking. The default is the system's
    /// clock, and panics on `wasm32-unknown-unknown`.
    fn now(&self) -> Duration {
        system_clock()
    }

    /// Whether programs run more slowly here than on a judge, as they do in a browser. Then a
    /// program that is only slow gets no warning, and no verdict if it is stopped.
    fn is_slower_than_judge(&self) -> bool {
        false
    }

    /// The name and the text of the program's source. With them, the report of a crash quotes the
    /// lines that the standard error names.
    fn source(&self) -> Option<(String, String)> {
        None
    }

    /// Whether this runner has [`Self::run_watched`].
    #[doc(hidden)]
    fn can_watch(&self) -> bool {
        false
    }

    /// Like [`Self::run_with_files`], with a watcher of `src/program/watch/` that gets these environment variables.
    #[doc(hidden)]
    fn run_watched(
        &mut self,
        _input: &str,
        _names: &[String],
        _variables: &[(&str, &str)],
        _time_limit: Duration,
    ) -> Option<Run> {
        None
    }

    /// Is called when one of the counted cases has passed.
    fn on_pass(&mut self) {}

    /// Is called with the number of puyos or blocks in the smallest failure so far.
    fn on_shrink(&mut self, _pieces: usize) {}
}

pub(super) struct SharedRunner<'a>(pub Mutex<&'a mut dyn Runner>);

impl<'a> SharedRunner<'a> {
    pub fn lock(&self) -> MutexGuard<'_, &'a mut dyn Runner> {
        self.0.lock().expect("a panic of the runner ends the test")
    }
}

impl Program for SharedRunner<'_> {
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        let names = files.map_or(&[][..], |files| &files.inputs);
        self.lock().run_with_files(input, names, limit).ok_or(Stop::Interrupted)
    }

    fn file_names(&self) -> Option<Vec<String>> {
        self.lock().file_names()
    }

    fn inspect(&self, files: Option<&Files>, report: &mut Report) -> Result<(), Stop> {
        let (Some((name, text)), Some(failure)) = (self.lock().source(), &report.failure) else {
            return Ok(());
        };
        let stderr = String::from_utf8_lossy(&failure.run.stderr);
        let places = trace::places_in(&stderr, &[name.as_bytes()]);
        if failure.run.ending == Ending::StackLimit {
            report.lines.extend(trace::line_of_recursion(&places));
        } else if report.verdict == Verdict::Crash {
            report.lines = trace::lines_of_crash(places, name.ends_with(".py"), &stderr);
        }
        report.sources = Sources(vec![(name.clone(), text)]);
        let watched = self.lock().can_watch().then_some(WatchedRunner { runner: self, name });
        watch::add_to_report(|| Ok(watched), true, files, report)
    }
}

struct WatchedRunner<'a, 'b> {
    runner: &'a SharedRunner<'b>,
    /// The name of the source.
    name: String,
}

impl WatchedProgram for WatchedRunner<'_, '_> {
    fn run(
        &self,
        input: &str,
        files: Option<&Files>,
        variables: &[(&str, &str)],
    ) -> Result<Run, Stop> {
        let names = files.map_or(&[][..], |files| &files.inputs);
        self.runner
            .lock()
            .run_watched(input, names, variables, watch::TIME)
            .ok_or(Stop::Interrupted)
    }

    fn places<'a>(&self, text: &'a str) -> Result<HashMap<&'a str, Place>, Stop> {
        Ok(log::named_places(text, &[self.name.as_bytes()]))
    }
}
