//! Testing other people's solutions: `Stress`, and the commands `stress`, `grade`, `gen`, `judge` and `validate`.

mod closures;
mod colours;
mod misreadings;
mod shrinking;

#[cfg(feature = "cli")]
mod command;
#[cfg(all(feature = "cli", unix))]
mod comparing;
#[cfg(feature = "cli")]
mod contest_tools;
#[cfg(all(feature = "cli", unix))]
mod engine_runs;
#[cfg(all(feature = "cli", unix))]
mod explaining;
#[cfg(all(feature = "cli", unix))]
mod faulty;
#[cfg(all(feature = "cli", unix))]
mod grading;
#[cfg(all(feature = "cli", unix))]
mod kattis;
#[cfg(all(feature = "cli", unix))]
mod packs;
#[cfg(all(feature = "cli", unix))]
mod pages;
#[cfg(all(feature = "cli", unix))]
mod persistent;
#[cfg(all(feature = "cli", unix))]
mod programs;
#[cfg(all(feature = "cli", unix))]
mod sources;
