//! Only Linux has a sandbox.

use std::io;
use std::path::PathBuf;

pub fn check() -> io::Result<()> {
    Err(io::Error::other("only Linux has one"))
}

pub fn system_paths() -> Vec<PathBuf> {
    Vec::new()
}

#[cfg(unix)]
pub(super) fn enter(_sandbox: &crate::program::invocation::Sandbox) -> io::Result<()> {
    check()
}
