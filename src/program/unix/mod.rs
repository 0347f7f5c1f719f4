//! Watching a program on Unix: a supervisor for each run, and one `poll` over its pipes.

mod descendants;
#[expect(unsafe_code, reason = "takes over inherited descriptors")]
mod supervisor;

use std::ffi::{OsStr, OsString};
use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Signal};

pub(super) use self::supervisor::serve;
use super::invocation::{End, Invocation, Outputs};

pub(super) struct Child {
    supervisor: std::process::Child,
    /// The supervisor reports on this socket, and ends the program once our end is closed.
    control: UnixStream,
    group: Option<Pid>,
    /// Standard output and standard error, until they end.
    pipes: [Option<File>; 2],
    buffer: Box<[u8]>,
}

impl Child {
    pub fn spawn(invocation: Invocation<'_>, memory_limit: u64) -> io::Result<Self> {
        let (mut command, words) = (helper(supervisor::ROLE)?, invocation.words);
        invocation.prepare(&mut command);
        let (mut supervisor, mut control) = {
            // No other child may start while a descriptor can be inherited.
            static SPAWNING: Mutex<()> = Mutex::new(());
            let _alone = SPAWNING.lock();
            let (ours, theirs) = UnixStream::pair()?;
            fcntl_setfd(&theirs, FdFlags::empty())?;
            command.args([theirs.as_raw_fd().to_string(), memory_limit.to_string()]).args(words);
            (command.spawn()?, ours)
        };
        let is_ready = match &supervisor.stdin {
            Some(stdin) => rustix::io::ioctl_fionbio(stdin, true).map_err(io::Error::from),
            None => Ok(()),
        };
        let group = match is_ready.and_then(|()| receive(&mut control)) {
            Ok([pid, 0]) => Pid::from_raw(pid as i32),
            failed => {
                drop(control);
                supervisor.wait()?;
                return Err(io::Error::from_raw_os_error(failed?[1] as i32));
            }
        };
        let pipes = [
            supervisor.stdout.take().map(OwnedFd::from),
            supervisor.stderr.take().map(OwnedFd::from),
        ];
        let pipes = pipes.map(|pipe| pipe.map(File::from));
        Ok(Self { supervisor, control, group, pipes, buffer: vec![0; 64 << 10].into() })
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

    pub fn has_exited(&mut self) -> bool {
        is_readable([self.control.as_fd()], Duration::ZERO)[0]
    }

    /// Ends the program and all that it has started. Call it only once.
    pub fn kill(&mut self) -> io::Result<End> {
        // This fails if the supervisor has finished already.
        let _ = self.control.shutdown(Shutdown::Write);
        let report = receive(&mut self.control);
        let own_status = self.supervisor.wait()?;
        let Ok([status, peak_memory]) = report else {
            // The supervisor was killed, so the program may still run.
            let _ = self.group.map(|group| process::kill_process_group(group, Signal::KILL));
            return Ok(End { status: own_status, peak_memory: None });
        };
        Ok(End { status: ExitStatus::from_raw(status as i32), peak_memory: Some(peak_memory) })
    }
}

/// A supervisor sends two messages: the program's PID and `errno`, then its status and peak memory.
type Message = [u64; 2];

fn receive(control: &mut UnixStream) -> io::Result<Message> {
    let mut message = Message::default();
    control.read_exact(bytemuck::bytes_of_mut(&mut message))?;
    Ok(message)
}

/// Waits up to `wait` for one of the descriptors to have data, or to end.
fn is_readable<'a>(
    descriptors: impl IntoIterator<Item = BorrowedFd<'a>>,
    wait: Duration,
) -> Vec<bool> {
    let polled = descriptors.into_iter().map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    let mut polled: Vec<_> = polled.collect();
    // A signal may cut the wait short, and then none is ready.
    let _ = event::poll(&mut polled, Some(&timespec(wait)));
    polled.iter().map(|fd| !fd.revents().is_empty()).collect()
}

fn timespec(time: Duration) -> Timespec {
    Timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos() as _ }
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
