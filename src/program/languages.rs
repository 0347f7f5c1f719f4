//! How a source in each language is built and run.

use std::path::Path;

/// In the commands, `{source}` is the private copy of the main file and `{others}` are those linked with it;
/// `{all}` are all files; `{includes}` are the options that find headers; `{program}` is what the build makes, and `{classes}` the
/// same as a folder; `{heap}` is the MiB that fit the memory limit.
pub struct Language {
    pub(super) name: &'static str,
    /// The copy gets the first.
    extensions: &'static [&'static str],
    /// The names that the compiler may have. The first that is installed is used.
    pub(super) tools: &'static [&'static str],
    /// The environment variable that names another compiler.
    pub(super) variable: Option<&'static str>,
    /// The arguments that make the compiler print its real path, or the folders that it is installed in.
    pub(super) locate: &'static [&'static str],
    /// A folder there that only this language needs.
    pub(super) also_installed: Option<&'static str>,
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
    pub(super) watcher: Option<WatcherKind>,
    /// Whether judges give it more time and memory.
    pub has_allowance: bool,
    /// Whether the compiler takes a source in a legacy encoding as it is.
    pub(super) takes_any_bytes: bool,
    /// A program that works wherever the tools do.
    pub(super) trivial: &'static str,
    /// Patterns that a whole solution has, and a module of one has not.
    pub(super) main: &'static [&'static str],
    /// A pattern for the text that names other files.
    pub(super) imports: &'static str,
    /// Where files are linked by name, a pattern that captures what a file defines.
    pub(super) definition: Option<&'static str>,
    /// The other extensions that those files may have.
    included: &'static [&'static str],
}

/// The code that is put into a program to watch it. The files are in `watch/`.
#[derive(Clone, Copy)]
pub(super) enum WatcherKind {
    Native,
    Python,
    Java,
    Node,
}

impl WatcherKind {
    /// The others only show where a program hangs.
    pub fn shows_board(self) -> bool {
        matches!(self, Self::Native | Self::Python)
    }
}

const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    tools: &[],
    variable: None,
    locate: &[],
    also_installed: None,
    build: "",
    dialects: &[""],
    linkings: &[""],
    run: "{program}",
    heap_error: None,
    has_sanitizers: false,
    watcher: None,
    has_allowance: false,
    takes_any_bytes: false,
    trivial: "",
    main: &[],
    imports: r"\b\B",
    definition: None,
    included: &[],
};

const C_FAMILY: Language = Language {
    build: "{dialect} -O2 -w -DONLINE_JUDGE {includes} -o {program} {source} {others} -lm {linking}",
    linkings: GCC_LINKINGS,
    has_sanitizers: true,
    // This watcher knows where GNU's linker puts the globals, and where its library has the heap.
    watcher: if cfg!(target_os = "linux") { Some(WatcherKind::Native) } else { None },
    takes_any_bytes: true,
    trivial: "#include <stdio.h>\nint main(void) { return puts(\"0\") < 0; }\n",
    main: &[r"\bmain\s*\([^()]*\)\s*(->\s*\w+\s*|try\s*|//.*\s*|/\*.*\*/\s*)*\{"],
    imports: r#"#\s*include\s*"[^"\n]*"#,
    definition: Some(r"(?m)^\w[\w \t:*&<>,]*?\b(\w+)\s*\([^;{}]*\)\s*(const\s*)?\{"),
    included: &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "c"],
    ..NATIVE
};

/// Checks a Python source, and prints the interpreter's own path, since `python3` is often a
/// wrapper that takes longer to start than a solution takes to run.
pub(super) const PYTHON_CHECK: &str = "import importlib.util, sys; sys.tracebacklimit = 0; \
    texts = [importlib.util.decode_source(open(name, 'rb').read()) for name in sys.argv[1:]]; \
    compile(texts[0], sys.argv[1], 'exec'); \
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
        variable: Some("CC"),
        dialects: &["-std=gnu11", "-std=gnu2x"],
        ..C_FAMILY
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++"],
        variable: Some("CXX"),
        dialects: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11", "-std=gnu++98"],
        trivial: "#include <vector>\nint main() { return std::vector<int>(1)[0]; }\n",
        ..C_FAMILY
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        locate: &[
            "-c",
            "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')",
        ],
        build: "-c {python-check} {all}",
        run: "{printed} {script}",
        watcher: Some(WatcherKind::Python),
        has_allowance: true,
        takes_any_bytes: true,
        trivial: "print(0)\n",
        main: &[
            r"\b(input|stdin|open)\b",
            r"(?m)^(\w+\(|sys\.stdout|if __name__|(for|while|if|else|try|with)\b.*(\n[ \t\r#].*|\n)*?\b(print|write)\b)",
        ],
        imports: r"(?m)(^|[;:])[ \t]*(import|from)[ \t][^\n(]*(\([^)]*)?",
        ..NATIVE
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        build: "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -cp {program} -d {classes} {source} {others}",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{heap}m -Xss256m -DONLINE_JUDGE=true -cp {program} {class}",
        heap_error: Some("java.lang.OutOfMemoryError: Java heap space"),
        watcher: Some(WatcherKind::Java),
        has_allowance: true,
        trivial: "class Main { public static void main(String[] words) {} }\n",
        main: &[r"\bvoid\s+main\s*\("],
        imports: r"(?m)^\s*import\s.*|\b[A-Z]\w*",
        definition: Some(r"\b(?:class|interface|enum|record)\s+(\w+)"),
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node"],
        locate: &["-p", "process.execPath"],
        build: "--check {source}",
        run: "node --stack-size=60000 --max-old-space-size={heap} {script}",
        heap_error: Some("JavaScript heap out of memory"),
        watcher: Some(WatcherKind::Node),
        has_allowance: true,
        trivial: "console.log(0);\n",
        main: &["stdin|readFileSync|readline", r"console\.log|stdout\.write"],
        imports: r#"["'`]\.[./][^"'`\n]*"#,
        included: &["json"],
        ..NATIVE
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        locate: &["--print", "sysroot"],
        build: "{dialect} -O -A warnings --cfg ONLINE_JUDGE --crate-name main -o {program} {source} {linking}",
        dialects: &["--edition=2021", "--edition=2024"],
        linkings: RUST_LINKINGS,
        trivial: "fn main() {}\n",
        main: &[r"\bfn\s+main\s*\("],
        imports: r"\bmod\s+\w+\s*;",
        ..NATIVE
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        locate: &["env", "GOROOT"],
        also_installed: Some("src"),
        build: "build -buildmode=exe -tags ONLINE_JUDGE -o {program} {source} {others}",
        trivial: "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(0) }\n",
        main: &[r"\bfunc\s+main\s*\("],
        definition: Some(r"(?m)^(?:func|type|var|const)\s+(?:\([^)]*\)\s*)?(\w+)"),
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

    pub(super) fn is_java(&self) -> bool {
        self.name == "Java"
    }

    pub(super) fn is_python(&self) -> bool {
        self.name == "Python"
    }

    /// Whether a program in this language may have a file of this name.
    pub(super) fn may_include(&self, path: &Path) -> bool {
        Self::of(path).is_some_and(|other| other.name == self.name)
            || path.extension().is_some_and(|own| self.included.iter().any(|&it| own == it))
    }

    /// The extensions to try for the main file's copy. A `.js` file is CommonJS if it parses as that.
    pub(super) fn extensions_of_copy(&self, path: &Path) -> &'static [&'static str] {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("js") => &["cjs", "mjs"],
            Some("cjs") => &["cjs"],
            Some("mjs") => &["mjs"],
            _ => &self.extensions[..1],
        }
    }

    pub(super) fn trivial_name(&self) -> String {
        format!("trivial.{}", self.extensions[0])
    }
}
