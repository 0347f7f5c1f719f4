//! The markup of one trace, which `player.js` brings to life.

use super::{definitions, labels};
use crate::format::scene::{Event, Frame, Scene};
use crate::render::markup::{escape, escaped};
use crate::render::svg;

/// A scene under its `name` and outcome. One with no steps gets a verdict in place of controls.
pub(super) fn player(attributes: &str, name: &str, scene: &Scene) -> String {
    let (class, stage, side) = match scene.why_still().map(|it| it.map(escaped)) {
        Some([verdict, reason]) => (
            "still",
            svg::element(scene, &scene.frames[0], None),
            format!("<p class=\"verdict\"><strong>{verdict}</strong> {reason}</p>\n"),
        ),
        None => {
            let figure = |(i, frame)| figure(scene, frame, scene.frames[..i].last());
            (
                "player",
                stage(scene.frames.iter().enumerate().map(figure).collect()),
                steps(&scene.frames),
            )
        }
    };
    let (name, outcome) = (escape(name), escaped(&scene.outcome));
    let key = definitions("key", &scene.legend());
    format!(
        r#"<section class="card trace {class}" {attributes} tabindex="-1">
<header><h2><span class="name">{name}</span> <span class="outcome">{outcome}</span></h2></header>
<div class="stage">
{stage}</div>
<div class="side">
{side}{key}</div>
</section>
"#
    )
}

/// The figures, of which the script shows one at a time, and the controls.
pub(super) fn stage(figures: Vec<String>) -> String {
    let (last, figures) = (figures.len() - 1, figures.concat());
    let [back, play, pause, next] = labels(["page-back", "page-play", "page-pause", "page-next"]);
    let [slider, space] = labels(["page-slider", "page-space-bar"]);
    let [plays, steps, jumps] =
        labels(["page-shortcut-play", "page-shortcut-step", "page-shortcut-jump"]);
    format!(
        r#"<div class="frames">
{figures}</div>
<div class="controls">
<p class="status" role="status"></p>
<input type="range" min="0" max="{last}" value="0" aria-label="{slider}" autocomplete="off">
<button type="button" class="back">{back}</button>
<button type="button" class="play" data-play="{play}" data-pause="{pause}">{play}</button>
<button type="button" class="next">{next}</button>
<p class="keys"><kbd>{space}</kbd> {plays} <kbd>←</kbd><kbd>→</kbd> {steps} <kbd>Home</kbd><kbd>End</kbd> {jumps}</p>
</div>
"#
    )
}

/// A frame and its caption, marked if its pieces arrive by a slide.
pub(super) fn figure(scene: &Scene, frame: &Frame, before: Option<&Frame>) -> String {
    let slides = before.is_some_and(|before| matches!(before.event, Event::Swap { .. }));
    let detail = frame.detail().map(|text| format!(" <span>{}</span>", escaped(text)));
    format!(
        "<figure{}>{}<figcaption><strong>{}</strong>{}</figcaption></figure>\n",
        if slides { " class=\"slides\"" } else { "" },
        svg::element(scene, frame, before),
        escape(&frame.label()),
        detail.unwrap_or_default()
    )
}

pub(super) fn steps<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> String {
    let step = |frame: &Frame| {
        format!("<li><button type=\"button\">{}</button></li>\n", escape(&frame.label()))
    };
    format!("<ol class=\"steps\">\n{}</ol>\n", frames.into_iter().map(step).collect::<String>())
}
