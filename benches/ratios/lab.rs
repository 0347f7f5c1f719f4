//! Building the originals, and measuring time and memory.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use tempfile::{NamedTempFile, TempPath};

pub const CHAINFALL: &str = env!("CARGO_BIN_EXE_chainfall");
/// The first argument with which this program measures another.
pub const MEASURE: &str = "--measure";

/// The folder of originals and workloads.
pub struct Lab(PathBuf);

impl Lab {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn original(&self, puzzle: &str) -> PathBuf {
        self.0.join(format!("originals/{puzzle}.cpp"))
    }

    pub fn harness(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/originals").join(name)
    }

    pub fn workload(&self, name: &str) -> String {
        let path = self.0.join("bench").join(name);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    pub fn compile(&self, sources: &[PathBuf]) -> TempPath {
        let program = self.file("");
        let mut compiler = Command::new("g++");
        compiler
            .args(["-O2", "-w", "-I"])
            .arg(self.0.join("originals"))
            .args(sources)
            .arg("-o")
            .arg(&program);
        assert!(compiler.status().expect("g++ starts").success());
        program
    }

    pub fn file(&self, text: &str) -> TempPath {
        let mut file = NamedTempFile::new().expect("a temporary file");
        file.write_all(text.as_bytes()).expect("room for it");
        file.into_temp_path()
    }
}

/// What a process printed and used.
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub seconds: f64,
    peak_kib: f64,
}

impl Run {
    pub fn memory(&self) -> String {
        format!("{:.1} MiB", self.peak_kib / 1024.0)
    }
}

/// Runs a program under a fresh copy of this one. A child's peak memory starts
/// at its parent's, and this one holds the workloads.
pub fn run(program: impl AsRef<Path>, arguments: &[&str], input: &Path) -> Run {
    let printed = NamedTempFile::new().expect("a temporary file");
    let output = Command::new(std::env::current_exe().expect("a path to this program"))
        .arg(MEASURE)
        .arg(program.as_ref())
        .args(arguments)
        .stdin(File::open(input).expect("the input exists"))
        .stdout(printed.reopen().expect("the file exists"))
        .output()
        .expect("this program starts");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    let (stderr, usage) = report.rsplit_once('\n').expect("a closing line");
    let (seconds, peak_kib) = usage.split_once(' ').expect("two numbers");
    let stdout = fs::read_to_string(printed).expect("text");
    Run { stdout, stderr: stderr.into(), seconds: number(seconds), peak_kib: number(peak_kib) }
}

pub fn measure_child(command: &[String]) {
    assert!(
        Command::new(&command[0])
            .args(&command[1..])
            .status()
            .expect("the program starts")
            .success()
    );
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).expect("usage").max_rss();
    let peak_kib = if cfg!(target_os = "macos") { peak / 1024 } else { peak };
    eprint!("\n{} {peak_kib}", cpu_seconds(UsageWho::RUSAGE_CHILDREN));
}

fn cpu_seconds(who: UsageWho) -> f64 {
    let usage = getrusage(who).expect("usage");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

/// The median CPU seconds of `work`, which has to give `expected`.
pub fn cpu_time<T: PartialEq>(runs: usize, expected: &T, work: impl Fn() -> T) -> f64 {
    median((0..runs).map(|_| {
        let start = cpu_seconds(UsageWho::RUSAGE_SELF);
        let got = work();
        let seconds = cpu_seconds(UsageWho::RUSAGE_SELF) - start;
        assert!(got == *expected, "the answers are wrong");
        seconds
    }))
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn number(text: &str) -> f64 {
    text.trim().parse().expect("a number")
}

/// Prints one line of the table.
pub fn row(work: &str, backend: impl Display, ours: f64, theirs: f64) {
    let time = |seconds: f64| format!("{:.1?}", std::time::Duration::from_secs_f64(seconds));
    let ratio = theirs / ours;
    let digits = if ratio < 20.0 { 2 } else { 0 };
    println!("| {work} | {backend} | {} | {} | {ratio:.digits$}× |", time(ours), time(theirs));
}
