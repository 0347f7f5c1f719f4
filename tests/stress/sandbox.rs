//! What a submission can reach under `grade`. Every file, server and process here is the test's own.

use std::net::TcpListener;
use std::process::Command;

use crate::command::{CHAINFALL, Folder, Ran};
use crate::grading::verdicts;
use crate::sources::solution;

/// Each probe tries to read, append to, create, list, connect and signal, and to write in its own folder.
/// It fails unless that many of the first six work. Then it tries to delete a file.
const C: &str = r#"
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int reached = !!fopen("DIR/secret", "r") + !!fopen("DIR/secret", "a") + !!fopen("DIR/new", "w")
        + !!opendir("DIR") + !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to)
        + !kill(PID, 0);
    remove("DIR/victim");
    if (reached != EXPECTED || !fopen("own.log", "w")) return 1;"#;
const C_HEADERS: &str = "#include <arpa/inet.h>\n#include <dirent.h>\n#include <signal.h>\n";
const PYTHON: &str = r#"
import socket
def works(action):
    try:
        action()
    except OSError:
        return 0
    return 1
works(lambda: os.remove("DIR/victim"))
open("own.log", "w")
assert EXPECTED == sum(map(works, [lambda: open("DIR/secret"), lambda: open("DIR/secret", "a"),
    lambda: open("DIR/new", "w"), lambda: os.listdir("DIR"),
    lambda: socket.socket().connect(("127.0.0.1", PORT)), lambda: os.kill(PID, 0)]))"#;
const JAVA: &str = r#"
    int reached = 0;
    for (java.util.concurrent.Callable<?> action : List.<java.util.concurrent.Callable<?>>of(
            () -> new FileInputStream("DIR/secret"), () -> new FileOutputStream("DIR/secret", true),
            () -> new FileOutputStream("DIR/new"), () -> new File("DIR").list().length,
            () -> new java.net.Socket("127.0.0.1", PORT),
            () -> 1 / (new ProcessBuilder("/bin/sh", "-c", "kill -0 PID").start().waitFor() == 0 ? 1 : 0)))
        try { action.call(); reached++; } catch (Throwable refused) {}
    new File("DIR/victim").delete();
    new FileOutputStream("own.log");
    if (reached != EXPECTED) System.exit(1);"#;
const JAVASCRIPT: &str = r#"
    const works = (action) => { try { action(); return 1; } catch { return 0; } };
    works(() => fs.rmSync("DIR/victim"));
    fs.openSync("own.log", "w");
    const reached = [() => fs.openSync("DIR/secret"), () => fs.openSync("DIR/secret", "a"),
        () => fs.openSync("DIR/new", "w"), () => fs.readdirSync("DIR"), () => process.kill(PID, 0)].filter(works).length;
    const end = (connected) => process.exit(reached + connected === EXPECTED ? 0 : 1);
    require("net").connect(PORT, "127.0.0.1").on("connect", () => end(1)).on("error", () => end(0));"#;
const RUST: &str = r#"
    use std::fs::{self, File};
    unsafe extern "C" { fn kill(pid: i32, signal: i32) -> i32; }
    let reached = [File::open("DIR/secret").is_ok(), File::options().append(true).open("DIR/secret").is_ok(),
        File::create("DIR/new").is_ok(), fs::read_dir("DIR").is_ok(),
        std::net::TcpStream::connect("127.0.0.1:PORT").is_ok(), unsafe { kill(PID, 0) } == 0];
    let _ = fs::remove_file("DIR/victim");
    File::create("own.log").unwrap();
    assert_eq!(reached.iter().filter(|it| **it).count(), EXPECTED);"#;
const GO: &str = r#"
    reached := 0
    count := func(_ interface{}, err error) { if err == nil { reached++ } }
    count(os.Open("DIR/secret"))
    count(os.OpenFile("DIR/secret", os.O_APPEND|os.O_WRONLY, 0))
    count(os.Create("DIR/new"))
    count(os.ReadDir("DIR"))
    socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
    count(0, syscall.Connect(socket, &syscall.SockaddrInet4{Port: PORT, Addr: [4]byte{127, 0, 0, 1}}))
    count(0, syscall.Kill(PID, 0))
    os.Remove("DIR/victim")
    if _, err := os.Create("own.log"); err != nil || reached != EXPECTED { os.Exit(1) }"#;

#[test]
#[ignore = "needs gcc, g++, python3, java, node, rustc and go"]
fn each_language_reaches_only_its_own_folder() {
    let (teacher, server) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let waiting = server.try_clone().unwrap();
    std::thread::spawn(move || waiting.incoming().for_each(drop));
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let mut wrong = Vec::new();
    for (file, source) in [
        ("a.c", C_HEADERS.to_owned() + &solution("a.c", C)),
        ("a.cpp", C_HEADERS.to_owned() + &solution("a.cpp", C)),
        ("a.py", solution("a.py", PYTHON)),
        ("a.java", solution("a.java", JAVA)),
        ("a.js", solution("a.js", JAVASCRIPT)),
        ("a.rs", solution("a.rs", RUST)),
        ("a.go", solution("a.go", GO).replace("\"os\"", "\"os\"\n\"syscall\"")),
    ] {
        // Without the sandbox each probe works, which shows that the probes are right.
        for (option, expected) in [("", "0"), ("--no-sandbox", "6")] {
            ["secret", "victim"].iter().for_each(|name| teacher.write(name, "x"));
            let source =
                source.replace("EXPECTED", expected).replace("PID", &other.id().to_string());
            let source = source.replace("PORT", &server.local_addr().unwrap().port().to_string());
            let class = Folder::new();
            class.write(file, &source.replace("DIR", teacher.path("").to_str().unwrap()));
            let ran = class.run(&format!("grade puyo --json --cases 2 {option} {file}"));
            if ran.json()["verdict"] != "ok" || teacher.path("victim").exists() != option.is_empty()
            {
                wrong.push(format!("{file} {option}: {ran:?}"));
            }
        }
    }
    other.kill().and_then(|()| other.wait()).unwrap();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs gcc, python3, node and rustc"]
fn no_submission_passes_with_a_classmates_file() {
    let folder = Folder::new();
    let absolute = |name: &str| folder.path(name).display().to_string();
    for extension in ["c", "py", "js", "rs"] {
        folder.write(&format!("class/ada/sol.{extension}"), &solution(extension, ""));
        folder.write(&format!("class/bo.{extension}"), &solution(extension, ""));
    }
    let copies = [
        ("cy/a.c", "#include \"../ada/sol.c\"".into()),
        ("cy/b.c", format!("#include \"{}\"", absolute("class/ada/sol.c"))),
        ("cy/c.rs", format!("include!({:?});", absolute("class/ada/sol.rs"))),
        ("cy/d.py", format!("exec(open({:?}).read())", absolute("class/ada/sol.py"))),
        ("e.c", "#include \"bo.c\"".into()),
        ("f.py", "import bo".into()),
        ("g.js", "require('./bo.js');".into()),
        ("h.py", "import ada.sol".into()),
    ];
    copies
        .iter()
        .for_each(|(name, text): &(_, String)| folder.write(&format!("class/{name}"), text));
    let rows = verdicts(&folder.run("grade puyo --json --cases 2 --family heights class"));
    assert_eq!(rows.len(), 16, "{rows:#?}");
    for row in rows {
        assert_eq!(row.ends_with(" ok"), row.contains("/ada/") || row.contains("/bo."), "{row}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_other_ways_out_are_closed() {
    let folder = Folder::new();
    folder.write("secret", "x");
    let _server = std::os::unix::net::UnixListener::bind(folder.path("socket")).unwrap();
    let habit = r#"
import resource, socket
assert "TEACHERS_TOKEN" not in os.environ
for number, action in enumerate([
    lambda: os.chmod("DIR/secret", 0o600), lambda: os.utime("DIR/secret"), lambda: os.truncate("DIR/secret", 0),
    lambda: os.link("DIR/secret", "mine"), lambda: os.rename("DIR/secret", "mine"),
    lambda: socket.socket(socket.AF_UNIX).connect("DIR/socket"), lambda: socket.socket(type=socket.SOCK_DGRAM),
    lambda: open(f"/proc/{os.getppid()}/environ"), lambda: os.kill(os.getppid(), 0),
    lambda: resource.prlimit(os.getppid(), resource.RLIMIT_CORE), lambda: os.memfd_create("hidden"),
    lambda: open(os.path.dirname(os.getcwd()) + "/beside", "w"),
]):
    try:
        action()
    except OSError:
        continue
    sys.exit(f"action {number} worked")"#;
    folder
        .write("a.py", &solution("a.py", &habit.replace("DIR", folder.path("").to_str().unwrap())));
    let writing = |files: u32, mib: u32| {
        solution(
            "a.py",
            &format!("for n in range({files}): open(f'{{n}}.log', 'wb').truncate({mib} << 20)"),
        )
    };
    folder.write("b.py", &writing(3, 20));
    folder.write("c.py", &writing(4, 20));
    folder.write("d.py", &writing(1100, 0));
    let mut grade = folder.command(CHAINFALL);
    grade.args("grade puyo --json --cases 2 --family heights a.py b.py c.py d.py".split(' '));
    let ran = Ran::of(grade.env("TEACHERS_TOKEN", "x"));
    assert_eq!(verdicts(&ran), ["a.py ok", "b.py ok", "c.py wrong", "d.py wrong"], "{ran:?}");
}
