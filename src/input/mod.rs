//! Reading cases from text as people save it.

mod scanner;

use std::fmt;
use std::io::Read;

pub use scanner::{Place, Scanner, Word};

use crate::Puzzle;

/// Why a text is not a case, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    place: Place,
    cause: String,
}

impl ParseError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.place.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause)
    }
}

impl std::error::Error for ParseError {}

/// How many cases a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Exactly one.
    Single,
    /// Any number.
    Batch,
}

/// Reads a text that holds exactly one case.
pub fn read_single<P: Puzzle>(source: impl Read) -> Result<P::Case, ParseError> {
    Ok(read_single_with_notes::<P>(source)?.0)
}

/// Like [`read_single`], with what the user should know about how it was read.
pub fn read_single_with_notes<P: Puzzle>(
    mut source: impl Read,
) -> Result<(P::Case, Vec<String>), ParseError> {
    let mut scanner = Scanner::new(&mut source, 4096);
    if !scanner.skip_blanks()? {
        return Err(scanner.place().error("no input"));
    }
    Ok((P::read_case(&mut scanner, Layout::Single)?, scanner.take_notes()))
}

/// Reads any number of cases in constant memory.
pub struct Batch<'a, P: Puzzle> {
    scanner: Scanner<'a>,
    cases: Vec<P::Case>,
}

impl<'a, P: Puzzle> Batch<'a, P> {
    /// Starts at the beginning of `source`.
    pub fn new(source: &'a mut dyn Read) -> Self {
        // Large enough to make reads rare, and small enough to stay in the cache.
        Self { scanner: Scanner::new(source, 128 << 10), cases: Vec::new() }
    }

    /// The next cases; none at the end of the input. An error comes only after
    /// every case before it.
    pub fn next_cases(&mut self) -> Result<&[P::Case], ParseError> {
        self.cases.clear();
        self.scanner.start_case();
        if self.scanner.skip_blanks()? {
            P::read_clean(&mut self.scanner, &mut self.cases);
            if self.cases.is_empty() {
                self.cases.push(P::read_case(&mut self.scanner, Layout::Batch)?);
            }
        }
        Ok(&self.cases)
    }

    /// What the user should know about how the last cases were read.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.scanner.take_notes()
    }

    /// Whether the next call may have to wait for more input, so that it is
    /// time to flush the answers.
    pub fn is_drained(&self) -> bool {
        self.scanner.buffered_len() < 1024
    }
}
