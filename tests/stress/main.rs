//! Testing other people's solutions: `Stress`, and the commands `stress`, `grade`, `gen`, `judge` and `validate`.

mod closures;
mod colours;
mod misreadings;
mod runners;
mod shrinking;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod comparing;
#[cfg(feature = "cli")]
mod contest_tools;
#[cfg(feature = "cli")]
mod engine_runs;
#[cfg(all(feature = "cli", unix))]
mod explaining;
#[cfg(all(feature = "cli", unix))]
mod faulty;
#[cfg(all(feature = "cli", unix))]
mod grading;
#[cfg(feature = "cli")]
mod kattis;
#[cfg(feature = "cli")]
mod packs;
#[cfg(feature = "cli")]
mod persistent;
#[cfg(all(feature = "cli", unix))]
mod programs;
#[cfg(feature = "cli")]
mod sources;
#[cfg(all(feature = "cli", unix))]
mod walkthroughs;
#[cfg(all(feature = "cli", windows))]
mod windows;
