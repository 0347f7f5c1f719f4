//! Running a user's program, and cleaning up its processes and files.

mod running;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use self::running::Running;
use crate::verify::stress::persistent::Process;
use crate::verify::stress::{Ending, MOST_OUTPUT, Run, Stop};

/// How often a silent program's time limit and Ctrl-C are looked at.
const POLL: Duration = Duration::from_millis(20);

pub struct Program<'a> {
    words: Vec<OsString>,
    input_file: Option<PathBuf>,
    interrupted: &'a AtomicBool,
    _orphans: system::Orphans,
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

    /// Starts the program with its input open, for as many cases as the caller sends.
    pub fn start(&self) -> Result<Box<dyn Process + 'a>, Stop> {
        let mut command = self.command();
        command.stdin(Stdio::piped());
        Ok(Box::new(Running::start(command, self.interrupted).map_err(|error| self.broken(error))?))
    }

    /// Runs the program once. `input` must fit in a pipe's buffer.
    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Stop> {
        let (command, private) = self.command_on(input).map_err(|error| self.broken(error))?;
        let start = Instant::now();
        let mut running =
            Running::start(command, self.interrupted).map_err(|error| self.broken(error))?;
        let mut stdout = Vec::new();
        while !running.exchange(&mut Vec::new(), &mut stdout, POLL)?
            && stdout.len() <= MOST_OUTPUT
            && start.elapsed() < time_limit
        {}
        let ((ending, stderr), took) = (running.stop(), start.elapsed());
        if let Some(folder) = private.filter(|_| stdout.is_empty()) {
            self.read_answer_file(folder.path(), &mut stdout)
                .map_err(|error| self.broken(error))?;
        }
        let ending = if stdout.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
        Ok(Run { ending, stdout, stderr, took })
    }

    fn broken(&self, error: io::Error) -> Stop {
        Stop::Broken(format!("cannot start {:?}: {error}", self.words[0]))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// The command for one input, and its private folder if it has one.
    fn command_on(&self, input: &str) -> io::Result<(Command, Option<tempfile::TempDir>)> {
        let mut command = self.command();
        // Fill the pipe first, so that a program that never reads it cannot break the write.
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        command.stdin(reader);
        let Some(name) = &self.input_file else { return Ok((command, None)) };
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(name), input)?;
        command.current_dir(folder.path());
        if std::env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", std::env::current_dir()?);
        }
        Ok((command, Some(folder)))
    }

    /// In contests with file I/O, a program reads `NAME.in` and writes `NAME.out`.
    fn read_answer_file(&self, folder: &Path, answer: &mut Vec<u8>) -> io::Result<()> {
        let Some(name) = &self.input_file else { return Ok(()) };
        let path = folder.join(name.with_extension("out"));
        if path.is_file() && !path.ends_with(name) {
            File::open(path)?.take(MOST_OUTPUT as u64 + 1).read_to_end(answer)?;
        }
        Ok(())
    }
}
