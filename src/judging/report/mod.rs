//! The result of testing one program. The text, the JSON, the page and the table row are views of it.

mod coverage;
#[cfg(feature = "cli")]
mod json;
mod page;
#[cfg(feature = "cli")]
pub mod row;
mod summary;
mod text;
mod types;

pub use self::coverage::Coverage;
pub use self::text::Style;
pub use self::types::{Cause, Failure, LikelyBug, Report, Settings, Verdict};
