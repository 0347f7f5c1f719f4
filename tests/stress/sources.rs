//! `chainfall stress` on source files, with the habits of real solutions.

use serde_json::Value;

use crate::command::{CHAINFALL, Folder, Ran};

/// A correct solution in the language of `file`, with `habit` run before it reads.
pub fn solution(file: &str, habit: &str) -> String {
    let (text, mark) = match file.rsplit('.').next().unwrap() {
        "c" | "cpp" => (include_str!("solutions/puyo.c"), "/* HABIT */"),
        "py" => (include_str!("solutions/puyo.py"), "# HABIT"),
        "js" => (include_str!("solutions/puyo.js"), "// HABIT"),
        "java" => (include_str!("solutions/puyo.java"), "// HABIT"),
        "go" => (include_str!("solutions/puyo.go"), "// HABIT"),
        _ => (include_str!("solutions/puyo.rs"), "// HABIT"),
    };
    assert!(text.contains(mark));
    text.replace(mark, habit)
}

/// It leaves groups of four standing.
pub fn wrong(file: &str) -> String {
    solution(file, "").replace(">= 4", ">= 5")
}

pub fn judge(file: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    let folder = Folder::new();
    std::fs::write(folder.path(file), source).unwrap();
    let ran = folder.run(&format!("stress puyo --json --cases 4 --time-limit 60 {options} {file}"));
    assert_eq!(ran.code, i32::from(ran.json()["verdict"] != "ok"), "{ran:?}");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1, "a file was left behind");
    ran.json()
}

#[track_caller]
fn assert_passes(file: &str, source: impl AsRef<[u8]>, files: Option<&str>) {
    let result = judge(file, source, "");
    assert_eq!(result["verdict"], "ok", "{result}");
    let notes = result["warnings"][0].as_str().unwrap_or_default();
    match files {
        Some(files) => assert!(notes.contains(&format!("The program {files}. It was")), "{notes}"),
        None => assert!(!notes.contains("tested that way"), "{notes}"),
    }
}

/// `files` reads `input.txt` and writes `output.txt`. `hog` fills memory without end.
fn try_language(file: &str, deep: &str, files: &str, hog: &str) {
    let result = judge(file, solution(file, deep), "--memory-limit 400");
    assert_eq!(result["verdict"], "ok", "{result}");
    assert_passes(file, solution(file, files), Some("reads input.txt and writes output.txt"));

    let result = judge(file, solution(file, "") + "\n) oops (\n", "");
    let message = result["stderr"].as_str().unwrap();
    assert!(result["verdict"] == "compile-error" && message.contains(file), "{result}");
    assert!(!message.contains("chainfall-") && !message.contains("submission"), "{message}");

    let result = judge(file, solution(file, hog), "--memory-limit 80 --family heights");
    assert_eq!(result["verdict"], "out-of-memory", "{result}");
}

const C_DEEP: &str =
    "volatile char big[32 << 20]; for (int i = 32 << 20; (i -= 512) > 0;) big[i] = 1;";
const C_FILES: &str = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
const C_HOG: &str = "for (;;) { volatile char *more = (char *)malloc(4096); *more = 1; }";

#[test]
#[ignore = "needs gcc"]
fn c() {
    try_language("sol.c", C_DEEP, C_FILES, C_HOG);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    try_language("sol.cpp", C_DEEP, C_FILES, C_HOG);
    // Each of these builds under only one of the standards that judges offer.
    for habit in ["consteval int one() { return 1; }", "void old() throw(int) {}"] {
        assert_passes("sol.cpp", solution("sol.cpp", "") + habit, None);
    }
}

#[test]
#[ignore = "needs python3"]
fn python() {
    // A call through `map` uses the interpreter's own stack, which cannot be enlarged on Windows.
    let call = if cfg!(windows) { "deep(n - 1)" } else { "list(map(deep, [n - 1]))" };
    try_language(
        "sol.py",
        &format!("sys.setrecursionlimit(10**6); deep = lambda n: n and {call}; deep(50000)"),
        "sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')",
        "kept = [b'x' * 4096 + bytes(n % 2) for n in range(10**9)]",
    );
}

#[test]
#[ignore = "needs java"]
fn java() {
    try_language(
        "sol.java",
        // It also makes more garbage than the limit would hold.
        "deep(1000000); for (int i = 0; i < 500; i++) Arrays.hashCode(new long[1 << 17]);",
        r#"System.setIn(new FileInputStream("input.txt")); System.setOut(new PrintStream("output.txt"));"#,
        "for (List<long[]> kept = new ArrayList<>(); kept.add(new long[1 << 17]); ) {}",
    );
    let hidden = solution("a.java", "").replace("public final class", "class");
    assert_passes("11559-puyo.java", hidden, None);
    let result = judge("Main.java", "class Main {}", "");
    assert_eq!(result["stderr"], "Main.java: no class has a main method");
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    try_language(
        "sol.js",
        "const deep = (n) => n && 1 + deep(n - 1); deep(300000);",
        "from = 'input.txt'; console.log = (text) => fs.writeFileSync('output.txt', text);",
        "for (const kept = []; ; ) kept.push(Buffer.alloc(1 << 20, 1));",
    );
    assert_passes("sol.js", solution("sol.js", "from = 'dev/stdin';"), None);
    assert_passes(
        "sol.js",
        solution("sol.js", "from = `${__dirname}/in.txt`;"),
        Some("reads in.txt"),
    );
    let module = solution("sol.js", "").replace("const fs = require('fs')", "import fs from 'fs'");
    assert_passes("sol.js", &module, None);
    assert_eq!(judge("sol.cjs", &module, "")["verdict"], "compile-error");
    assert_passes("sol.js", solution("sol.js", "/*\nimport this, and\nexport that */"), None);
    let waiting = solution("sol.js", "").replace("require('fs')", "await import('fs')");
    assert_passes("sol.mjs", &waiting, None);
    assert_passes("sol.js", &waiting, None);

    let folder = Folder::new();
    folder.write("sol.js", &solution("sol.js", ""));
    for arguments in ["sol.js", "-- node sol.js"] {
        let mut stress = folder.command(CHAINFALL);
        stress.args(format!("stress puyo --cases 2 {arguments}").split(' '));
        assert_eq!(Ran::of(stress.envs([("FORCE_COLOR", "1"), ("ONLINE_JUDGE", "1")])).code, 0);
    }
}

#[test]
#[ignore = "needs seconds of rustc"]
fn rust() {
    try_language(
        "sol.rs",
        "std::hint::black_box(&mut [1u8; 32 << 20]);",
        r#"let (mut from, mut to) = (std::fs::File::open("input.txt").unwrap(), std::fs::File::create("output.txt").unwrap());"#,
        "loop { std::hint::black_box(vec![1u8; 1 << 20].leak()); }",
    );
}

#[test]
#[ignore = "needs go"]
fn go() {
    try_language(
        "sol.go",
        "var deep func(int) int; deep = func(n int) int { if n == 0 { return 0 }; return 1 + deep(n-1) }; deep(1000000)",
        r#"os.Stdin, _ = os.Open("input.txt"); os.Stdout, _ = os.Create("output.txt")"#,
        "for kept := [][]byte{}; len(kept) >= 0; { more := make([]byte, 1<<20); for i := 0; i < len(more); i += 4096 { more[i] = 1 }; kept = append(kept, more) }",
    );
    let library = solution("sol.go", "").replace("package main", "package puyo");
    assert_eq!(judge("sol.go", library, "")["verdict"], "compile-error");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn the_files_of_a_source_are_served_however_it_names_them() {
    let reading = |name: &str| format!(r#"freopen({name}, "r", stdin);"#);
    for (habit, files) in [
        (reading(r#""../data/11559.txt""#), Some("reads ../data/11559.txt")),
        (reading(r#""C:\\Users\\Ada L\\in.txt""#), Some(r"reads C:\Users\Ada L\in.txt")),
        (reading(r#""data""#), Some("reads data")),
        (reading(r#""layout.txt""#), Some("reads layout.txt")),
        (reading(r#""out.txt""#), Some("reads out.txt")),
        (reading(r#""./dev/stdin""#), None),
        (format!("\n#define TASK \"POP\"\n{}", reading(r#"TASK ".INP""#)), Some("reads POP.INP")),
        (
            "\n#define IO(x) freopen(#x\".in\", \"r\", stdin), freopen(#x\".out\", \"a\", stdout)\nIO(pop);".into(),
            Some("reads pop.in and writes pop.out"),
        ),
        (r#"puts("0.01 s"); freopen("b.txt", "w", stdout);"#.into(), Some("writes b.txt")),
        // On a judge the file is missing, and a log is not the answer.
        (r#"if (fopen("input.txt", "r")) puts("debug");"#.into(), None),
        (r#"fputs("7", fopen("out.log", "w"));"#.into(), None),
    ] {
        assert_passes("sol.c", solution("sol.c", &habit), files);
    }
    let result = judge("sol.c", solution("sol.c", C_FILES).replace(">= 4", ">= 5"), "");
    assert!(result["verdict"] == "wrong" && result["actual"] != "", "{result}");

    let absolute = r#"if (!freopen("/no/such/input.txt", "r", stdin)) return puts("0") < 0;"#;
    let result = judge("sol.c", solution("sol.c", absolute), "");
    assert!(result["why"].as_str().unwrap().contains("path /no/such/input.txt"), "{result}");
}

#[test]
#[ignore = "needs python3"]
fn a_source_may_be_saved_in_any_usual_way() {
    let text = solution("sol.py", "# 뿌요").replace('\n', "\r\n");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = [b"# \xbb\xd1\xbf\xe4\n", solution("sol.py", "").as_bytes()].concat();
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16, cp949] {
        assert_passes("SOL.PY", bytes, None);
    }
    // Its name hides no module.
    assert_passes("queue.py", solution("queue.py", "import queue; queue.Queue()"), None);
    // Python on Windows takes descriptor 0 to mean no file.
    if cfg!(unix) {
        let mapped = "import io, mmap; \
            sys.stdin = io.StringIO(mmap.mmap(0, 0, access=mmap.ACCESS_READ).read().decode())";
        assert_passes("sol.py", solution("sol.py", mapped), None);
    }
    assert_eq!(judge("./sol.py", wrong("sol.py"), "--")["verdict"], "wrong");
}

/// In each habit, `A` and `B` are names or strings that differ only in their bytes over 127.
#[test]
#[cfg(unix)]
#[ignore = "needs gcc, python3, java, node, rustc and go"]
fn names_and_strings_in_a_legacy_encoding_stay_apart() {
    let korean: [&[u8]; 2] = [b"\xb0\xa1\xb7\xce", b"\xbc\xbc\xb7\xce"];
    let chinese: [&[u8]; 2] = [b"\xd0\xd0\xca\xfd", b"\xc1\xd0\xca\xfd"];
    for (file, habit) in [
        ("sol.c", r#"if (!strcmp("<A>", "<B>") || strlen("<A>") != 4) return 1;"#),
        ("sol.c", "int <A> = 1, <B> = 2; if (<A> == <B>) return 1;"),
        ("sol.py", "<A> = 1; <B> = 2; assert <A> != <B> and '<A>' != '<B>'"),
        ("sol.java", r#"int <A> = 1, <B> = 2; if ("<A>".equals("<B>")) return;"#),
        ("sol.js", "const <A> = 1, <B> = 2; if ('<A>' === '<B>') throw 1;"),
        ("sol.rs", r#"let (<A>, <B>) = ("<A>", "<B>"); assert!(<A> != <B>);"#),
        ("sol.go", r#"if <A>, <B> := "<A>", "<B>"; <A> == <B> { return }"#),
    ] {
        for [a, b] in [korean, chinese] {
            let source = solution(file, habit);
            let parts = source
                .split("<A>")
                .map(|part| Vec::from_iter(part.split("<B>").map(str::as_bytes)).join(b));
            assert_passes(file, Vec::from_iter(parts).join(a), None);
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn the_sanitizers_name_the_line() {
    for (habit, finding) in [
        ("volatile int at = 72; seen[at] = 1; return 3;", "index 72 out of bounds"),
        (
            "int *gone = new int; delete gone; return *(volatile int *)gone | 3;",
            "heap-use-after-free",
        ),
        ("std::vector<int> none; return none[0] | 3;", "Assertion"),
        (
            "struct S { static int f(int n) { volatile int k = n; return f(n + 1) + k; } }; return S::f(0);",
            "stack-overflow",
        ),
    ] {
        let source = format!("#include <vector>\n{}", solution("sol.cpp", habit));
        let line = source.lines().position(|line| line.contains(habit)).unwrap() + 1;
        let result = judge("sol.cpp", source, "--family heights");
        let said = result["sanitizer"].as_str().unwrap_or_else(|| panic!("{result}"));
        assert!(
            said.starts_with(&format!("sol.cpp:{line}: {finding}")) && said.ends_with(habit),
            "{said}"
        );
    }
    let result = judge("sol.cpp", wrong("sol.cpp"), "");
    assert!(result["verdict"] == "wrong" && result["sanitizer"].is_null(), "{result}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs java, python3, node and gcc"]
fn commands_find_their_code_from_a_private_folder() {
    let folder = Folder::new();
    folder.write(
        "Boj11559.java",
        &solution("a.java", r#"System.setIn(new FileInputStream("puyo.in"));"#),
    );
    folder.write("sol.py", &solution("sol.py", "sys.stdin = open('puyo.in')"));
    folder.write("sol.js", &solution("sol.js", "from = 'dev/stdin';"));
    folder.write("sol.c", &solution("sol.c", C_DEEP));
    let build = "javac -d bin Boj11559.java && gcc -DONLINE_JUDGE -fsanitize=address -o sol sol.c";
    assert_eq!(Ran::of(folder.command("sh").args(["-c", build])).code, 0);
    for command in [
        "--input-file puyo.in -- java -DONLINE_JUDGE -cp lib:bin boj.gold.Boj11559",
        "--input-file puyo.in -- python3 -m sol",
        "-- node sol.js",
        "-- ./sol",
    ] {
        // Each reserves far more address space than this.
        let arguments =
            format!("stress puyo --cases 2 --time-limit 60 --memory-limit 200 {command}");
        let mut stress = folder.command(CHAINFALL);
        let ran = Ran::of(stress.args(arguments.split(' ')).env("ONLINE_JUDGE", "1"));
        assert_eq!(ran.code, 0, "{command}: {ran:?}");
    }
}

#[test]
fn what_cannot_be_built_is_bad_usage() {
    let folder = Folder::new();
    folder.write("sol.go", "");
    folder.write("a.out", "");
    std::fs::create_dir(folder.path("folder.c")).unwrap();
    for (file, message) in [
        ("sol.go", "sol.go is Go, which needs go on the PATH"),
        ("a.out", "put it after --"),
        ("folder.c", "folder.c is not a regular file"),
        ("\x1b[2J.c", r"cannot read \u{1b}[2J.c"),
    ] {
        let ran =
            Ran::of(folder.command(CHAINFALL).args(["stress", "puyo", file]).env("PATH", "/none"));
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(message), "{ran:?}");
    }
}
