//! The sentences and the texts that several views of a report show.

use super::types::{Cause, Failure, Report, Verdict};
use crate::judging::output;
use crate::judging::run::{Ending, Run};
use crate::words::{Message, say};

/// The most bytes shown of the program's standard output or standard error.
const MOST_SHOWN: usize = 2000;
/// The most lines shown of the cases before a failing one.
const MOST_EARLIER_LINES: usize = 40;

impl Report {
    /// Whether the program was found to be at fault.
    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Ok | Verdict::NotGraded)
    }

    /// The same report for a program that could not be tested, for this reason.
    #[cfg(feature = "cli")]
    pub fn not_graded(self, program: String, why: Message) -> Self {
        Self { program, verdict: Verdict::NotGraded, findings: vec![why], ..self }
    }

    /// The verdict in one line.
    pub(super) fn headline(&self) -> Message {
        let failure = self.failure.as_ref();
        let earlier = failure.map_or(0, |failure| failure.sequence.len() - 1);
        match (failure.and_then(|it| it.cause), self.verdict, failure) {
            (Some(Cause::LeakedState), ..) => say!("verdict-leaked-state", earlier),
            (Some(Cause::MissingFlush), ..) => say!("verdict-missing-flush"),
            (Some(Cause::StrayLine), ..) => say!("verdict-stray-line"),
            (Some(Cause::SingleCase), ..) => say!("verdict-single-case"),
            (_, Verdict::Flaky, _) => say!("verdict-flaky"),
            (_, Verdict::IgnoresInput, _) => say!("verdict-ignores-input"),
            (_, Verdict::ExtraOutput, _) => say!("verdict-extra-output"),
            (_, Verdict::TooSlow, _) => say!("verdict-too-slow"),
            (_, Verdict::CompileError, _) => say!("verdict-compile-error"),
            (_, Verdict::NotGraded, None) => say!("verdict-not-graded"),
            (_, Verdict::NotGraded, Some(failure)) if failure.run.ending == Ending::TimedOut => {
                say!("verdict-only-slow", seconds = self.settings.time_limit.as_secs_f64())
            }
            (_, Verdict::NotGraded, Some(_)) => say!("verdict-stack-limit"),
            (.., Some(failure)) => self.how_it_ended(&failure.run),
            (.., None) if self.is_interrupted => say!("verdict-interrupted"),
            (.., None) => say!("verdict-passed"),
        }
    }

    /// The verdict on a run that failed.
    fn how_it_ended(&self, run: &Run) -> Message {
        let seconds = self.settings.time_limit.as_secs_f64();
        match &run.ending {
            Ending::Finished => say!("verdict-wrong"),
            Ending::Exited(code) => say!("verdict-exited", code),
            Ending::Killed(signal) => say!("verdict-killed", signal),
            Ending::Panicked => say!("verdict-panicked"),
            Ending::Crashed(how) => say!("verdict-crashed", how),
            Ending::TimedOut => say!("verdict-timeout", seconds),
            Ending::Flooded => say!("verdict-flooded"),
            Ending::OutOfMemory(mib) => say!("verdict-out-of-memory", mib),
            Ending::StackLimit => say!("verdict-stack-limit"),
        }
    }

    /// The puzzle, the rules and the other settings that choose the cases.
    pub(super) fn settings_list(&self) -> String {
        let rules = self.settings.rules.map_or(say!("either-rules"), |name| say!("rules", name));
        let colours = self.settings.colours.map(|colours| say!("colours", colours));
        let seed = say!("seed", seed = self.settings.seed);
        let items = [rules].into_iter().chain(colours).chain([seed]);
        items.fold(self.settings.puzzle.into(), |list, item| format!("{list}, {item}"))
    }

    /// The likely bug, and then the other findings.
    pub(super) fn causes(&self) -> impl Iterator<Item = &Message> {
        let bug = self.failure.iter().flat_map(|failure| &failure.likely_bug);
        bug.map(|bug| &bug.hint).chain(&self.findings)
    }

    /// The lines that the sanitizers' own section does not show.
    pub(super) fn other_lines(&self, failure: &Failure) -> String {
        let quoted = self.lines.iter().map(|(place, what)| self.sources.quoted(*place, what));
        let shown = failure.sanitizer.as_deref().unwrap_or_default();
        Vec::from_iter(quoted.filter(|it| !shown.contains(it))).join("\n")
    }

    /// The slowest time and the peak memory, each beside the contest's limit.
    pub(super) fn costs(&self) -> Vec<Message> {
        if self.cases == 0 || self.settings.is_persistent {
            return Vec::new();
        }
        let limits = self.settings.allowed;
        let seconds = format!("{:.3}", self.coverage.slowest.as_secs_f64());
        let time = match limits {
            Some(limits) => say!("slowest-of-limit", seconds, limit = limits.time.as_secs_f64()),
            None => say!("slowest", seconds),
        };
        let mib = self.coverage.peak_memory.map(|bytes| bytes.div_ceil(1 << 20));
        let memory = mib.map(|mib| match limits {
            Some(limits) => say!("peak-memory-of-limit", mib, limit = limits.memory_mib),
            None => say!("peak-memory", mib),
        });
        [time].into_iter().chain(memory).collect()
    }

    /// What the program printed. How the run ended is added where the headline does not say it.
    pub(super) fn printed(&self, failure: &Failure, run: &Run) -> String {
        let most = MOST_SHOWN.max(2 * failure.expected.len());
        let text = or_nothing(&output::shown(run.stdout.trim_ascii_end(), most));
        let is_unsaid = self.verdict == Verdict::Flaky || failure.cause.is_some();
        match run.ending != Ending::Finished && is_unsaid {
            true => format!("{text}\n({})", self.how_it_ended(run)),
            false => text,
        }
    }

    /// The titled texts that follow the expected and the actual output.
    pub(super) fn details(&self, failure: &Failure) -> Vec<(Message, String)> {
        let other_run = failure.other_run.as_ref().map(|run| self.printed(failure, run));
        let all = [
            (say!("title-other-run"), other_run.unwrap_or_default()),
            (say!("title-stderr"), output::shown(&failure.run.stderr, MOST_SHOWN)),
            (say!("title-earlier-cases"), earlier_cases(failure)),
        ];
        all.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }
}

pub(super) fn or_nothing(text: &str) -> String {
    if text.is_empty() { say!("nothing").to_string() } else { text.into() }
}

fn earlier_cases(failure: &Failure) -> String {
    let line = |same: &[String]| match same {
        [line] => line.clone(),
        _ => format!("{}  {}\n", same[0].trim_end(), say!("times", times = same.len())),
    };
    let mut repeats = failure.sequence[..failure.sequence.len() - 1].chunk_by(String::eq);
    let text: String = repeats.by_ref().take(MOST_EARLIER_LINES).map(line).collect();
    match repeats.map(<[_]>::len).sum() {
        0usize => text,
        more => format!("{text}{}\n", say!("more-cases", more)),
    }
}
