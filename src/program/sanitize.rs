//! Running a C or C++ source again under the address and undefined-behaviour sanitizers.

use std::time::Duration;

use regex_lite::Regex;

use super::built::Built;
use super::executable::Executable;
use super::running::Limits;
use super::source::Source;
use crate::judging::output;
use crate::judging::own_play::Place;
use crate::judging::run::Stop;
use crate::judging::stress::program::Files;

const BUILD_OPTIONS: &str =
    "-O0 -g -fsanitize=address,undefined -fsanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A judge does not mind leaks. An abort, as from a failed assertion, should show its line too.
/// The run goes on past a fault, since the first is often a harmless read.
const RUN_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:halt_on_error=0:print_legend=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];
/// No more inputs are started after this much time.
const MOST_TIME: Duration = Duration::from_secs(2);
const MOST_FAULTS: usize = 5;

/// What the sanitizers find on these inputs, with one fault for each line and the gravest first.
/// It is `None` if this compiler has no sanitizers.
pub(super) fn faults(
    built: &Built<'_>,
    inputs: &mut dyn Iterator<Item = String>,
    files: Option<&Files>,
    limit: Duration,
) -> Result<Option<Vec<(Place, String)>>, Stop> {
    let Built { source, compiler, compiled, executable: plain, .. } = built;
    let arguments = format!("{} {BUILD_OPTIONS}", compiled.attempt);
    let Some(program) = compiler.make(source, &arguments, &[], "sanitized")? else {
        return Ok(None);
    };
    let mut sanitized = Executable { words: vec![program.into()], ..plain.clone() };
    sanitized.environment.extend(RUN_OPTIONS.map(|(key, value)| (key.into(), value.into())));
    // The sanitizers need memory of their own, and their report may follow the program's own lines.
    let memory_mib = 2 * plain.limits.memory_mib + 512;
    sanitized.limits = Limits { kept_errors: 256 << 10, ..Limits::new(memory_mib) };
    let (mut found, mut time) = (Vec::new(), Duration::ZERO);
    while time < MOST_TIME
        && let Some(input) = inputs.next()
    {
        let run = sanitized.run(&input, files, limit)?;
        found.extend(faults_in(source, &String::from_utf8_lossy(&run.stderr)));
        time += run.needed_limit();
    }
    found.sort_by_key(|&(gravity, ..)| gravity);
    let mut lines: Vec<(Place, String)> = Vec::new();
    for (_, place, what) in found {
        if lines.len() < MOST_FAULTS && lines.iter().all(|(known, _)| *known != place) {
            lines.push((place, what));
        }
    }
    Ok(Some(lines))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Fatal,
    Write,
    Other,
}

fn faults_in(source: &Source, stderr: &str) -> Vec<(Gravity, Place, String)> {
    let start = r"runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)|(Assertion .* failed)|what\(\): +(.*)";
    let starts = Vec::from_iter(
        Regex::new(start)
            .expect("it is valid")
            .captures_iter(stderr)
            .filter_map(|it| it.iter().skip(1).flatten().next()),
    );
    let line_of = |offset: usize| stderr[..offset].rfind('\n').unwrap_or(0);
    let mut faults = Vec::from_iter(starts.iter().enumerate().filter_map(|(number, what)| {
        // An assertion or an exception has its stack in the report of the abort that follows it.
        let is_fatal =
            |text: &str| ["SEGV", "ABRT", "FPE", "BUS", "stack-overflow"].contains(&text);
        let aborts = starts.get(number + 1).is_some_and(|next| next.as_str() == "ABRT")
            && !stderr[..what.start()].ends_with("error: ");
        let end = starts
            .get(number + 1 + usize::from(aborts))
            .map_or(stderr.len(), |next| line_of(next.start()));
        let text = stderr.get(line_of(what.start())..end)?;
        let gravity = match what.as_str() {
            what if aborts || is_fatal(what) => Gravity::Fatal,
            _ if text.contains("WRITE of size") => Gravity::Write,
            _ => Gravity::Other,
        };
        // The first frame in the source; those before it are the library's.
        Some((
            gravity,
            *source.places_in(text).first()?,
            output::shown(what.as_str().trim().as_bytes(), 300),
        ))
    }));
    // A line's first report says the most, as `index 72 out of bounds` does before `SEGV`.
    for number in 0..faults.len() {
        faults[number].0 = faults
            .iter()
            .filter(|it| it.1 == faults[number].1)
            .map(|it| it.0)
            .min()
            .unwrap_or(Gravity::Other);
    }
    faults
}
