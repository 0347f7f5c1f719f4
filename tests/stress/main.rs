//! Testing other people's solutions: `Stress`, and the commands `stress`, `gen`, `judge` and `validate`.

mod closures;
mod misreadings;
mod shrinking;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod contest_tools;
#[cfg(all(feature = "cli", unix))]
mod faulty;
#[cfg(all(feature = "cli", unix))]
mod pages;
#[cfg(all(feature = "cli", unix))]
mod programs;
