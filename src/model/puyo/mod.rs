//! Puyo's data types.

mod field;
mod pair;
mod pop;
mod rules;
mod trace;

pub use field::{Field, Planes, Puyo};
pub use pair::{Pair, Placement, Rotation};
pub use pop::{Group, Pop};
pub use rules::{Boj, Chain, Kind, Tsu, Variant};
pub use trace::{Link, Trace};

/// The number of columns.
pub const WIDTH: usize = 6;
/// The number of rows in which puyos pop.
pub const VISIBLE_ROWS: usize = 12;
