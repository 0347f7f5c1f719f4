//! A process watched with std alone. Its output goes to files, which never block.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

use tempfile::NamedTempFile;

/// The most bytes read from one file at a time.
const CHUNK: u64 = 1 << 20;

/// Its own children survive it.
pub(super) struct Child {
    child: process::Child,
    /// To a thread that writes the input, since that may block.
    input: Option<SyncSender<Vec<u8>>>,
    /// Standard output and standard error, each with a position of our own.
    files: [(File, NamedTempFile); 2],
}

impl Child {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let open = || NamedTempFile::new().and_then(|file| Ok((file.reopen()?, file)));
        let files = [open()?, open()?];
        let mut child =
            command.stdout(files[0].1.reopen()?).stderr(files[1].1.reopen()?).spawn()?;
        let input = child.stdin.take().map(|mut stdin| {
            let (sender, receiver) = mpsc::sync_channel::<Vec<u8>>(1);
            std::thread::spawn(move || {
                receiver.iter().try_for_each(|bytes| stdin.write_all(&bytes))
            });
            sender
        });
        Ok(Self { child, input, files })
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
        let mut read = 0;
        for ((file, _), bytes) in self.files.iter().zip(outputs) {
            read += file.take(CHUNK).read_to_end(bytes).unwrap_or(0);
        }
        if read == 0 {
            std::thread::sleep(patience.min(Duration::from_millis(1)));
        }
        read > 0
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn kill(&mut self) -> io::Result<ExitStatus> {
        // It may have ended already.
        let _ = self.child.kill();
        self.child.wait()
    }
}

/// A stub: without Unix calls, a program's orphans cannot be found.
pub(super) struct Orphans;

impl Orphans {
    pub(super) fn adopt() -> Self {
        Self
    }
}
