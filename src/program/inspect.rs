//! A built source as a program under test, and what only its source can add to a report.

use std::time::Duration;

use super::built::{Built, check_room, check_tools};
use super::watch::with_watcher;
use super::{names, sanitize};
use crate::format::printable;
use crate::judging::own_play::trace;
use crate::judging::report::{Report, Verdict};
use crate::judging::run::{Ending, Run, Stop};
use crate::judging::stress::persistent::process::{PersistentProgram, Process};
use crate::judging::stress::program::{Files, Program};
use crate::judging::stress::watch;
use crate::words::say;

const TIME_UNDER_SANITIZERS: Duration = Duration::from_secs(1);

impl Program for Built<'_> {
    fn run(&self, input: &str, files: Option<&Files>, limit: Duration) -> Result<Run, Stop> {
        self.executable.run(input, files, limit)
    }

    fn file_names(&self) -> Option<Vec<String>> {
        self.file_names.clone()
    }

    fn inspect(&self, files: Option<&Files>, report: &mut Report) -> Result<(), Stop> {
        let Some(failure) = &mut report.failure else { return Ok(()) };
        check_room(self.compiler.workspace)?;
        if matches!(failure.run.ending, Ending::Exited(_) | Ending::Killed(_)) {
            check_tools(self.source.language, self.compiler.workspace)?;
        }
        let stderr = String::from_utf8_lossy(&failure.run.stderr).into_owned();
        failure.run.stderr = self.source.with_users_names(&failure.run.stderr);
        report.sources = self.source.sources();
        if self.source.language.has_sanitizers {
            // A program that hangs has shown its faults long before the limit.
            let limit = if report.verdict == Verdict::Timeout {
                TIME_UNDER_SANITIZERS
            } else {
                report.settings.time_limit
            };
            let faults =
                sanitize::faults(self, &mut [failure.sequence.concat()].into_iter(), files, limit)?;
            let quoted = |(place, what): &(_, String)| report.sources.quoted(*place, what);
            failure.sanitizer = match &faults {
                Some(faults) => Some(Vec::from_iter(faults.iter().map(quoted)).join("\n"))
                    .filter(|it| !it.is_empty()),
                None => Some(say!("no-sanitizers").to_string()),
            };
            report.lines = faults.unwrap_or_default();
            let may_be_unrelated = report.verdict != Verdict::Crash && !report.lines.is_empty();
            report.findings.extend(may_be_unrelated.then(|| say!("sanitizer-may-be-unrelated")));
        } else if report.verdict == Verdict::Crash {
            let places = self.source.places_in(&stderr);
            let renamed = String::from_utf8_lossy(&failure.run.stderr);
            report.lines =
                trace::lines_of_crash(places, self.source.language.is_python(), &renamed);
        }
        // Input files are served only to a program that leaves its standard input unread.
        let is_stdin_unread =
            !failure.run.has_read_stdin || files.is_some_and(|it| !it.inputs.is_empty());
        let absolute = names::absolute_in_source(&self.source.text()).map(printable);
        let absolute = absolute.filter(|_| is_stdin_unread && !report.settings.is_persistent);
        report.findings.extend(absolute.map(|file| say!("names-absolute-file", file)));
        let Some(kind) = self.source.language.watcher else { return Ok(()) };
        watch::add_to_report(|| with_watcher(self, kind), kind.shows_board(), files, report)
    }

    fn inspect_pass(
        &self,
        inputs: &mut dyn Iterator<Item = String>,
        files: Option<&Files>,
        report: &mut Report,
    ) -> Result<(), Stop> {
        if self.source.language.has_sanitizers {
            report.sources = self.source.sources();
            report.lines =
                sanitize::faults(self, inputs, files, TIME_UNDER_SANITIZERS)?.unwrap_or_default();
            let warning = |(place, what): &(_, String)| {
                say!(
                    "sanitizer-warning",
                    place = report.sources.name(*place),
                    what,
                    text = report.sources.text(*place)
                )
            };
            report.warnings.extend(Vec::from_iter(report.lines.iter().map(warning)));
        }
        Ok(())
    }
}

impl PersistentProgram for Built<'_> {
    fn start(&self) -> Result<Box<dyn Process + '_>, Stop> {
        self.executable.start()
    }
}
