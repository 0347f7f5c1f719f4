//! What each operating system's code is given, and what it gives back.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

/// How often the CPU time and the memory in use are measured.
pub(super) const SAMPLING: Duration = Duration::from_millis(40);

/// Where a program's standard output and standard error are gathered.
pub(super) type Outputs<'a> = [&'a mut Vec<u8>; 2];

/// What to start, and in what surroundings.
pub(super) struct Invocation<'a> {
    pub words: &'a [OsString],
    /// Its whole environment.
    pub environment: &'a [(OsString, OsString)],
    /// If it is piped, the caller writes to it.
    pub stdin: Stdio,
    pub folder: Option<&'a Path>,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no sandbox"))]
    pub sandbox: Option<Sandbox>,
}

impl Invocation<'_> {
    /// Gives `command` everything but the words.
    pub fn prepare(self, command: &mut Command) {
        command.stdin(self.stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_clear().envs(self.environment.iter().cloned());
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

/// The time of a program and its children so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Times {
    pub cpu: Duration,
    /// The time in which none of them could run, since all slept or were blocked.
    pub waited: Duration,
}

/// What a confined program may reach.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has a sandbox"))]
pub(super) struct Sandbox {
    /// Files and folders that it may read, beyond the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// The one folder that it may change.
    pub writable: PathBuf,
    /// A compiler runs none of the submission's code, and has to make files executable.
    pub is_compiler: bool,
}

/// The most that a confined program may keep in its folder.
pub(super) const MOST_WRITTEN_IN_SANDBOX: u64 = 64 << 20;
