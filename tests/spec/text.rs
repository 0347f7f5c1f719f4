//! Prints the step in which the vector reader turns text into a field, for any one lane.
//!
//! The shipped source is compiled here against the stand-ins below, which it finds under `crate`.

use std::cell::RefCell;

use chainfall::internals::{Variant, WideRegister};
use chainfall::puyo::{Boj, Tsu};

use crate::assert_current;
use crate::term::{LeanType, Term, definition, tuple};

#[path = "../../src/format/puyo/clean_text.rs"]
mod clean_text;

/// Line ends pass the reader's test of the separator, which is not vector code.
static TEXT: [u8; 128] = [b'\n'; _];

#[derive(Clone, Copy)]
pub struct LaneX;

impl LeanType for LaneX {
    const NAME: &str = "Lanes";
}

/// Lane `x` of a block.
type Lane = Term<LaneX>;

thread_local! {
    /// The Lean for the bytes of each block that was loaded.
    static BLOCKS: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    /// The lanes that the reader tests, and then those that it stores.
    static RESULTS: RefCell<Vec<Lane>> = const { RefCell::new(Vec::new()) };
}

impl WideRegister for Lane {
    const BLOCKS: usize = 1;

    fn load_blocks(from: &[u8], _stride: usize) -> Self {
        let block = match (&from[..16], from.as_ptr().addr().wrapping_sub(TEXT.as_ptr().addr())) {
            (_, offset) if offset < TEXT.len() => format!("(window text {offset})"),
            (table, _) => format!("(table {table:?})"),
        };
        let lane = Self::bound(format!("lane_of {block} x"));
        BLOCKS.with_borrow_mut(|blocks| blocks.push((lane.to_string(), block)));
        lane
    }

    fn pick_bytes(self, indices: Self) -> Self {
        let block =
            BLOCKS.with_borrow(|all| all.iter().find(|it| it.0 == self.to_string()).cloned());
        Self::bound(format!("pick {} {indices}", block.expect("only a load is shuffled").1))
    }

    fn nonzero_lanes(self) -> u32 {
        RESULTS.with_borrow_mut(|results| results.push(self));
        0
    }

    fn block(self, _index: usize) -> [u16; 8] {
        RESULTS.with_borrow_mut(|results| results.push(self));
        [0; 8]
    }

    across_lanes! {
        fn load(_: &[u16]) -> Self;
        fn from_blocks(_: impl Fn(usize) -> [u16; 8]) -> Self;
        fn store_kept(self, _: u32, _: &mut [u16]);
        fn zip(self, _: Self) -> [Self; 2];
    }
}

/// The check for fields of the other height comes after the step that is printed.
mod joined {
    pub fn add_all<S, F>(_scanner: &mut S, fields: &[F], _may_float: bool) -> usize {
        fields.len()
    }
}

pub mod format {
    pub mod scanner {
        pub struct Scanner<'a>(pub &'a [u8]);

        impl Scanner<'_> {
            pub fn buffered_lines(&self) -> &[u8] {
                self.0
            }

            pub fn skip_lines(&mut self, _bytes: usize, _lines: usize) {}
        }
    }
}

pub mod lanes {
    pub use chainfall::internals::WideRegister;

    pub trait Cpu {
        type Wide: WideRegister;
    }

    pub trait Task {
        type Output;
        fn run<C: Cpu>(self) -> Self::Output;
    }

    pub struct Backend;

    impl Cpu for Backend {
        type Wide = super::Lane;
    }

    impl Backend {
        pub fn run<T: Task>(self, task: T) -> T::Output {
            task.run::<Self>()
        }
    }
}

pub mod model {
    pub mod puyo {
        pub use chainfall::internals::Variant;
        pub use chainfall::puyo::Puyo;

        pub const WIDTH: usize = 6;

        pub struct Field<R>(std::marker::PhantomData<R>);

        impl<R> Field<R> {
            pub fn from_planes(_planes: [[u16; 8]; 3]) -> Self {
                Self(std::marker::PhantomData)
            }
        }
    }
}

fn step<R: Variant>(rules: &str) -> String {
    let signature = format!("{rules}.read (text : Nat → Byte) (x : Byte) : Lane × Planes Lane");
    definition("Lane `x` of `wrong` and of `planes` in `read_fields`.", &signature, || {
        // One field, a blank line, and the two bytes that the last load may reach.
        let mut scanner = format::scanner::Scanner(&TEXT[..7 * R::HEIGHT + 3]);
        clean_text::read::<R>(&mut scanner, &mut Vec::new(), lanes::Backend);
        BLOCKS.take();
        let [wrong, a, b, c] = RESULTS.take()[..] else {
            panic!("expected a test and three planes")
        };
        format!("({wrong}, {})", tuple([a, b, c]))
    })
}

#[test]
fn the_printed_reader_is_current() {
    let lean = [
        "import Chainfall.Puyo.Text.Blocks\n\nnamespace Chainfall.Puyo.Text\n",
        &step::<Boj>("Boj"),
        &step::<Tsu>("Tsu"),
        "\nend Chainfall.Puyo.Text\n",
    ];
    assert_current("Puyo/Text/Generated.lean", &lean.concat());
}
