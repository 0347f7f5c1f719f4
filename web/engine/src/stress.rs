//! Testing a program that runs in another worker.
//!
//! The library waits for each run, but a worker cannot block without headers that a plain file
//! server does not send. So the build applies Binaryen's Asyncify, and `pause` sets the call stack
//! aside until the run has ended. `stress` is called again each time to resume, which is why it
//! takes and returns nothing: all values pass through `host`.

use std::time::Duration;

use chainfall::{AnyRules, Ending, Puzzle, Run, Runner, Stress};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::rules_named;

#[wasm_bindgen(raw_module = "../src/engine/host.ts")]
extern "C" {
    #[wasm_bindgen(js_namespace = host)]
    fn settings() -> JsValue;
    #[wasm_bindgen(js_namespace = host, js_name = startRun)]
    fn start_run(task: JsValue, progress: JsValue);
    fn pause();
    #[wasm_bindgen(js_namespace = host, js_name = endedRun)]
    fn ended_run() -> JsValue;
    #[wasm_bindgen(js_namespace = host)]
    fn finish(verdict: JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    rules: String,
    accepts_either: bool,
    cases: u64,
    seed: u64,
    seconds: Option<f64>,
    name: String,
    source: String,
    can_watch: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Task<'a> {
    input: &'a str,
    input_files: &'a [String],
    watcher_variables: &'a [(&'a str, &'a str)],
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EndedRun {
    ending: HostEnding,
    stdout: String,
    stderr: String,
    has_read_stdin: bool,
    written_files: Vec<(String, String)>,
    missing_files: Vec<String>,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
enum HostEnding {
    Finished,
    Exited { code: i32 },
    Crashed { how: String },
    TimedOut,
    Flooded,
    StackLimit,
    OutOfMemory { mib: u64 },
}

#[derive(Default, Serialize)]
struct Progress {
    passed: u32,
    /// The size of the smallest failure so far.
    pieces: Option<usize>,
}

struct HostRunner<'a> {
    settings: &'a Settings,
    progress: Progress,
    /// The files that runs have tried to read and did not find, in the order of the first try.
    missing_files: Vec<String>,
}

impl Runner for HostRunner<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Option<Run> {
        self.run_with_files(input, &[], time_limit)
    }

    fn file_names(&mut self) -> Option<Vec<String>> {
        Some(self.missing_files.clone())
    }

    fn run_with_files(
        &mut self,
        input: &str,
        names: &[String],
        time_limit: Duration,
    ) -> Option<Run> {
        self.run_watched(input, names, &[], time_limit)
    }

    fn run_watched(
        &mut self,
        input: &str,
        input_files: &[String],
        watcher_variables: &[(&str, &str)],
        time_limit: Duration,
    ) -> Option<Run> {
        let task =
            Task { input, input_files, watcher_variables, seconds: time_limit.as_secs_f64() };
        start_run(to_value(&task).unwrap_throw(), to_value(&self.progress).unwrap_throw());
        pause();
        let ended = from_value::<Option<EndedRun>>(ended_run()).unwrap_throw()?;
        for name in ended.missing_files {
            if !self.missing_files.contains(&name) {
                self.missing_files.push(name);
            }
        }
        let ending = match ended.ending {
            HostEnding::Finished => Ending::Finished,
            HostEnding::Exited { code } => Ending::Exited(code),
            HostEnding::Crashed { how } => Ending::Crashed(how),
            HostEnding::TimedOut => Ending::TimedOut,
            HostEnding::Flooded => Ending::Flooded,
            HostEnding::StackLimit => Ending::StackLimit,
            HostEnding::OutOfMemory { mib } => Ending::OutOfMemory(mib),
        };
        let time = Duration::from_secs_f64(ended.seconds);
        let mut run = Run::new(ending, ended.stdout, ended.stderr, time);
        run.has_read_stdin = ended.has_read_stdin;
        run.files =
            ended.written_files.into_iter().map(|(name, text)| (name, text.into())).collect();
        Some(run)
    }

    fn is_slower_than_judge(&self) -> bool {
        true
    }

    fn source(&self) -> Option<(String, String)> {
        Some((self.settings.name.clone(), self.settings.source.clone()))
    }

    fn can_watch(&self) -> bool {
        self.settings.can_watch
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn on_pass(&mut self) {
        self.progress.passed += 1;
    }

    fn on_shrink(&mut self, pieces: usize) {
        self.progress.pieces = Some(pieces);
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict {
    page: String,
    is_pass: bool,
    /// The smallest failing case.
    input: Option<String>,
}

/// Starts or resumes the test that `host` describes.
#[wasm_bindgen]
pub fn stress() {
    host_test().unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()));
}

fn host_test() -> Result<(), JsError> {
    let settings: Settings = from_value(settings())?;
    let verdict = match rules_named(&settings.rules)? {
        AnyRules::Boj(puzzle) => test(puzzle, &settings),
        AnyRules::Tsu(puzzle) => test(puzzle, &settings),
        AnyRules::Mayan(puzzle) => test(puzzle, &settings),
        // The page offers no such test, and its code would slow the page's start.
        AnyRules::Game(_) => Err(JsError::new("only the command tests games")),
    }?;
    finish(to_value(&verdict)?);
    Ok(())
}

fn test<P: Puzzle>(puzzle: P, settings: &Settings) -> Result<Verdict, JsError> {
    let mut stress = Stress::new(puzzle).cases(settings.cases).seed(settings.seed);
    if settings.accepts_either {
        stress = stress.either_rules();
    }
    if let Some(seconds) = settings.seconds {
        stress = stress.time_limit(Duration::try_from_secs_f64(seconds)?);
    }
    let (progress, missing_files) = Default::default();
    let report = stress.run_program(&mut HostRunner { settings, progress, missing_files })?;
    let input = report.failure().map(|failure| failure.case.to_string());
    Ok(Verdict { page: report.to_html(&settings.name), is_pass: report.is_pass(), input })
}

/// Sets this many bytes aside for the paused call stack, and returns their address.
#[wasm_bindgen]
pub fn reserve(bytes: usize) -> *mut u64 {
    vec![0; bytes / 8].leak().as_mut_ptr()
}
