//! Running a C or C++ source again under the address and undefined-behaviour sanitizers.

use std::time::Duration;

use regex_lite::Regex;

use super::running::Limits;
use super::{Program, Source};
use crate::verify::output;
use crate::verify::stress::Stop;

const BUILD_OPTIONS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A judge does not mind leaks. An abort, as from a failed assertion, should show its line too.
const RUN_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

impl Program<'_> {
    /// The first fault that the sanitizers find on this input, with its line of the source.
    pub fn sanitize(&self, input: &str, time_limit: Duration) -> Result<Option<String>, Stop> {
        let Some(source) = self.source.filter(|source| source.language.has_sanitizers) else {
            return Ok(None);
        };
        let Ok(built) = source.compile("sanitized", BUILD_OPTIONS, self.workspace)? else {
            return Ok(Some("Not run: this compiler cannot build it with the sanitizers.".into()));
        };
        let mut sanitized = self.clone();
        sanitized.words = vec![built.program.into()];
        sanitized.environment.extend(RUN_OPTIONS.map(|(key, value)| (key, value.into())));
        // Shadow memory and red zones take room, and a report may follow the program's own lines.
        let memory_mib = 2 * self.limits.memory_mib + 512;
        sanitized.limits = Limits { kept_errors: 256 << 10, ..Limits::new(memory_mib) };
        let run = sanitized.run(input, time_limit)?;
        Ok(finding(source, &String::from_utf8_lossy(&run.stderr)))
    }
}

fn finding(source: &Source, stderr: &str) -> Option<String> {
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
