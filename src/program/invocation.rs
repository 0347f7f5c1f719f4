//! What each operating system's code is given, and what it gives back.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

/// How often the memory in use is measured.
pub(super) const SAMPLING: Duration = Duration::from_millis(40);

/// Where a program's standard output and standard error are gathered.
pub(super) type Outputs<'a> = [&'a mut Vec<u8>; 2];

/// What to start, and in what surroundings.
pub(super) struct Invocation<'a> {
    pub words: &'a [OsString],
    pub environment: Vec<(&'static str, OsString)>,
    /// If it is piped, the caller writes to it.
    pub stdin: Stdio,
    pub folder: Option<&'a Path>,
}

impl Invocation<'_> {
    /// Gives `command` everything but the words.
    pub fn prepare(self, command: &mut Command) {
        command.stdin(self.stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(self.environment);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
    }
}

/// What the system tells of a process that is over.
pub(super) struct End {
    pub status: ExitStatus,
    pub peak_memory: Option<u64>,
}
