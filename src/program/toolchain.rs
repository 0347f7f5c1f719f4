//! Finding a language's tools on this machine, and what they need to read in a sandbox.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::environment;
use super::executable::Executable;
use super::folder::Layout;
use super::invocation::Sandbox;
use super::languages::Language;
use super::running::Limits;
use super::source::Source;
use super::system::sandbox::system_paths;
use super::workspace::Workspace;
use crate::format::printable;
use crate::judging::output;
use crate::judging::run::{Ending, Stop};
use crate::words::{Message, say};

/// What a toolchain has beside its `bin` folder. The folder above may be a home, and stays closed.
const INSTALLED: &str =
    "bin lib lib64 libexec include conf jre release pyvenv.cfg pkg VERSION go.env";
const TIME_TO_ANSWER: Duration = Duration::from_secs(30);

pub(super) struct Toolchain {
    /// The command of each installed compiler, the best first.
    pub compilers: Vec<Vec<OsString>>,
    /// The folders that a confined tool or program may read.
    readable: Option<Vec<PathBuf>>,
}

impl Toolchain {
    pub fn find(source: &Source, workspace: &Workspace<'_>) -> Result<Self, Stop> {
        let language = source.language;
        let chosen = language
            .variable
            .and_then(|key| shlex::split(&std::env::var(key).ok()?.replace('\\', "/")));
        let commands = match chosen.filter(|words| !words.is_empty()) {
            Some(words) => vec![words],
            None => language.tools.iter().map(|&tool| vec![tool.to_owned()]).collect(),
        };
        let installed = commands.iter().filter_map(|words| {
            let tool = which::which(&words[0]).ok()?.into_os_string();
            Some([tool].into_iter().chain(words[1..].iter().map(OsString::from)).collect())
        });
        let mut toolchain = Self { compilers: installed.collect(), readable: None };
        if toolchain.compilers.is_empty() {
            let tools = Vec::from_iter(commands.iter().map(|words| &words[0][..]));
            return Err(missing(source, &tools.join(" / ")));
        }
        if workspace.is_confined {
            toolchain.confine(source, workspace)?;
        }
        Ok(toolchain)
    }

    /// The program that runs what has been built, such as `java`.
    pub fn runner(&self, source: &Source, name: &str) -> Result<PathBuf, Stop> {
        let beside = Path::new(&self.compilers[0][0]).with_file_name(name);
        match self.readable.is_some() && beside.is_file() {
            true => Ok(beside),
            false => which::which(name).map_err(|_| missing(source, name)),
        }
    }

    pub fn sandbox(&self, workspace: &Workspace<'_>, is_compiler: bool) -> Option<Sandbox> {
        let writable = workspace.path().to_owned();
        let readable = [self.readable.clone()?, vec![writable.clone()]].concat();
        Some(Sandbox { readable, writable, is_compiler })
    }

    /// Replaces the compiler by the real one, since a wrapper such as pyenv's or rustup's needs the home folder.
    fn confine(&mut self, source: &Source, workspace: &Workspace<'_>) -> Result<(), Stop> {
        let (language, tool) = (source.language, &mut self.compilers[0][0]);
        let mut places = locations(language, tool, workspace)?;
        if let Some(first) = places.first() {
            *tool = if first.is_dir() {
                first.join("bin").join(language.tools[0])
            } else {
                first.clone()
            }
            .into();
        } else if language.is_java() {
            *tool = Path::new(tool).canonicalize().map_or(tool.clone(), OsString::from);
        }
        let tool = PathBuf::from(&tool);
        let real = tool.canonicalize().unwrap_or(tool.clone());
        places
            .extend([&tool, &real].iter().filter_map(|tool| Some(tool.parent()?.parent()?.into())));
        let names = INSTALLED.split(' ').chain(language.also_installed);
        let folders = places.iter().flat_map(|place| names.clone().map(|name| place.join(name)));
        // A cross compiler, such as conda's, keeps its headers in a folder named after its target.
        let beside = places.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let targets = beside.map(|entry| entry.path().join("sysroot"));
        let readable: Vec<_> =
            folders.chain(targets).chain([real]).filter(|it| it.exists()).collect();

        let open = [system_paths(), readable.clone()].concat();
        for private in [source.home.clone(), std::env::current_dir().unwrap_or_default()] {
            let private = private.canonicalize().unwrap_or(private);
            if let Some(open) =
                open.iter().flat_map(|it| it.canonicalize()).find(|it| private.starts_with(it))
            {
                return Err(say!(
                    "folder-is-readable",
                    folder = printable(&private),
                    open = printable(&open)
                )
                .into());
            }
        }
        self.readable = Some(readable);
        Ok(())
    }
}

/// Where the tool says that it is installed. It is given nothing of the submission's.
fn locations(
    language: &Language,
    tool: &OsString,
    workspace: &Workspace<'_>,
) -> Result<Vec<PathBuf>, Stop> {
    if language.locate.is_empty() {
        return Ok(Vec::new());
    }
    let words =
        [tool.clone()].into_iter().chain(language.locate.iter().map(OsString::from)).collect();
    let (environment, layout) = (environment::for_source(false), Some(Layout::default()));
    let query = Executable {
        words,
        environment,
        layout,
        sandbox: None,
        limits: Limits::new(2048),
        workspace,
    };
    let run = query.run("", None, TIME_TO_ANSWER)?;
    if run.ending != Ending::Finished {
        return Err(broken(language, &output::shown(run.stderr.trim_ascii(), 1000)).into());
    }
    Ok(String::from_utf8_lossy(&run.stdout).lines().map(PathBuf::from).collect())
}

pub(super) fn missing(source: &Source, tool: &str) -> Stop {
    say!("tool-missing", file = source.main().name, language = source.language.name, tool).into()
}

pub(super) fn broken(language: &Language, cause: &str) -> Message {
    say!("machine-fault", language = language.name, cause)
}
