//! Prints Mayan's kernels and move filters, for each number of vectors that the search uses.

use std::array;
use std::fmt::Display;

use chainfall::internals::bits;
use chainfall::internals::moves::{self, ColourPlanes, Swaps};

use crate::term::{LeanType, Term, definition, tuple};

#[derive(Clone, Copy)]
struct FourLanes;
impl LeanType for FourLanes {
    const NAME: &str = "Words";
}

#[derive(Clone, Copy)]
struct OneLane;
impl LeanType for OneLane {
    const NAME: &str = "Word";
}

type Words = Term<FourLanes>;
type Word = Term<OneLane>;

/// A kernel that is generic in `K`. Its Lean parameters are `boards` and then `others`.
struct Kernel {
    name: &'static str,
    boards: &'static [&'static str],
    /// Each parameter's name and type.
    others: &'static [(&'static str, &'static str)],
    result: &'static str,
    /// Runs it with `K` = 1, 2 and 3.
    runs: [fn() -> String; 3],
}

/// A [`Kernel`] from its Lean signature, and an expression in `K` that runs it.
macro_rules! kernel {
    ($name:literal [$($board:ident),*] ($($other:ident: $type:ident),*) $result:literal, $run:expr) => {{
        fn run<const K: usize>() -> String {
            $(let $board: [Words; K] =
                array::from_fn(|k| Term::named(format!("{}{k}", stringify!($board))));)*
            $(let $other = $type::named(stringify!($other));)*
            $run.to_string()
        }
        Kernel {
            name: $name,
            boards: &[$(stringify!($board)),*],
            others: &[$((stringify!($other), stringify!($type))),*],
            result: $result,
            runs: [run::<1>, run::<2>, run::<3>],
        }
    }};
}

impl Kernel {
    /// A definition for each `K`, and one that chooses among them.
    fn print(&self) -> String {
        let Self { name, boards, others, result, runs } = self;
        let typed: String = others.iter().map(|(name, of)| format!(" ({name} : {of})")).collect();
        let passed: String = others.iter().map(|(name, _)| format!(" {name}")).collect();
        let (mut text, mut arms) = (String::new(), String::new());
        for (size, run) in (1..).zip(runs) {
            let vectors = |board| (0..size).map(|k| format!(" {board}{k}")).collect::<String>();
            let all: String = boards.iter().map(vectors).collect();
            let result = result.replace('K', &size.to_string());
            let signature = format!("{name}{size} ({} : Words){typed} : {result}", all.trim());
            text += &definition(&format!("With `K` = {size}."), &signature, run);
            let patterns: Vec<_> =
                boards.iter().map(|b| format!(".k{size}{}", vectors(b))).collect();
            arms += &format!("  | {} => {name}{size}{all}{passed}\n", patterns.join(", "));
        }
        let (list, matched) = (boards.join(" "), boards.join(", "));
        format!(
            "{text}\ndef {name} {{K : Nat}} ({list} : Bitboard K){typed} : {result} :=\n  \
             match {matched} with\n{arms}"
        )
    }
}

fn bitboard<const K: usize>(vectors: [Words; K]) -> String {
    format!(".k{K} {}", vectors.map(|vector| vector.to_string()).join(" "))
}

fn lanes(words: impl Display) -> [Word; 4] {
    ["a", "b", "c", "d"].map(|lane| Term::bound(format!("{words}.{lane}")))
}

fn first_lane(words: Words) -> Word {
    lanes(words)[0]
}

fn kernels() -> [Kernel; 10] {
    [
        kernel!("Bits.merged" [board] () "Words", bits::merged(board)),
        kernel!("Bits.occupied" [board] () "Words", bits::occupied(board)),
        kernel!("Bits.swapped" [board] (swap: Words) "Bitboard K",
            bitboard(bits::swapped(board, swap))),
        kernel!("Bits.matched" [board] () "Bitboard K", bitboard(bits::matched(board))),
        kernel!("Bits.without" [board, cells] () "Bitboard K",
            bitboard(bits::without(board, cells))),
        kernel!("Bits.fall" [board] () "Bitboard K", bitboard(bits::fall(board))),
        kernel!("Bits.swapped_and_cleared" [board] (swap: Words, is_level: Words) "Bitboard K",
            bitboard(bits::swapped_and_cleared(board, swap, is_level))),
        kernel!("Swaps.classify" [board] (occupied: Word, may_pass: Word) "Swaps", {
            let swaps = Swaps::classify(board, occupied, may_pass, first_lane);
            tuple([swaps.real, swaps.pass, swaps.quiet])
        }),
        kernel!("last_swaps_within" [board, steps] (occupied: Word) "Word",
            moves::last_swaps_within(board, steps, occupied, first_lane)),
        kernel!("ColourPlanes.of" [board] () "ColourPlanes",
            tuple(ColourPlanes::from_lanes(board, lanes).0)),
    ]
}

/// The kernels on single words.
fn word_kernels() -> String {
    let word = Word::named;
    let swaps =
        || Swaps { real: word("self.real"), pass: word("self.pass"), quiet: word("self.quiet") };
    let print = |name: &str, parameters: &str, run: &dyn Fn() -> Word| {
        definition("On single words.", &format!("{name} {parameters} : Word"), run)
    };
    [
        print("Bits.level_swaps", "(occupied : Word)", &|| bits::level_swaps(word("occupied"))),
        print("Bits.idle_swaps", "(cells : Word)", &|| bits::idle_swaps(word("cells"))),
        print("Bits.matching_swaps", "(cells : Word)", &|| bits::matching_swaps(word("cells"))),
        print("Swaps.inherited", "(self : Swaps) (failed swap : Word)", &|| {
            swaps().inherited(word("failed"), word("swap"))
        }),
        print("Swaps.covered", "(self : Swaps) (promising swap : Word)", &|| {
            swaps().covered(word("promising"), word("swap"))
        }),
        print("ColourPlanes.occupied", "(self : ColourPlanes)", &|| {
            ColourPlanes(lanes("self")).occupied()
        }),
    ]
    .concat()
}

#[test]
fn the_kernels_in_lean_are_the_shipped_ones() {
    let kernels: String = kernels().iter().map(Kernel::print).collect();
    let lean = format!(
        "import Chainfall.Mayan.Kernels.Words\n\nnamespace Chainfall.Mayan\n{kernels}{}\n\
         end Chainfall.Mayan\n",
        word_kernels()
    );
    crate::assert_current("Mayan/Kernels/Generated.lean", &lean);
}
