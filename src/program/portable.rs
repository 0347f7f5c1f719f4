//! Watching a process with std alone. Its output goes to files, which never block.

use std::io::{self, Read, Seek};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{MOST_OUTPUT, Watched};

/// Runs the command until it exits, prints too much or passes `deadline`. Its children survive.
pub(super) fn watch(
    mut command: Command,
    deadline: Instant,
    interrupted: &AtomicBool,
) -> io::Result<Watched> {
    let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    let most = MOST_OUTPUT as u64;
    let is_interrupted = || interrupted.load(Ordering::Relaxed);
    let mut watched = Watched::default();
    while watched.status.is_none() && Instant::now() < deadline && !is_interrupted() {
        std::thread::sleep(Duration::from_millis(1));
        if stdout.metadata().is_ok_and(|file| file.len() > most) {
            break;
        }
        watched.status = child.try_wait().unwrap_or(None);
    }
    // It may have ended already.
    let _ = child.kill();
    child.wait()?;
    if is_interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let mut errors = Vec::new();
    for (file, bytes) in [(&mut stdout, &mut watched.stdout), (&mut stderr, &mut errors)] {
        file.rewind()?;
        file.take(most + 1).read_to_end(bytes)?;
    }
    watched.add_errors(&errors);
    Ok(watched)
}

/// A stub: without Unix calls, a program's orphans cannot be found.
pub(super) struct Orphans;

impl Orphans {
    pub(super) fn adopt() -> Self {
        Self
    }
}
