//! Prints the tables of the Tsu score, and its arithmetic in one lane of a batch.

use std::array::from_fn;

use chainfall::internals::columns::Columns;
use chainfall::internals::{WideRegister, score};

use crate::assert_current;
use crate::term::{LeanType, Term, definition};

#[derive(Clone, Copy)]
struct OneLane;

impl LeanType for OneLane {
    const NAME: &str = "Lanes";
}

type Lane = Term<OneLane>;

impl WideRegister for Lane {
    const BLOCKS: usize = 1;

    /// A table, which Lean accepts only as the source of `pick_bytes`.
    fn load_blocks(from: &[u8], stride: usize) -> Self {
        assert_eq!(stride, 0);
        Self::named(format!("{:?}", &from[..16]))
    }

    fn pick_bytes(self, indices: Self) -> Self {
        Self::bound(format!("pick_bytes {self} {indices}"))
    }

    across_lanes! {
        fn load(_: &[u16]) -> Self;
        fn from_blocks(_: impl Fn(usize) -> [u16; 8]) -> Self;
        fn block(self, _: usize) -> [u16; 8];
        fn store_kept(self, _: u32, _: &mut [u16]);
        fn nonzero_lanes(self) -> u32;
        fn zip(self, _: Self) -> [Self; 2];
    }
}

fn columns(name: &str) -> Columns<Lane> {
    Columns(from_fn(|x| Term::bound(format!("{name}.lane {x}"))))
}

#[test]
fn the_printed_score_is_current() {
    let (power, bits) = (score::POWER, 8 * size_of_val(&score::POWER[0]));
    let by_lane =
        "cleared_and_bonus_by_lane (popped : Planes (Register 6)) : Lane × Lane × List Lane";
    let lean = [
        "import Chainfall.Puyo.Fast.Shuffle\n\n",
        "namespace Chainfall.Puyo.Kernels\n",
        &definition("`score::POWER`", &format!("POWER : List (BitVec {bits})"), || {
            format!("{power:?}")
        }),
        &definition("`score::cleared_and_bonus_by_lane`", by_lane, || {
            let popped = ["popped.a", "popped.b", "popped.c"].map(columns);
            let (cleared, bonus, counts) = score::cleared_and_bonus_by_lane(popped);
            format!("({cleared}, {bonus}, [{}])", counts.map(|count| count.to_string()).join(", "))
        }),
        &definition("`score::COLOUR_BONUS`", "COLOUR_BONUS : List Nat", || {
            format!("{:?}", score::COLOUR_BONUS)
        }),
        &definition("`score::SIZE_BONUS`", "SIZE_BONUS : List Nat", || {
            format!("{:?}", score::SIZE_BONUS)
        }),
        &definition("`score::BY_COUNT`", "BY_COUNT : List Nat", || {
            format!("{:?}", score::BY_COUNT)
        }),
        "\nend Chainfall.Puyo.Kernels\n",
    ];
    assert_current("Puyo/Fast/GeneratedScore.lean", &lean.concat());
}
