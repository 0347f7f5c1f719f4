//! Holds the command and the generator families to what chainfall 0.1.0 did.
//!
//! The tables in this folder were recorded from that release. Add rows for new behaviour. A change
//! that needs an edit to an old row breaks a promise to users.

#[cfg(feature = "cli")]
#[path = "../common/command.rs"]
mod command;
#[cfg(feature = "cli")]
mod commands;
mod families;
#[cfg(feature = "cli")]
mod inputs;

/// FNV-1a, written out because the standard library's hash may change.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash: u64, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    format!("{hash:016x}")
}

/// The lines of a table, without comments and blank lines.
fn rows(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}
