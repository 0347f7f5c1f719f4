//! What a test found, and its text.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Ending, Run, Trial};
use crate::format::scene::Scene;
use crate::lanes::Backend;
use crate::model::counted;
use crate::verify::series::Standard;
use crate::verify::{Verified, output};

/// The most bytes shown of the program's standard output or standard error.
const SHOWN: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    /// A signal, a panic or an exit code other than 0.
    Crash,
    Timeout,
    /// Two different results on one input.
    Flaky,
    IgnoresInput,
    /// The answer, among other text.
    ExtraOutput,
}

/// What the cases that passed have covered.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub families: BTreeMap<&'static str, u64>,
    /// The number of cases by category and size, as given by `Verified::measure`.
    measures: BTreeMap<&'static str, BTreeMap<usize, u64>>,
    pub(super) slowest: Duration,
}

impl Tally {
    pub(super) fn add<P: Verified>(&mut self, Trial { question, run, .. }: &Trial<P>) {
        *self.families.entry(question.family).or_default() += 1;
        let (kind, measure) = P::measure(&question.case, &question.answer);
        *self.measures.entry(kind).or_default().entry(measure).or_default() += 1;
        self.slowest = self.slowest.max(run.took);
    }

    pub(super) fn passed(&self) -> u64 {
        self.families.values().sum()
    }

    fn text(&self) -> String {
        let families: String =
            self.families.iter().map(|(name, cases)| format!("{cases:>8}  {name}\n")).collect();
        let measures = self.measures.iter().map(|(kind, counts)| {
            let (least, most) =
                (counts.keys().min().unwrap_or(&0), counts.keys().max().unwrap_or(&0));
            format!("{:>8}  of {least} to {most} {kind}\n", counts.values().sum::<u64>())
        });
        format!("\nBy family:\n{families}\nBy answer:\n{}", measures.collect::<String>())
    }
}

/// The smallest failing case found.
#[derive(Clone, Debug)]
pub struct Failure<P: Verified> {
    pub verdict: Verdict,
    /// The family of the case that it was shrunk from.
    pub family: &'static str,
    /// The number of puyos or blocks before shrinking.
    pub first_pieces: usize,
    pub case: P::Case,
    pub expected: P::Answer,
    pub run: Run,
    /// For a flaky program, the run that differed.
    pub other_run: Option<Run>,
    /// Whether it printed the answer of the other rule set.
    pub follows_alternative: bool,
    /// The known misreading that predicts all its outputs.
    pub misreading: Option<&'static str>,
    /// What to try next. The command fills this in, since it names options.
    pub advice: Option<String>,
    pub time_limit: Duration,
}

impl<P: Verified> Failure<P> {
    pub fn headline(&self) -> String {
        match (self.verdict, &self.run.ending) {
            (Verdict::Flaky, _) => "Flaky: two runs on the same input went differently".into(),
            (Verdict::IgnoresInput, _) => "Ignores its input: the output never changes".into(),
            (Verdict::ExtraOutput, _) => "Extra output around the right answer".into(),
            (_, Ending::Finished) => "Wrong answer".into(),
            (_, Ending::Crashed(how)) => format!("Crash: the program {how}"),
            (_, Ending::TimedOut) => format!("Time-out: no end within {:?}", self.time_limit),
            (_, Ending::Flooded) => {
                "Wrong answer: the program was stopped for printing too much".into()
            }
        }
    }

    /// The titled sections of the report, without the trace.
    pub fn sections(&self, standard: Standard<P>) -> Vec<(&'static str, String)> {
        let mut sections = vec![
            ("Input", self.case.to_string()),
            ("Expected", self.expected.to_string()),
            ("Actual", self.printed(&self.run)),
        ];
        sections.extend(self.other_run.as_ref().map(|run| ("Another time", self.printed(run))));
        if !self.run.stderr.is_empty() {
            sections.push(("Standard error", output::shown(&self.run.stderr, SHOWN)));
        }
        sections.extend(self.explanation(standard).map(|text| ("Why", text)));
        sections.extend(P::share_url(&self.case).map(|url| ("In a simulator", url)));
        sections
    }

    fn printed(&self, run: &Run) -> String {
        let text = output::shown(run.stdout.trim_ascii_end(), SHOWN);
        let text = if text.is_empty() { "(nothing)".into() } else { text };
        match &run.ending {
            Ending::Crashed(how) if self.verdict == Verdict::Flaky => format!("{text}\n({how})"),
            Ending::TimedOut if self.verdict == Verdict::Flaky => format!("{text}\n(out of time)"),
            _ => text,
        }
    }

    /// What is known of the cause.
    pub fn explanation(&self, standard: Standard<P>) -> Option<String> {
        // If both rule sets are accepted, call a move illegal only under the more permissive one.
        let puzzle = standard.alternative().unwrap_or(standard.puzzle);
        let alternative = puzzle.alternative().filter(|_| self.follows_alternative).map(P::name);
        let mut lines = match (self.verdict, alternative) {
            (Verdict::Flaky, _) => {
                vec!["Look for memory that is read before it is set, or for a use of time or chance.".into()]
            }
            (Verdict::IgnoresInput, _) => {
                vec!["It printed the same on cases with many different answers.".into()]
            }
            (Verdict::ExtraOutput, _) => {
                vec![
                    "A judge rejects any other text. Send it to standard error, and test again."
                        .into(),
                ]
            }
            (Verdict::Wrong, Some(name)) => {
                vec![format!("That is the answer under the {name} rules.")]
            }
            (Verdict::Wrong, None) if self.run.ending == Ending::Finished => {
                let numbers = output::numbers(&self.run.stdout).ok();
                let why = numbers.and_then(|numbers| puzzle.explain_wrong(&self.case, &numbers));
                let misreading = self.misreading.map(|about| {
                    format!("On every case tried, the output is that of a program that {about}.")
                });
                why.map(|why| format!("This output: {why}."))
                    .into_iter()
                    .chain(misreading)
                    .collect()
            }
            _ => Vec::new(),
        };
        lines.extend(self.advice.clone());
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The correct trace of the case.
    pub fn scene(&self, puzzle: P) -> Scene {
        P::scene(&puzzle.fast_trace(&self.case, Backend::current()))
    }
}

#[derive(Clone, Debug)]
pub struct Report<P: Verified> {
    pub standard: Standard<P>,
    pub seed: u64,
    /// The number of cases run, up to and including the first failure.
    pub cases: u64,
    pub tally: Tally,
    pub failure: Option<Failure<P>>,
    /// After a pass with both rule sets accepted: how many extra boards were run
    /// on which the two differ, and which rule set the program followed there.
    pub followed: Option<(usize, Option<P>)>,
    /// Findings that do not change the verdict.
    pub notes: Vec<String>,
    pub is_interrupted: bool,
}

impl<P: Verified> Report<P> {
    pub(super) fn new(standard: Standard<P>, seed: u64) -> Self {
        let (tally, followed, notes) = Default::default();
        Self {
            standard,
            seed,
            cases: 0,
            tally,
            failure: None,
            followed,
            notes,
            is_interrupted: false,
        }
    }

    /// The human-readable report. `draw` renders the trace.
    pub fn text(&self, draw: impl Fn(&Scene) -> String) -> String {
        let puzzle = self.standard.puzzle;
        let rules = self.standard.alternative().map_or(puzzle.name(), |_| "either set of");
        let setting = format!("{}, {rules} rules, seed {}", P::PUZZLE, self.seed);
        let mut text = String::from(if self.is_interrupted { "Interrupted. " } else { "" });
        if let Some(failure) = &self.failure {
            let (headline, family) = (failure.headline(), failure.family);
            text +=
                &format!("{headline}\nCase {} failed ({setting}, family {family}).", self.cases);
            let pieces = P::weight(&failure.case)[0];
            if pieces < failure.first_pieces {
                let first = counted(failure.first_pieces, P::PIECE);
                text += &format!(" Shrunk from {first} to {pieces}.");
            }
            text.push('\n');
            let trace = ("Trace", draw(&failure.scene(puzzle)));
            for (title, body) in failure.sections(self.standard).into_iter().chain([trace]) {
                text += &format!("\n{title}:\n{}\n", body.trim_end());
            }
        } else {
            text +=
                &format!("No failure in {} ({setting}).\n", counted(self.cases as usize, "case"));
            if self.cases > 0 {
                text += &self.tally.text();
            }
        }
        self.notes.iter().fold(text, |text, note| format!("{text}\n{note}\n"))
    }
}
