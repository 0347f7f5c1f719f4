//! What became of one program: a test's report, or a source that does not compile.

use std::path::Path;

use serde_json::{Value, json};

use super::print;
use crate::model::counted;
use crate::render::html;
use crate::verify::Verified;
use crate::verify::stress::Report;

const COMPILE_ERROR: &str = "Compile error";

pub struct Outcome<P: Verified> {
    /// The source or the command, fit to print.
    pub name: String,
    /// It has no cases if there is a compile error.
    pub report: Report<P>,
    pub compile_error: Option<String>,
    /// Whether a shell's pipe can feed it a case.
    pub is_plain_command: bool,
}

impl<P: Verified> Outcome<P> {
    pub fn has_failed(&self) -> bool {
        self.compile_error.is_some() || self.report.failure.is_some()
    }

    /// One line.
    pub fn summary(&self) -> String {
        match (&self.compile_error, &self.report.failure) {
            (Some(message), _) => {
                let error = message.lines().find(|line| line.to_lowercase().contains("error"));
                error.or(message.lines().next()).unwrap_or_default().trim().into()
            }
            (_, Some(failure)) => failure.headline(),
            _ => format!("No failure in {}", counted(self.report.cases as usize, "case")),
        }
    }

    pub fn to_text(&self) -> String {
        match &self.compile_error {
            Some(message) => format!("{COMPILE_ERROR}\n\n{message}\n"),
            None => print::to_text(&self.report),
        }
    }

    /// `saved` and `page` are the files that were written for it.
    pub fn to_json(&self, saved: Option<&Path>, page: Option<&Path>) -> Value {
        let mut object = print::to_json(&self.report, saved);
        object["page"] = json!(page.map(Path::to_string_lossy));
        if let Some(message) = &self.compile_error {
            object["verdict"] = json!("compile-error");
            object["stderr"] = json!(message);
            object["why"] = json!(self.summary());
            for key in ["input", "expected", "actual", "family", "misreading", "saved"] {
                object[key] = Value::Null;
            }
        }
        object
    }

    pub fn to_html(&self) -> String {
        let Some(message) = &self.compile_error else {
            return self.report.page(&self.name);
        };
        let page = html::Report {
            heading: COMPILE_ERROR.into(),
            facts: vec![("Program", self.name.clone())],
            sections: vec![("Compiler", message.clone())],
            ..html::Report::default()
        };
        page.to_html()
    }
}

/// One line of JSON. JSON lets some characters stand that would drive a terminal.
pub fn json_line(object: &Value) -> String {
    let escaped = |c: char| match c.is_control() {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.into(),
    };
    object.to_string().chars().map(escaped).collect::<String>() + "\n"
}
