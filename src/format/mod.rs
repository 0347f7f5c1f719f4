//! The stable formats: the contests' text, share URLs, and traces as text and JSON.

mod error;
mod extra_text;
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

use self::read::Layout;
use self::scanner::Scanner;
use self::scene::Scene;
use crate::lanes::Backend;
use crate::model::RuleSet;

/// A rule set whose cases can be read, and whose traces can be shown.
pub trait Format: RuleSet {
    /// The prefix of its test files' names. Rule sets share a stem if they use the same cases.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command writes files"))]
    const FILE_STEM: &'static str = Self::PUZZLE;

    /// Reads one case. The scanner must be at its first character, or at a title above it.
    fn read_case(scanner: &mut Scanner<'_>, layout: Layout) -> Result<Self::Case, ParseError>;

    /// A fast path for batches: consumes any buffered cases that are in the contest's exact form.
    fn read_clean(_scanner: &mut Scanner<'_>, _cases: &mut Vec<Self::Case>, _backend: Backend) {}

    /// A simulator's URL for the case, if the puzzle has one.
    fn share_url(_case: &Self::Case) -> Option<String> {
        None
    }

    /// The trace as a series of boards.
    fn scene(trace: &Self::Trace) -> Scene;
}
