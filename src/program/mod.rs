//! Building and running a user's program, and cleaning up its processes and files.

mod build;
mod built;
mod command;
mod environment;
mod executable;
mod folder;
mod inspect;
mod invocation;
mod java;
mod languages;
mod names;
mod parts;
mod relocate;
mod running;
mod sanitize;
#[cfg_attr(unix, path = "shell/posix.rs")]
#[cfg_attr(windows, path = "shell/powershell.rs")]
pub mod shell;
mod source;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod text;
mod toolchain;
mod watch;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

pub use self::built::Built;
pub use self::command::UserCommand;
pub use self::languages::Language;
pub use self::parts::{Parts, is_program};
pub use self::source::Source;
pub use self::system::sandbox::check as check_sandbox;
pub use self::system::{is_file_name, locate, on_interrupt, thread_time};
pub use self::workspace::Workspace;

/// Does a helper's work, if this process was started as one by [`Workspace`] or by a run.
pub fn serve_as_helper() -> Option<ExitCode> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let served = if words == [workspace::ROLE] {
        workspace::create_and_later_remove()
    } else {
        system::serve(&words)?
    };
    Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
