//! A report as text: the verdict, then the cause, then the input.

use std::fmt::Display;

use super::summary::or_nothing;
use super::types::{Failure, Report, Verdict};
use crate::format::printable;
use crate::format::scene::Scene;
use crate::judging::own_play::{OwnPlay, Step};
use crate::render::layout::{self, Paint};
use crate::words::say;

/// The page shows all steps of a program, and the text only the last ones.
const MOST_STEPS: usize = 6;

/// How the text is to look.
#[derive(Clone, Copy)]
pub struct Style {
    pub draw_trace: fn(&Scene) -> String,
    pub paint: Paint,
    /// Whether a pass also shows its tables by family and by size.
    pub is_verbose: bool,
}

impl Style {
    pub const PLAIN: Self =
        Self { draw_trace: Scene::to_string, paint: layout::unpainted, is_verbose: false };
}

impl Report {
    pub fn to_text(&self, style: Style) -> String {
        let (is_pass, settings) = (self.verdict == Verdict::Ok, self.settings_list());
        let mut text = match (is_pass, self.is_interrupted) {
            (true, false) => lines([say!("no-failure", cases = self.cases, settings)]),
            (true, true) => lines([say!("no-failure-so-far", cases = self.cases, settings)]),
            (false, _) => lines([self.headline()]),
        };
        text += &lines(self.causes());
        text += &lines(self.help.iter().map(|help| say!("help", help)));
        text += &lines(self.warnings.iter().map(|warning| say!("warning", warning)));
        text.extend(self.compiler_output.iter().map(|message| format!("\n{message}\n")));
        if let Some(failure) = &self.failure {
            text += &self.failure_text(failure, style);
            text += if self.notes.is_empty() { "" } else { "\n" };
        }
        if is_pass {
            text += &lines(self.costs());
        }
        text += &lines(&self.notes);
        if is_pass && style.is_verbose && self.cases > 0 {
            text += &format!("\n{}", self.coverage.tables());
        }
        let title = if cfg!(windows) { say!("title-powershell") } else { say!("title-commands") };
        text += &section(title, &self.commands.join("\n"));
        let saved = self.saved.as_ref().map(|path| say!("saved", path = printable(path)));
        let page = self.page.as_ref().map(|path| say!("page-saved", path = printable(path)));
        text.extend(saved.into_iter().chain(page).map(|line| format!("\n{line}\n")));
        text
    }

    fn failure_text(&self, failure: &Failure, style: Style) -> String {
        let mut text = section(say!("title-lines"), &self.other_lines(failure));
        text += &section(say!("title-sanitizer"), failure.sanitizer.as_deref().unwrap_or(""));
        text.extend(
            self.own_play
                .iter()
                .map(|play| section(say!("title-own-play"), &self.own_play_text(play, style))),
        );
        if let Some(difference) = &failure.difference {
            let boards = difference.boards.as_ref();
            let boards = boards.map(|both| layout::boards(both, usize::MAX, style.paint));
            let body = format!("{}\n{}", difference.summary(), boards.unwrap_or_default());
            text += &section(say!("title-difference"), &body);
        }
        text += &section(say!("title-input"), &failure.input);
        text += &section(say!("title-expected"), &or_nothing(&failure.expected));
        text += &section(say!("title-actual"), &self.printed(failure, &failure.run));
        text.extend(self.details(failure).into_iter().map(|(title, body)| section(title, &body)));
        text += &section(say!("title-trace"), &(style.draw_trace)(&failure.correct_play));
        text += &section(say!("title-simulator"), failure.share_url.as_deref().unwrap_or(""));

        let (case, family, settings) = (self.cases, failure.family, self.settings_list());
        text += &format!("\n{}\n", say!("case-failed", case, settings, family));
        text +=
            &lines(failure.likely_bug.as_ref().map(|bug| say!("misreading-name", name = bug.name)));
        let ([before, after], puzzle) = (failure.pieces, self.settings.puzzle);
        text + &lines((after < before).then(|| say!("shrunk", puzzle, before, after)))
    }

    /// The last steps, each beside the right board and under the line that made it.
    fn own_play_text(&self, play: &OwnPlay, style: Style) -> String {
        let scene = play.scene();
        let steps = play.steps.iter().enumerate().skip(play.steps.len().saturating_sub(MOST_STEPS));
        let step = |(number, step): (usize, &Step)| {
            let pair = Scene { frames: scene.frames[2 * number..][..2].into(), ..scene.clone() };
            let line = step
                .place
                .filter(|_| number > 0)
                .map(|place| self.sources.quoted(place, &step.caption.to_string()) + "\n");
            line.unwrap_or_default()
                + layout::boards(&pair, usize::MAX, style.paint).trim_start_matches('\n')
        };
        Vec::from_iter(steps.map(step)).join("\n")
    }
}

fn lines(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// A section with no body is left out.
fn section(title: impl Display, body: &str) -> String {
    // A blank at the end of a line may be the very cause of the failure.
    let body = body.trim_end_matches('\n');
    if body.is_empty() { String::new() } else { format!("\n{title}:\n{body}\n") }
}
