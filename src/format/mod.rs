//! The stable formats: the contests' text, share URLs, and traces as text and JSON.

mod context;
mod error;
pub mod extra_text;
mod game;
#[cfg(feature = "json")]
mod json;
pub mod mayan;
mod names;
pub mod puyo;
pub mod read;
pub mod scanner;
pub mod scene;
mod text_trace;

pub(crate) use error::NearbyCase;
pub use error::{Location, ParseError, ParseErrorKind};
pub use names::printable;

use self::extra_text::Line;
use self::scanner::Scanner;
use self::scene::Scene;
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::words::Message;

/// How many cases a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Exactly one.
    Single,
    /// Any number.
    Batch,
}

/// A rule set whose cases can be read, and whose traces can be shown.
pub trait Format: RuleSet {
    /// The prefix of its test files' names. Rule sets share a stem if they use the same cases.
    #[cfg(any(feature = "cli", feature = "internals"))]
    const FILE_STEM: &'static str = Self::PUZZLE;

    /// Reads one case. The scanner must be at its first character.
    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Self::Case, ParseError>;

    /// What a line with these words is. It decides which text around a case is skipped.
    fn classify(line: &str, layout: Layout) -> Line;

    /// The cause of the error when more input follows a single case, which ends with this line.
    fn extra_input(last_line: &str) -> Message;

    /// A fast path for batches: consumes any buffered cases that are in the contest's exact form.
    fn read_clean(_scanner: &mut Scanner<'_>, _cases: &mut Vec<Self::Case>, _backend: Backend) {}

    /// A simulator's URL for the case, if the puzzle has one.
    fn share_url(_case: &Self::Case) -> Option<String> {
        None
    }

    /// The trace as a series of boards.
    fn scene(trace: &Self::Trace) -> Scene;
}
