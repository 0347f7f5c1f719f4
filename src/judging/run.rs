//! One run of a program, and how it ended.

use std::time::Duration;

use crate::words::Message;

/// A program that prints more bytes than this for one case is stopped.
pub const MOST_OUTPUT: usize = 8 << 20;

/// One run of a program on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error. If that was long, a part of it is enough.
    pub stderr: Vec<u8>,
    /// Its time: CPU time, if the runner can measure that.
    pub took: Duration,
    /// How long it slept or was blocked, on top of that.
    pub(crate) waited: Duration,
    /// The most bytes of memory in use at once, if that was measured.
    pub peak_memory: Option<u64>,
    /// Whether it was seen to read its standard input.
    pub has_read_stdin: bool,
    /// The name and the contents of each file that it wrote.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Run {
    /// A run whose memory, input and files were not watched.
    pub fn new(
        ending: Ending,
        stdout: impl Into<Vec<u8>>,
        stderr: impl Into<Vec<u8>>,
        took: Duration,
    ) -> Self {
        let (stdout, stderr) = (stdout.into(), stderr.into());
        let (waited, peak_memory, has_read_stdin, files) = Default::default();
        Self { ending, stdout, stderr, took, waited, peak_memory, has_read_stdin, files }
    }

    /// The least time limit under which it would not have been stopped.
    pub(crate) fn needed_limit(&self) -> Duration {
        counted_time(self.took, self.waited)
    }
}

/// What counts towards the limit at which a program is stopped. It may wait for twice that limit.
/// Time in which it could run, but a busy machine did not let it, is in neither argument.
pub fn counted_time(cpu: Duration, waited: Duration) -> Duration {
    cpu.max(waited / 2)
}

/// How a [`Run`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It came to its end, or exited with code 0.
    Finished,
    /// It exited with this code, which is not 0.
    Exited(i32),
    /// The system ended it, with the signal or the exception of this name.
    Killed(String),
    /// It is a closure, and it panicked.
    Panicked,
    /// It failed in another way. The text follows "the program", as in `overflows its stack`.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It used more memory than this limit, in MiB.
    OutOfMemory(u64),
    /// It filled a stack that is smaller than a judge's. The case is shrunk, but the test has no verdict.
    StackLimit,
}

impl Ending {
    /// Whether the program was stopped for its time, its output, its memory or its stack.
    pub(crate) fn is_at_a_limit(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::OutOfMemory(_) | Self::StackLimit)
    }
}

/// Why a test cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The user ended it.
    Interrupted,
    /// The program cannot be tested, which says nothing about whether it is right.
    Error(Message),
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Error(message)
    }
}
