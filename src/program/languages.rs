//! How a source in each language is built and run.

use std::path::Path;

/// In the commands, `{source}` is the private copy of the source and `{home}` the folder of the
/// original; `{program}` is what the build makes; `{heap}` is the MiB that fit the memory limit.
pub struct Language {
    pub(super) name: &'static str,
    /// The copy gets the first.
    extensions: &'static [&'static str],
    pub(super) build: &'static str,
    /// Judges offer several, so each is tried as `{dialect}` until one builds.
    pub(super) dialects: &'static [&'static str],
    /// Also has `{script}`, a copy in the run's own folder; `{printed}`, the build's output;
    /// and `{class}`, Java's main class.
    pub(super) run: &'static str,
    /// What the runtime says when `{heap}` is full.
    pub(super) heap_error: Option<&'static str>,
    pub(super) has_sanitizers: bool,
}

const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    build: "",
    dialects: &[""],
    run: "{program}",
    heap_error: None,
    has_sanitizers: false,
};

/// Checks a Python source, and prints the interpreter's own path, since `python3` is often a
/// wrapper that takes longer to start than a solution takes to run.
pub(super) const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

const LANGUAGES: [Language; 7] = [
    Language {
        name: "C",
        extensions: &["c"],
        build: "gcc {dialect} -O2 -w -DONLINE_JUDGE -iquote {home} -o {program} {source} -lm -pthread",
        dialects: &["-std=gnu11", "-std=gnu2x"],
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        build: "g++ {dialect} -O2 -w -DONLINE_JUDGE -iquote {home} -o {program} {source} -pthread",
        dialects: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11", "-std=gnu++98"],
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: if cfg!(windows) {
            "python -c {python-check} {source}"
        } else {
            "python3 -c {python-check} {source}"
        },
        run: "{printed} {script}",
        ..NATIVE
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -cp {program} -d {program} {source}",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{heap}m -Xss256m -DONLINE_JUDGE=true -cp {program} {class}",
        heap_error: Some("java.lang.OutOfMemoryError: Java heap space"),
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["cjs", "js", "mjs"],
        build: "node --check {source}",
        run: "node --stack-size=60000 --max-old-space-size={heap} {script}",
        heap_error: Some("JavaScript heap out of memory"),
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc {dialect} -O -A warnings --cfg ONLINE_JUDGE -o {program} {source}",
        dialects: &["--edition=2021", "--edition=2024"],
        ..NATIVE
    },
    Language {
        name: "Go",
        extensions: &["go"],
        build: "go build -buildmode=exe -tags ONLINE_JUDGE -o {program} {source}",
        ..NATIVE
    },
];

impl Language {
    /// The language that a file's extension names. Case matters only in `.C`, which is C++.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let having =
            |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        having(extension).or_else(|| having(&extension.to_lowercase()))
    }

    /// Every extension, for a message.
    pub fn extensions() -> String {
        let all = LANGUAGES.iter().flat_map(|language| language.extensions);
        all.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
    }

    /// The name that the tools need a source with this text to have.
    pub(super) fn file_name(&self, text: &str) -> String {
        let module = r#"(?m)^\s*(import\s*["'{*]|import\s+[\w$]|export\s)|\bimport\.meta\b"#;
        let is_module = || regex_lite::Regex::new(module).expect("it is valid").is_match(text);
        match self.extensions[0] {
            "java" => format!("{}.java", super::java::public_type(text).unwrap_or("Submission")),
            "cjs" if is_module() => "submission.mjs".into(),
            extension => format!("submission.{extension}"),
        }
    }
}
