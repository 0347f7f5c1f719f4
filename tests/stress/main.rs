//! Testing other people's solutions: `Stress`, and the commands `stress` and `grade`.

mod closures;
mod colours;
mod misreadings;
mod runners;
mod shrinking;

#[cfg(feature = "cli")]
#[path = "../common/command.rs"]
mod command;
#[cfg(feature = "cli")]
mod comparing;
#[cfg(feature = "cli")]
mod engine_runs;
#[cfg(all(feature = "cli", unix))]
mod explaining;
#[cfg(feature = "cli")]
mod faked;
#[cfg(all(feature = "cli", unix))]
mod faulty;
#[cfg(feature = "cli")]
mod games;
#[cfg(all(feature = "cli", unix))]
mod grading;
#[cfg(all(feature = "cli", unix))]
mod limits;
#[cfg(all(feature = "cli", unix))]
mod machines;
#[cfg(feature = "cli")]
mod persistent;
#[cfg(all(feature = "cli", unix))]
mod programs;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod sandbox;
#[cfg(all(feature = "cli", unix))]
mod saved;
#[cfg(feature = "cli")]
mod several_files;
#[cfg(all(feature = "cli", unix))]
#[path = "../common/shared_programs.rs"]
mod shared_programs;
#[cfg(feature = "cli")]
mod sources;
#[cfg(all(feature = "cli", unix))]
mod walkthroughs;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod watching;
#[cfg(all(feature = "cli", windows))]
mod windows;
