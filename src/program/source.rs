//! Building a source file as a judge would.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use regex_lite::{NoExpand, Regex};

use super::languages::PYTHON_CHECK;
use super::running::{Limits, exit_with};
use super::{Files, Language, Program, Workspace, java};
use crate::format::printable;
use crate::verify::output;
use crate::verify::stress::{Ending, Run, Stop};

const MOST_SOURCE_MIB: u64 = 4;
const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY_MIB: u64 = 2048;
/// How GCC starts to say that it does not know an option.
const REFUSED_OPTION: &str = "error: unrecognized command";
/// The most bytes shown of a compiler's messages. The first error matters most.
const SHOWN: usize = 3000;
/// Where Python is not installed, Windows's own `python` and the launcher `py` exit with these.
const NOT_INSTALLED: &[i32] = if cfg!(windows) { &[9009, 103] } else { &[] };

/// A private copy of a user's source.
pub struct Source {
    pub(super) language: &'static Language,
    /// The user's name for it, fit to print.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) copy: PathBuf,
    home: PathBuf,
}

/// A program, or else what the compiler said.
pub type Built<'a> = Result<Program<'a>, String>;

impl Source {
    pub fn read(path: &Path, workspace: &Workspace<'_>) -> Result<Self, Stop> {
        let name = printable(path);
        let failed = |error: io::Error| Stop::Broken(format!("cannot read {name}: {error}"));
        if !path.metadata().map_err(failed)?.is_file() {
            return Err(Stop::Broken(format!("{name} is not a regular file")));
        }
        let language = Language::of(path).ok_or_else(|| {
            let known = Language::extensions();
            Stop::Broken(format!("{name} is in no known language; the extensions are {known}"))
        })?;
        let text = text_of(path).map_err(failed)?;
        let home = path::absolute(path).map_err(failed)?.with_file_name("");
        let copy = workspace.path().join(language.file_name(&text));
        fs::write(&copy, with_reachable_stdin(&text))
            .map_err(|error| Stop::Broken(format!("cannot copy {name}: {error}")))?;
        Ok(Self { language, name, text, copy, home })
    }

    /// `files` are those that the user has named.
    pub fn build<'a>(
        &'a self,
        files: Option<Files>,
        memory_mib: u64,
        workspace: &'a Workspace<'a>,
    ) -> Result<Built<'a>, Stop> {
        let built = match self.compile("program", "", workspace)? {
            Ok(built) => built,
            Err(message) => return Ok(Err(message)),
        };
        let (run, mut class) = (self.language.run, String::new());
        if run.contains("{class}") {
            let public = self.copy.file_stem().unwrap_or_default().to_string_lossy();
            match java::main_class(&built.program, &public) {
                Some(found) => class = found,
                None => return Ok(Err(format!("{}: no class has a main method", self.name))),
            }
        }
        // A collector lets garbage pile up unless it knows the limit. The rest is the runtime's.
        let heap = memory_mib.saturating_sub(64).max(memory_mib / 2).max(16).to_string();
        let words = run.split(' ').map(|word| match word {
            "{program}" => built.program.clone().into(),
            "{printed}" => built.printed.clone().into(),
            "{script}" => self.copy.file_name().unwrap_or_default().into(),
            "{class}" => class.clone().into(),
            _ => word.replace("{heap}", &heap).into(),
        });
        let script = run.contains("{script}").then(|| self.copy.clone());
        Ok(Ok(Program {
            words: words.collect(),
            environment: vec![("ONLINE_JUDGE", "1".into()), ("GOMEMLIMIT", (heap + "MiB").into())],
            files: Some(Files { script, ..files.unwrap_or_default() }),
            limits: Limits { heap_error: self.language.heap_error, ..Limits::new(memory_mib) },
            source: Some(self),
            workspace,
        }))
    }

    /// Builds the file `name` in the workspace, with `options` added to the compiler's.
    pub(super) fn compile(
        &self,
        name: &str,
        options: &str,
        workspace: &Workspace<'_>,
    ) -> Result<Result<Compiled, String>, Stop> {
        let program = workspace.path().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        let mut messages = Vec::new();
        for build in self.language.builds() {
            let words = build.split_whitespace().chain(options.split_whitespace());
            let words = words.map(|word| match word {
                "{source}" => self.copy.clone().into(),
                "{home}" => self.home.clone().into(),
                "{program}" => program.clone().into(),
                "{python-check}" => PYTHON_CHECK.into(),
                _ => OsString::from(word),
            });
            let run = self.run_compiler(&words.collect::<Vec<_>>(), workspace)?;
            let stopped = |why: &str| Ok(Err(format!("The compiler was stopped: it {why}.")));
            match run.ending {
                Ending::Finished => {
                    let printed = String::from_utf8_lossy(&run.stdout).into();
                    return Ok(Ok(Compiled { program, printed }));
                }
                Ending::Crashed(how) if run.stderr.is_empty() => {
                    messages.push(format!("The compiler {how}."));
                }
                Ending::Crashed(_) => messages.push(shown_start(&self.renamed(&run.stderr))),
                Ending::TimedOut => return stopped(&format!("took over {BUILD_TIME:?}")),
                Ending::OutOfMemory(mib) => return stopped(&format!("used over {mib} MiB")),
                Ending::Flooded => return stopped("wrote too much"),
            }
        }
        // The dialect with the fewest errors is likely to be the author's. An old compiler's
        // refusal of a dialect has only one, but says nothing of the source.
        let unfitness = |it: &String| (it.contains(REFUSED_OPTION), it.matches("error").count());
        Ok(Err(messages.into_iter().min_by_key(unfitness).unwrap_or_default()))
    }

    /// Runs the first of the language's tools that is installed.
    fn run_compiler(&self, arguments: &[OsString], workspace: &Workspace<'_>) -> Result<Run, Stop> {
        let is_stand_in = |run: &Run| {
            NOT_INSTALLED.iter().any(|&it| run.ending == Ending::Crashed(exit_with(it)))
        };
        for &tool in self.language.tools {
            let compiler = Program {
                words: [&[tool.into()], arguments].concat(),
                // A compiler that is killed leaves its temporary files behind.
                environment: vec![
                    ("ONLINE_JUDGE", "1".into()),
                    (if cfg!(windows) { "TMP" } else { "TMPDIR" }, workspace.path().into()),
                ],
                files: Some(Files::default()),
                limits: Limits::new(BUILD_MEMORY_MIB),
                source: Some(self),
                workspace,
            };
            match compiler.run("", BUILD_TIME) {
                Err(Stop::Broken(cause)) if cause == self.needs(tool) => {}
                Ok(run) if is_stand_in(&run) => {}
                other => return other,
            }
        }
        Err(Stop::Broken(self.needs(&self.language.tools.join(" or "))))
    }

    /// The message for a tool that is missing.
    pub(super) fn needs(&self, tool: &str) -> String {
        format!("{} is {}, which needs {tool} on the PATH", self.name, self.language.name)
    }

    /// A tool's messages, with the user's name for the source in place of the copy's.
    pub(super) fn renamed(&self, messages: &[u8]) -> Vec<u8> {
        let copy = regex_lite::escape(&self.copy.file_name().unwrap_or_default().to_string_lossy());
        // The folder is spelt out, since its path may have spaces.
        let folder = regex_lite::escape(&self.copy.with_file_name("").to_string_lossy());
        let copy = format!(r#"(?:{folder})?(?:[^\s"'(]*[/\\])?{copy}"#);
        let copy = Regex::new(&copy).expect("it is escaped");
        let renamed = messages.utf8_chunks().flat_map(|chunk| {
            [copy.replace_all(chunk.valid(), NoExpand(&self.name)).as_bytes(), chunk.invalid()]
                .concat()
        });
        renamed.collect()
    }
}

pub(super) struct Compiled {
    pub program: PathBuf,
    printed: String,
}

/// A source as it would be pasted into a judge's form: UTF-8 with no byte-order mark.
fn text_of(path: &Path) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > MOST_SOURCE_MIB << 20 {
        return Err(io::Error::other(format!("a source may have at most {MOST_SOURCE_MIB} MiB")));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(file).read_to_end(&mut bytes)?;
    // Comments in an old encoding, such as CP949 or GBK, would stop most compilers.
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| {
        error
            .as_bytes()
            .iter()
            .map(|&byte| if byte.is_ascii() { byte.into() } else { '_' })
            .collect()
    }))
}

/// Windows has no `/dev/stdin`, which many solutions open, but each run's folder has `dev/stdin`.
fn with_reachable_stdin(text: &str) -> String {
    let quotes = if cfg!(windows) { "\"'`" } else { "" };
    quotes.chars().fold(text.into(), |text, quote| {
        text.replace(&format!("{quote}/dev/stdin{quote}"), &format!("{quote}dev/stdin{quote}"))
    })
}

fn shown_start(messages: &[u8]) -> String {
    let start = &messages[..messages.len().min(SHOWN)];
    let cut = if start.len() < messages.len() { " [...]" } else { "" };
    output::shown(start.trim_ascii_end(), SHOWN) + cut
}
