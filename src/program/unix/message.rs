//! What a supervisor tells the command, and waiting for it.

use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::time::Duration;

use rustix::event::{self, PollFd, PollFlags, Timespec};

/// A supervisor sends one of the first two. After `Started` come any number of `Running`, and `Ended`.
pub(super) enum Message {
    Started { pid: i32 },
    NotStarted { errno: i32 },
    Running { cpu: Duration, is_waiting: bool },
    Ended { cpu: Duration, status: i32, peak_memory: u64 },
}

impl Message {
    pub fn send(self, mut to: impl Write) -> io::Result<()> {
        let words: [u64; 4] = match self {
            Self::Started { pid } => [0, pid as u64, 0, 0],
            Self::NotStarted { errno } => [1, errno as u64, 0, 0],
            Self::Running { cpu, is_waiting } => [2, cpu.as_micros() as u64, is_waiting.into(), 0],
            Self::Ended { cpu, status, peak_memory } => {
                [3, cpu.as_micros() as u64, status as u64, peak_memory]
            }
        };
        to.write_all(bytemuck::bytes_of(&words))
    }

    pub fn receive(mut from: impl Read) -> io::Result<Self> {
        let mut words = [0u64; 4];
        from.read_exact(bytemuck::bytes_of_mut(&mut words))?;
        let cpu = Duration::from_micros(words[1]);
        Ok(match words {
            [0, pid, ..] => Self::Started { pid: pid as i32 },
            [1, errno, ..] => Self::NotStarted { errno: errno as i32 },
            [2, _, is_waiting, _] => Self::Running { cpu, is_waiting: is_waiting != 0 },
            [_, _, status, peak_memory] => Self::Ended { cpu, status: status as i32, peak_memory },
        })
    }
}

/// Waits up to `wait` for one of the descriptors to have data, or to end.
pub(super) fn is_readable<'a>(
    descriptors: impl IntoIterator<Item = BorrowedFd<'a>>,
    wait: Duration,
) -> Vec<bool> {
    let polled = descriptors.into_iter().map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    let mut polled: Vec<_> = polled.collect();
    // A signal may cut the wait short, and then none is ready.
    let _ = event::poll(&mut polled, Some(&timespec(wait)));
    polled.iter().map(|fd| !fd.revents().is_empty()).collect()
}

pub(super) fn timespec(time: Duration) -> Timespec {
    Timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos() as _ }
}
