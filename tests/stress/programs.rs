//! `chainfall stress` on shell scripts that misbehave.

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran, wait_until};

/// Right up to two links.
const CAPPED: &str = "n=$(chainfall puyo); echo $((n > 2 ? 2 : n))";

pub fn stress(folder: &Folder, options: &str, script: &str) -> Ran {
    folder.write("sol.sh", script);
    folder.run(&format!("stress {options} -- sh sol.sh"))
}

pub fn json(options: &str, script: &str) -> Value {
    let ran = stress(&Folder::new(), &format!("{options} --json"), script);
    assert_eq!(ran.code, i32::from(ran.json()["verdict"] != "ok"), "{ran:?}");
    ran.json()
}

fn assert_all_ended(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        // Without Linux's help, it is up to init to reap them.
        let is_gone = || Ran::of(Command::new("sh").args(["-c", "kill -0 $0", pid])).code != 0;
        wait_until(is_gone);
    }
}

#[test]
fn a_pass_tells_what_was_covered() {
    let ran = stress(
        &Folder::new(),
        "puyo --cases 22 --verbose",
        r"printf '\357\273\277%s \r\n\n' $(chainfall puyo)",
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    assert!(
        ran.stdout.starts_with("No failure in 22 cases")
            && ran.stdout.contains("\nBy links:\n")
            && ran.stdout.contains("  18 #")
            && ran.stdout.contains("The limit is 512 MiB"),
        "{ran:?}"
    );
    assert_eq!(
        stress(&Folder::new(), "puyo --cases 22", "chainfall puyo").stdout.lines().count(),
        3
    );
    assert!(!ran.stdout.contains("correct") && ran.stderr.is_empty());
    assert_eq!(json("puyo --cases 10 --shard 2/3", "chainfall puyo")["cases"], 3);
    assert_eq!(
        json("puyo --rules tsu --seconds 0.05", "chainfall puyo --rules tsu")["verdict"],
        "ok"
    );
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let script = "n=$(chainfall puyo); echo $((n == 1 ? 7 : n))";
    let alone = json("puyo --seed 5 --jobs 1", script);
    assert_eq!((&alone["expected"], &alone["actual"]), (&"1\n".into(), &"7\n".into()));
    assert_eq!(alone, json("puyo --seed 5 --jobs 5", script));
}

#[test]
fn the_rule_set_is_told() {
    for rules in ["original", "statement"] {
        let result = json("mayan --cases 20", &format!("chainfall mayan --rules {rules}"));
        let note = result["notes"][0].as_str().unwrap();
        assert!(
            result["verdict"] == "ok" && note.contains(&format!("follows the {rules} rules")),
            "{result}"
        );
        assert_eq!(result["warnings"].to_string().contains("Luogu"), rules == "original");
    }
}

#[test]
fn a_crash_shows_its_words_escaped() {
    let ran =
        stress(&Folder::new(), "puyo", r"printf '\033[2J\377'; printf 'oh\007no' >&2; exit 3");
    assert!(ran.stdout.starts_with("Crash: the program exits with code 3"), "{ran:?}");
    assert!(ran.stdout.contains(r"\u{1b}[2J\xff") && ran.stdout.contains(r"oh\u{7}no"), "{ran:?}");
    assert_eq!(json("puyo", "kill -9 $$")["verdict"], "crash");
}

#[test]
fn a_command_that_cannot_start_is_bad_usage() {
    let ran = Folder::new().run("stress puyo --json -- ./missing");
    assert!(
        ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains("cannot start"),
        "{ran:?}"
    );
}

#[test]
fn a_hang_is_shrunk_and_ended() {
    let folder = Folder::new();
    let script = "exec >&- 2>&-; sleep 600 & echo $! >> pids; wait";
    let result = stress(&folder, "puyo --json --time-limit 0.3", script).json();
    assert_eq!(
        (&result["verdict"], &result["input"]),
        (&"timeout".into(), &"......\n".repeat(12).into())
    );
    assert_all_ended(&folder);
}

#[test]
fn floods_are_survived() {
    let ran = stress(&Folder::new(), "puyo", "yes");
    assert!(ran.code == 1 && ran.stdout.contains("printing too much") && ran.stdout.len() < 5000);
    assert_eq!(
        json("puyo --cases 3", "yes | head -c 2000000 >&2; chainfall puyo")["verdict"],
        "ok"
    );
}

#[test]
fn children_that_hold_the_pipes_are_ended() {
    let folder = Folder::new();
    assert_eq!(
        stress(&folder, "puyo --cases 4", "sleep 600 & echo $! >> pids; chainfall puyo").code,
        0
    );
    assert_all_ended(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn children_that_leave_the_group_are_ended() {
    let folder = Folder::new();
    let script = "setsid sh -c 'sleep 600 & echo $! >> pids'; chainfall puyo";
    assert_eq!(stress(&folder, "puyo --cases 4", script).code, 0);
    assert_all_ended(&folder);
}

#[test]
fn ctrl_c_leaves_no_process_and_prints_the_tally() {
    let folder = Folder::new();
    folder.write("sol.sh", "echo >> runs; [ $(wc -l < runs) -le 3 ] || { sleep 600 & echo $! > pids; wait; }; chainfall puyo");
    let mut command = folder.command(CHAINFALL);
    command.args("stress puyo --jobs 1 --time-limit 600 -- sh sol.sh".split(' '));
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| folder.path("pids").metadata().is_ok_and(|file| file.len() > 0));
    Ran::of(Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(output.stdout.starts_with(b"Interrupted. No failure in 3 cases"), "{output:?}");
    assert_all_ended(&folder);
}

#[test]
fn habits_are_not_blamed_on_logic() {
    for (puzzle, script, verdict) in [
        ("puyo", "echo $$", "flaky"),
        ("puyo", "echo 0", "ignores-input"),
        ("mayan", "cat > /dev/null; echo -1", "wrong"),
        ("puyo", "true", "ignores-input"),
        ("puyo", "echo ....RR $$; chainfall puyo", "extra-output"),
        ("puyo", "echo links=$(chainfall puyo).", "extra-output"),
        ("mayan", "chainfall mayan; echo done", "extra-output"),
        ("mayan", "echo 1 2 3 4 5 6; chainfall mayan; echo 7 8 9", "extra-output"),
        ("puyo", "cat > /dev/null; seq -f 'line %g' 0 300", "wrong"),
        // The answer is in the text only by chance.
        ("puyo", "n=$(chainfall puyo); echo links: $((n < 2 ? 2 : n))", "wrong"),
    ] {
        assert_eq!(json(puzzle, script)["verdict"], verdict, "{script}");
    }
}

#[test]
fn a_program_may_use_files() {
    let folder = Folder::new();
    for script in ["chainfall puyo < puyo.in", "chainfall puyo < puyo.in > puyo.out"] {
        folder.write("puyo.in", "mine");
        assert_eq!(stress(&folder, "puyo --cases 6 --input-file puyo.in", script).code, 0);
        assert!(folder.read("puyo.in") == "mine" && !folder.path("puyo.out").exists());
    }
    assert_eq!(stress(&folder, "puyo --input-file ../puyo.in", "true").code, 2);
}

#[test]
fn failures_are_kept_and_tried_first() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("kept")).unwrap();
    folder.write("kept/puyo001.out", "mine");
    let report = stress(&folder, "puyo --save kept --html page.html", CAPPED).stdout;
    assert_eq!(
        (folder.read("kept/puyo001.out"), folder.read("kept/puyo002.out")),
        ("mine".into(), "3\n".into())
    );
    assert!(folder.read("page.html").contains("Wrong answer"));

    let reproduce = report.lines().find(|line| line.starts_with("printf")).unwrap();
    assert_eq!(Ran::of(folder.command("sh").args(["-c", reproduce])).stdout, "2\n");

    let again = stress(&folder, "puyo --save kept --seed 9 --json", CAPPED).json();
    assert_eq!((&again["cases"], &again["family"]), (&1.into(), &"saved".into()));
    assert!(
        again["input"] == folder.read("kept/puyo002.in")
            && !folder.path("kept/puyo003.in").exists()
    );
    assert!(stress(&folder, "puyo --html page.html", CAPPED).stderr.contains("never overwritten"));
}

#[test]
fn the_answer_may_be_in_a_file_of_any_name() {
    let folder = Folder::new();
    folder.write("b", "mine");
    let script = "echo working; chainfall puyo < a > b";
    assert_eq!(stress(&folder, "puyo --cases 4 --input-file a --output-file b", script).code, 0);
    assert_eq!(folder.read("b"), "mine");
    for (options, script) in [
        ("--input-file input.txt", "chainfall puyo < input.txt > output.txt"),
        ("", "chainfall puyo < dev/stdin"),
        ("", "[ -f /dev/stdin ] && [ $(ulimit -s) -ge 60000 ] && chainfall puyo"),
    ] {
        assert_eq!(json(&format!("puyo --cases 4 {options}"), script)["verdict"], "ok", "{script}");
    }
    let flood = json("puyo --family heights --output-file b", "yes > b");
    assert_eq!(flood["verdict"], "wrong");
}

#[test]
fn advice_on_files_is_given_only_where_it_helps() {
    for (options, script, advice) in [
        (
            "mayan",
            "chainfall mayan < mayan.in > mayan.out",
            "with --input-file mayan.in --output-file mayan.out.",
        ),
        ("puyo", "chainfall puyo < field.txt", "with --input-file field.txt."),
        ("puyo --input-file a.in", "chainfall puyo < b.in", "with --input-file b.in."),
        ("puyo --output-file a.out", "chainfall puyo", "leave out --output-file"),
        ("puyo", "echo 0", "If it opens a file"),
        ("puyo", "read -r row; echo 0", ""),
    ] {
        let why = json(options, script)["why"].to_string();
        assert!(
            why.contains(advice) && why.contains("put-file") != advice.is_empty(),
            "{script}: {why}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_of_all_its_processes_is_limited() {
    // Each `dd` holds 20 MiB for as long as it cannot write.
    let hold = "dd if=/dev/zero bs=20M count=1 | sleep 600";
    let script = format!("{hold} & {hold} & {hold}");
    let result = json("puyo --family heights --time-limit 600 --memory-limit 50", &script);
    assert_eq!(result["verdict"], "out-of-memory");

    let brief = "dd if=/dev/zero of=/dev/null bs=20M count=1; chainfall puyo";
    assert_eq!(json("puyo --family heights --memory-limit 15", brief)["verdict"], "out-of-memory");
    assert_eq!(json("puyo --cases 2 --memory-limit 50", brief)["verdict"], "ok");
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_kill() {
    use std::os::unix::process::CommandExt;
    for (signal, options) in [("QUIT", ""), ("KILL", ""), ("KILL", "--persistent"), ("HUP", "")] {
        let folder = Folder::new();
        std::fs::create_dir(folder.path("tmp")).unwrap();
        let script = "echo $$ >> pids; setsid sh -c 'sleep 600 & echo $! >> pids'; \
            sleep 600 & echo $! >> pids; touch ready; wait";
        folder.write("sol.sh", script);
        // No core is dumped.
        let stress = format!(
            "ulimit -c 0; exec chainfall stress puyo {options} --jobs 1 --time-limit 600 -- sh sol.sh"
        );
        let mut command = folder.command("sh");
        command.args(["-c", &stress]).env("TMPDIR", folder.path("tmp")).process_group(0);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.path("ready").exists());
        // A terminal signals the whole group. A shell's background job ignores SIGQUIT.
        let kill = format!("kill -s {signal} -- -{0}; sleep 0.1; kill -s KILL -- -{0}", child.id());
        Ran::of(Command::new("sh").args(["-c", &kill]));
        child.wait().unwrap();
        assert_all_ended(&folder);
        wait_until(|| folder.path("tmp").read_dir().unwrap().next().is_none());
    }
}

#[test]
fn the_printed_command_runs_and_drives_no_terminal() {
    let (folder, name) = (Folder::new(), "it's\x1b[2J");
    folder.write(name, CAPPED);
    let (page, kept) = (format!("{name}.html"), format!("{name}-kept"));
    let arguments = ["stress", "puyo", "--html", &page, "--save", &kept, "--", "sh", name];
    let report = Ran::of(folder.command(CHAINFALL).args(arguments)).stdout;
    assert!(
        !report.contains('\x1b') && report.contains(r"The page is it's\u{1b}[2J.html."),
        "{report}"
    );
    let repeat = report.lines().find(|line| line.starts_with("chainfall stress")).unwrap();
    let again = Ran::of(folder.command("sh").args(["-c", repeat]));
    assert!(again.code == 1 && again.stdout.starts_with("Wrong answer"), "{again:?}");
}
