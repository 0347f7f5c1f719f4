//! The two puyos that a player drops, and where they go.

use super::{Puyo, WIDTH};

/// Two puyos: a pivot, and a partner that turns around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair(pub [Puyo; 2]);

/// Where a pair is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(crate) x: usize,
    pub(crate) turns: usize,
}

impl Placement {
    /// The pivot in column `x`, its partner `turns` quarter turns clockwise from above; `None` if
    /// either is outside the field's columns.
    pub fn new(x: usize, turns: usize) -> Option<Self> {
        let partner_x = *[x, x + 1, x, x.wrapping_sub(1)].get(turns)?;
        (x < WIDTH && partner_x < WIDTH).then_some(Self { x, turns })
    }
}
