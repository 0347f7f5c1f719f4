//! What this project's tests, proofs, fuzz targets and benchmarks may reach.
//! None of it is under the compatibility promise.

pub use crate::cases::mayan::backwards::{Blueprint, Planted, step_back};
pub use crate::cases::mayan::misreadings::predict as mayan_prediction;
pub use crate::cases::puyo::misreadings::predict as puyo_prediction;
pub use crate::cases::shrink::{Reach, shrink};
pub use crate::cases::{Cases, Rng};
#[cfg(any(feature = "proptest", feature = "quickcheck", feature = "arbitrary"))]
pub use crate::cases::{mayan::sample::planted, puyo::backwards::with_group, sample::Choices};
pub use crate::fast::Fast;
pub use crate::fast::mayan::{Hooks, Tuning, bits, bound, moves, play, rounds, table};
pub use crate::fast::puyo::{PlayOut, columns, kernels, link};
pub use crate::format::puyo::{clean_text, url};
pub use crate::format::{Format, Location, read, scanner};
pub use crate::lanes::{
    Backend, Bits, Cpu, Grid, GridRegister, Lanes, Task, WideRegister, Words, WordsRegister,
};
pub use crate::model::RuleSet;
pub use crate::model::parts::Parts;
pub use crate::model::puyo::Variant;
pub use crate::oracle::{Oracle, mayan as mayan_oracle, puyo_play as puyo_oracle};
pub use crate::render::{html, svg, terminal};
pub use crate::verify::{Verified, audit, check, compare, shard};
pub use crate::words::{ENGLISH, Message};
