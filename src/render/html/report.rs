//! The page that reports on a program.

use super::player::{figure, player};
use super::{closing, definitions, opening};
use crate::format::scene::Scene;
use crate::render::svg::escape;

/// The title of a section that holds a remark in prose.
pub const NOTE: &str = "Note";
/// The title of the section that says what a pass covered.
pub const COVERAGE: &str = "What was covered";
/// A longer text scrolls, so its box says how long it is.
const LINES_IN_A_BOX: usize = 14;

/// A verdict on a program, with its evidence. All its text is shown as plain text.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The verdict.
    pub heading: String,
    /// Whether the verdict is good news.
    pub is_pass: bool,
    /// Short labelled facts, such as the program's name and the seed.
    pub facts: Vec<(&'static str, String)>,
    /// Titled texts. The title decides where each goes; an unknown one gets a scrolling box.
    pub sections: Vec<(&'static str, String)>,
    /// Where the output first goes wrong, in words and as boards side by side.
    pub difference: Option<(String, Option<Scene>)>,
    /// How the failing case is played correctly.
    pub correct_play: Option<Scene>,
}

impl Report {
    /// The whole page. The reason comes first, so that no amount of output can push it down.
    pub fn to_html(&self) -> String {
        let [mut reason, mut input, mut answers, mut link, mut notes, mut rest] =
            [const { String::new() }; 6];
        for (title, text) in &self.sections {
            match *title {
                "Why" => reason += &prose("reason", title, text),
                NOTE => notes += &prose("note", title, text),
                COVERAGE => rest += &whole_text(title, text),
                "Input" => input += &text_box(title, text, true),
                "Expected" | "Actual" => answers += &text_box(title, text, false),
                "In a simulator" if text.starts_with("https://") => link += &simulator_link(text),
                _ => rest += &text_box(title, text, *title == "To reproduce"),
            }
        }
        let kind = if self.is_pass { "report pass" } else { "report failure" };
        let mut page = opening(&self.heading, kind, &definitions("facts", &self.facts)) + &reason;
        page.extend(self.difference.iter().map(|(text, boards)| difference(text, boards.as_ref())));
        if !(input.is_empty() && answers.is_empty()) {
            page +=
                &format!("<div class=\"row\">{input}<div class=\"row\">{answers}</div></div>\n");
        }
        page.extend([link, rest, notes]);
        let name = "The correct play, not your program's";
        page.extend(self.correct_play.iter().map(|scene| player("correct-play", name, scene)));
        page + &closing()
    }
}

fn prose(class: &str, title: &str, text: &str) -> String {
    let paragraphs: String = text.lines().map(|line| format!("<p>{}</p>", escape(line))).collect();
    format!("<section class=\"card {class}\"><h2>{}</h2>{paragraphs}</section>\n", escape(title))
}

/// Text with its lines kept, at its full height.
fn whole_text(title: &str, text: &str) -> String {
    let (title, text) = (escape(title), escape(text));
    format!("<section class=\"card box whole\"><h2>{title}</h2><pre>\n{text}</pre></section>\n")
}

/// Text with its lines kept, in a box that scrolls.
fn text_box(title: &str, text: &str, can_be_copied: bool) -> String {
    let title = escape(title);
    let button = match can_be_copied {
        true => "<button type=\"button\" class=\"copy\" aria-live=\"polite\" hidden>Copy</button>",
        false => "",
    };
    let size = match text.lines().count() {
        ..=LINES_IN_A_BOX => String::new(),
        lines => format!("<span class=\"size\">{lines} lines</span>"),
    };
    // The parser drops a line feed that follows `<pre>`, so one is added for it to drop.
    format!(
        "<section class=\"card box\"><header><h2>{title}</h2>{size}{button}</header>\
         <pre tabindex=\"0\" role=\"group\" aria-label=\"{title}\">\n{}</pre></section>\n",
        escape(text)
    )
}

fn simulator_link(url: &str) -> String {
    let url = escape(url.trim_end());
    format!(
        "<p class=\"card simulator\">Open the input in a simulator: \
         <a href=\"{url}\" target=\"_blank\" rel=\"noreferrer\">{url}</a></p>\n"
    )
}

/// A summary, and under it any boards side by side.
fn difference(summary: &str, boards: Option<&Scene>) -> String {
    let (legend, boards) = boards.map_or_else(Default::default, |scene| {
        let figures: String = scene.frames.iter().map(|frame| figure(scene, frame, None)).collect();
        (" White squares mark where.", format!("<div class=\"boards\">\n{figures}</div>"))
    });
    format!(
        "<section class=\"card difference\"><h2>First difference</h2><p>{}{legend}</p>\n{boards}</section>\n",
        escape(summary)
    )
}
