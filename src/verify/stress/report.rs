//! What a test found, and its text.

use super::Failure;
use super::tally::Tally;
use crate::format::scene::Scene;
use crate::model::counted;
use crate::render::layout::{self, Paint};
use crate::verify::Verified;
use crate::verify::standard::{Reading, Standard};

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

    /// Says which rules the program follows, where there is a choice.
    /// `setting` gives the words for choosing a rule set.
    pub fn note_rules(&mut self, setting: impl Fn(P) -> String) {
        let own = self.standard.puzzle;
        let other = own.alternative().unwrap_or(own);
        if let Some(failure) = self.failure.as_mut().filter(|it| it.follows_alternative) {
            let name = other.name();
            failure.advice =
                Some(format!("If your judge follows the {name} rules, change nothing."));
        }
        let Some((boards, followed)) = self.followed else { return };
        let note = if let Some(dispute) = P::DISPUTE {
            let finding = match followed {
                Some(Reading::Rules(_)) => dispute.ours,
                Some(Reading::Dissent) => dispute.theirs,
                None => "follows neither of the known rules",
            };
            format!("On {boards} more boards, where {}, the program {finding}.", dispute.about)
        } else {
            let finding = match followed {
                Some(Reading::Rules(rules)) => match rules.caveat() {
                    None => format!("the {} rules", rules.name()),
                    Some(caveat) => {
                        let change =
                            other.how_to_follow().unwrap_or_default().trim_end_matches('.');
                        let (name, setting) = (rules.name(), setting(other));
                        format!("the {name} rules: {caveat}.\n{change}. Then test with {setting}")
                    }
                },
                _ => format!("neither; test with {} or {}", setting(other), setting(own)),
            };
            format!(
                "On {boards} more boards, where the rule sets differ, the program follows {finding}."
            )
        };
        self.notes.insert(0, note);
    }

    pub(super) fn puzzle_and_rules(&self) -> String {
        let own = self.standard.puzzle.name();
        format!(
            "{}, {} rules",
            P::PUZZLE,
            self.standard.alternative().map_or(own, |_| "either set of")
        )
    }

    /// The human-readable report. `draw` renders the trace, and `paint` the cells of a difference.
    pub fn text(&self, draw: impl Fn(&Scene) -> String, paint: Paint) -> String {
        self.notes.iter().fold(self.findings(draw, paint), |text, note| format!("{text}\n{note}\n"))
    }

    /// The report without its notes.
    pub(super) fn findings(&self, draw: impl Fn(&Scene) -> String, paint: Paint) -> String {
        let puzzle = self.standard.puzzle;
        let colours = self.standard.colours.map(|count| format!(", {}", counted(count, "colour")));
        let colours = colours.unwrap_or_default();
        let setting = format!("{}{colours}, seed {}", self.puzzle_and_rules(), self.seed);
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
                text += &self.tally.coverage_text();
                if !self.standard.is_persistent {
                    text += &self.tally.cost_text(P::CONTEST_LIMITS);
                }
            }
        }
        text
    }
}
