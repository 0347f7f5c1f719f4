//! The habits that try process control on Windows.

use std::fs::{self, File};
use std::io::{self, BufRead, Read};
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

const DETACHED_PROCESS: u32 = 0x8;
const CREATE_BREAKAWAY_FROM_JOB: u32 = 0x100_0000;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GenerateConsoleCtrlEvent(event: u32, group: u32) -> i32;
    safe fn SetConsoleCtrlHandler(handler: usize, add: i32) -> i32;
}

/// Acts out the habits that come before any input is read.
pub fn act(has: &dyn Fn(&str) -> bool) {
    if std::env::current_exe().unwrap().ends_with("python.exe") {
        // So does the `python` that Windows comes with.
        eprintln!("Python was not found");
        std::process::exit(9009);
    }
    if has("is-console") {
        press_ctrl_c();
    }
    if has("is-parent") {
        start("is-child");
        println!();
        std::process::exit(0);
    }
    if has("is-child") {
        // The lock shows that it lives.
        let held = File::create("held").unwrap();
        held.lock_shared().unwrap();
        stay();
    }
    if has("is-hog") {
        std::hint::black_box(vec![1u8; 60 << 20].leak());
        stay();
    }
    if has("leaves-an-orphan") {
        // The run on empty input, which times a slow start, is made while the slow run still lives.
        if File::open("held").is_ok_and(|held| held.try_lock().is_err())
            && !io::stdin().lock().fill_buf().unwrap().is_empty()
        {
            fs::write("survived", "").unwrap();
        }
        start("is-parent");
        fs::write("ready", "").unwrap();
    }
    if has("starts-hogs") {
        (0..3).for_each(|_| start("is-hog"));
        std::thread::sleep(Duration::from_millis(500));
    }
    if has("reserves") {
        std::hint::black_box(Vec::<u8>::with_capacity(400 << 20).leak());
        std::thread::sleep(Duration::from_millis(200));
    }
    while has("floods") {
        println!("{:9999}", 0);
    }
    if has("writes-to-null") {
        // SAFETY: none; the crash is the point.
        unsafe { std::hint::black_box(std::ptr::null_mut::<u64>()).wrapping_add(1).write(1) };
    }
    if has("exits-with-minus-1") {
        std::process::exit(-1);
    }
    if has("stalls") {
        crate::hang();
    }
}

/// Runs the command that follows `is-console`, and presses Ctrl-C once its program is ready.
fn press_ctrl_c() -> ! {
    // The command would inherit a test runner's choice to ignore the key.
    SetConsoleCtrlHandler(0, 0);
    let mut words = std::env::args().skip_while(|word| word != "is-console").skip(1);
    let mut command = Command::new(words.next().unwrap()).args(words).spawn().unwrap();
    SetConsoleCtrlHandler(0, 1);
    while !fs::exists("ready").unwrap() && command.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_ne!(GenerateConsoleCtrlEvent(0, 0), 0);
    std::process::exit(command.wait().unwrap().code().unwrap())
}

/// Starts this program in a role, as far from its parent as it is let, and waits until it is ready.
/// It keeps the standard error open.
fn start(role: &str) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["", "", role]).stdin(Stdio::null()).stdout(Stdio::piped());
    let child = command.creation_flags(DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB).spawn();
    let child = child.or_else(|_| command.creation_flags(DETACHED_PROCESS).spawn());
    child.unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
}

/// Says that it is ready. It does not stay for ever, so that a failing test ends.
fn stay() -> ! {
    println!();
    std::thread::sleep(Duration::from_secs(120));
    std::process::exit(0)
}
