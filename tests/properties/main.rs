//! Seeded properties of both puzzles, under every rule set and on every back end.

mod agreement;
mod audits;
mod boards;
mod corpus;
mod games;
#[path = "../../fuzz/laws/mod.rs"]
mod laws;
mod mayan_laws;
mod nazo;
mod play;
mod puyo_laws;
mod reach;
mod round_trips;
mod runners;

use std::io::Write;

use chainfall::internals::Backend;

#[test]
fn back_ends_are_named() {
    let tested: Vec<_> = Backend::available().map(|backend| backend.to_string()).collect();
    let skipped: Vec<_> = Backend::unavailable().collect();
    // Unlike `eprintln!`, this is shown when the test passes.
    writeln!(std::io::stderr(), "back ends tested: {tested:?}; skipped: {skipped:?}").unwrap();
    assert_eq!(tested[0], "portable");
}
