//! A report as a page.

use super::Report;
use crate::render::{html, layout};
use crate::verify::Verified;

impl<P: Verified> Report<P> {
    /// The page of a pass or a failure. `program` is the name to show.
    pub fn page(&self, program: &str) -> String {
        let standard = self.standard;
        let mut page = html::Report::default();
        page.facts.push(("Program", program.into()));
        page.facts.push(("Puzzle", self.puzzle_and_rules()));
        page.facts.push(("Seed", self.seed.to_string()));
        if let Some(failure) = &self.failure {
            page.heading = failure.headline();
            page.facts.push(("Case", self.cases.to_string()));
            page.facts.push(("Family", failure.question.family.into()));
            page.sections = failure.sections(standard);
            page.difference = failure.difference(standard).map(|it| (it.summary, it.boards));
            page.correct_play = Some(failure.scene(standard.puzzle));
        } else {
            page.is_pass = !self.is_interrupted;
            page.heading = if page.is_pass { "Passed" } else { "Interrupted" }.into();
            page.sections
                .push((html::COVERAGE, self.findings(|_| String::new(), layout::unpainted)));
        }
        page.sections.extend(self.notes.iter().map(|note| (html::NOTE, note.clone())));
        page.to_html()
    }
}
