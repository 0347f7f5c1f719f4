//! Standard output, in the format asked for.

use std::io::{self, Write};

use anyhow::{Context, Error, Result, ensure};
use clap::ValueEnum;

use crate::cli::scene_text;
use crate::format::scene::Scene;
use crate::render::{html, svg};

/// The buffer is flushed once it holds this many bytes.
const BUFFER: usize = 32 << 10;
/// An SVG declares its size first, so all its cases stay in memory until the end.
const MOST_SVG_CASES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// Boards side by side at a terminal, or else one after another
    Text,
    /// One object a line, for each case
    Json,
    /// One picture
    Svg,
    /// One self-contained page that plays the steps
    Html,
}

pub(super) struct Output {
    format: Option<Format>,
    buffer: Vec<u8>,
    traces: usize,
    svg_scenes: Vec<Scene>,
}

impl Output {
    pub(super) fn new(format: Option<Format>) -> Self {
        Self { format, buffer: Vec::new(), traces: 0, svg_scenes: Vec::new() }
    }

    /// Writes what `append` adds to its argument.
    pub(super) fn plain(&mut self, append: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        append(&mut self.buffer);
        if self.buffer.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    pub(super) fn trace(
        &mut self,
        name: html::Origin<'_>,
        scene: impl FnOnce() -> Scene,
        json: impl FnOnce() -> String,
    ) -> Result<()> {
        self.traces += 1;
        let is_first = self.traces == 1;
        let text = match self.format.unwrap_or(Format::Text) {
            Format::Text => format!("{}{}", if is_first { "" } else { "\n" }, scene_text(&scene())),
            Format::Json => json() + "\n",
            Format::Html => html::case(self.traces, name, &scene()),
            Format::Svg => {
                ensure!(
                    self.svg_scenes.len() < MOST_SVG_CASES,
                    "{name}: a picture holds {MOST_SVG_CASES} cases at most; use --trace html"
                );
                self.svg_scenes.push(scene());
                return Ok(());
            }
        };
        self.plain(|buffer| buffer.extend(text.as_bytes()))
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.buffer).and_then(|()| stdout.flush());
        self.buffer.clear();
        written.context("cannot write the output")
    }

    /// Closes the document, if one was begun. It says so if an `error` cut the run short.
    pub(super) fn finish(mut self, error: Option<&Error>) -> Result<()> {
        let cause = error.map(|error| format!("{error:#}"));
        let end = match self.format.filter(|_| self.traces > 0) {
            Some(Format::Svg) => svg::strips(&self.svg_scenes, error.is_none()),
            Some(Format::Html) => html::end(self.traces, cause.as_deref()),
            _ => String::new(),
        };
        self.buffer.extend(end.as_bytes());
        self.flush()
    }
}
