//! Watching a process on Unix: its own process group, and one `poll` over its pipes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::{MOST_OUTPUT, Watched};

/// Runs the command until it exits, prints too much or passes `deadline`, then kills its group.
pub(super) fn watch(
    mut command: Command,
    deadline: Instant,
    interrupted: &AtomicBool,
) -> io::Result<Watched> {
    let mut child =
        command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut pipes =
        [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)]
            .map(|pipe| pipe.map(File::from));
    let mut watched = Watched::default();
    let pid = Pid::from_child(&child);
    let exit = exit_descriptor(pid);
    // Without that descriptor, nothing wakes `poll` when the process ends.
    let patience_ms = if exit.is_some() { 20 } else { 1 };
    let is_interrupted = || interrupted.load(Ordering::Relaxed);
    let mut has_ended = false;
    while !has_ended
        && watched.stdout.len() <= MOST_OUTPUT
        && Instant::now() < deadline
        && !is_interrupted()
    {
        read_ready(&mut pipes, exit.as_ref(), patience_ms, &mut watched);
        has_ended = has_exited(pid);
    }

    // The child is not yet reaped, so its PID cannot have been reused by another group.
    let _ = process::kill_process_group(pid, Signal::KILL);
    // It may have left its group.
    let _ = child.kill();
    let status = child.wait()?;
    // Reap the orphans that were just killed.
    while process::waitpgid(pid, WaitOptions::empty()).is_ok() {}
    // A process outside the group could go on writing, so take only what a pipe can hold.
    for _ in 0..64 {
        if pipes.iter().all(Option::is_none) || !read_ready(&mut pipes, None, 0, &mut watched) {
            break;
        }
    }
    if is_interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(Watched { status: has_ended.then_some(status), ..watched })
}

/// Polls for output or the exit, and reads each ready pipe once. Returns false on a time-out.
fn read_ready(
    pipes: &mut [Option<File>; 2],
    exit: Option<&OwnedFd>,
    patience_ms: i64,
    watched: &mut Watched,
) -> bool {
    let open = pipes.iter().flatten().map(File::as_fd).chain(exit.map(OwnedFd::as_fd));
    let mut polled: Vec<_> = open.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
    let patience = Timespec { tv_sec: 0, tv_nsec: patience_ms * 1_000_000 };
    let ready = event::poll(&mut polled, Some(&patience));
    let is_ready: Vec<bool> = polled.iter().map(|fd| !fd.revents().is_empty()).collect();

    let mut buffer = [0; 16 << 10];
    let open = pipes.iter_mut().enumerate().filter(|(_, pipe)| pipe.is_some());
    for ((index, pipe), is_ready) in open.zip(is_ready) {
        match pipe.as_mut().filter(|_| is_ready).map(|pipe| pipe.read(&mut buffer)) {
            None => {}
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
            Some(Ok(0) | Err(_)) => *pipe = None,
            Some(Ok(read)) if index == 0 => watched.stdout.extend_from_slice(&buffer[..read]),
            Some(Ok(read)) => watched.add_errors(&buffer[..read]),
        }
    }
    ready != Ok(0)
}

/// Unlike `try_wait`, this leaves the child unreaped, so that its PID is not reused.
fn has_exited(child: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(process::waitid(WaitId::Pid(child), options), Ok(None))
}

/// A descriptor that becomes readable when the child ends.
#[cfg(target_os = "linux")]
fn exit_descriptor(child: Pid) -> Option<OwnedFd> {
    process::pidfd_open(child, process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_descriptor(_child: Pid) -> Option<OwnedFd> {
    None
}

/// On Linux, adopts the processes that leave a program's group, and kills them when dropped.
pub(super) struct Orphans {
    /// Children not to kill, such as those inherited from a shell that `exec`ed this process.
    spared: Vec<Pid>,
}

impl Orphans {
    pub(super) fn adopt() -> Self {
        let spared = children();
        // Adopt nothing if there are earlier children: their orphans would pass for the program's.
        #[cfg(target_os = "linux")]
        if spared.is_empty() {
            let _ = process::set_child_subreaper(Some(process::getpid()));
        }
        Self { spared }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Killing an orphan reparents its children to this process, so list them again each time.
        while let Some(orphan) = children().into_iter().find(|pid| !self.spared.contains(pid)) {
            let is_gone = process::kill_process(orphan, Signal::KILL).is_ok()
                && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok();
            if !is_gone {
                self.spared.push(orphan);
            }
        }
    }
}

/// This process's children according to `/proc`; empty on systems without it.
fn children() -> Vec<Pid> {
    let me = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The fields are the PID, the name in parentheses, the state and the parent's PID.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
