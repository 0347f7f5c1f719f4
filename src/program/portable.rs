//! A process watched with std alone, by a thread for each pipe. Its memory is not measured.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::Duration;

use super::running::End;

/// How long the last output of an ended program may take to arrive. Its own children may hold
/// the pipes open for ever.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

/// Its own children survive it.
pub(super) struct Child {
    child: process::Child,
    /// To a thread that writes the input, since that may block.
    input: Option<SyncSender<Vec<u8>>>,
    /// Pieces of standard output (0) and standard error (1). The channel is bounded, as a pipe is.
    output: Receiver<(usize, Vec<u8>)>,
    has_ended: bool,
}

impl Child {
    /// Starts `words`, after `prepare` has set their input, folder and environment.
    pub fn spawn(
        words: &[OsString],
        _memory_limit: u64,
        prepare: impl FnOnce(&mut Command),
    ) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        prepare(command.args(&words[1..]).stdout(Stdio::piped()).stderr(Stdio::piped()));
        let mut child = command.spawn()?;
        let (sender, output) = mpsc::sync_channel(4);
        forward(0, child.stdout.take().expect("it is piped"), sender.clone());
        forward(1, child.stderr.take().expect("it is piped"), sender);
        let input = child.stdin.take().map(|mut stdin| {
            let (sender, receiver) = mpsc::sync_channel::<Vec<u8>>(1);
            std::thread::spawn(move || {
                receiver.iter().try_for_each(|bytes| stdin.write_all(&bytes))
            });
            sender
        });
        Ok(Self { child, input, output, has_ended: false })
    }

    /// Passes `input` on if there is room, and reads new output. Returns whether there was any.
    pub fn exchange(
        &mut self,
        input: &mut Vec<u8>,
        outputs: [&mut Vec<u8>; 2],
        patience: Duration,
    ) -> bool {
        if let Some(sender) = self.input.as_ref().filter(|_| !input.is_empty())
            && let Err(TrySendError::Full(bytes)) = sender.try_send(std::mem::take(input))
        {
            *input = bytes;
        }
        match self.output.recv_timeout(if self.has_ended { LAST_OUTPUT } else { patience }) {
            Ok((stream, bytes)) => {
                outputs[stream].extend(bytes);
                true
            }
            Err(RecvTimeoutError::Timeout) => false,
            Err(RecvTimeoutError::Disconnected) => {
                std::thread::sleep(patience.min(Duration::from_millis(1)));
                false
            }
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn kill(&mut self) -> io::Result<End> {
        // It may have ended already.
        let _ = self.child.kill();
        self.has_ended = true;
        Ok(End { status: self.child.wait()?, peak_memory: None })
    }
}

fn forward(stream: usize, mut pipe: impl Read + Send + 'static, to: SyncSender<(usize, Vec<u8>)>) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(read @ 1..) = pipe.read(&mut buffer)
            && to.send((stream, buffer[..read].to_vec())).is_ok()
        {}
    });
}

/// There are no supervisors here.
pub(super) fn serve(_words: &[OsString]) -> Option<io::Result<()>> {
    None
}

/// This executable in the `role` of a helper that cleans up after it.
pub(super) fn helper(role: &str) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    // On Windows this is CREATE_NEW_PROCESS_GROUP, so that Ctrl-C does not reach the helper.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
    command.arg(role);
    Ok(command)
}

/// Each user has a temporary folder of their own here.
pub(super) fn make_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes `path` a copy of the standard input.
pub(super) fn alias_stdin(path: &Path, input: &str) -> io::Result<()> {
    std::fs::write(path, input)
}
