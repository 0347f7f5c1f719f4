//! Putting each language's watcher into a source. `judging/own_play/log.rs` describes what a watcher does.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::built::Built;
use super::executable::Executable;
use super::languages::WatcherKind;
use super::running::Limits;
use super::source::Source;
use crate::judging::own_play::{Place, log};
use crate::judging::run::{Run, Stop};
use crate::judging::stress::program::Files;
use crate::judging::stress::watch::{TIME, WatchedProgram};
use crate::words::say;

/// The second sanitizer only adds a call before each store, and needs no library.
const C_OPTIONS: &str = "-O0 -g -no-pie -fno-omit-frame-pointer -fsanitize-coverage=trace-pc -fsanitize=kernel-address \
    --param=asan-instrumentation-with-call-threshold=0 --param=asan-instrument-reads=0 --param=asan-stack=0 --param=asan-globals=0";

pub(super) struct WatchedSource<'a> {
    source: &'a Source,
    executable: Executable<'a>,
}

/// The program with its language's watcher, if that can be had on this machine.
pub(super) fn with_watcher<'a>(
    built: &'a Built<'a>,
    kind: WatcherKind,
) -> Result<Option<WatchedSource<'a>>, Stop> {
    let Built { source, compiler, compiled, executable: plain, .. } = built;
    let write = |name: &str, text: &str| {
        let path = compiler.workspace.path().join(name);
        fs::write(&path, text)
            .map(|()| OsString::from(path))
            .map_err(|error| say!("cannot-write-input", error))
    };
    let mut words = plain.words.clone();
    let last = words.len() - 1;
    match kind {
        WatcherKind::Python => {
            words.insert(last, write("chainfall_watch.py", include_str!("watch.py"))?)
        }
        WatcherKind::Node => drop(
            words.splice(last..last, ["-r".into(), write("watch.cjs", include_str!("watch.cjs"))?]),
        ),
        WatcherKind::Java => {
            let watcher = write("ChainfallWatch.java", include_str!("ChainfallWatch.java"))?;
            if compiler.make(source, "-nowarn -d {program}", &[watcher], "program")?.is_none() {
                return Ok(None);
            }
            words.insert(last, "ChainfallWatch".into());
        }
        WatcherKind::Native => {
            let watcher = write("watch.c", include_str!("watch.c"))?;
            let object = compiler.make(
                source,
                "-O1 -w -fno-omit-frame-pointer -c -o {program} -x c",
                &[watcher],
                "watch.o",
            )?;
            let Some(object) = object else { return Ok(None) };
            let arguments = format!("{} {C_OPTIONS}", compiled.attempt);
            let Some(program) = compiler.make(source, &arguments, &[object.into()], "watched")?
            else {
                return Ok(None);
            };
            words = vec![program.into()];
        }
    }
    let limits = Limits::new(plain.limits.memory_mib + 256);
    Ok(Some(WatchedSource { source, executable: Executable { words, limits, ..plain.clone() } }))
}

impl WatchedProgram for WatchedSource<'_> {
    fn run(
        &self,
        input: &str,
        files: Option<&Files>,
        variables: &[(&str, &str)],
    ) -> Result<Run, Stop> {
        let mut executable = self.executable.clone();
        executable
            .environment
            .extend(variables.iter().map(|&(key, value)| (key.into(), value.into())));
        executable.run(input, files, TIME)
    }

    fn places<'a>(&self, text: &'a str) -> Result<HashMap<&'a str, Place>, Stop> {
        let Self { source, executable: watched } = self;
        if !matches!(source.language.watcher, Some(WatcherKind::Native)) {
            return Ok(log::named_places(text, &source.names_of_copies()));
        }
        let addresses = Vec::from_iter(
            log::place_words(text).into_iter().filter(|word| u64::from_str_radix(word, 16).is_ok()),
        );
        let Some(tool) = which::which("addr2line").ok().filter(|_| !addresses.is_empty()) else {
            return Ok(HashMap::new());
        };
        let words = vec![tool.into(), OsString::from("-e"), watched.words[0].clone()];
        let run = Executable { words, ..watched.clone() }.run(
            &(addresses.join("\n") + "\n"),
            None,
            TIME,
        )?;
        let place = |line: &str| {
            let (file, line) = line.split(" (").next()?.rsplit_once(':')?;
            Some(Place {
                file: source.files.iter().position(|it| it.copy == Path::new(file))?,
                line: line.parse().ok()?,
            })
        };
        let named = addresses
            .into_iter()
            .zip(String::from_utf8_lossy(&run.stdout).lines().map(place).collect::<Vec<_>>());
        Ok(named.filter_map(|(address, place)| Some((address, place?))).collect())
    }
}
