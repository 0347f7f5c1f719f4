//! Testing other people's programs against our engines: `stress`, `judge` and test packs.

pub mod difference;
mod game;
#[cfg(feature = "cli")]
pub mod judge;
mod mayan;
pub mod output;
pub mod own_play;
#[cfg(feature = "cli")]
pub mod pack;
mod puyo;
pub mod report;
pub mod rules;
pub mod run;
pub mod series;
pub mod stress;
pub mod switches;
pub mod task;
