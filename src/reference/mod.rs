//! The references: the two literal ports, and plain versions of the rules that
//! the C++ programs lack. They work on plain arrays and use only `std`.

pub mod bound;
pub mod drop;
pub mod game;
pub mod mayan;
pub mod memo;
pub mod puyo;
pub mod tsu;
