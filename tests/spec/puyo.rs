//! Prints the Puyo kernels as Lean.

use std::array::from_fn;

use chainfall::internals::columns::Columns;
use chainfall::internals::kernels::{self, Groups};
use chainfall::internals::{Grid, Lanes, Variant};
use chainfall::puyo::{Boj, Tsu};

use crate::assert_current;
use crate::term::{LeanType, Term, definition, tuple};

/// Any type with an instance `ops` of Lean's `Lanes` or `Grid`.
#[derive(Clone, Copy)]
pub struct Generic;

impl LeanType for Generic {
    const NAME: &str = "ops";
}

pub type Vector = Term<Generic>;

fn planes() -> [Vector; 3] {
    ["planes.a", "planes.b", "planes.c"].map(Term::named)
}

/// The kernels that depend on the rule set.
fn kernels_of<R: Variant>(rules: &str) -> String {
    let on_grid = "{G} [ops : Grid G] (planes : Planes G)";
    let on_lanes = "{L} [ops : Lanes L] (planes : Planes L) : Planes L";
    [
        definition(
            "The seeds of `Groups::of`, and its `cells`.",
            &format!("{rules}.groups {on_grid} : Groups G"),
            || {
                let groups = Groups::of::<R>(planes());
                tuple([groups.seeds, groups.cells()])
            },
        ),
        definition(
            "`kernels::with_garbage`",
            &format!("{rules}.with_garbage {on_grid} (popped : G) : G"),
            || kernels::with_garbage::<R, _>(planes(), Term::named("popped")),
        ),
        definition("`kernels::fall`", &format!("{rules}.fall {on_lanes}"), || {
            tuple(kernels::fall::<R, _>(planes()))
        }),
        definition("`kernels::fall_alone`", &format!("{rules}.fall_alone {on_lanes}"), || {
            tuple(kernels::fall_alone::<R, _>(planes()))
        }),
    ]
    .concat()
}

/// Every operation of `Columns`, on which the batch engine runs the kernels.
fn columns_operations() -> String {
    let signature = "columns_operations {L} [ops : Lanes L] (a b : Nat → L) : List (List L)";
    definition("Each operation of `Columns`, column by column.", signature, || {
        let [a, b] = ["a", "b"]
            .map(|name| Columns::<Vector>(from_fn(|x| Term::bound(format!("{name} {x}")))));
        let mut results = vec![a & b, a | b, a ^ b, a - b, !a, Columns::splat(0xFFF)];
        results.extend([a.move_right(), a.move_left()]);
        results.extend([1, 2, 4, 8].into_iter().flat_map(|rows| [a << rows, a >> rows]));
        let lists = results.iter().map(|result| result.0.map(|lane| lane.to_string()).join(", "));
        format!("[[{}]]", lists.collect::<Vec<_>>().join("],\n   ["))
    })
}

#[test]
fn the_printed_kernels_are_current() {
    let without = "without {L} [ops : Lanes L] (planes : Planes L) (cells : L) : Planes L";
    let beyond_boj = "beyond_boj {L} [ops : Lanes L] (planes : Planes L) : L";
    let lean = [
        "import Chainfall.Puyo.Fast.Lanes\n\n",
        "set_option linter.unusedVariables false\n\n",
        "namespace Chainfall.Puyo.Kernels\n",
        &definition("`kernels::without`", without, || {
            tuple(kernels::without(planes(), Term::named("cells")))
        }),
        &definition("`kernels::beyond_boj`", beyond_boj, || kernels::beyond_boj(planes())),
        &kernels_of::<Boj>("Boj"),
        &kernels_of::<Tsu>("Tsu"),
        &columns_operations(),
        "\nend Chainfall.Puyo.Kernels\n",
    ];
    assert_current("Puyo/Fast/Generated.lean", &lean.concat());
}
