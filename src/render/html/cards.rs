//! The cards of which a report's page is made. Each shows its text as plain text.

use super::player::{figure, player, stage, steps};
use super::{closing, definitions, opening};
use crate::format::scene::{Frame, Scene};
use crate::render::markup::{escape, escaped};
use crate::render::svg;
use crate::words::{Message, say};

/// A longer text scrolls, so its box says how long it is.
const LINES_IN_A_BOX: usize = 14;

/// The whole page: a heading, short labelled `facts`, and the HTML of the `cards`. The class `kind` colours it.
pub fn page(heading: &Message, kind: &str, facts: &[(Message, String)], cards: &str) -> String {
    let class = format!("report {kind}");
    opening(&heading.to_string(), &class, &definitions("facts", facts)) + cards + &closing()
}

/// One paragraph for each message. With no message, there is no card.
pub fn prose<'a>(
    class: &str,
    title: &Message,
    messages: impl IntoIterator<Item = &'a Message>,
) -> String {
    let paragraphs: String =
        messages.into_iter().map(|it| format!("<p>{}</p>", escaped(it))).collect();
    if paragraphs.is_empty() {
        return paragraphs;
    }
    format!("<section class=\"card {class}\"><h2>{}</h2>{paragraphs}</section>\n", escaped(title))
}

/// A title that opens to show a text with its lines kept, at its full height.
pub fn folded_text(title: &Message, text: &str) -> String {
    let (title, text) = (escaped(title), escape(text));
    format!(
        "<details class=\"card folded\"><summary>{title}</summary><pre>\n{text}</pre></details>\n"
    )
}

/// Text with its lines kept, in a box that scrolls.
pub fn text_box(title: &Message, text: &str, can_be_copied: bool) -> String {
    let (title, lines) = (escaped(title), text.lines().count());
    let mut header = format!("<h2>{title}</h2>");
    if lines > LINES_IN_A_BOX {
        header += &format!("<span class=\"size\">{}</span>", escaped(say!("box-lines", lines)));
    }
    if can_be_copied {
        let copy = escaped(say!("box-copy"));
        header += &format!(
            r#"<button type="button" class="copy" aria-live="polite" hidden>{copy}</button>"#
        );
    }
    // The parser drops a line feed that follows `<pre>`, so one is added for it to drop.
    format!(
        "<section class=\"card box\"><header>{header}</header>\
         <pre tabindex=\"0\" role=\"group\" aria-label=\"{title}\">\n{}</pre></section>\n",
        escape(text)
    )
}

/// Cards side by side, as far as they fit.
pub fn row(cards: &str) -> String {
    format!("<div class=\"row\">{cards}</div>\n")
}

/// A link that opens the input in a simulator.
pub fn simulator_link(url: &str) -> String {
    let (label, url) = (escaped(say!("open-in-simulator")), escape(url));
    format!(
        "<p class=\"card simulator\">{label} \
         <a href=\"{url}\" target=\"_blank\" rel=\"noreferrer\">{url}</a></p>\n"
    )
}

/// A summary, and under it any boards side by side.
pub fn difference(summary: &str, boards: Option<&Scene>) -> String {
    let (legend, boards) = boards.map_or_else(Default::default, |scene| {
        let figures: String = scene.frames.iter().map(|frame| figure(scene, frame, None)).collect();
        (escaped(say!("difference-marks")), format!("<div class=\"boards\">\n{figures}</div>"))
    });
    let (title, summary) = (escaped(say!("title-difference")), escape(summary));
    format!(
        "<section class=\"card difference\"><h2>{title}</h2><p>{summary} {legend}</p>\n{boards}</section>\n"
    )
}

/// A player of a program's boards, each of which is followed in the scene by the right one. Beside each pair is
/// the source that made it: the place's name, the file's text, and the line.
pub fn own_play(scene: &Scene, sources: &[Option<(String, &str, usize)>]) -> String {
    let figure = |(pair, source): (&[Frame], &Option<(String, &str, usize)>)| {
        let board = |frame: &Frame| {
            format!(
                "<div>{}<p>{}</p></div>",
                svg::element(scene, frame, None),
                escaped(&frame.caption)
            )
        };
        let source = source
            .as_ref()
            .map(|(name, text, line)| excerpt(name, text, *line))
            .unwrap_or_default();
        format!(
            "<figure><div class=\"pair\">{}</div><figcaption>{source}</figcaption></figure>\n",
            String::from_iter(pair.iter().map(board))
        )
    };
    let stage = stage(scene.frames.chunks(2).zip(sources).map(figure).collect());
    let (title, steps) = (escaped(say!("title-own-play")), steps(scene.frames.iter().step_by(2)));
    format!(
        "<section class=\"card trace player own\" id=\"own-play\" tabindex=\"-1\">\n\
         <header><h2><span class=\"name\">{title}</span></h2></header>\n\
         <div class=\"stage\">\n{stage}</div>\n<div class=\"side\">\n{steps}</div>\n</section>\n"
    )
}

/// The lines around one, which is marked.
fn excerpt(name: &str, text: &str, current: usize) -> String {
    let near = (1usize..)
        .zip(text.lines())
        .filter(|(number, _)| number.abs_diff(current) <= LINES_IN_A_BOX / 2);
    let line = |(number, text): (usize, &str)| {
        let text = escape(&format!(
            "{number:>4}  {}",
            String::from_iter(text.chars().take(200).filter(|&c| c == '\t' || !c.is_control()))
        ));
        if number == current { format!("<mark>{text}</mark>\n") } else { text + "\n" }
    };
    let (name, lines) = (escape(name), String::from_iter(near.map(line)));
    format!(
        "<strong>{name}</strong><pre tabindex=\"0\" role=\"group\" aria-label=\"{name}\">\n{lines}</pre>"
    )
}

/// The player of the failing case.
pub fn correct_play(scene: &Scene) -> String {
    player(r#"id="correct-play""#, &say!("title-correct-play").to_string(), scene)
}
