//! Self-contained HTML pages: traces to play, and the report on a program. Every frame is in the
//! page as SVG, and the script only chooses which to show, so no user's text is put into a script.

mod player;
mod report;

use self::player::player;
pub use self::report::{COVERAGE, NOTE, Report};
use super::svg::escape;
use crate::format::scene::Scene;
use crate::model::counted;

const STYLE: &str = concat!(include_str!("page.css"), include_str!("player.css"));
const SCRIPT: &str =
    concat!(include_str!("player.js"), include_str!("keys.js"), include_str!("page.js"));

/// The page of one trace.
pub fn page(scene: &Scene) -> String {
    case(1, "", scene) + &end(1, None)
}

/// Case `number` of a page, under the `name` of its input. Case 1 opens the page, and [`end`]
/// closes it, so a batch can be streamed.
pub fn case(number: usize, name: &str, scene: &Scene) -> String {
    let opening = if number == 1 { opening(&scene.title, "traces", "") } else { String::new() };
    opening + &player(&format!("case-{number}"), name, scene)
}

/// Closes a page of this many `cases`. With the `cause` of an early stop, it says what is missing.
pub fn end(cases: usize, cause: Option<&str>) -> String {
    let warning = cause.map(|cause| {
        let (cases, cause) = (counted(cases, "case"), escape(cause.trim_end()));
        format!(
            r##"<section class="card warning missing" id="missing">
<h2>This page is incomplete</h2>
<p>It shows only {cases}. The rest of the input is missing, because the run stopped here:</p>
<p class="cause">{cause}</p>
</section>
<p class="card warning">The page stops here, before the end of the input. <a href="#missing">See why</a>.</p>
"##
        )
    });
    warning.unwrap_or_default() + &closing()
}

/// Everything before the content. `kind` is the body's class, and `byline` is HTML.
fn opening(heading: &str, kind: &str, byline: &str) -> String {
    let heading = escape(heading);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{heading} · chainfall</title>
<style>
{STYLE}</style>
</head>
<body class="{kind}">
<main>
<header class="top"><h1>{heading}</h1>{byline}</header>
<p class="card warning unfinished">The end of this page is still loading, or was never written.</p>
"#
    )
}

fn closing() -> String {
    format!(
        "</main>\n<footer>Made by chainfall</footer>\n<script>\n{SCRIPT}</script>\n</body>\n</html>\n"
    )
}

/// Terms and their meanings, both plain text, as a list of this `class`.
fn definitions(class: &str, entries: &[(&str, impl AsRef<str>)]) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let items = entries.iter().map(|(term, meaning)| {
        format!("<div><dt>{}</dt><dd>{}</dd></div>\n", escape(term), escape(meaning.as_ref()))
    });
    format!("<dl class=\"{class}\">\n{}</dl>\n", items.collect::<String>())
}
