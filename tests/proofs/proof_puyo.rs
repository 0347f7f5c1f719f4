//! The shipped Puyo kernels follow the rules on every field.

use std::array::from_fn;

use chainfall::internals::Oracle;
use chainfall::internals::columns::Columns;
use chainfall::internals::kernels::{Groups, fall, fall_alone, with_garbage, without};
use chainfall::internals::{Grid, Lanes};
use chainfall::puyo::{Boj, Rules, Tsu};

use crate::boards::{any_field, field_cells, field_of, is_valid, mask_at};
use crate::circuit::Wire;
use crate::claim::{Claim, prove, refute};
use crate::rules::{self, Cells, Table, any, table};
use crate::vector::{SymbolicGrid, Vector};

/// One field's lane of the batch engine's registers.
type OneLane = Columns<Vector<1, 16>>;

/// A way to hold a plane.
trait Layout: Grid {
    fn from_fn(wire: impl FnMut(usize, usize) -> Wire) -> Self;
    /// Every bit, padding included, sixteen to a column.
    fn bits(self) -> Vec<Wire>;

    /// The padding is zero, so equality with such a plane proves that too.
    fn of(mask: &Table<Wire>) -> Self {
        Self::from_fn(|x, y| {
            mask.get(x).and_then(|column| column.get(y)).copied().unwrap_or(Wire::FALSE)
        })
    }

    fn planes(field: &Cells<Wire>) -> [Self; 3] {
        from_fn(|plane| Self::of(&table(6, field[0].len(), |x, y| field[x][y][plane])))
    }
}

impl Layout for SymbolicGrid {
    fn from_fn(wire: impl FnMut(usize, usize) -> Wire) -> Self {
        Vector::from_fn(wire)
    }

    fn bits(self) -> Vec<Wire> {
        self.wires().to_vec()
    }
}

impl Layout for OneLane {
    fn from_fn(mut wire: impl FnMut(usize, usize) -> Wire) -> Self {
        Self(from_fn(|x| Vector::from_fn(|_, y| wire(x, y))))
    }

    fn bits(self) -> Vec<Wire> {
        self.0.iter().flat_map(|column| column.0[0]).collect()
    }
}

fn bits_of<G: Layout>(planes: [G; 3]) -> Vec<Wire> {
    planes.map(G::bits).concat()
}

/// The first link by the reference: what leaves, and the field after it.
fn first_link<R: Rules>(field: &Cells<Wire>) -> (Table<Wire>, Cells<Wire>) {
    match R::default().reference_trace(&field_of::<R>(field)).links.first() {
        Some(link) => (mask_at(&link.popped, 6, R::HEIGHT), field_cells(&link.after)),
        None => (mask_at(&[], 6, R::HEIGHT), field.clone()),
    }
}

fn pop_mask<R: Rules, G: Grid>(planes: [G; 3]) -> G {
    Groups::of::<R>(planes).cells()
}

fn pops_groups<R: Rules, G: Layout>(
    claim: &mut Claim,
    kernel: impl Fn([G; 3]) -> G,
) -> Cells<Wire> {
    let field = any_field::<R>(claim);
    claim.require_equal(&kernel(G::planes(&field)).bits(), &G::of(&rules::popping(&field)).bits());
    field
}

#[test]
fn the_boj_pop_mask_is_the_groups_of_four_or_more() {
    prove(|claim| pops_groups::<Boj, SymbolicGrid>(claim, pop_mask::<Boj, _>));
    prove(|claim| pops_groups::<Boj, OneLane>(claim, pop_mask::<Boj, _>));
}

#[test]
fn the_tsu_pop_mask_is_the_visible_coloured_groups_of_four_or_more() {
    prove(|claim| pops_groups::<Tsu, SymbolicGrid>(claim, pop_mask::<Tsu, _>));
    prove(|claim| pops_groups::<Tsu, OneLane>(claim, pop_mask::<Tsu, _>));
}

#[test]
fn twin_a_pop_mask_that_confuses_two_colours_fails() {
    let faulty = |[a, b, c]: [OneLane; 3]| pop_mask::<Boj, _>([a | c, b, c]);
    let field = refute(|claim| pops_groups::<Boj, _>(claim, faulty));
    assert_ne!(
        faulty(OneLane::planes(&field)).bits(),
        OneLane::of(&first_link::<Boj>(&field).0).bits()
    );
}

#[test]
fn twin_a_pop_mask_that_sees_the_hidden_row_fails() {
    let faulty = |planes: [SymbolicGrid; 3]| {
        pop_mask::<Tsu, _>(planes) | pop_mask::<Tsu, _>(planes.map(|plane| plane >> 1)) << 1
    };
    let field = refute(|claim| pops_groups::<Tsu, _>(claim, faulty));
    let planes = SymbolicGrid::planes(&field);
    assert_ne!(
        with_garbage::<Tsu, _>(planes, faulty(planes)),
        SymbolicGrid::of(&first_link::<Tsu>(&field).0)
    );
}

/// The engines stop at a field with no seed.
fn seeds_tell_a_pop<R: Rules, G: Layout>(
    claim: &mut Claim,
    seeds: impl Fn([G; 3]) -> G,
) -> Cells<Wire> {
    let field = any_field::<R>(claim);
    let pops = any(rules::popping(&field).concat());
    claim.require_equal(&[any(seeds(G::planes(&field)).bits())], &[pops]);
    field
}

fn seeds<R: Rules, G: Grid>(planes: [G; 3]) -> G {
    Groups::of::<R>(planes).seeds
}

#[test]
fn a_field_has_a_seed_exactly_when_something_pops() {
    prove(|claim| seeds_tell_a_pop::<Boj, SymbolicGrid>(claim, seeds::<Boj, _>));
    prove(|claim| seeds_tell_a_pop::<Boj, OneLane>(claim, seeds::<Boj, _>));
    prove(|claim| seeds_tell_a_pop::<Tsu, SymbolicGrid>(claim, seeds::<Tsu, _>));
    prove(|claim| seeds_tell_a_pop::<Tsu, OneLane>(claim, seeds::<Tsu, _>));
}

#[test]
fn twin_seeds_that_miss_the_top_row_fail() {
    let faulty = |planes: [OneLane; 3]| seeds::<Boj, _>(planes) & OneLane::splat(0x7FF);
    let field = refute(|claim| seeds_tell_a_pop::<Boj, _>(claim, faulty));
    assert!(!any(faulty(OneLane::planes(&field)).bits()).value());
    assert!(any(first_link::<Boj>(&field).0.concat()).value());
}

/// For any visible cells that pop, which covers the pop mask.
fn takes_garbage<R: Rules, G: Layout>(
    claim: &mut Claim,
    kernel: impl Fn([G; 3], G) -> G,
) -> Cells<Wire> {
    let field = any_field::<R>(claim);
    let pops = table(6, R::HEIGHT, |_, y| claim.input() & (y < 12).into());
    let got = kernel(G::planes(&field), G::of(&pops));
    claim.require_equal(&got.bits(), &G::of(&rules::leaving(&field, &pops)).bits());
    field
}

#[test]
fn garbage_leaves_beside_a_pop() {
    prove(|claim| takes_garbage::<Tsu, SymbolicGrid>(claim, with_garbage::<Tsu, _>));
    prove(|claim| takes_garbage::<Tsu, OneLane>(claim, with_garbage::<Tsu, _>));
    prove(|claim| takes_garbage::<Boj, SymbolicGrid>(claim, with_garbage::<Boj, _>));
}

#[test]
fn twin_garbage_that_takes_more_garbage_with_it_fails() {
    let faulty = |planes: [SymbolicGrid; 3], popped| {
        with_garbage::<Tsu, _>(planes, with_garbage::<Tsu, _>(planes, popped))
    };
    // With the real pops, so that the reference can judge the field.
    let field = refute(|claim| {
        let field = takes_garbage::<Tsu, _>(claim, faulty);
        let (planes, pops) = (SymbolicGrid::planes(&field), rules::popping(&field));
        let wrong = faulty(planes, Layout::of(&pops)) ^ Layout::of(&rules::leaving(&field, &pops));
        claim.assume(any(wrong.bits()));
        field
    });
    let planes = SymbolicGrid::planes(&field);
    assert_ne!(
        faulty(planes, pop_mask::<Tsu, _>(planes)),
        SymbolicGrid::of(&first_link::<Tsu>(&field).0)
    );
}

/// For any mask, even one with bits in the padding.
fn empties<R: Rules, G: Layout>(
    claim: &mut Claim,
    kernel: impl Fn([G; 3], G) -> [G; 3],
) -> Cells<Wire> {
    let field = any_field::<R>(claim);
    let mask = table(8, 16, |_, _| claim.input());
    let expected = rules::emptied(&field, &mask);
    claim.require_equal(
        &bits_of(kernel(G::planes(&field), G::of(&mask))),
        &bits_of(G::planes(&expected)),
    );
    expected.iter().flatten().for_each(|cell| claim.require(is_valid::<R>(cell)));
    field
}

/// `without` leaves a valid field, so this covers every field and every mask.
#[test]
fn without_empties_the_mask_and_leaves_a_valid_field() {
    prove(|claim| empties::<Boj, SymbolicGrid>(claim, without));
    prove(|claim| empties::<Boj, OneLane>(claim, without));
    prove(|claim| empties::<Tsu, SymbolicGrid>(claim, without));
    prove(|claim| empties::<Tsu, OneLane>(claim, without));
}

#[test]
fn twin_emptying_that_spares_a_plane_fails() {
    let faulty = |[a, b, c]: [SymbolicGrid; 3], mask: SymbolicGrid| [a & !mask, b & !mask, c];
    let field = field_of::<Boj>(&refute(|claim| empties::<Boj, _>(claim, faulty)));
    assert!(field.to_string().contains(['P', 'Y']), "only these colours use the third plane");
}

fn falls<R: Rules, G: Layout>(claim: &mut Claim, kernel: impl Fn([G; 3]) -> [G; 3]) -> Cells<Wire> {
    let field = any_field::<R>(claim);
    let expected = rules::fallen(&field);
    claim.require_equal(&bits_of(kernel(G::planes(&field))), &bits_of(G::planes(&expected)));
    expected.iter().flatten().for_each(|cell| claim.require(is_valid::<R>(cell)));
    field
}

#[test]
fn twelve_rows_fall_in_order_and_leave_a_valid_field() {
    prove(|claim| falls::<Boj, SymbolicGrid>(claim, fall_alone::<Boj, _>));
    prove(|claim| falls::<Boj, OneLane>(claim, fall::<Boj, _>));
}

#[test]
fn thirteen_rows_fall_in_order_and_leave_a_valid_field() {
    prove(|claim| falls::<Tsu, SymbolicGrid>(claim, fall_alone::<Tsu, _>));
    prove(|claim| falls::<Tsu, OneLane>(claim, fall::<Tsu, _>));
}

#[test]
fn twin_a_fall_that_leaves_the_hidden_row_fails() {
    let faulty = |planes: [SymbolicGrid; 3]| {
        let hidden = SymbolicGrid::splat(1 << 12);
        let fallen = fall_alone::<Tsu, _>(without(planes, hidden));
        from_fn(|plane| fallen[plane] | (planes[plane] & hidden))
    };
    let planes = faulty(SymbolicGrid::planes(&refute(|claim| falls::<Tsu, _>(claim, faulty))));
    assert!(
        !field_of::<Tsu>(&table(6, 13, |x, y| planes.map(|plane| plane.0[x][y]).to_vec()))
            .is_settled()
    );
}

/// The widest register.
type Wide = Columns<Vector<32, 16>>;

/// What the batch engine computes from a field: the next field, and the seeds.
fn link<L: Lanes>(planes: [Columns<L>; 3]) -> [Columns<L>; 4] {
    let groups = Groups::of::<Boj>(planes);
    let [a, b, c] = fall::<Boj, _>(without(planes, groups.cells()));
    [a, b, c, groups.seeds]
}

fn lane_of(plane: Wide, lane: usize) -> OneLane {
    Columns(plane.0.map(|column| Vector([column.0[lane]])))
}

/// Whatever the lanes hold, junk included, each gets the result that it gets alone.
fn keeps_lanes_apart(claim: &mut Claim, kernel: impl Fn([Wide; 3]) -> [Wide; 4]) -> [Vec<Wire>; 2] {
    let planes: [Wide; 3] = from_fn(|_| Columns(from_fn(|_| Vector::unknown(claim))));
    let together = kernel(planes);
    let (mut got, mut alone) = (Vec::new(), Vec::new());
    for lane in 0..32 {
        got.extend(together.iter().flat_map(|&plane| lane_of(plane, lane).bits()));
        alone.extend(
            link(planes.map(|plane| lane_of(plane, lane))).into_iter().flat_map(Layout::bits),
        );
    }
    claim.require_equal(&got, &alone);
    [got, alone]
}

/// The kernels are inlined, and each temporary register takes 12 kB.
fn with_large_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(64 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn no_field_affects_its_neighbours_in_a_register() {
    with_large_stack(|| prove(|claim| keeps_lanes_apart(claim, link)));
}

#[test]
fn twin_a_bit_that_leaks_into_the_next_lane_fails() {
    let faulty = |planes: [Wide; 3]| {
        let mut result = link(planes);
        result[3].0[0].0[1][0] = result[3].0[0].0[1][0] | planes[0].0[5].0[0][11];
        result
    };
    with_large_stack(move || {
        let [got, alone] = refute(|claim| keeps_lanes_apart(claim, faulty));
        let wrong: Vec<_> = (0..got.len()).filter(|&bit| got[bit] != alone[bit]).collect();
        assert_eq!(wrong, [(4 + 3) * 6 * 16], "the first bit of the second lane's seeds");
    });
}
