//! Watching a program on Unix: a supervisor for each run, and one `poll` over its pipes.

mod descendants;
mod message;
#[cfg_attr(not(target_os = "linux"), path = "../no_sandbox.rs")]
pub mod sandbox;
#[expect(
    unsafe_code,
    reason = "takes over inherited descriptors, and runs code between fork and exec"
)]
mod supervisor;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::{OsStr, OsString};
use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rustix::event::{self, PollFd, PollFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Signal};

use self::message::{Message, is_readable, timespec};
pub(super) use self::supervisor::serve;
use super::invocation::{End, Invocation, Outputs, SAMPLING, Times};

pub(super) struct Child {
    supervisor: std::process::Child,
    /// The supervisor reports on this socket, and ends the program once our end is closed.
    control: UnixStream,
    group: Option<Pid>,
    /// Standard output and standard error, until they end.
    pipes: [Option<File>; 2],
    buffer: Box<[u8]>,
    pub times: Times,
    sampled_at: Instant,
    /// The supervisor's last message, or the error in reading it.
    end: Option<io::Result<End>>,
}

impl Child {
    pub fn spawn(invocation: Invocation<'_>, memory_limit: u64) -> io::Result<Self> {
        let (mut command, words) = (helper(supervisor::ROLE)?, invocation.words);
        let sandbox = supervisor::sandbox_words(invocation.sandbox.as_ref())?;
        invocation.prepare(&mut command);
        let (mut supervisor, mut control) = {
            // No other child may start while a descriptor can be inherited.
            static SPAWNING: Mutex<()> = Mutex::new(());
            let _alone = SPAWNING.lock();
            let (ours, theirs) = UnixStream::pair()?;
            fcntl_setfd(&theirs, FdFlags::empty())?;
            command
                .args([theirs.as_raw_fd().to_string(), memory_limit.to_string()])
                .args(sandbox)
                .args(words);
            (command.spawn()?, ours)
        };
        let is_ready = match &supervisor.stdin {
            Some(stdin) => rustix::io::ioctl_fionbio(stdin, true).map_err(io::Error::from),
            None => Ok(()),
        };
        let group = match is_ready.and_then(|()| Message::receive(&mut control)) {
            Ok(Message::Started { pid }) => Pid::from_raw(pid),
            failed => {
                drop(control);
                supervisor.wait()?;
                let Message::NotStarted { errno } = failed? else {
                    return Err(ErrorKind::InvalidData.into());
                };
                return Err(io::Error::from_raw_os_error(errno));
            }
        };
        let pipes = [
            supervisor.stdout.take().map(OwnedFd::from),
            supervisor.stderr.take().map(OwnedFd::from),
        ];
        let pipes = pipes.map(|pipe| pipe.map(File::from));
        let (buffer, times, sampled_at) =
            (vec![0; 64 << 10].into(), Times::default(), Instant::now());
        Ok(Self { supervisor, control, group, pipes, buffer, times, sampled_at, end: None })
    }

    /// Writes what fits of `input`, polls, and reads each ready pipe once.
    /// Returns whether any was ready.
    pub fn exchange(&mut self, input: &mut Vec<u8>, to: Outputs<'_>, wait: Duration) -> bool {
        let has_written_all = !input.is_empty() && self.write(input);
        // The caller may have more to write, or an input to close.
        let wait = if has_written_all { Duration::ZERO } else { wait };
        let readable = self.pipes.iter().flatten().map(File::as_fd);
        let readable = readable.chain([self.control.as_fd()]);
        let writable = self.supervisor.stdin.as_ref().filter(|_| !input.is_empty());
        let mut polled: Vec<_> = readable
            .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN))
            .chain(writable.map(|stdin| PollFd::new(stdin, PollFlags::OUT)))
            .collect();
        // A signal may cut the wait short; the caller then polls again.
        let was_interrupted = event::poll(&mut polled, Some(&timespec(wait))).is_err();
        let is_ready: Vec<bool> = polled.iter().map(|fd| !fd.revents().is_empty()).collect();

        let open = self.pipes.iter_mut().zip(to).filter(|(pipe, _)| pipe.is_some());
        let mut was_ready = was_interrupted;
        for ((pipe, bytes), _) in open.zip(is_ready).filter(|(_, is_ready)| *is_ready) {
            was_ready = true;
            match pipe.as_mut().map(|pipe| pipe.read(&mut self.buffer)) {
                Some(Err(error)) if error.kind() == ErrorKind::Interrupted => {}
                None | Some(Ok(0) | Err(_)) => *pipe = None,
                Some(Ok(read)) => bytes.extend_from_slice(&self.buffer[..read]),
            }
        }
        was_ready
    }

    /// Returns whether `input` is now empty. If the program has closed its input, the rest is dropped.
    fn write(&mut self, input: &mut Vec<u8>) -> bool {
        match self.supervisor.stdin.as_mut().map(|stdin| stdin.write(input)) {
            Some(Ok(written)) => drop(input.drain(..written)),
            Some(Err(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            None | Some(Err(_)) => input.clear(),
        }
        input.is_empty()
    }

    pub fn close_input(&mut self) {
        self.supervisor.stdin = None;
    }

    /// Also brings the times up to date.
    pub fn has_exited(&mut self) -> bool {
        while self.end.is_none() && is_readable([self.control.as_fd()], Duration::ZERO)[0] {
            self.receive();
        }
        self.end.is_some()
    }

    fn receive(&mut self) {
        match Message::receive(&mut self.control) {
            Ok(Message::Running { cpu, is_waiting }) => {
                // After a pause of our own, the program may have been waiting for us.
                let since = std::mem::replace(&mut self.sampled_at, Instant::now()).elapsed();
                self.times.waited +=
                    if is_waiting { since.min(2 * SAMPLING) } else { Duration::ZERO };
                self.times.cpu = self.times.cpu.max(cpu);
            }
            Ok(Message::Ended { cpu, status, peak_memory }) => {
                self.times.cpu = self.times.cpu.max(cpu);
                self.end = Some(Ok(End {
                    status: ExitStatus::from_raw(status),
                    peak_memory: Some(peak_memory),
                }));
            }
            other => self.end = Some(other.and(Err(ErrorKind::InvalidData.into()))),
        }
    }

    /// Ends the program and all that it has started. Call it only once.
    pub fn kill(&mut self) -> io::Result<End> {
        // This fails if the supervisor has finished already.
        let _ = self.control.shutdown(Shutdown::Write);
        while self.end.is_none() {
            self.receive();
        }
        let status = self.supervisor.wait()?;
        Ok(self.end.take().and_then(Result::ok).unwrap_or_else(|| {
            // The supervisor was killed, so the program may still run.
            let _ = self.group.map(|group| process::kill_process_group(group, Signal::KILL));
            End { status, peak_memory: None }
        }))
    }
}

/// The CPU time of the calling thread.
pub fn thread_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// Calls `handler` on Ctrl-C and on the signals that ask a process to end. A hang-up that was
/// ignored, as under `nohup`, stays ignored.
#[expect(unsafe_code, reason = "no safe call reads or ignores a signal's action")]
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    use nix::sys::signal::{SigHandler, Signal::SIGHUP, signal};
    // SAFETY: ignoring a signal runs no code, and no handler of ours is installed yet.
    let was_ignored = matches!(unsafe { signal(SIGHUP, SigHandler::SigIgn) }?, SigHandler::SigIgn);
    ctrlc::set_handler(handler).map_err(io::Error::other)?;
    if was_ignored {
        // SAFETY: ignoring a signal runs no code, and the handler that it replaces is never called.
        unsafe { signal(SIGHUP, SigHandler::SigIgn) }?;
    }
    Ok(())
}

/// This executable in the `role` of a helper that cleans up after it. The helper has a process
/// group and a name of its own, so that a signal for the command does not reach it.
pub(super) fn helper(role: &str) -> io::Result<Command> {
    // That link still works after the file has been replaced, as by an upgrade.
    let own = match cfg!(target_os = "linux") {
        true => "/proc/self/exe".into(),
        false => std::env::current_exe()?,
    };
    let mut command = Command::new(own);
    command.arg0("helper").arg(role).process_group(0);
    Ok(command)
}

/// What has ended the program, unless it has exited by itself.
pub(super) fn crash(status: ExitStatus) -> Option<String> {
    status.code().is_none().then(|| status.to_string())
}

/// The system finds a program just as a shell does.
pub fn locate(word: &OsStr) -> OsString {
    word.into()
}

/// No name is reserved here.
pub fn is_file_name(_name: &OsStr) -> bool {
    true
}

pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    std::fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// Makes `path` another name for the standard input of whoever opens it.
pub(super) fn alias_stdin(path: &Path, _input: &str) -> io::Result<()> {
    std::os::unix::fs::symlink("/dev/stdin", path)
}
