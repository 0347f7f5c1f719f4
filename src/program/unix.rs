//! Watching a process on Unix: its own process group, and one `poll` over its pipes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

pub(super) struct Child {
    child: std::process::Child,
    pid: Pid,
    exit: Option<OwnedFd>,
    /// Standard output and standard error, until they end.
    pipes: [Option<File>; 2],
    buffer: Box<[u8]>,
}

impl Child {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut child =
            command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)]
                .map(|pipe| pipe.map(File::from));
        let (pid, buffer) = (Pid::from_child(&child), vec![0; 64 << 10].into());
        let mut spawned = Self { child, pid, exit: exit_descriptor(pid), pipes, buffer };
        if let Some(stdin) = &spawned.child.stdin
            && let Err(error) = rustix::io::ioctl_fionbio(stdin, true)
        {
            spawned.kill()?;
            return Err(error.into());
        }
        Ok(spawned)
    }

    /// Writes what fits of `input`, polls, and reads each ready pipe once.
    /// Returns whether any was ready.
    pub fn exchange(
        &mut self,
        input: &mut Vec<u8>,
        outputs: [&mut Vec<u8>; 2],
        patience: Duration,
    ) -> bool {
        let has_written_all = !input.is_empty() && self.write(input);
        // Without that descriptor, nothing wakes `poll` when the process ends.
        let most = Duration::from_millis(if self.exit.is_some() { 999 } else { 1 });
        // The caller may have more to write, or an input to close.
        let patience = if has_written_all { Duration::ZERO } else { patience.min(most) };
        let readable = self.pipes.iter().flatten().map(File::as_fd);
        let readable = readable.chain(self.exit.as_ref().map(OwnedFd::as_fd));
        let writable = self.child.stdin.as_ref().filter(|_| !input.is_empty());
        let mut polled: Vec<_> = readable
            .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN))
            .chain(writable.map(|stdin| PollFd::new(stdin, PollFlags::OUT)))
            .collect();
        let patience = Timespec { tv_sec: 0, tv_nsec: patience.subsec_nanos() as _ };
        // A signal may cut the wait short; the caller then polls again.
        let was_interrupted = event::poll(&mut polled, Some(&patience)).is_err();
        let is_ready: Vec<bool> = polled.iter().map(|fd| !fd.revents().is_empty()).collect();

        let open = self.pipes.iter_mut().zip(outputs).filter(|(pipe, _)| pipe.is_some());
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

    /// Returns whether `input` is now empty. Input that the program has shut out is dropped.
    fn write(&mut self, input: &mut Vec<u8>) -> bool {
        match self.child.stdin.as_mut().map(|stdin| stdin.write(input)) {
            Some(Ok(written)) => drop(input.drain(..written)),
            Some(Err(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            None | Some(Err(_)) => input.clear(),
        }
        input.is_empty()
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// Unlike `try_wait`, this leaves the child unreaped, so that its PID is not reused.
    pub fn has_exited(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(self.pid), options), Ok(None))
    }

    /// Kills the process's group and reaps it. Call it only once.
    pub fn kill(&mut self) -> io::Result<ExitStatus> {
        // The child is not yet reaped, so its PID cannot have been reused by another group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        // It may have left its group.
        let _ = self.child.kill();
        let status = self.child.wait();
        // Reap the orphans that were just killed.
        while process::waitpgid(self.pid, WaitOptions::empty()).is_ok() {}
        status
    }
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
