//! Cases for property-testing and fuzzing crates.
