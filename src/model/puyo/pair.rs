//! The two puyos that a player drops, and where they go.

use super::{Puyo, WIDTH};

/// Two coloured puyos: a pivot, and a partner that turns around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pivot: Puyo,
    partner: Puyo,
}

impl Pair {
    /// The pair, unless one of the two is garbage.
    #[inline]
    pub fn new(pivot: Puyo, partner: Puyo) -> Option<Self> {
        (pivot != Puyo::Garbage && partner != Puyo::Garbage).then_some(Self { pivot, partner })
    }

    /// The puyo whose column a [`Placement`] names.
    #[inline]
    pub fn pivot(self) -> Puyo {
        self.pivot
    }

    /// The other puyo.
    #[inline]
    pub fn partner(self) -> Puyo {
        self.partner
    }
}

/// Where a pair's partner is, seen from its pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rotation {
    /// Above the pivot.
    Up,
    /// In the column to its right.
    Right,
    /// Below it.
    Down,
    /// In the column to its left.
    Left,
}

impl Rotation {
    /// The four rotations, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its word in a game's text.
    pub(crate) fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// Where a pair is dropped: its pivot's column, and its rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    x: u8,
    rotation: Rotation,
    partner_x: u8,
}

impl Placement {
    /// All 22: up in each column, and then right, down and left in each column that allows it.
    pub const ALL: [Self; 22] = {
        let mut all = [Self { x: 0, rotation: Rotation::Up, partner_x: 0 }; 22];
        let mut index = 0;
        while index < 22 {
            all[index as usize] = match index {
                0..6 => Self { x: index, rotation: Rotation::Up, partner_x: index },
                6..11 => Self { x: index - 6, rotation: Rotation::Right, partner_x: index - 5 },
                11..17 => Self { x: index - 11, rotation: Rotation::Down, partner_x: index - 11 },
                _ => Self { x: index - 16, rotation: Rotation::Left, partner_x: index - 17 },
            };
            index += 1;
        }
        all
    };

    /// The placement with the pivot in column `x`, if both puyos are over the field.
    #[inline]
    pub fn new(x: usize, rotation: Rotation) -> Option<Self> {
        let partner_x = x.wrapping_add_signed([0, 1, 0, -1][rotation as usize]);
        let placement = Self { x: x as u8, rotation, partner_x: partner_x as u8 };
        (x < WIDTH && partner_x < WIDTH).then_some(placement)
    }

    /// The pivot's column, from the left.
    #[inline]
    pub fn x(self) -> usize {
        self.x.into()
    }

    /// Where the partner is.
    #[inline]
    pub fn rotation(self) -> Rotation {
        self.rotation
    }

    /// Its place in [`Self::ALL`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        [0, 6, 11, 16][self.rotation as usize] + self.x()
    }

    /// The columns from the third, in which a pair appears, to this placement's farthest puyo.
    pub(crate) fn span(self) -> std::ops::RangeInclusive<usize> {
        self.x().min(self.partner_x()).min(2)..=self.x().max(self.partner_x()).max(2)
    }

    /// The partner's column.
    #[inline]
    pub(crate) fn partner_x(self) -> usize {
        self.partner_x.into()
    }
}
