//! The steps of a chain one at a time: a fall, and a link with its groups.

use super::{kernels, loaded, positions, score, stored};
use crate::lanes::{Backend, Cpu, GridRegister, Task};
use crate::model::puyo::{Field, Group, Planes, Pop, Puyo, Variant};

/// Lets every puyo fall.
pub fn settle<R: Variant>(field: &mut Field<R>, backend: Backend) {
    backend.run(Settle(field));
}

struct Settle<'a, R>(&'a mut Field<R>);

impl<R: Variant> Task for Settle<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cpu>(self) {
        self.0.planes = stored(kernels::fall_alone::<R, C::Grid>(loaded(&self.0.planes)));
    }
}

/// Plays link number `earlier_links + 1`, if anything pops.
pub fn play_link<R: Variant>(
    field: &mut Field<R>,
    earlier_links: u8,
    backend: Backend,
) -> Option<Pop> {
    let (popped, garbage) = backend.run(OneLink(field))?;
    let mut groups = Vec::new();
    for (colour, mut cells) in Puyo::COLOURS.into_iter().zip(score::by_colour(popped)) {
        while cells != 0 {
            let group = score::first_group(cells);
            groups.push(Group { colour, cells: positions(group) });
            cells -= group;
        }
    }
    groups.sort_by_key(|group| group.cells[0]);
    let score = R::HAS_SCORE.then(|| score::link_score(earlier_links, popped));
    Some(Pop { groups, garbage: positions(score::joined(garbage)), score })
}

struct OneLink<'a, R>(&'a mut Field<R>);

impl<R: Variant> Task for OneLink<'_, R> {
    /// The coloured puyos that pop, and the cells of the garbage that goes with them.
    type Output = Option<(Planes, [u16; 8])>;

    #[inline(always)]
    fn run<C: Cpu>(self) -> Self::Output {
        let planes = loaded::<C::Grid>(&self.0.planes);
        let popped = kernels::Groups::of::<R>(planes).cells();
        if popped.is_zero() {
            return None;
        }
        let removed = kernels::with_garbage::<R, _>(planes, popped);
        self.0.planes = stored(kernels::fall_alone::<R, _>(kernels::without(planes, removed)));
        Some((stored(kernels::without(planes, !popped)), (removed ^ popped).to_array()))
    }
}
