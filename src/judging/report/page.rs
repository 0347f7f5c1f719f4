//! A report as a page. The cause comes first, so that no amount of output can push it down.

use super::summary::or_nothing;
use super::types::{Failure, Report, Verdict};
use crate::judging::own_play::Step;
use crate::judging::run::Ending;
use crate::render::html::cards;
use crate::words::say;

impl Failure {
    /// Such a board has no play to show, and would draw the eye away from the loop.
    fn never_ends_on_empty_board(&self) -> bool {
        self.pieces[1] == 0 && matches!(self.run.ending, Ending::TimedOut | Ending::StackLimit)
    }
}

impl Report {
    pub fn to_html(&self) -> String {
        let mut facts = vec![
            (say!("fact-program"), self.program.clone()),
            (say!("fact-test"), self.settings_list()),
        ];
        let on_empty_board = self.failure.iter().filter(|it| it.never_ends_on_empty_board());
        let on_empty_board = Vec::from_iter(on_empty_board.map(|_| say!("on-empty-board")));
        let mut body =
            cards::prose("reason", &say!("title-why"), self.causes().chain(&on_empty_board));
        body += &cards::prose("note", &say!("title-help"), &self.help);
        body += &cards::prose("warning", &say!("title-warnings"), &self.warnings);
        if let Some(message) = &self.compiler_output {
            body += &cards::text_box(&say!("title-compiler"), message, false);
        }
        if let Some(failure) = &self.failure {
            facts.push((say!("fact-case"), self.cases.to_string()));
            facts.push((say!("fact-family"), failure.family.into()));
            body += &self.failure_cards(failure);
        }
        if self.verdict == Verdict::Ok {
            let passed = say!("no-failure", cases = self.cases, settings = self.settings_list());
            body +=
                &cards::prose("note", &say!("title-result"), [passed].iter().chain(&self.costs()));
            body += &cards::folded_text(&say!("title-coverage"), &self.coverage.tables());
        }
        body += &cards::prose("note", &say!("title-notes"), &self.notes);
        let played = self.failure.iter().filter(|it| !it.never_ends_on_empty_board());
        body.extend(played.map(|failure| cards::correct_play(&failure.correct_play)));
        let kind = match self.verdict {
            Verdict::Ok if !self.is_interrupted => "pass",
            Verdict::Ok | Verdict::NotGraded => "undecided",
            _ => "failure",
        };
        cards::page(&self.headline(), kind, &facts, &body)
    }

    fn failure_cards(&self, failure: &Failure) -> String {
        let text_box = |title, text: &str| cards::text_box(&title, text, false);
        let sanitizer = failure.sanitizer.iter().map(|it| text_box(say!("title-sanitizer"), it));
        let lines = Some(self.other_lines(failure)).filter(|it| !it.is_empty());
        let mut html: String = lines
            .map(|it| text_box(say!("title-lines"), &it))
            .into_iter()
            .chain(sanitizer)
            .collect();
        let details = self.details(failure).into_iter().map(|(title, text)| text_box(title, &text));
        if failure.never_ends_on_empty_board() {
            html += &cards::folded_text(&say!("title-input"), &failure.input);
            return html + &String::from_iter(details);
        }
        if let Some(play) = &self.own_play {
            let source = |step: &Step| {
                step.place.map(|place| {
                    (self.sources.name(place), &self.sources.0[place.file].1[..], place.line)
                })
            };
            html += &cards::own_play(&play.scene(), &Vec::from_iter(play.steps.iter().map(source)));
        }
        if let Some(difference) = &failure.difference {
            html += &cards::difference(&difference.summary(), difference.boards.as_ref());
        }
        let outputs = text_box(say!("title-expected"), &or_nothing(&failure.expected))
            + &text_box(say!("title-actual"), &self.printed(failure, &failure.run));
        let input = cards::text_box(&say!("title-input"), &failure.input, true);
        html += &cards::row(&(input + &cards::row(&outputs)));
        html.extend(failure.share_url.as_deref().map(cards::simulator_link));
        html.extend(details);
        html
    }
}
