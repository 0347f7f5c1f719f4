//! `chainfall stress` on Windows: job objects, crashes, and the names of programs and files.

use std::fs::{self, File};
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::Value;
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use crate::command::{CHAINFALL, Folder, Ran, wait_until};
use crate::engine_runs::{ENGINE, command, stress};
use crate::sources::solution;

fn json(folder: &Folder, options: &str, habits: &str) -> Value {
    stress(folder, "boj", &format!("--json --jobs 1 {options}"), "links", habits).json()
}

/// A folder with a copy of the engine under each name.
fn with_engines(names: &[&str]) -> Folder {
    let folder = Folder::new();
    for path in names.iter().map(|name| folder.path(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(&*ENGINE, path).unwrap();
    }
    folder
}

/// `chainfall stress puyo`, with its private folders under a name that has a space.
fn stress_puyo(folder: &Folder) -> Command {
    fs::create_dir_all(folder.path("my tmp")).unwrap();
    let mut command = folder.command(CHAINFALL);
    command.args(["stress", "puyo"]).env("TMP", folder.path("my tmp"));
    command
}

fn assert_nothing_is_left(folder: &Folder) {
    wait_until(|| File::open(folder.path("held")).unwrap().try_lock().is_ok());
    wait_until(|| folder.path("my tmp").read_dir().unwrap().next().is_none());
}

/// `stress` on an engine that leaves an orphan, and then stalls.
fn stalling(folder: &Folder, options: &str) -> Command {
    fs::create_dir(folder.path("my tmp")).unwrap();
    let options = format!("--jobs 1 --time-limit 30 {options}");
    let mut command = command(folder, "boj", &options, "links", "leaves-an-orphan stalls");
    command.env("TMP", folder.path("my tmp"));
    command
}

#[test]
fn children_are_ended_before_the_next_run() {
    for (options, habits, verdict) in [
        ("--cases 3", "reads-rows", "ok"),
        ("--cases 1 --family flat --time-limit 2", "stalls", "timeout"),
        ("--cases 1 --family flat", "floods", "wrong"),
        ("--cases 1 --family flat", "exits-with-minus-1", "crash"),
        ("--cases 400 --persistent", "tires", "wrong"),
    ] {
        let folder = Folder::new();
        let result = json(&folder, options, &format!("logs-starts leaves-an-orphan {habits}"));
        assert_eq!(result["verdict"], verdict, "{habits}: {result}");
        assert!(folder.read("starts").lines().count() > 1, "{habits}");
        assert!(!folder.path("survived").exists(), "{habits}: an orphan outlived its run");
        wait_until(|| File::open(folder.path("held")).unwrap().try_lock().is_ok());
    }
}

#[test]
fn nothing_outlives_a_kill() {
    for options in ["", "--persistent"] {
        let folder = Folder::new();
        let mut child = stalling(&folder, options).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.path("ready").exists());
        child.kill().unwrap();
        child.wait().unwrap();
        assert_nothing_is_left(&folder);
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_blames_none() {
    let folder = Folder::new();
    let stress = stalling(&folder, "");
    let mut console = folder.command(ENGINE.to_str().unwrap());
    console.args(["", "", "is-console", CHAINFALL]).args(stress.get_args());
    // It has a console of its own, so the key reaches nothing else.
    let ran = Ran::of(console.env("TMP", folder.path("my tmp")).creation_flags(CREATE_NO_WINDOW));
    assert!(ran.code == 130 && ran.stdout.starts_with("Interrupted."), "{ran:?}");
    assert_nothing_is_left(&folder);
}

#[test]
fn the_memory_in_use_of_all_its_processes_is_limited() {
    // Each of the three holds 60 MiB.
    let options = "--cases 1 --family flat --time-limit 100 --memory-limit 170";
    assert_eq!(json(&Folder::new(), options, "starts-hogs stalls")["verdict"], "out-of-memory");

    let result = json(&Folder::new(), options, "reserves reads-rows");
    assert_eq!(result["verdict"], "ok", "{result}");
    let result = json(&Folder::new(), "--cases 1 --time-limit 100", "starts-hogs reads-rows");
    assert!(result["peak_memory_bytes"].as_u64() > Some(180 << 20), "{result}");
}

#[test]
fn a_crash_has_its_usual_name() {
    for (habit, how) in [
        ("writes-to-null", "is ended by exception 0xC0000005 (STATUS_ACCESS_VIOLATION)"),
        ("exits-with-minus-1", "exits with code -1"),
    ] {
        let ran = stress(&Folder::new(), "boj", "--cases 1 --family flat", "links", habit);
        assert!(ran.stdout.starts_with(&format!("Crash: the program {how}")), "{ran:?}");
    }
}

#[test]
fn lines_may_end_in_crlf() {
    for options in ["--cases 5", "--cases 200 --persistent"] {
        let reading = if options.contains("persistent") { "" } else { "reads-rows" };
        let habits = format!("ends-lines-in-crlf {reading}");
        let ran = stress(&Folder::new(), "tsu", options, "links,field", &habits);
        assert_eq!(ran.code, 0, "{ran:?}");
    }
    let ran = stress(&Folder::new(), "boj", "--persistent", "links", "ends-lines-in-crlf tires");
    assert!(ran.code == 1 && !ran.stdout.contains('\r') && !ran.stdout.contains(r"\r"), "{ran:?}");
}

#[test]
fn a_program_is_found_as_cmd_finds_it() {
    let folder = with_engines(&["sol.exe", "v1.2.exe", "my dir/my sol.exe"]);
    folder.write("run it.bat", "@\"%~dp0sol.exe\" %*\r\n");
    let full = folder.path(r"my dir\my sol").display().to_string();
    let names =
        ["sol", "SOL.EXE", r".\sol.exe", "./sol", "v1.2", r"my dir\my sol", &full, "run it"];
    for name in names {
        // With a file, the program starts in another folder.
        for options in [&[][..], &["--input-file", "puyo.in"]] {
            let mut stress = stress_puyo(&folder);
            stress.args(["--cases", "2"]).args(options);
            let ran = Ran::of(stress.args(["--", name, "boj", "links", "reads-rows"]));
            assert_eq!(ran.code, 0, "{name} {options:?}: {ran:?}");
        }
    }
    let ran = folder.run("stress puyo -- missing");
    assert!(ran.code == 2 && ran.stderr.contains("cannot start \"missing\""), "{ran:?}");
}

#[test]
fn files_may_have_spaces_in_their_names() {
    let folder = Folder::new();
    folder.write("sol.bat", "@echo working\r\n@chainfall puyo <\"my in.txt\" >\"my out.txt\"\r\n");
    let run = |options: &[&str]| {
        Ran::of(stress_puyo(&folder).args(["--cases", "3"]).args(options).args(["--", "sol"]))
    };
    let ran = run(&["--input-file", "my in.txt", "--output-file", "my out.txt"]);
    assert!(ran.code == 0 && !folder.path("my out.txt").exists(), "{ran:?}");
    let ran = run(&["--input-file", "my in.txt"]);
    assert!(ran.stdout.contains(r#"--output-file "my out.txt"."#), "{ran:?}");
    for name in ["nul", "CON.txt", "in?.txt", "in.txt."] {
        let ran = run(&["--input-file", name]);
        assert!(ran.code == 2 && ran.stderr.contains("allows no file of that name"), "{ran:?}");
    }
}

#[test]
fn the_printed_commands_suit_windows() {
    let folder = with_engines(&["my sol.exe"]);
    let report = |words: &[&str]| {
        let mut stress = stress_puyo(&folder);
        stress.args(["--rules", "tsu", "--persistent", "--", "my sol", "tsu", "links,score"]);
        Ran::of(stress.args(words)).stdout
    };
    let leak = report(&["leaks"]);
    let commands = leak.split_once("To reproduce, in PowerShell:\n").expect(&leak).1;
    let (feed, repeat) = commands.trim_end().split_once('\n').unwrap();
    assert!(feed.starts_with("& { '......"), "{feed}");
    assert!(feed.ends_with(r#"' } | & ".\my sol.exe" tsu "links,score" leaks"#), "{feed}");
    let again = Ran::of(folder.command("cmd").arg("/c").raw_arg(repeat));
    assert!(again.code == 1 && again.stdout.ends_with(commands), "{again:?}");

    let odd = report(&["crashes", "-Da.b", "", "$x`\"", "\x1b[2J"]);
    assert!(odd.ends_with("crashes \"-Da.b\" \"\" \"`$x```\"\" \"$([char]27)[2J\"\n"), "{odd}");
}

#[test]
fn a_stand_in_is_not_taken_for_python() {
    let folder = with_engines(&["bin/python.exe"]);
    // Windows cannot start a script, even one that names its interpreter.
    folder.write("sol.py", "#!/usr/bin/env python3\n");
    let ran = Ran::of(stress_puyo(&folder).args(["--", "sol.py"]).env("PATH", folder.path("bin")));
    let has_launcher = Command::new("py").env("PATH", "").args(["-c", ""]).output().is_ok();
    let is_told = ran.stderr.contains("sol.py is Python, which needs python / py / python3");
    // The launcher is in the system's own folder, which is always searched.
    assert!(ran.code == 2 && is_told || has_launcher && ran.code == 1, "{ran:?}");
    assert!(!ran.stdout.contains("Compile error"), "{ran:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_source_may_have_the_habits_of_unix_and_spaces_in_its_path() {
    let folder = Folder::new();
    fs::create_dir(folder.path("my dir")).unwrap();
    folder.write("my dir/own.h", "");
    let judge = |source: String| {
        folder.write("my dir/my sol.cpp", &format!("#include \"own.h\"\n{source}"));
        let options = ["--json", "--cases", "3", "--time-limit", "60", r"my dir\my sol.cpp"];
        Ran::of(stress_puyo(&folder).args(options)).json()
    };
    for habit in [
        r#"if (!freopen("/dev/stdin", "r", stdin)) return 3;"#,
        // None of these strings can name a file here.
        r#"freopen("in.txt", "r", stdin); fprintf(stderr, "http://a.b/c.d", "con", "aux/x.in");"#,
    ] {
        let result = judge(solution("sol.cpp", habit));
        assert_eq!(result["verdict"], "ok", "{habit}: {result}");
    }
    let result = judge(solution("sol.cpp", "oops"));
    let message = result["stderr"].as_str().unwrap();
    assert!(message.starts_with(r"my dir\my sol.cpp:"), "{message}");

    let result = judge(solution("sol.cpp", "return 3;"));
    assert!(result["sanitizer"].as_str().unwrap().starts_with("Not run: "), "{result}");
}
