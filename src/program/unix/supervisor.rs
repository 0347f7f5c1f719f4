//! The small process between the command and one run of a program.
//!
//! It outlives the command, however that dies, so it can always end the program. It also makes
//! the peak memory true: the kernel counts a parent's memory in the peak of its new child.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions};

use super::message::{Message, is_readable};
use super::{descendants, sandbox};
use crate::program::invocation::{SAMPLING, Sandbox};

pub(super) const ROLE: &str = "--as-supervisor";
/// Judges lift the stack limit, and neither contest allows more memory than this. With no limit
/// at all, an endless recursion would be reported as out of memory.
const STACK: u64 = 256 << 20;

/// The three arguments that tell a supervisor about a sandbox. They are empty if there is none.
pub(super) fn sandbox_words(sandbox: Option<&Sandbox>) -> io::Result<[OsString; 3]> {
    let Some(Sandbox { readable, writable, is_compiler }) = sandbox else {
        return Ok(Default::default());
    };
    let readable = std::env::join_paths(readable).map_err(io::Error::other)?;
    Ok([readable, writable.into(), is_compiler.to_string().into()])
}

/// Supervises a program, if that is what this process's arguments ask for.
pub fn serve(words: &[OsString]) -> Option<io::Result<()>> {
    let [role, socket, memory_limit, readable, writable, is_compiler, program, arguments @ ..] =
        words
    else {
        return None;
    };
    let socket: RawFd = socket.to_str()?.parse().ok().filter(|&fd| role == ROLE && fd > 2)?;
    let memory_limit = memory_limit.to_str()?.parse().ok()?;
    // SAFETY: the parent left both open for this process, in which nothing else uses either.
    let (control, stdin) = unsafe { (UnixStream::from_raw_fd(socket), Stdio::from_raw_fd(0)) };
    let mut command = Command::new(program);
    command.args(arguments).stdin(stdin).process_group(0);
    if !writable.is_empty() {
        let (readable, is_compiler) =
            (std::env::split_paths(readable).collect(), is_compiler == "true");
        let sandbox = Sandbox { readable, writable: writable.into(), is_compiler };
        // SAFETY: this process has one thread, so after the fork no lock is held and any code may run.
        unsafe { command.pre_exec(move || sandbox::enter(&sandbox)) };
    }
    Some(supervise(command, &control, memory_limit))
}

fn supervise(mut command: Command, control: &UnixStream, memory_limit: u64) -> io::Result<()> {
    fcntl_setfd(control, FdFlags::CLOEXEC)?;
    descendants::adopt_orphans();
    set_limits();
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => {
            return Message::NotStarted { errno: error.raw_os_error().ok_or(ErrorKind::Other)? }
                .send(control);
        }
    };
    // That closes our copy of the input, so that the command sees when the program closes its own.
    drop(command);
    let pid = Pid::from_child(&child);
    let sampled = Message::Started { pid: child.id() as i32 }
        .send(control)
        .and_then(|()| watch(pid, control, memory_limit));

    // The child is not yet reaped, so its PID cannot have been reused by another group.
    let _ = process::kill_process_group(pid, Signal::KILL);
    // It may have left its group.
    let _ = child.kill();
    let status = child.wait();
    descendants::end_all();
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu =
        Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64);
    let peak_memory = sampled?.max(usage.max_rss() as u64 * unit);
    Message::Ended { cpu, status: status?.into_raw(), peak_memory }.send(control)
}

/// A limit that cannot be set leaves the program as it would run in a shell.
fn set_limits() {
    let mut stack = process::getrlimit(Resource::Stack);
    stack.current = stack.current.map(|now| now.max(STACK).min(stack.maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(Resource::Stack, stack);
    // Shrinking a crash would otherwise write hundreds of core dumps.
    let core = process::Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) };
    let _ = process::setrlimit(Resource::Core, core);
}

/// Waits until the program ends, passes the limit, or the command closes the socket.
/// Returns the most memory seen in use.
fn watch(pid: Pid, control: &UnixStream, memory_limit: u64) -> io::Result<u64> {
    let exit = exit_descriptor(pid);
    // Without that descriptor, nothing wakes `poll` when the program ends.
    let wait = if exit.is_some() { SAMPLING } else { Duration::from_millis(1) };
    let (mut most, mut sampled_at) = (0, Instant::now());
    while most <= memory_limit {
        let watched = [control.as_fd()].into_iter().chain(exit.as_ref().map(OwnedFd::as_fd));
        if is_readable(watched, wait)[0] || has_exited(pid) {
            break;
        }
        if sampled_at.elapsed() >= SAMPLING {
            let usage = descendants::usage(pid);
            most = most.max(usage.memory);
            Message::Running { cpu: usage.cpu, is_waiting: !usage.can_run }.send(control)?;
            sampled_at = Instant::now();
        }
    }
    Ok(most)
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
