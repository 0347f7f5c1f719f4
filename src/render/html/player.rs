//! The markup of one trace, which `player.js` brings to life.

use super::definitions;
use crate::format::scene::{Event, Frame, Scene};
use crate::render::svg::{self, escape};

/// A scene under its `name` and outcome. One with no steps gets a verdict in place of controls.
pub(super) fn player(id: &str, name: &str, scene: &Scene) -> String {
    let (class, stage, side) = match scene.why_still() {
        Some((verdict, reason)) => (
            "still",
            svg::element(scene, &scene.frames[0], None),
            format!("<p class=\"verdict\"><strong>{verdict}</strong> {reason}</p>\n"),
        ),
        None => ("player", stage(scene), steps(scene)),
    };
    let (name, outcome) = (escape(name), escape(&scene.outcome));
    let key = definitions("key", &scene.key());
    format!(
        r#"<section class="card trace {class}" id="{id}" tabindex="-1">
<header><h2><span class="name">{name}</span> <span class="outcome">{outcome}</span></h2></header>
<div class="stage">
{stage}</div>
<div class="side">
{side}{key}</div>
</section>
"#
    )
}

fn stage(scene: &Scene) -> String {
    let figure = |(i, frame)| figure(scene, frame, scene.frames[..i].last());
    let figures: String = scene.frames.iter().enumerate().map(figure).collect();
    let last = scene.frames.len() - 1;
    format!(
        r#"<div class="frames">
{figures}</div>
<div class="controls">
<p class="status" role="status"></p>
<input type="range" min="0" max="{last}" value="0" aria-label="Step" autocomplete="off">
<button type="button" class="back">Back</button>
<button type="button" class="play">Play</button>
<button type="button" class="next">Next</button>
<p class="keys"><kbd>Space</kbd> play <kbd>←</kbd><kbd>→</kbd> step <kbd>Home</kbd><kbd>End</kbd> jump</p>
</div>
"#
    )
}

/// A frame and its caption, marked if its pieces arrive by a slide.
pub(super) fn figure(scene: &Scene, frame: &Frame, before: Option<&Frame>) -> String {
    let slides = before.is_some_and(|before| matches!(before.event, Event::Swap { .. }));
    let detail = frame.detail().map(|text| format!(" <span>{}</span>", escape(&text)));
    format!(
        "<figure{}>{}<figcaption><strong>{}</strong>{}</figcaption></figure>\n",
        if slides { " class=\"slides\"" } else { "" },
        svg::element(scene, frame, before),
        escape(&frame.label()),
        detail.unwrap_or_default()
    )
}

fn steps(scene: &Scene) -> String {
    let step = |frame: &Frame| {
        format!("<li><button type=\"button\">{}</button></li>\n", escape(&frame.label()))
    };
    format!("<ol class=\"steps\">\n{}</ol>\n", scene.frames.iter().map(step).collect::<String>())
}
