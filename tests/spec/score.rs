//! Prints the tables of the Tsu score, and its arithmetic in one lane of a batch.

use std::array::from_fn;
use std::fmt::Display;

use chainfall::internals::columns::Columns;
use chainfall::internals::{WideRegister, score};

use crate::assert_current;
use crate::puyo::Vector;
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

fn register(columns: Columns<Lane>) -> String {
    format!("⟨#v{}⟩", list(columns.0))
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", "))
}

fn kernel<R: Display>(signature: &str, result: impl FnOnce() -> R) -> String {
    let name = signature.split(' ').next().unwrap();
    definition(&format!("`score::{name}`"), signature, result)
}

fn table<T: Display>(name: &str, entries: &[T]) -> String {
    kernel(&format!("{name} : List (BitVec {})", 8 * size_of::<T>()), || list(entries))
}

#[test]
fn the_printed_score_is_current() {
    let planes = ["popped.a", "popped.b", "popped.c"];
    let lean = [
        "import Chainfall.Puyo.Fast.Shuffle\n\n",
        "namespace Chainfall.Puyo.Kernels\n",
        &table("POWER", &score::POWER),
        &table("COLOUR_BONUS", &score::COLOUR_BONUS),
        &table("SIZE_BONUS", &score::SIZE_BONUS),
        &table("BY_COUNT", &score::BY_COUNT),
        &kernel(
            "cleared_and_bonus_by_lane (popped : Planes (Register 6)) : Lane × Lane × List Lane",
            || {
                let (cleared, bonus, counts) =
                    score::cleared_and_bonus_by_lane(planes.map(columns));
                format!("({cleared}, {bonus}, {})", list(counts))
            },
        ),
        &kernel("crowded_bits (counts : Lane) : Lane", || {
            score::crowded_bits(Lane::named("counts"))
        }),
        &kernel("split {L} [Lanes L] (popped : Planes L) : List L", || {
            list(score::split(planes.map(Lane::named)))
        }),
        &kernel("lowest_cell (cells : Register 6) : Register 6", || {
            register(score::lowest_cell(columns("cells")))
        }),
        &kernel("grow {G} [ops : Grid G] (cells group : G) : G", || {
            score::grow(Vector::named("cells"), Term::named("group"))
        }),
        &kernel("without_group (cells group : Register 6) : Register 6 × Lane × Lane", || {
            let (rest, left, bonus) = score::without_group(columns("cells"), columns("group"));
            format!("({}, {left}, {bonus})", register(rest))
        }),
        "\nend Chainfall.Puyo.Kernels\n",
    ];
    assert_current("Puyo/Fast/GeneratedScore.lean", &lean.concat());
}
