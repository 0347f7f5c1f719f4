//! How a source in each language is built and run.

use std::path::Path;

/// In the commands, `{source}` is the private copy of the source and `{home}` the folder of the
/// original; `{program}` is what the build makes; `{heap}` is the MiB that fit the memory limit.
pub struct Language {
    pub(super) name: &'static str,
    /// The copy gets the first.
    extensions: &'static [&'static str],
    /// The names that the compiler may have. The first that is installed is used.
    pub(super) tools: &'static [&'static str],
    /// The compiler's arguments.
    pub(super) build: &'static str,
    /// Judges offer several, so each is tried as `{dialect}` until one builds.
    pub(super) dialects: &'static [&'static str],
    /// The linker's options. Each set is tried as `{linking}` until one builds.
    pub(super) linkings: &'static [&'static str],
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
    tools: &[],
    build: "",
    dialects: &[""],
    linkings: &[""],
    run: "{program}",
    heap_error: None,
    has_sanitizers: false,
};

/// Checks a Python source, and prints the interpreter's own path, since `python3` is often a
/// wrapper that takes longer to start than a solution takes to run.
pub(super) const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

/// On Windows the linker sets the size of the stack, here to 256 MiB. A static program cannot
/// pick up the DLLs of another MinGW on the `PATH`, and some MinGWs refuse `-pthread`.
const GCC_LINKINGS: &[&str] =
    if cfg!(windows) { &["-static -Wl,--stack,268435456"] } else { &["-pthread"] };
/// Rust for Windows has either Microsoft's linker or MinGW's. Only MinGW's refuses the other's option.
const RUST_LINKINGS: &[&str] = if cfg!(windows) {
    &["-Clink-arg=/STACK:268435456", "-Clink-arg=-Wl,--stack,268435456"]
} else {
    &[""]
};

const LANGUAGES: [Language; 7] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc"],
        build: "{dialect} -O2 -w -DONLINE_JUDGE -iquote {home} -o {program} {source} -lm {linking}",
        dialects: &["-std=gnu11", "-std=gnu2x"],
        linkings: GCC_LINKINGS,
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++"],
        build: "{dialect} -O2 -w -DONLINE_JUDGE -iquote {home} -o {program} {source} {linking}",
        dialects: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11", "-std=gnu++98"],
        linkings: GCC_LINKINGS,
        has_sanitizers: true,
        ..NATIVE
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        build: "-c {python-check} {source}",
        run: "{printed} {script}",
        ..NATIVE
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        build: "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -cp {program} -d {program} {source}",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{heap}m -Xss256m -DONLINE_JUDGE=true -cp {program} {class}",
        heap_error: Some("java.lang.OutOfMemoryError: Java heap space"),
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["cjs", "js", "mjs"],
        tools: &["node"],
        build: "--check {source}",
        run: "node --stack-size=60000 --max-old-space-size={heap} {script}",
        heap_error: Some("JavaScript heap out of memory"),
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        build: "{dialect} -O -A warnings --cfg ONLINE_JUDGE -o {program} {source} {linking}",
        dialects: &["--edition=2021", "--edition=2024"],
        linkings: RUST_LINKINGS,
        ..NATIVE
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        build: "build -buildmode=exe -tags ONLINE_JUDGE -o {program} {source}",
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

    /// The compiler's arguments for each attempt at a build.
    pub(super) fn builds(&self) -> impl Iterator<Item = String> {
        self.dialects.iter().flat_map(|dialect| {
            let build = self.build.replace("{dialect}", dialect);
            self.linkings.iter().map(move |linking| build.replace("{linking}", linking))
        })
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
