//! An HTML page that plays a trace. Every frame is in the page as SVG, and the script
//! only chooses which one to show, so no user's text is ever put into a script.

use super::svg::{self, escape};
use crate::format::scene::Scene;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("player.js");

/// One self-contained page. `heading` and the titled `notes` are shown as plain text.
pub fn page(heading: &str, notes: &[(&str, &str)], scenes: &[Scene]) -> String {
    let players: String = scenes.iter().map(|scene| player("", scene)).collect();
    start(heading, notes) + &players + &end()
}

/// The part of a page before its first [`player`].
pub fn start(heading: &str, notes: &[(&str, &str)]) -> String {
    let heading = escape(heading);
    let note = |(title, text): &(&str, &str)| {
        format!("<section><h2>{}</h2><pre>\n{}</pre></section>\n", escape(title), escape(text))
    };
    let notes: String = notes.iter().map(note).collect();
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{heading}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<h1>{heading}</h1>
<div class="notes">{notes}</div>
"#
    )
}

/// A summary, and under it any frames side by side.
#[cfg(any(feature = "cli", feature = "internals"))]
pub fn difference(summary: &str, boards: Option<&Scene>) -> String {
    let figures = boards.into_iter().flat_map(|scene| {
        scene.frames.iter().map(move |frame| {
            let (picture, caption) = (svg::element(scene, frame, None), escape(&frame.caption));
            format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n")
        })
    });
    let legend = if boards.is_some() { " White squares mark where." } else { "" };
    format!(
        "<section class=\"difference\"><h2>First difference</h2><p>{}{legend}</p>\n<div>{}</div></section>\n",
        escape(summary),
        figures.collect::<String>()
    )
}

/// One scene, under the `name` of its input.
pub fn player(name: &str, scene: &Scene) -> String {
    let (mut figures, mut steps) = (String::new(), String::new());
    for (i, frame) in scene.frames.iter().enumerate() {
        let picture = svg::element(scene, frame, scene.frames[..i].last());
        let caption = escape(&frame.caption);
        figures += &format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n");
        steps += &format!("<li><button type=\"button\">{caption}</button></li>\n");
    }
    let (name, title, outcome) = (escape(name), escape(&scene.title), escape(&scene.outcome));
    let last = scene.frames.len().saturating_sub(1);
    format!(
        r#"<section class="player">
<header><h2>{title}: {outcome}</h2><p class="name">{name}</p></header>
<div class="stage">
<div class="frames">
{figures}</div>
<div class="controls">
<p class="status" role="status"></p>
<input type="range" min="0" max="{last}" value="0" aria-label="Step" autocomplete="off">
<button type="button" class="back">Back</button>
<button type="button" class="play">Play</button>
<button type="button" class="next">Next</button>
</div>
</div>
<ol class="steps">
{steps}</ol>
</section>
"#
    )
}

/// The part of a page after its last [`player`].
pub fn end() -> String {
    format!(
        r#"<p class="legend">A burst marks a piece that is about to pop, and an arrow a swap.
Rows above a dashed line are hidden in the game.</p>
<p class="legend keys"><kbd>←</kbd> <kbd>→</kbd> step, <kbd>Space</kbd> plays and pauses,
<kbd>Home</kbd> and <kbd>End</kbd> jump.</p>
</main>
<script>
{SCRIPT}</script>
</body>
</html>
"#
    )
}
