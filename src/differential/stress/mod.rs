//! Testing other people's solutions.
