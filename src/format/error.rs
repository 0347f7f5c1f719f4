use std::fmt;

/// Why a text is not a case, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    location: Location,
    cause: String,
    finding: Option<Finding>,
}

/// What an error shows about the cases around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// A whole second case follows the one that was expected.
    SecondCase,
    /// The last case that a batch gave was only the top of a longer one.
    LastCaseCutShort,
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

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    #[cfg(feature = "cli")]
    pub(crate) fn shows(&self, finding: Finding) -> bool {
        self.finding == Some(finding)
    }

    pub(super) fn showing(self, finding: Finding) -> Self {
        Self { finding: Some(finding), ..self }
    }

    pub(super) fn adding(self, remark: &str) -> Self {
        Self { cause: format!("{}; {remark}", self.cause), ..self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause)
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

    pub(super) fn error(self, kind: ParseErrorKind, cause: impl Into<String>) -> ParseError {
        ParseError { kind, location: self, cause: cause.into(), finding: None }
    }

    /// The location `characters` further along the line.
    pub(super) fn after(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }
}
