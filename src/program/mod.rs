//! Running a user's program on one input, and cleaning up its processes and files.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::verify::stress::{Ending, Run, Stop};

/// A program that prints more bytes than this is killed.
const MOST_OUTPUT: usize = 8 << 20;
/// A long standard error is truncated to this many bytes of its start and as many of its end.
const KEPT_ERRORS: usize = 4 << 10;

pub struct Program<'a> {
    words: Vec<OsString>,
    input_file: Option<PathBuf>,
    interrupted: &'a AtomicBool,
    _orphans: system::Orphans,
}

#[derive(Default)]
struct Watched {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    /// `None` if we had to kill it.
    status: Option<ExitStatus>,
}

impl Watched {
    fn add_errors(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        if self.stderr.len() > 2 * KEPT_ERRORS {
            self.stderr.drain(KEPT_ERRORS..self.stderr.len() - KEPT_ERRORS);
        }
    }
}

impl<'a> Program<'a> {
    /// `words` are the program and its arguments. With `input_file`, each run has a
    /// private folder with the input under that name. Runs end once `interrupted` is set.
    pub fn new(words: &[OsString], input_file: Option<&Path>, interrupted: &'a AtomicBool) -> Self {
        let mut words = words.to_vec();
        if let Some(input_file) = input_file {
            // Make the command's paths absolute, so that they work from the private folder.
            for (place, word) in words.iter_mut().enumerate() {
                let path = Path::new(word);
                let is_file = match place {
                    0 => path.components().count() > 1,
                    _ => path != input_file && (path.is_file() || path == Path::new(".")),
                };
                if is_file && let Ok(absolute) = path::absolute(path) {
                    *word = absolute.into();
                }
            }
        }
        let input_file = input_file.map(Path::to_owned);
        Self { words, input_file, interrupted, _orphans: system::Orphans::adopt() }
    }

    /// Runs the program once. `input` must fit in a pipe's buffer.
    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Stop> {
        self.try_run(input, time_limit).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Stop::Interrupted,
            _ => Stop::Broken(format!("cannot start {:?}: {error}", self.words[0])),
        })
    }

    fn try_run(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        // Fill the pipe first, so that a program that never reads it cannot break the write.
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        command.args(&self.words[1..]).stdin(reader);

        let mut private = None;
        if let Some(name) = &self.input_file {
            let folder = tempfile::tempdir()?;
            fs::write(folder.path().join(name), input)?;
            command.current_dir(folder.path());
            if std::env::var_os("CLASSPATH").is_none() {
                command.env("CLASSPATH", std::env::current_dir()?);
            }
            private = Some((folder, name));
        }

        let start = Instant::now();
        let Watched { mut stdout, stderr, status } =
            system::watch(command, start + time_limit, self.interrupted)?;
        let took = start.elapsed();
        // In contests with file I/O, a program reads `NAME.in` and writes `NAME.out`.
        if let Some((folder, name)) = private.filter(|_| stdout.is_empty()) {
            let path = folder.path().join(name.with_extension("out"));
            if path.is_file() && !path.ends_with(name) {
                File::open(path)?.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut stdout)?;
            }
        }
        let ending = match status {
            _ if stdout.len() > MOST_OUTPUT => Ending::Flooded,
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(match status.code() {
                Some(code) => format!("exits with code {code}"),
                None => format!("is ended by {status}"),
            }),
        };
        Ok(Run { ending, stdout, stderr, took })
    }
}
