//! The report as text, as JSON and as a page.

use std::path::Path;

use serde_json::{Value, json};

use super::repeat::sequence;
use crate::cli::{case_folder, paint, scene_text};
use crate::format::scene::{Event, Frame, Piece};
use crate::model::parts::Part;
use crate::verify::Verified;
use crate::verify::difference::Difference;
use crate::verify::stress::{Cause, Match, Report, Verdict};

/// The JSON report truncates the program's standard output and standard error to this size.
const JSON_BYTES: usize = 64 << 10;

/// Adds the parts of a report that name this command's options.
pub(super) fn add_advice<P: Verified>(report: &mut Report<P>) {
    report.note_rules(|rules| format!("--rules {}", rules.name()));
    let standard = report.standard;
    if let Some(failure) = &mut report.failure
        && standard.parts.has(Part::Field)
        && !standard.parts.has(Part::Steps)
        && failure.difference(standard).is_some_and(|it| it.step.is_none() && it.boards.is_some())
    {
        failure.advice = Some("Add steps to --compare to see which link differs.".into());
    }
}

pub(super) fn to_text<P: Verified>(report: &Report<P>) -> String {
    report.text(scene_text, paint())
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Wrong => "wrong",
        Verdict::Crash => "crash",
        Verdict::Timeout => "timeout",
        Verdict::OutOfMemory => "out-of-memory",
        Verdict::Flaky => "flaky",
        Verdict::IgnoresInput => "ignores-input",
        Verdict::ExtraOutput => "extra-output",
    }
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::LeakedState => "leaked-state",
        Cause::MissingFlush => "missing-flush",
        Cause::StrayLine => "stray-line",
        Cause::SingleCase => "single-case",
    }
}

fn difference_json(Difference { step, summary, boards }: Difference) -> Value {
    let frames = boards.map(|both| both.frames).unwrap_or_default();
    let cells = frames.first().map(|frame| match &frame.event {
        Event::Differ(cells) => cells.iter().map(|at| [at.x, at.y]).collect(),
        _ => Vec::new(),
    });
    let (expected, actual) = (frames.first().map(rows), frames.get(1).map(rows));
    json!({ "step": step, "summary": summary, "cells": cells, "expected": expected, "actual": actual })
}

/// The rows from the top, each with a space between its cells.
fn rows(Frame { columns, .. }: &Frame) -> Vec<String> {
    let label = |cell: Option<Piece>| cell.map_or_else(|| ".".into(), Piece::label);
    let row = |y: usize| Vec::from_iter(columns.iter().map(|column| label(column[y]))).join(" ");
    (0..columns[0].len()).rev().map(row).collect()
}

pub(super) fn to_json<P: Verified>(report: &Report<P>, saved: Option<&Path>) -> Value {
    let mut object = json!({
        "verdict": report.failure.as_ref().map_or("ok", |failure| verdict_name(failure.verdict)),
        "cases": report.cases,
        "seed": report.seed,
        "interrupted": report.is_interrupted,
        "notes": report.notes,
        "compare": Vec::from_iter(report.standard.parts.iter().map(|part| part.to_string())),
        "colours": report.standard.colours,
        "persistent": report.standard.is_persistent,
    });
    let text = |bytes: &[u8]| json!(String::from_utf8_lossy(&bytes[..bytes.len().min(JSON_BYTES)]));
    if let Some(failure) = &report.failure {
        object["input"] = json!(failure.question.input());
        object["expected"] = json!(case_folder::answer_text(&failure.question.output));
        object["actual"] = text(&failure.run.stdout);
        object["stderr"] = text(&failure.run.stderr);
        object["family"] = json!(failure.question.family);
        (object["misreading"], object["consistent_with"]) = match failure.misreading {
            Some(Match::Certain { about, .. }) => (json!(about), Value::Null),
            Some(Match::Consistent { about, .. }) => (Value::Null, json!(about)),
            None => (Value::Null, Value::Null),
        };
        object["why"] = json!(failure.explanation(report.standard));
        object["sanitizer"] = json!(failure.sanitizer);
        object["saved"] = json!(saved.map(Path::to_string_lossy));
        object["cause"] = json!(failure.cause.map(cause_name));
        object["sequence"] = json!(report.standard.is_persistent.then(|| sequence(failure)));
        object["difference"] = json!(failure.difference(report.standard).map(difference_json));
    } else {
        object["families"] = json!(report.tally.families);
        object["slowest_seconds"] = json!(report.tally.slowest.as_secs_f64());
        object["peak_memory_bytes"] = json!(report.tally.peak_memory);
    }
    object
}
