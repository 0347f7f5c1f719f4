//! Running a source once more with a watcher inside it, to see its board and where it hangs.
//!
//! A watcher takes its settings from the environment, and writes lines to the file `CHAINFALL_LOG`:
//!
//! | Setting | Lines |
//! |---|---|
//! | `CHAINFALL_PROBE`, the input | `board WAY` for each variable that holds it |
//! | `CHAINFALL_BOARDS`, such ways | `ran PLACE…` and `write NUMBER CELLS PLACE…` for each change of one |
//! | Always | `stack PLACE…` many times if the program takes long, and `cut` if the log ends early |
//!
//! A place is an address in C and C++, or else a file's name in hexadecimal, a colon and a line.
//! The innermost place comes first.

mod log;

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use self::log::Log;
use super::built::Built;
use super::executable::Executable;
use super::languages::WatcherKind;
use super::running::Limits;
use crate::judging::output;
use crate::judging::own_play::departure::Watched;
use crate::judging::own_play::habits::{CONTROLS, Habits, PROBE};
use crate::judging::report::{Report, Verdict};
use crate::judging::run::{Ending, Run, Stop};
use crate::judging::stress::files::with_answer;
use crate::judging::stress::program::Files;
use crate::model::puyo::Field;
use crate::words::say;

const LOG: &str = "chainfall-watch.log";
/// Each watcher ends a long run by itself, well before this.
const TIME: Duration = Duration::from_secs(4);
/// The second sanitizer only adds a call before each store, and needs no library.
const C_OPTIONS: &str = "-O0 -g -no-pie -fno-omit-frame-pointer -fsanitize-coverage=trace-pc -fsanitize=kernel-address \
    --param=asan-instrumentation-with-call-threshold=0 --param=asan-instrument-reads=0 --param=asan-stack=0 --param=asan-globals=0";

/// A program with a watcher in it.
struct Watcher<'a> {
    built: &'a Built<'a>,
    executable: Executable<'a>,
    files: Option<&'a Files>,
}

/// Adds to the report the program's own boards, and the loop in which it hangs.
pub(super) fn add_to_report(
    built: &Built<'_>,
    files: Option<&Files>,
    report: &mut Report,
) -> Result<(), Stop> {
    let (Some(failure), settings) = (&report.failure, &report.settings) else { return Ok(()) };
    let Some(kind) = built.source.language.watcher else { return Ok(()) };
    let hangs = report.verdict == Verdict::Timeout;
    let plays_puyo = settings.rules == Some("boj") && !settings.is_persistent && kind.shows_board();
    let has_failed = hangs
        || report.verdict == Verdict::Crash
        || report.verdict == Verdict::Wrong && failure.run.ending == Ending::Finished;
    let field = failure
        .input
        .parse::<Field>()
        .ok()
        .filter(|field| plays_puyo && has_failed && field.is_settled());
    if !hangs && field.is_none() {
        return Ok(());
    }
    let Some(executable) = with_watcher(built, kind)? else { return Ok(()) };
    let watcher = Watcher { built, executable, files };
    let board = if field.is_some() { watcher.find_board(report)? } else { None };
    if !hangs && board.is_none() {
        return Ok(());
    }
    let way = board.as_ref().map_or("", |(way, _)| way);
    let (run, log) = watcher.run(&failure.sequence.concat(), ("CHAINFALL_BOARDS", way))?;
    let has_finished = run.ending == Ending::Finished && !log.is_cut;
    let acts_alike = match failure.run.ending {
        Ending::Finished => {
            has_finished && output::words(&run.stdout).eq(output::words(&failure.run.stdout))
        }
        Ending::TimedOut => !log.stacks.is_empty(),
        _ => run.ending != Ending::Finished,
    };
    if !acts_alike {
        return Ok(());
    }
    if hangs {
        report.lines.splice(
            0..0,
            log.endless_loop().map(|place| (place, say!("stopped-in-loop").to_string())),
        );
    }
    if let Some(((_, habits), field)) = board.as_ref().zip(field) {
        let printed = str::from_utf8(&run.stdout).ok().and_then(|text| text.trim().parse().ok());
        let watched = Watched {
            log: &log.writes_to(0),
            habits,
            sources: &report.sources,
            has_finished,
            printed,
        };
        if let Some((play, finding)) = watched.follow(&field) {
            // What has been seen replaces what was guessed from the output.
            report
                .findings
                .retain(|guess| finding.is_none() || *guess != say!("right-after-first-link"));
            report.findings.splice(0..0, finding);
            report.own_play = Some(play);
        }
    }
    Ok(())
}

/// The program with its language's watcher, if that can be had on this machine.
fn with_watcher<'a>(built: &Built<'a>, kind: WatcherKind) -> Result<Option<Executable<'a>>, Stop> {
    let Built { source, compiler, compiled, executable: plain, .. } = built;
    let write = |name: &str, text: &str| {
        let path = compiler.workspace.path().join(name);
        fs::write(&path, text)
            .map(|()| OsString::from(path))
            .map_err(|error| say!("cannot-write-input", error))
    };
    let mut words = plain.words.clone();
    let last = words.len() - 1;
    match kind {
        WatcherKind::Python => {
            words.insert(last, write("chainfall_watch.py", include_str!("watch.py"))?)
        }
        WatcherKind::Node => drop(
            words.splice(last..last, ["-r".into(), write("watch.cjs", include_str!("watch.cjs"))?]),
        ),
        WatcherKind::Java => {
            let watcher = write("ChainfallWatch.java", include_str!("ChainfallWatch.java"))?;
            if compiler.make(source, "-nowarn -d {program}", &[watcher], "program")?.is_none() {
                return Ok(None);
            }
            words.insert(last, "ChainfallWatch".into());
        }
        WatcherKind::Native => {
            let watcher = write("watch.c", include_str!("watch.c"))?;
            let object = compiler.make(
                source,
                "-O1 -w -fno-omit-frame-pointer -c -o {program} -x c",
                &[watcher],
                "watch.o",
            )?;
            let Some(object) = object else { return Ok(None) };
            let arguments = format!("{} {C_OPTIONS}", compiled.attempt);
            let Some(program) = compiler.make(source, &arguments, &[object.into()], "watched")?
            else {
                return Ok(None);
            };
            words = vec![program.into()];
        }
    }
    let limits = Limits::new(plain.limits.memory_mib + 256);
    Ok(Some(Executable { words, limits, ..plain.clone() }))
}

impl Watcher<'_> {
    fn run(&self, input: &str, (key, value): (&str, &str)) -> Result<(Run, Log), Stop> {
        let mut executable = self.executable.clone();
        executable.environment.extend(
            [("CHAINFALL_LOG", LOG), (key, value)].map(|(key, value)| (key.into(), value.into())),
        );
        let mut run = executable.run(input, self.files, TIME)?;
        let text = run.files.extract_if(.., |(name, _)| name == LOG).next().unwrap_or_default().1;
        let log = Log::read(&String::from_utf8_lossy(&text), &self.built.source, &executable)?;
        Ok((with_answer(run, self.files, false), log))
    }

    /// The way to the variable that follows a chain best, and how the program changes it.
    fn find_board(&self, report: &Report) -> Result<Option<(String, Habits)>, Stop> {
        let ways = self.run(PROBE, ("CHAINFALL_PROBE", PROBE))?.1.boards;
        if ways.is_empty() {
            return Ok(None);
        }
        for (control, answer) in CONTROLS {
            let (run, log) = self.run(control, ("CHAINFALL_BOARDS", &ways.join(" ")))?;
            let is_right = run.ending == Ending::Finished && output::matches(&run.stdout, answer);
            let learnt = ways.iter().enumerate().filter_map(|(number, way)| {
                Some((
                    way.clone(),
                    Habits::learn(control, &log.writes_to(number), is_right, &report.sources)?,
                ))
            });
            let best = learnt.min_by_key(|(_, habits)| std::cmp::Reverse(habits.quality()));
            let was_played = |number| {
                let writes = log.writes_to(number);
                let is_input = |cells: &[u8]| {
                    cells.iter().copied().eq(control.bytes().filter(|&it| it != b'\n'))
                };
                writes.iter().rev().skip(1).any(|it| is_input(&it.cells))
            };
            if is_right || (0..ways.len()).any(was_played) {
                return Ok(best);
            }
        }
        Ok(None)
    }
}
