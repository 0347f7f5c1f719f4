//! Watching a process on Unix: its own process group, and one `poll` over its pipes.

#![allow(unsafe_code, reason = "std cannot poll, or end a process group")]

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use libc::pid_t;

use super::{MOST_OUTPUT, Watched};

/// Runs the command until it ends, floods or passes `deadline`, and then ends its whole group.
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
    let exit = exit_descriptor(&child);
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
        has_ended = has_exited(&child);
    }

    let group = child.id() as pid_t;
    // SAFETY: no memory is passed. The child is not yet reaped, so the group is still its own.
    unsafe { libc::kill(-group, libc::SIGKILL) };
    // It may have left its group.
    let _ = child.kill();
    let status = child.wait()?;
    // SAFETY: a null status is allowed. This reaps the orphans that were just killed.
    while unsafe { libc::waitpid(-group, std::ptr::null_mut(), 0) } > 0 {}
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

/// Waits for output or the exit, and reads once from each pipe that is ready. Returns whether one was.
fn read_ready(
    pipes: &mut [Option<File>; 2],
    exit: Option<&OwnedFd>,
    patience_ms: i32,
    watched: &mut Watched,
) -> bool {
    let [stdout, stderr] = pipes.each_ref().map(|pipe| pipe.as_ref().map(File::as_raw_fd));
    let mut polled = [stdout, stderr, exit.map(OwnedFd::as_raw_fd)].map(|fd| libc::pollfd {
        fd: fd.unwrap_or(-1),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and the count are those of one array.
    let ready =
        unsafe { libc::poll(polled.as_mut_ptr(), polled.len() as libc::nfds_t, patience_ms) };
    let mut buffer = [0; 16 << 10];
    for (place, pipe) in pipes.iter_mut().enumerate() {
        match pipe
            .as_mut()
            .filter(|_| polled[place].revents != 0)
            .map(|pipe| pipe.read(&mut buffer))
        {
            None => {}
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
            Some(Ok(0) | Err(_)) => *pipe = None,
            Some(Ok(read)) if place == 0 => watched.stdout.extend_from_slice(&buffer[..read]),
            Some(Ok(read)) => watched.add_errors(&buffer[..read]),
        }
    }
    ready != 0
}

/// Unlike `try_wait`, this leaves the child unreaped, so that its number is not used again.
fn has_exited(child: &Child) -> bool {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: all zeros is a valid `siginfo_t`, and it outlives the call that fills it.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        libc::waitid(libc::P_PID, child.id() as libc::id_t, &raw mut info, options) != 0
            || info.si_signo != 0
    }
}

/// A descriptor that becomes readable when the child ends.
#[cfg(target_os = "linux")]
fn exit_descriptor(child: &Child) -> Option<OwnedFd> {
    use std::os::fd::{FromRawFd, RawFd};
    // SAFETY: no memory is passed, and a descriptor that comes back has no other owner.
    unsafe {
        let fd = libc::syscall(libc::SYS_pidfd_open, child.id() as pid_t, 0);
        (fd >= 0).then(|| OwnedFd::from_raw_fd(fd as RawFd))
    }
}

#[cfg(not(target_os = "linux"))]
fn exit_descriptor(_child: &Child) -> Option<OwnedFd> {
    None
}

/// On Linux, inherits the processes that leave a program's group, and ends them when dropped.
pub(super) struct Orphans {
    /// Children that this process had before, as from the shell that became it.
    spared: Vec<pid_t>,
}

impl Orphans {
    pub(super) fn adopt() -> Self {
        let spared = children();
        // Their orphans could not be told from the program's.
        #[cfg(target_os = "linux")]
        if spared.is_empty() {
            // SAFETY: no memory is passed.
            unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
        }
        Self { spared }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Ending one hands its own children to this process.
        while let Some(orphan) = children().into_iter().find(|pid| !self.spared.contains(pid)) {
            // SAFETY: a null status is allowed. An unreaped child's number names no other process.
            let is_gone = unsafe {
                libc::kill(orphan, libc::SIGKILL) == 0
                    && libc::waitpid(orphan, std::ptr::null_mut(), 0) > 0
            };
            if !is_gone {
                self.spared.push(orphan);
            }
        }
    }
}

/// This process's children, where `/proc` tells.
fn children() -> Vec<pid_t> {
    let me = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The fields are the number, the name in brackets, the state and the parent.
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
