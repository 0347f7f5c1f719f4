//! Checking our fast engines against the references.

pub mod audit;
pub mod check;
pub mod compare;
pub mod play;

use crate::cases::Cases;
use crate::fast::Fast;
use crate::format::Format;

/// A rule set with a fast engine, a reference, and cases to compare them on.
pub trait Verified: Cases + Fast + Format {}

impl<P: Cases + Fast + Format> Verified for P {}
