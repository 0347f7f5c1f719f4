//! The results as a table, as JSON and as CSV.

use std::path::{Path, PathBuf};

use console::{Alignment, measure_text_width, pad_str};
use serde_json::{Value, json};

use crate::cli::stress::outcome::{Outcome, json_line};
use crate::format::printable;
use crate::verify::{Verified, output};

/// The columns of the CSV. Each is a key of the JSON.
const COLUMNS: [&str; 9] =
    ["file", "verdict", "cases", "summary", "why", "input", "expected", "actual", "page"];
/// The most bytes in one cell of the CSV.
const MOST_IN_A_CELL: usize = 2000;
/// A longer name does not widen the table.
const WIDEST_NAME: usize = 48;

/// One submission's result, as its JSON object.
pub(super) struct Row(Value);

impl Row {
    pub fn graded<P: Verified>(source: &Path, outcome: &Outcome<P>, page: Option<&Path>) -> Self {
        Self::new(source, outcome.to_json(None, page), &outcome.summary())
    }

    /// The fault is not the student's, as when a compiler is missing.
    pub fn not_graded(source: &Path, cause: &str) -> Self {
        Self::new(source, json!({ "verdict": "not-graded", "cases": 0, "why": cause }), cause)
    }

    fn new(source: &Path, mut object: Value, summary: &str) -> Self {
        object["file"] = json!(source.to_string_lossy());
        object["summary"] = json!(summary);
        Self(object)
    }

    fn text(&self, key: &str) -> String {
        match &self.0[key] {
            Value::Null => String::new(),
            Value::String(name) if key == "file" || key == "page" => printable(name),
            Value::String(text) => output::shown(text.trim_end().as_bytes(), MOST_IN_A_CELL),
            other => other.to_string(),
        }
    }
}

pub(super) enum Layout {
    Table { name_width: usize },
    Json,
    Csv,
}

impl Layout {
    pub fn table(sources: &[PathBuf]) -> Self {
        let widths = sources.iter().map(|source| measure_text_width(&printable(source)));
        Self::Table { name_width: widths.max().unwrap_or(0).clamp("file".len(), WIDEST_NAME) }
    }

    pub fn heading(&self) -> String {
        match *self {
            Self::Table { name_width } => {
                table_line(name_width, ["file", "verdict", "cases", "why"])
            }
            Self::Json => String::new(),
            Self::Csv => csv_line(COLUMNS.map(String::from)),
        }
    }

    pub fn line(&self, row: &Row) -> String {
        match *self {
            Self::Table { name_width } => {
                let keys = ["file", "verdict", "cases", "summary", "why", "misreading"];
                let [file, verdict, cases, summary, why, misreading] =
                    keys.map(|key| row.text(key));
                // For a wrong answer, the summary would only repeat the verdict.
                let why = match why.lines().next() {
                    _ if !misreading.is_empty() => format!("Acts as a program that {misreading}."),
                    Some(first) if verdict == "wrong" => first.into(),
                    _ => summary,
                };
                table_line(name_width, [&file, &verdict, &cases, &why.replace(['\n', '\t'], " ")])
            }
            Self::Json => json_line(&row.0),
            Self::Csv => csv_line(COLUMNS.map(|key| as_text(row.text(key)))),
        }
    }

    pub fn ending(&self, passed: usize, all: usize, pages: Option<&Path>) -> String {
        let Self::Table { .. } = self else { return String::new() };
        let pages = pages.map(|folder| format!(" The pages are in {}.", printable(folder)));
        format!("\n{passed} of {all} passed.{}\n", pages.unwrap_or_default())
    }
}

fn table_line(name_width: usize, [file, verdict, cases, why]: [&str; 4]) -> String {
    let file = pad_str(file, name_width, Alignment::Left, None);
    format!("{file}  {verdict:<13}  {cases:>5}  {why}\n")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
/// With some settings it also starts a new cell after a semicolon or a tab, and a new row
/// within a cell.
fn as_text(cell: String) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula || part.starts_with('\t') { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t', '\n']).map(guard).collect()
}

fn csv_line(cells: [String; COLUMNS.len()]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("it writes to memory");
    String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")).into()
}
