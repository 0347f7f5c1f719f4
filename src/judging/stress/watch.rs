//! Running a program a few more times with a watcher inside it, to see its board and where it hangs.

use std::collections::HashMap;
use std::time::Duration;

use super::files::with_answer;
use super::program::Files;
use crate::judging::output;
use crate::judging::own_play::Place;
use crate::judging::own_play::departure::Watched;
use crate::judging::own_play::habits::{CONTROLS, Habits, PROBE};
use crate::judging::own_play::log::Log;
use crate::judging::report::{Report, Verdict};
use crate::judging::run::{Ending, Run, Stop};
use crate::model::puyo::Field;
use crate::words::say;

const LOG: &str = "chainfall-watch.log";
/// Each watcher ends a long run by itself, well before this.
pub const TIME: Duration = Duration::from_secs(4);

/// A program with a watcher in it.
pub trait WatchedProgram {
    /// Runs it once for at most [`TIME`], with these environment variables added.
    fn run(
        &self,
        input: &str,
        files: Option<&Files>,
        variables: &[(&str, &str)],
    ) -> Result<Run, Stop>;

    /// The words of its log that stand for a line of the user's.
    fn places<'a>(&self, log: &'a str) -> Result<HashMap<&'a str, Place>, Stop>;
}

struct Watcher<'a, W> {
    program: W,
    files: Option<&'a Files>,
}

/// Adds to the report the program's own boards, and the loop in which it hangs.
/// `start` may have to build the program, so it is called only if there is something to see.
pub fn add_to_report<W: WatchedProgram>(
    start: impl FnOnce() -> Result<Option<W>, Stop>,
    shows_board: bool,
    files: Option<&Files>,
    report: &mut Report,
) -> Result<(), Stop> {
    let (Some(failure), settings) = (&report.failure, &report.settings) else { return Ok(()) };
    let hangs = report.verdict == Verdict::Timeout;
    let plays_puyo = settings.rules == Some("boj") && !settings.is_persistent && shows_board;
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
    let Some(program) = start()? else { return Ok(()) };
    let watcher = Watcher { program, files };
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

impl<W: WatchedProgram> Watcher<'_, W> {
    fn run(&self, input: &str, setting: (&str, &str)) -> Result<(Run, Log), Stop> {
        let mut run = self.program.run(input, self.files, &[("CHAINFALL_LOG", LOG), setting])?;
        let text = run.files.extract_if(.., |(name, _)| name == LOG).next().unwrap_or_default().1;
        let text = String::from_utf8_lossy(&text);
        let log = Log::read(&text, &self.program.places(&text)?);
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
