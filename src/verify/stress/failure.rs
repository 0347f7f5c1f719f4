//! A failing case, and what is known of its cause.

use std::time::Duration;

use super::{Ending, Fault, Match, Run, Trial};
use crate::format::scene::Scene;
use crate::lanes::Backend;
use crate::model::counted;
use crate::verify::difference::Difference;
use crate::verify::standard::{Question, Standard};
use crate::verify::{Verified, output};

/// The most bytes shown of the program's standard output or standard error.
const SHOWN: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    /// A signal, a panic or an exit code other than 0.
    Crash,
    Timeout,
    OutOfMemory,
    /// Two different results on one input.
    Flaky,
    IgnoresInput,
    /// The answer, among other text.
    ExtraOutput,
}

/// A way to fail that only a persistent program has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a process is persistent"))]
pub enum Cause {
    /// It fails a case only after others.
    LeakedState,
    /// It holds its answer back until its input ends.
    MissingFlush,
    /// It prints more than one line for a case.
    StrayLine,
    /// It answers one case and exits.
    SingleCase,
}

/// The smallest failing case found.
#[derive(Clone, Debug)]
pub struct Failure<P: Verified> {
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// The number of puyos or blocks before shrinking.
    pub first_pieces: usize,
    /// It has the family of the case that it was shrunk from.
    pub question: Question<P>,
    /// The cases that the same process must answer first, for this one to fail.
    pub earlier: Vec<P::Case>,
    pub run: Run,
    /// For a flaky program, the run that differed.
    pub other_run: Option<Run>,
    /// Whether it printed the answer of the other rule set.
    pub follows_alternative: bool,
    /// The known misreading that best predicts its outputs.
    pub misreading: Option<Match>,
    /// Sentences that narrow the cause down, if no misreading is certain.
    pub clues: Vec<String>,
    /// What to try next. The command fills this in, since it names options.
    pub advice: Option<String>,
    /// What the sanitizers say of a C or C++ source on this case. The command fills this in.
    pub sanitizer: Option<String>,
    pub time_limit: Duration,
}

impl<P: Verified> Failure<P> {
    /// The failure that one trial shows.
    pub(super) fn of(standard: Standard<P>, trial: Trial<P>, time_limit: Duration) -> Self {
        let verdict = match trial.fault {
            Some(Fault::Extra) => Verdict::ExtraOutput,
            Some(Fault::Crash) => Verdict::Crash,
            Some(Fault::Timeout) => Verdict::Timeout,
            Some(Fault::Memory) => Verdict::OutOfMemory,
            _ => Verdict::Wrong,
        };
        let is_stray = verdict == Verdict::ExtraOutput
            && standard.is_persistent
            && output::lines(&trial.run.stdout).count()
                > usize::from(!trial.question.output.is_empty());
        Self {
            verdict,
            cause: is_stray.then_some(Cause::StrayLine),
            first_pieces: trial.pieces(),
            follows_alternative: trial.fault == Some(Fault::Alternative),
            question: trial.question,
            earlier: Vec::new(),
            run: trial.run,
            other_run: None,
            misreading: None,
            clues: Vec::new(),
            advice: None,
            sanitizer: None,
            time_limit,
        }
    }

    /// The same failure under a verdict that several runs have shown.
    pub(super) fn judged(self, verdict: Verdict) -> Self {
        Self { verdict, cause: None, follows_alternative: false, ..self }
    }

    pub fn headline(&self) -> String {
        let plain = match (self.verdict, &self.run.ending) {
            (Verdict::Flaky, _) => "Flaky: two runs on the same input went differently".into(),
            (Verdict::IgnoresInput, _) => "Ignores its input: the output never changes".into(),
            (Verdict::ExtraOutput, _) => "Extra output around the right answer".into(),
            (_, Ending::Finished) => "Wrong answer".into(),
            (_, Ending::Crashed(how)) => format!("Crash: the program {how}"),
            (_, Ending::TimedOut) => format!("Time-out: no end within {:?}", self.time_limit),
            (_, Ending::OutOfMemory(mib)) => format!("Out of memory: more than {mib} MiB in use"),
            (_, Ending::Flooded) => {
                "Wrong answer: the program was stopped for printing too much".into()
            }
        };
        match self.cause {
            Some(Cause::LeakedState) => {
                format!(
                    "Leaked state, after {}. {plain}",
                    counted(self.earlier.len(), "earlier case")
                )
            }
            Some(Cause::MissingFlush) => "Missing flush: the answer is held back".into(),
            Some(Cause::StrayLine) => "Stray line: more output than the answer's one line".into(),
            Some(Cause::SingleCase) | None => plain,
        }
    }

    /// The titled sections of the report, without the boards.
    pub fn sections(&self, standard: Standard<P>) -> Vec<(&'static str, String)> {
        let Question { case, output, .. } = &self.question;
        let or_nothing = |text: &str| if text.is_empty() { "(nothing)" } else { text }.to_owned();
        let mut sections = vec![
            ("Input", self.question.input()),
            ("Expected", or_nothing(output)),
            ("Actual", self.printed(&self.run)),
        ];
        if !self.earlier.is_empty() {
            sections.insert(0, ("Earlier cases", self.earlier_text()));
        }
        sections.extend(self.other_run.as_ref().map(|run| ("Another time", self.printed(run))));
        if !self.run.stderr.is_empty() {
            sections.push(("Standard error", output::shown(&self.run.stderr, SHOWN)));
        }
        sections.extend(self.explanation(standard).map(|text| ("Why", text)));
        sections.extend(self.sanitizer.clone().map(|text| ("Under the sanitizers", text)));
        sections.extend(P::share_url(case).map(|url| ("In a simulator", url)));
        sections
    }

    fn earlier_text(&self) -> String {
        const MOST_LINES: usize = 40;
        let line = |same: &[P::Case]| {
            let times =
                if same.len() > 1 { format!("  ({} times)", same.len()) } else { "".into() };
            format!("{}{times}\n", same[0].to_string().trim_end().replace('\n', " "))
        };
        let mut repeats = self.earlier.chunk_by(P::Case::eq);
        let text: String = repeats.by_ref().take(MOST_LINES).map(line).collect();
        match repeats.map(<[_]>::len).sum() {
            0usize => text,
            more => format!("{text}(and {more} more)\n"),
        }
    }

    fn printed(&self, run: &Run) -> String {
        let text =
            output::shown(run.stdout.trim_ascii_end(), SHOWN.max(2 * self.question.output.len()));
        let text = if text.is_empty() { "(nothing)".into() } else { text };
        match &run.ending {
            Ending::Crashed(how) if self.verdict == Verdict::Flaky => format!("{text}\n({how})"),
            Ending::TimedOut if self.verdict == Verdict::Flaky => format!("{text}\n(out of time)"),
            _ => text,
        }
    }

    /// What is known of the cause.
    pub fn explanation(&self, standard: Standard<P>) -> Option<String> {
        let puzzle = most_permissive(standard);
        let alternative = puzzle.alternative().filter(|_| self.follows_alternative).map(P::name);
        let known = match (self.cause, self.verdict) {
            (Some(Cause::LeakedState), _) => Some(
                "A new process answers this case correctly. Look for state that is not reset between cases.",
            ),
            (Some(Cause::MissingFlush), _) => Some(
                "The right answer comes only once the input ends. End each answer with a line \
                 feed and flush it, and do not wait for the whole input.",
            ),
            (Some(Cause::StrayLine), _) => Some(
                "Each case gets exactly one line, with the whole answer. Send any other text to \
                 standard error.",
            ),
            (Some(Cause::SingleCase), _) => {
                Some("It answers only one case. A persistent program reads until its input ends.")
            }
            (_, Verdict::Flaky) => Some(
                "Look for memory that is read before it is set, or for a use of time or chance.",
            ),
            (_, Verdict::IgnoresInput) => {
                Some("It printed the same on cases with many different answers.")
            }
            (_, Verdict::ExtraOutput) => {
                Some("A judge rejects any other text. Send it to standard error, and test again.")
            }
            _ => None,
        };
        let mut lines = Vec::from_iter(known.map(String::from));
        if let Some(name) = alternative.filter(|_| known.is_none()) {
            lines.push(format!("That is the answer under the {name} rules."));
            lines.extend(standard.puzzle.how_to_follow().map(String::from));
        } else if known.is_none() && self.is_wrong_answer() {
            let numbers = output::numbers(&self.run.stdout).ok().filter(|_| !standard.has_boards());
            let why = numbers.and_then(|all| puzzle.explain_wrong(&self.question.case, &all));
            lines.extend(why.map(|why| format!("This output: {why}.")));
        }
        if known.is_none() {
            lines.extend(self.clues.iter().cloned().chain(self.misreading.map(Match::text)));
        }
        lines.extend(self.advice.clone());
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn is_wrong_answer(&self) -> bool {
        self.verdict == Verdict::Wrong && self.run.ending == Ending::Finished
    }

    /// Where a wrong answer first leaves the right one, if the output shows that.
    pub fn difference(&self, standard: Standard<P>) -> Option<Difference> {
        let trace = self.is_wrong_answer().then(|| self.trace(standard.puzzle))?;
        most_permissive(standard).difference(&trace, standard.parts, &self.run.stdout)
    }

    /// The correct trace of the case.
    pub fn scene(&self, puzzle: P) -> Scene {
        P::scene(&self.trace(puzzle))
    }

    fn trace(&self, puzzle: P) -> P::Trace {
        puzzle.fast_trace(&self.question.case, Backend::current())
    }
}

/// If both rule sets are accepted, a move is illegal only if the alternative forbids it.
fn most_permissive<P: Verified>(standard: Standard<P>) -> P {
    standard.alternative().unwrap_or(standard.puzzle)
}
