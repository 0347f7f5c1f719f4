//! Self-contained HTML pages: traces to play, and the report on a program. Every frame is in the
//! page as SVG, and the script only chooses which to show, so no user's text is put into a script.
//! The script takes its words from `data-` attributes.

pub mod cards;
mod player;

use std::fmt;

use self::player::player;
use super::markup::{escape, escaped};
use crate::format::scene::Scene;
use crate::words::{Message, say};

const STYLE: &str = concat!(include_str!("page.css"), include_str!("player.css"));
const SCRIPT: &str =
    concat!(include_str!("player.js"), include_str!("keys.js"), include_str!("page.js"));

/// The page of one trace.
pub fn page(scene: &Scene) -> String {
    case(1, Origin::default(), scene) + &end(1, None)
}

/// Where a case was read. It displays as the case's name.
#[derive(Clone, Copy, Default)]
pub struct Origin<'a> {
    /// The name of the input.
    pub source: &'a str,
    /// The case's number in that input, if that is a batch.
    pub number: Option<u64>,
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, number: Some(number) } = self else { return f.write_str(self.source) };
        say!("input-case-of-batch", source, number).fmt(f)
    }
}

/// Case `number` of a page. Case 1 opens the page, and [`end`] closes it, so a batch can be streamed.
pub fn case(number: usize, origin: Origin<'_>, scene: &Scene) -> String {
    let opening =
        if number == 1 { opening(&scene.title.to_string(), "traces", "") } else { String::new() };
    // The index shows the short name if all the cases have one source.
    let short = origin.number.map(|number| escaped(say!("page-index-entry", number)));
    let (source, short) = (escape(origin.source), short.unwrap_or_default());
    let attributes = format!(r#"id="case-{number}" data-source="{source}" data-short="{short}""#);
    opening + &player(&attributes, &origin.to_string(), scene)
}

/// Closes a page of this many `cases`. With the `cause` of an early stop, it says what is missing.
pub fn end(cases: usize, cause: Option<&str>) -> String {
    let warning = cause.map(|cause| {
        let [heading, stops, why] = labels(["page-incomplete", "page-stops-here", "page-see-why"]);
        let (shown, cause) =
            (escaped(say!("page-incomplete-cause", cases)), escape(cause.trim_end()));
        format!(
            r##"<section class="card warning missing" id="missing">
<h2>{heading}</h2>
<p>{shown}</p>
<p class="cause">{cause}</p>
</section>
<p class="card warning">{stops} <a href="#missing">{why}</a></p>
"##
        )
    });
    let [label, back] = labels(["page-index-label", "page-index"]);
    let heading = escaped(match cause {
        None => say!("page-index-heading", cases),
        Some(_) => say!("page-index-heading-incomplete", cases),
    });
    let words = format!(r#"data-heading="{heading}" data-label="{label}""#);
    let index = format!("<template id=\"index-words\" {words} data-back=\"{back}\"></template>\n");
    warning.unwrap_or_default() + &index + &closing()
}

/// Everything before the content. `kind` is the body's class, and `byline` is HTML.
fn opening(heading: &str, kind: &str, byline: &str) -> String {
    let heading = escape(heading);
    let [language, unfinished] = labels(["page-language", "page-unfinished"]);
    let [copied, blocked] = labels(["page-copied", "page-clipboard-blocked"]);
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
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
<header class="top" data-copied="{copied}" data-blocked="{blocked}"><h1>{heading}</h1>{byline}</header>
<p class="card warning unfinished">{unfinished}</p>
"#
    )
}

fn closing() -> String {
    let footer = escaped(say!("page-footer"));
    format!("</main>\n<footer>{footer}</footer>\n<script>\n{SCRIPT}</script>\n</body>\n</html>\n")
}

/// The messages of these keys, which have no arguments, as text that is safe in markup.
fn labels<const N: usize>(keys: [&'static str; N]) -> [String; N] {
    keys.map(|key| escaped(Message::new(key)))
}

/// Terms and their meanings, both plain text, as a list of this `class`.
fn definitions(class: &str, entries: &[(impl ToString, impl ToString)]) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let items = entries.iter().map(|(term, meaning)| {
        let (term, meaning) = (escape(&term.to_string()), escape(&meaning.to_string()));
        format!("<div><dt>{term}</dt><dd>{meaning}</dd></div>\n")
    });
    format!("<dl class=\"{class}\">\n{}</dl>\n", items.collect::<String>())
}
