//! A report as one line of JSON, described in `docs/commands.md`. No key is ever removed.

use std::path::Path;

use serde_json::{Value, json};

use super::types::{Cause, Failure, Report, Verdict};
use crate::format::scene::Piece;
use crate::judging::difference::{Columns, Difference};
use crate::judging::output;
use crate::judging::own_play::Step;
use crate::model::puyo;

/// The program's standard output and standard error are cut to this many bytes.
const MOST_BYTES: usize = 64 << 10;

impl Verdict {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Wrong => "wrong",
            Self::ExtraOutput => "extra-output",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::TooSlow => "too-slow",
            Self::OutOfMemory => "out-of-memory",
            Self::Flaky => "flaky",
            Self::IgnoresInput => "ignores-input",
            Self::CompileError => "compile-error",
            Self::NotGraded => "not-graded",
        }
    }
}

impl Report {
    /// With the `file` of a submission, it also has the keys that `grade` adds.
    pub fn to_json(&self, file: Option<&Path>) -> String {
        let settings = &self.settings;
        let mut object = json!({
            "verdict": self.verdict.name(),
            "cases": self.cases,
            "seed": settings.seed,
            "interrupted": self.is_interrupted,
            "warnings": strings(&self.warnings),
            "notes": strings(&self.notes),
            "compare": strings(&settings.parts),
            "colours": settings.colours,
            "persistent": settings.is_persistent,
            "lines": Vec::from_iter(self.lines.iter().map(|(place, what)| json!({ "file": self.sources.0[place.file].0, "line": place.line, "what": what }))),
            "own_play": self.own_play.as_ref().map(|play| Vec::from_iter(play.steps.iter().map(own_step))),
            "departure": self.own_play.as_ref().and_then(|play| play.departure),
            "page": self.page.as_deref().map(Path::to_string_lossy),
        });
        let mut add = |keys: Value| {
            keys.as_object().into_iter().flatten().for_each(|(key, it)| object[key] = it.clone());
        };
        if self.failure.is_none() {
            add(json!({
                "families": self.coverage.families,
                "slowest_seconds": self.coverage.slowest.as_secs_f64(),
                "peak_memory_bytes": self.coverage.peak_memory,
            }));
        }
        if self.verdict != Verdict::Ok {
            add(self.failure_keys(self.failure.as_ref()));
        }
        if let Some(file) = file {
            add(json!({ "file": file.to_string_lossy(), "summary": self.summary() }));
        }
        // JSON allows some control characters, and a terminal would act on them.
        let escaped = |c: char| match c.is_control() {
            true => format!("\\u{:04x}", u32::from(c)),
            false => c.into(),
        };
        object.to_string().chars().map(escaped).collect::<String>() + "\n"
    }

    /// With no failing case, as after a compile error, the keys of a case are null.
    fn failure_keys(&self, failure: Option<&Failure>) -> Value {
        let text = |bytes: &[u8]| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).into_owned()
        };
        let bug = failure.and_then(|it| it.likely_bug.as_ref());
        let sequence = failure.filter(|_| self.settings.is_persistent).map(|it| &it.sequence);
        json!({
            "input": failure.map(|it| &it.input),
            "expected": failure.map(|it| output::as_file(&it.expected)),
            "actual": failure.map(|it| text(&it.run.stdout)),
            "stderr": failure.map(|it| text(&it.run.stderr)).or(self.compiler_output.clone()),
            "family": failure.map(|it| it.family),
            "why": self.why(),
            "misreading": bug.filter(|bug| bug.predicts_all).map(|bug| bug.name),
            "consistent_with": bug.filter(|bug| !bug.predicts_all).map(|bug| bug.name),
            "sanitizer": failure.and_then(|it| it.sanitizer.as_ref()),
            "saved": self.saved.as_deref().map(Path::to_string_lossy),
            "cause": failure.and_then(|it| it.cause).map(cause_name),
            "sequence": sequence.map(|lines| strings(lines.iter().map(|line| line.trim_end()))),
            "difference": failure.and_then(|it| it.difference.as_ref()).map(difference),
        })
    }

    /// The causes and the help, one to a line; or the compiler's first error.
    pub(super) fn why(&self) -> Option<String> {
        let lines = strings(self.causes().chain(&self.help)).join("\n");
        self.first_compile_error().or((!lines.is_empty()).then_some(lines))
    }

    /// The result in one line.
    pub(super) fn summary(&self) -> String {
        match self.verdict {
            Verdict::Ok => crate::words::say!("no-failure-short", cases = self.cases).to_string(),
            Verdict::CompileError | Verdict::NotGraded => self.why().unwrap_or_default(),
            _ => self.headline().to_string(),
        }
    }

    fn first_compile_error(&self) -> Option<String> {
        let mut lines = self.compiler_output.as_ref()?.lines();
        let error = lines.clone().find(|line| line.to_lowercase().contains("error"));
        Some(error.or(lines.next())?.trim().into())
    }
}

fn strings(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::LeakedState => "leaked-state",
        Cause::MissingFlush => "missing-flush",
        Cause::StrayLine => "stray-line",
        Cause::SingleCase => "single-case",
    }
}

fn difference(difference: &Difference) -> Value {
    let frames = difference.boards.as_ref().map(|both| &both.frames);
    json!({
        "step": difference.step,
        "part": difference.part.map(|part| part.to_string()),
        "summary": difference.summary(),
        "cells": frames.map(|_| Vec::from_iter(difference.cells.iter().map(|at| [at.x, at.y]))),
        "expected": frames.map(|frames| rows(&frames[0].columns)),
        "actual": frames.map(|frames| rows(&frames[1].columns)),
    })
}

/// A field's rows are as in the input. A Mayan board's have a space between their cells.
fn own_step(step: &Step) -> Value {
    let gap = if step.own.len() == puyo::WIDTH { "" } else { " " };
    json!({ "line": step.place.map(|place| place.line), "rows": Vec::from_iter(rows(&step.own).iter().map(|row| row.replace(' ', gap))) })
}

/// The rows from the top, each with a space between its cells.
fn rows(columns: &Columns) -> Vec<String> {
    let label = |cell: Option<Piece>| cell.map_or_else(|| ".".into(), Piece::label);
    let row = |y: usize| Vec::from_iter(columns.iter().map(|column| label(column[y]))).join(" ");
    (0..columns[0].len()).rev().map(row).collect()
}
