//! The standard traits that each type implements. The compiler checks the lists.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use chainfall::puyo::{Boj, Tsu};
use chainfall::{BoardError, Engine, Family, ParseError, Position, Puzzle, Stress, mayan, puyo};

/// What every public type implements.
pub trait Plain:
    Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
{
}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

/// Compiles only if each type is `Plain` and has the given bounds.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Plain + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Engine: Copy + Default + Eq + Hash);
implement!(Position: Copy + Ord + Hash);
implement!(BoardError, ParseError: Eq + Error);
implement!(Family<puyo::Field>, Family<puyo::Field<Tsu>>, Family<mayan::Case>: Copy);
implement!(Stress<Boj>, Stress<Tsu>, Stress<mayan::Rules>: Sized);

implement!(Boj, Tsu: Copy + Default + Eq + Hash + Puzzle + puyo::Rules);
implement!(puyo::Puyo: Copy + Ord + Hash);
implement!(puyo::Field, puyo::Field<Tsu>: Copy + Eq + Hash + Display + FromStr<Err = ParseError>);
implement!(puyo::Chain: Copy + Default + Eq + Hash + Display);
implement!(puyo::Trace, puyo::Trace<Tsu>: Eq + Display);
implement!(puyo::Link, puyo::Link<Tsu>: Eq);

implement!(mayan::Rules: Copy + Default + Eq + Hash + Puzzle);
implement!(mayan::Board: Copy + Eq + Hash + Display);
implement!(mayan::Case: Copy + Eq + Hash + Display + FromStr<Err = ParseError>);
implement!(mayan::Direction: Copy + Ord + Hash);
implement!(mayan::Move: Copy + Ord + Hash + Display);
implement!(mayan::Answer: Eq + Hash + Display);
implement!(mayan::Trace: Eq + Display);
implement!(mayan::Turn, mayan::Link: Eq);
implement!(mayan::Solver: Sized);

#[cfg(feature = "proptest")]
implement!(chainfall::strategies::Samples<mayan::Case>: Copy + proptest::strategy::Strategy);
#[cfg(feature = "proptest")]
implement!(chainfall::strategies::Shrinker<mayan::Case>: proptest::strategy::ValueTree);

#[test]
fn defaults() {
    assert_eq!(Engine::default(), Engine::Fast);
    assert_eq!(mayan::Rules::default(), mayan::Rules::Original);
    assert_eq!(puyo::Chain::default().to_string(), "0 0");
}

#[test]
fn enums_keep_their_numbers() {
    use mayan::{Direction, Rules};
    use puyo::Puyo::{Blue, Garbage, Green, Purple, Red, Yellow};

    let puyos = [Red, Green, Blue, Purple, Yellow, Garbage];
    assert_eq!(puyos.map(|puyo| puyo as u8), [1, 2, 3, 4, 5, 6]);
    assert!(puyos.is_sorted());
    assert_eq!([Engine::Fast as u8, Engine::Reference as u8], [0, 1]);
    assert_eq!([Rules::Original as u8, Rules::Statement as u8], [0, 1]);
    assert_eq!([Direction::Right as u8, Direction::Left as u8], [0, 1]);
}

#[test]
fn a_parse_error_has_a_line_a_column_and_a_cause() {
    let error: ParseError = "......\n..?...\n".parse::<puyo::Field>().unwrap_err();
    let (line, column, cause): (u64, u64, &str) = (error.line(), error.column(), error.cause());
    assert_eq!((line, column), (2, 3));
    assert!(!cause.is_empty() && error.to_string().contains(cause));
}

#[test]
fn a_board_error_has_a_message() {
    let error: BoardError = mayan::Case::new(10, mayan::Board::EMPTY).unwrap_err();
    assert!(!Box::<dyn Error + Send + Sync>::from(error).to_string().is_empty());
}
