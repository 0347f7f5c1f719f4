//! Share links.

use super::{Field, Rules};

/// A link to `field`.
pub fn encode<R: Rules>(_field: &Field<R>) -> Option<String> {
    None
}
