//! The private folder of one test. A helper process owns it, and removes it when the command
//! ends, even by SIGKILL.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::system;

pub(super) const ROLE: &str = "--as-folder-keeper";
const PREFIX: &str = "chainfall-";

pub struct Workspace<'a> {
    path: PathBuf,
    keeper: Child,
    /// Runs end once this is set.
    pub(super) interrupted: &'a AtomicBool,
    /// Whether sources are built and run in a sandbox.
    pub(super) is_confined: bool,
}

impl<'a> Workspace<'a> {
    pub fn new(interrupted: &'a AtomicBool, is_confined: bool) -> io::Result<Self> {
        let mut command = system::helper(ROLE)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let path = temporary_folder()?;
        let mut workspace = Self { path, keeper: command.spawn()?, interrupted, is_confined };
        let mut reply = String::new();
        BufReader::new(workspace.keeper.stdout.take().expect("it is piped"))
            .read_line(&mut reply)?;
        if !reply.starts_with(PREFIX) {
            return Err(io::Error::other(reply.trim_end()));
        }
        workspace.path.push(reply.trim_end());
        Ok(workspace)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        // `wait` closes the keeper's input first.
        let _ = self.keeper.wait();
    }
}

/// An empty `TMPDIR` counts as one that is not set, as it does for other tools.
fn temporary_folder() -> io::Result<PathBuf> {
    let folder = std::env::temp_dir();
    path::absolute(if folder.as_os_str().is_empty() { "/tmp".into() } else { folder })
}

/// The helper: makes a folder, prints its name or an error, and removes it when its input ends.
pub(super) fn create_and_later_remove() -> io::Result<()> {
    let folder = match tempfile::Builder::new().prefix(PREFIX).tempdir_in(temporary_folder()?) {
        Ok(folder) => folder,
        Err(error) => return writeln!(io::stdout(), "{error}"),
    };
    system::make_private(folder.path())?;
    writeln!(io::stdout(), "{}", folder.path().file_name().unwrap_or_default().display())?;
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // If the command was killed, its programs may write here for a moment longer.
    for _ in 0..20 {
        if std::fs::remove_dir_all(folder.path()).is_ok() {
            break;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
