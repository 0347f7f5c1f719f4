//! The campaign that compares the engines.
