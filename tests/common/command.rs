//! How every test runs the command.

#![allow(dead_code, reason = "each test target uses only a part of this")]

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

pub const CHAINFALL: &str = env!("CARGO_BIN_EXE_chainfall");

/// The command with these words as its arguments.
pub fn chainfall(words: &str) -> Command {
    let mut command = Command::new(CHAINFALL);
    command.args(words.split_whitespace()).env("LANGUAGE", "en");
    command
}

/// A program that finds `chainfall` on its path.
pub fn program(name: &str) -> Command {
    let ours = PathBuf::from(CHAINFALL).with_file_name("");
    let usual = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&usual)));
    let mut command = Command::new(name);
    command.env("PATH", path.unwrap()).env("LANGUAGE", "en");
    command
}

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        Self::from_output(command.output().unwrap())
    }

    /// Sends the input through a pipe. The caller chooses where the output goes.
    pub fn with_input(command: &mut Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        Self::from_output(std::thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        }))
    }

    fn from_output(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap_or_else(|| panic!("no exit code: {output:?}")),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

/// A temporary folder to run programs in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: &(impl AsRef<[u8]> + ?Sized)) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A program that runs here, and finds `chainfall` on its path.
    pub fn command(&self, name: &str) -> Command {
        let mut command = program(name);
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(CHAINFALL).args(arguments.split_whitespace()))
    }

    pub fn run_on(&self, arguments: &str, input: &str) -> Ran {
        self.write("stdin", input);
        let stdin = fs::File::open(self.path("stdin")).unwrap();
        Ran::of(self.command(CHAINFALL).args(arguments.split_whitespace()).stdin(stdin))
    }
}

pub fn wait_until(is_done: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}
