//! Running a C or C++ source again under the address and undefined-behaviour sanitizers.

use std::time::Duration;

use regex_lite::Regex;

use super::built::Built;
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
    built: &Built<'_>,
    input: &str,
    files: Option<&Files>,
    limit: Duration,
) -> Result<Option<String>, Stop> {
    let Built { source, compiler, compiled, executable: plain, .. } = built;
    if !source.language.has_sanitizers {
        return Ok(None);
    }
    let Some(program) = compiler.rebuild(source, compiled, "sanitized", BUILD_OPTIONS)? else {
        return Ok(Some(say!("no-sanitizers").to_string()));
    };
    let mut sanitized = Executable { words: vec![program.into()], ..plain.clone() };
    sanitized.environment.extend(RUN_OPTIONS.map(|(key, value)| (key.into(), value.into())));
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
    let places = source.files.iter().filter_map(|file| {
        let place = format!(r"[/\\]{}:(\d+)", regex_lite::escape(file.copy.file_name()?.to_str()?));
        Some((Regex::new(&place).expect("it is escaped").captures(from_its_line)?.get(1)?, file))
    });
    let (number, file) = places.min_by_key(|(number, _)| number.start())?;
    let number: usize = number.as_str().parse().ok()?;
    let line = file.text.decoded.lines().nth(number.checked_sub(1)?).unwrap_or_default();
    let shown = |text: &str| output::shown(text.trim().as_bytes(), 300);
    Some(format!("{}:{number}: {}\n    {}", file.name, shown(what.as_str()), shown(line)))
}
