//! Running the compiler on a source, as a judge would.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::executable::Executable;
use super::folder::Layout;
use super::languages::PYTHON_CHECK;
use super::running::Limits;
use super::source::Source;
use super::workspace::Workspace;
use crate::judging::output;
use crate::judging::run::{Ending, Run, Stop};
use crate::words::{Message, say};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY_MIB: u64 = 2048;
/// The most bytes shown of a compiler's messages. The first error matters most.
const SHOWN: usize = 3000;
/// Where Python is not installed, Windows's own `python` and the launcher `py` exit with these.
const NOT_INSTALLED: &[i32] = if cfg!(windows) { &[9009, 103] } else { &[] };

pub(super) struct Compiled {
    pub program: PathBuf,
    /// The compiler's standard output.
    pub printed: String,
}

/// Builds the file `name` in the workspace, with `options` added to the compiler's own.
/// The inner error is what the compiler said.
pub(super) fn compile(
    source: &Source,
    name: &str,
    options: &str,
    workspace: &Workspace<'_>,
) -> Result<Result<Compiled, String>, Stop> {
    let program = workspace.path().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    let mut messages = Vec::new();
    for build in source.language.builds() {
        let words = build.split_whitespace().chain(options.split_whitespace());
        let words = words.map(|word| match word {
            "{source}" => source.copy.clone().into(),
            "{home}" => source.home.clone().into(),
            "{program}" => program.clone().into(),
            "{python-check}" => PYTHON_CHECK.into(),
            _ => OsString::from(word),
        });
        let run = run_compiler(source, &Vec::from_iter(words), workspace)?;
        let stopped = |why: Message| Ok(Err(why.to_string()));
        messages.push(match run.ending {
            Ending::Finished => {
                let printed = String::from_utf8_lossy(&run.stdout).into();
                return Ok(Ok(Compiled { program, printed }));
            }
            Ending::TimedOut => {
                return stopped(say!("compiler-timeout", seconds = BUILD_TIME.as_secs()));
            }
            Ending::OutOfMemory(mib) => return stopped(say!("compiler-out-of-memory", mib)),
            Ending::Flooded => return stopped(say!("compiler-flooded")),
            _ if run.stderr.is_empty() => say!("compiler-failed").to_string(),
            _ => shown_start(&source.with_users_name(&run.stderr)),
        });
    }
    // The dialect with the fewest errors is likely to be the author's. A message that does not name
    // the source is about the options, as when an old compiler does not know a dialect.
    let rank =
        |message: &String| (!message.contains(&source.name), message.matches("error").count());
    Ok(Err(messages.into_iter().min_by_key(rank).unwrap_or_default()))
}

/// Runs the first of the language's tools that is installed.
fn run_compiler(
    source: &Source,
    arguments: &[OsString],
    workspace: &Workspace<'_>,
) -> Result<Run, Stop> {
    for tool in source.language.tools.iter().flat_map(|tool| find_tool(source, tool)) {
        let compiler = Executable {
            words: [&[tool.into()], arguments].concat(),
            // A compiler that is killed leaves its temporary files behind.
            environment: vec![
                ("ONLINE_JUDGE", "1".into()),
                (if cfg!(windows) { "TMP" } else { "TMPDIR" }, workspace.path().into()),
            ],
            layout: Some(Layout::default()),
            limits: Limits::new(BUILD_MEMORY_MIB),
            workspace,
        };
        let run = compiler.run("", None, BUILD_TIME)?;
        if !matches!(run.ending, Ending::Exited(code) if NOT_INSTALLED.contains(&code)) {
            return Ok(run);
        }
    }
    Err(missing(source, &source.language.tools.join(" / ")))
}

/// The path of a tool that the source needs.
pub(super) fn find_tool(source: &Source, tool: &str) -> Result<PathBuf, Stop> {
    which::which(tool).map_err(|_| missing(source, tool))
}

fn missing(source: &Source, tool: &str) -> Stop {
    say!("tool-missing", file = source.name, language = source.language.name, tool).into()
}

fn shown_start(messages: &[u8]) -> String {
    let start = &messages[..messages.len().min(SHOWN)];
    let cut = if start.len() < messages.len() { " [...]" } else { "" };
    output::shown(start.trim_ascii_end(), SHOWN) + cut
}
