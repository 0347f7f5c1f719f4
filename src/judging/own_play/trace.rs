//! Reading the stack trace that a runtime prints when a program dies.

use super::Place;
use crate::judging::output;
use crate::words::say;

/// The lines that a trace names in the files with these names, in its order.
/// A frame has `NAME:LINE`, or Python's `NAME", line LINE`.
pub fn places_in(trace: &str, names: &[&[u8]]) -> Vec<Place> {
    let starts = trace.match_indices(['/', '\\', '(', '"', '\n']).map(|(at, _)| at + 1);
    let place = |text: &[u8], file: usize| {
        let rest = text.strip_prefix(names[file])?;
        let rest = rest.strip_prefix(b":").or(rest.strip_prefix(b"\", line "))?;
        let digits = rest.split(|byte| !byte.is_ascii_digit()).next()?;
        Some(Place { file, line: str::from_utf8(digits).ok()?.parse().ok()? })
    };
    let places = [0].into_iter().chain(starts).filter_map(|start| {
        (0..names.len()).find_map(|file| place(&trace.as_bytes()[start..], file))
    });
    places.collect()
}

/// The line at which the program died, with its error from `trace`, and then the lines of its callers.
/// Python lists the innermost frame last.
pub fn lines_of_crash(
    mut places: Vec<Place>,
    is_python: bool,
    trace: &str,
) -> Vec<(Place, String)> {
    if is_python {
        places.reverse();
    }
    places.dedup();
    let error = trace.lines().rfind(|line| {
        !line.starts_with([' ', '\t'])
            && (line.contains("Error") || line.contains("Exception") || line.contains("panic"))
    });
    let error = error.map_or(say!("died-here").to_string(), |it| output::shown(it.as_bytes(), 300));
    let callers = std::iter::repeat_n(say!("called-from-here").to_string(), 2);
    places.into_iter().zip([error].into_iter().chain(callers)).collect()
}

/// The line that a full stack has most often.
pub fn line_of_recursion(places: &[Place]) -> Option<(Place, String)> {
    let place =
        places.iter().max_by_key(|&place| places.iter().filter(|&it| it == place).count())?;
    Some((*place, say!("recursion-here").to_string()))
}
