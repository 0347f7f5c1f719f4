//! A program's pipes, each served by a thread, since Windows cannot poll them.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::Duration;

pub(super) struct Pipes {
    input: Option<SyncSender<Vec<u8>>>,
    /// Pieces of standard output (0) and standard error (1). The channel is bounded, as a pipe is.
    output: Receiver<(usize, Vec<u8>)>,
}

impl Pipes {
    pub fn take_from(child: &mut Child) -> Self {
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
        Self { input, output }
    }

    /// Takes all of `input` if there is room, and returns whether it did.
    /// If the program has closed its input, the rest is dropped.
    pub fn write(&self, input: &mut Vec<u8>) -> bool {
        let bytes = std::mem::take(input);
        if let Some(Err(TrySendError::Full(bytes))) =
            self.input.as_ref().map(|to| to.try_send(bytes))
        {
            *input = bytes;
        }
        input.is_empty()
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits up to `wait` for a piece of output. Returns whether one came.
    pub fn read(&self, outputs: [&mut Vec<u8>; 2], wait: Duration) -> bool {
        match self.output.recv_timeout(wait) {
            Ok((stream, bytes)) => {
                outputs[stream].extend(bytes);
                true
            }
            Err(RecvTimeoutError::Timeout) => false,
            // The program is likely to be about to exit.
            Err(RecvTimeoutError::Disconnected) => {
                std::thread::sleep(wait.min(Duration::from_millis(1)));
                false
            }
        }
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
