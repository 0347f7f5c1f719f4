use std::fmt::{self, Debug, Display};
use std::sync::OnceLock;

use crate::words::{Message, say};

/// An error in the text of a case, with its line and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    location: Location,
    cause: Box<Cause>,
    nearby_case: Option<NearbyCase>,
    /// Whether the input has the 12 rows of the `boj` rules.
    fits_boj: bool,
}

/// A message and its text, which is made on first use: a reader drops an error for each title line.
#[derive(Clone, Eq)]
struct Cause(Message, OnceLock<String>);

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Debug for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0.to_string())
    }
}

/// Extra information in an error about the cases before or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NearbyCase {
    /// A whole second case follows the one that was expected.
    SecondCase,
    /// The cases that the batch returned last, and counts as doubtful, were misread.
    DoubtfulCasesMisread,
}

/// What a [`ParseError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// Reading failed, or the input is not text.
    Unreadable,
    /// The text ends before the case does.
    Incomplete,
    /// More input follows the one case that was expected.
    ExtraInput,
    /// A character, row, column or key does not match the format.
    Malformed,
    /// A number, a word or a case is past its limit.
    OutOfRange,
    /// The field has garbage or a 13th row, which only [`Tsu`](crate::puyo::Tsu) allows.
    NeedsTsu,
    /// The input is well formed, but holds something that chainfall does not model.
    Unsupported,
}

impl ParseError {
    /// The kind of error. Unlike the message, this is safe to match on.
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.location.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.location.column
    }

    /// The message without the line and column.
    pub fn cause(&self) -> &str {
        self.cause.1.get_or_init(|| self.cause.0.to_string())
    }

    pub(crate) fn shows(&self, nearby_case: NearbyCase) -> bool {
        self.nearby_case == Some(nearby_case)
    }

    pub(super) fn with_finding(self, nearby_case: NearbyCase) -> Self {
        Self { nearby_case: Some(nearby_case), ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn fits_boj(&self) -> bool {
        self.fits_boj
    }

    pub(super) fn fitting_boj(self) -> Self {
        Self { fits_boj: true, ..self }
    }

    /// Shows a second message after the cause.
    pub(super) fn with_help(self, help: Message) -> Self {
        let message = say!("input-two-messages", first = self.cause(), second = help);
        Self { cause: Box::new(Cause(message, OnceLock::new())), ..self }
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { line, column } = self.location;
        write!(f, "{}", say!("input-error", line, column, cause = self.cause()))
    }
}

impl std::error::Error for ParseError {}

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line.
    pub line: u64,
    /// The column, in characters.
    pub column: u64,
}

impl Location {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    #[cold]
    pub(super) fn error(self, kind: ParseErrorKind, cause: Message) -> ParseError {
        let cause = Box::new(Cause(cause, OnceLock::new()));
        ParseError { kind, location: self, cause, nearby_case: None, fits_boj: false }
    }

    /// The error for a character that does not belong here, which may stand for bytes that are not text.
    #[cold]
    pub(super) fn unknown_character(self, character: char, cause: Message) -> ParseError {
        match character {
            char::REPLACEMENT_CHARACTER => {
                self.error(ParseErrorKind::Unreadable, say!("input-not-text"))
            }
            _ => self.error(ParseErrorKind::Malformed, cause),
        }
    }

    /// The location `characters` further along the line.
    pub(super) fn after(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }
}
