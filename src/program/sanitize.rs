//! Running a C or C++ source again under the address and undefined-behaviour sanitizers.

use std::time::Duration;

use regex_lite::Regex;

use super::build::compile;
use super::executable::Executable;
use super::running::Limits;
use super::source::Source;
use crate::judging::output;
use crate::judging::run::Stop;
use crate::judging::stress::program::Files;
use crate::words::say;

const BUILD_OPTIONS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A judge does not mind leaks. An abort, as from a failed assertion, should show its line too.
const RUN_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// The first fault that the sanitizers find on this input, with its line of the source.
pub(super) fn first_fault(
    source: &Source,
    plain: &Executable<'_>,
    input: &str,
    files: Option<&Files>,
    limit: Duration,
) -> Result<Option<String>, Stop> {
    if !source.language.has_sanitizers {
        return Ok(None);
    }
    let Ok(compiled) = compile(source, "sanitized", BUILD_OPTIONS, plain.workspace)? else {
        return Ok(Some(say!("no-sanitizers").to_string()));
    };
    let mut sanitized = Executable { words: vec![compiled.program.into()], ..plain.clone() };
    sanitized.environment.extend(RUN_OPTIONS.map(|(key, value)| (key, value.into())));
    // The sanitizers need memory of their own, and their report may follow the program's own lines.
    let memory_mib = 2 * plain.limits.memory_mib + 512;
    sanitized.limits = Limits { kept_errors: 256 << 10, ..Limits::new(memory_mib) };
    Ok(fault_in(source, &String::from_utf8_lossy(&sanitized.run(input, files, limit)?.stderr)))
}

fn fault_in(source: &Source, stderr: &str) -> Option<String> {
    let fault = r"runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)|(Assertion .* failed)|what\(\): +(.*)";
    let fault = Regex::new(fault).expect("it is valid").captures(stderr)?;
    let what = fault.iter().skip(1).flatten().next()?;
    let from_its_line = &stderr[stderr[..what.start()].rfind('\n').unwrap_or(0)..];
    // The first frame in the source; those before it are the library's.
    let place = format!(r"{}:(\d+)", regex_lite::escape(source.copy.file_name()?.to_str()?));
    let place = Regex::new(&place).expect("it is escaped").captures(from_its_line)?;
    let number: usize = place[1].parse().ok()?;
    let line = source.text.lines().nth(number.checked_sub(1)?).unwrap_or_default();
    let shown = |text: &str| output::shown(text.trim().as_bytes(), 300);
    Some(format!("{}:{number}: {}\n    {}", source.name, shown(what.as_str()), shown(line)))
}
