//! What a test found, and its text.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Failure;
use crate::format::scene::Scene;
use crate::model::counted;
use crate::render::layout::{self, Paint};
use crate::verify::Verified;
use crate::verify::standard::{Question, Reading, Standard};

/// What the cases that passed have covered.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub families: BTreeMap<&'static str, u64>,
    /// The number of cases by category and size, as given by `Verified::measure`.
    measures: BTreeMap<&'static str, BTreeMap<usize, u64>>,
    pub(super) slowest: Duration,
}

impl Tally {
    pub(super) fn add<P: Verified>(&mut self, question: &Question<P>, took: Duration) {
        *self.families.entry(question.family).or_default() += 1;
        let (kind, measure) = P::measure(&question.case, &question.answer);
        *self.measures.entry(kind).or_default().entry(measure).or_default() += 1;
        self.slowest = self.slowest.max(took);
    }

    #[cfg(feature = "cli")]
    pub(super) fn absorb(&mut self, other: Self) {
        for (family, cases) in other.families {
            *self.families.entry(family).or_default() += cases;
        }
        for (kind, counts) in other.measures {
            for (measure, cases) in counts {
                *self.measures.entry(kind).or_default().entry(measure).or_default() += cases;
            }
        }
        self.slowest = self.slowest.max(other.slowest);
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

#[derive(Clone, Debug)]
pub struct Report<P: Verified> {
    pub standard: Standard<P>,
    pub seed: u64,
    /// The number of cases run, up to and including the first failure.
    pub cases: u64,
    pub tally: Tally,
    pub failure: Option<Failure<P>>,
    /// After a pass with two readings accepted: how many extra boards were run
    /// on which the two differ, and which reading the program followed there.
    pub followed: Option<(usize, Option<Reading<P>>)>,
    /// Findings that do not change the verdict.
    pub notes: Vec<String>,
    pub is_interrupted: bool,
    /// Whether a persistent program was seen to gather several answers before it prints them.
    #[cfg(feature = "cli")]
    pub(super) is_in_blocks: bool,
}

impl<P: Verified> Report<P> {
    pub fn new(standard: Standard<P>, seed: u64) -> Self {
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
            #[cfg(feature = "cli")]
            is_in_blocks: false,
        }
    }

    pub(super) fn note_slow(&mut self, cases: usize) {
        let cases = counted(cases, "case");
        self.notes.push(format!("{cases} ran out of time, but just passed when run alone."));
    }

    /// The human-readable report. `draw` renders the trace, and `paint` the cells of a difference.
    pub fn text(&self, draw: impl Fn(&Scene) -> String, paint: Paint) -> String {
        let puzzle = self.standard.puzzle;
        let rules = self.standard.alternative().map_or(puzzle.name(), |_| "either set of");
        let colours = self.standard.colours.map(|count| format!(", {}", counted(count, "colour")));
        let colours = colours.unwrap_or_default();
        let setting = format!("{}, {rules} rules{colours}, seed {}", P::PUZZLE, self.seed);
        let mut text = String::from(if self.is_interrupted { "Interrupted. " } else { "" });
        if let Some(failure) = &self.failure {
            let (headline, family) = (failure.headline(), failure.question.family);
            text +=
                &format!("{headline}\nCase {} failed ({setting}, family {family}).", self.cases);
            let pieces = P::weight(&failure.question.case)[0];
            if pieces < failure.first_pieces {
                let first = counted(failure.first_pieces, P::PIECE);
                text += &format!(" Shrunk from {first} to {pieces}.");
            }
            text.push('\n');
            let trace = ("Trace", draw(&failure.scene(puzzle)));
            let difference = failure.difference(self.standard).map(|difference| {
                let boards = difference.boards.map(|both| layout::boards(&both, usize::MAX, paint));
                (
                    "First difference",
                    format!("{}\n{}", difference.summary, boards.unwrap_or_default()),
                )
            });
            let sections = failure.sections(self.standard).into_iter();
            for (title, body) in sections.chain(difference).chain([trace]) {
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
