//! Running the command in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub const CHAINFALL: &str = env!("CARGO_BIN_EXE_chainfall");

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A program that runs here, and finds `chainfall` on its path.
    pub fn command(&self, program: &str) -> Command {
        let ours = PathBuf::from(CHAINFALL).with_file_name("");
        let usual = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&usual)));
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("PATH", path.unwrap());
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
