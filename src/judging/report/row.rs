//! A report as one row of `grade`'s table, for a terminal or for a spreadsheet.

use console::{Alignment, pad_str};

use super::types::{Failure, Report, Verdict};
use crate::format::printable;
use crate::judging::output;
use crate::words::say;

/// The most bytes in one cell.
const MOST_IN_A_CELL: usize = 2000;

/// A heading, and how to get its cell.
type Column = (&'static str, fn(&Report) -> String);

/// Each column of the CSV has the name of a key of the JSON.
const CSV_COLUMNS: [Column; 10] = [
    ("file", |report| report.program.clone()),
    ("verdict", |report| report.verdict.name().into()),
    ("cases", |report| report.cases.to_string()),
    ("summary", |report| cell(report.summary())),
    ("why", |report| cell(report.why().unwrap_or_default())),
    ("input", |report| of_failure(report, |failure| failure.input.as_bytes())),
    ("expected", |report| of_failure(report, |failure| failure.expected.as_bytes())),
    ("actual", |report| of_failure(report, |failure| &failure.run.stdout)),
    ("page", |report| report.page.as_ref().map(printable).unwrap_or_default()),
    ("warnings", |report| {
        cell(report.warnings.iter().map(|it| format!("{it}\n")).collect::<String>())
    }),
];

pub fn table_heading(name_width: usize) -> String {
    let titles = [
        say!("column-file"),
        say!("column-verdict"),
        say!("column-cases"),
        say!("column-warnings"),
        say!("column-why"),
    ];
    table_line(name_width, titles.map(|title| title.to_string()))
}

/// Excel reads the file as UTF-8 only if it starts with a byte-order mark.
pub fn csv_heading() -> String {
    format!("\u{FEFF}{}", csv_line(CSV_COLUMNS.map(|(name, _)| name.into())))
}

impl Report {
    pub fn to_table_row(&self, name_width: usize) -> String {
        // The summary of a wrong answer or of a pass would only repeat the verdict.
        let first = match self.verdict {
            Verdict::Wrong => self.causes().next(),
            Verdict::Ok => self.warnings.first(),
            _ => None,
        };
        let why = cell(first.map_or_else(|| self.summary(), ToString::to_string));
        let (cases, warnings) = (self.cases.to_string(), self.warnings.len().to_string());
        let (file, verdict) = (self.program.clone(), self.verdict.name().into());
        table_line(name_width, [file, verdict, cases, warnings, why.replace(['\n', '\t'], " ")])
    }

    pub fn to_csv_row(&self) -> String {
        csv_line(CSV_COLUMNS.map(|(_, value)| without_formulas(&value(self))))
    }
}

fn cell(text: impl AsRef<[u8]>) -> String {
    output::shown(text.as_ref().trim_ascii_end(), MOST_IN_A_CELL)
}

fn of_failure(report: &Report, part: fn(&Failure) -> &[u8]) -> String {
    report.failure.as_ref().map(|failure| cell(part(failure))).unwrap_or_default()
}

fn table_line(name_width: usize, [file, verdict, cases, warnings, why]: [String; 5]) -> String {
    let file = pad_str(&file, name_width, Alignment::Left, None);
    let verdict = pad_str(&verdict, 13, Alignment::Left, None);
    let [cases, warnings] = [(&cases, 5), (&warnings, 8)]
        .map(|(text, width)| pad_str(text, width, Alignment::Right, None));
    format!("{file}  {verdict}  {cases}  {warnings}  {why}\n")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
/// With some settings it also starts a new cell after a semicolon or a tab, and a new row
/// within a cell.
fn without_formulas(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula || part.starts_with('\t') { "'" } else { "" })
    };
    cell.split_inclusive([';', '\t', '\n']).map(guard).collect()
}

fn csv_line(cells: [String; CSV_COLUMNS.len()]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("it writes to memory");
    String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")).into()
}
