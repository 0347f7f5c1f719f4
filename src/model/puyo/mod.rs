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

use super::RuleSet;

/// The number of columns.
pub const WIDTH: usize = 6;
/// The number of rows in which puyos pop.
pub const VISIBLE_ROWS: usize = 12;

impl<R: Variant> RuleSet for R {
    type Case = Field<R>;
    type Answer = R::Printed;
    type Trace = Trace<R>;

    const PUZZLE: &'static str = "puyo";

    fn name(self) -> &'static str {
        match R::KIND {
            Kind::Boj => "boj",
            Kind::Tsu => "tsu",
        }
    }

    fn answer_of(Trace { links, .. }: &Trace<R>) -> R::Printed {
        let score = links.iter().filter_map(|link| link.score).sum();
        R::printed(Chain { links: links.len() as u8, score })
    }
}
