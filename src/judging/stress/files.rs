//! Finding out, by a few runs, where a program reads its input and where it writes its answer.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::program::{Files, Program};
use super::test::{DEFAULT_SEED, Test};
use crate::format::printable;
use crate::judging::output;
use crate::judging::rules::Judged;
use crate::judging::run::{Ending, MOST_OUTPUT, Run, Stop};
use crate::judging::series::Series;
use crate::words::{Message, say};

/// How many names that look like an output's are tried as the input, one by one.
const MOST_UNLIKELY_NAMES: usize = 4;

/// Whether a file's name says that it is for the answer, as `out.txt` or `Result1.txt` do.
pub fn is_output(name: &str) -> bool {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
    let words = Vec::from_iter(name.split(|c: char| !c.is_alphabetic()));
    let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
    name.ends_with(".out")
        || has(&["out", "output", "ans", "answer", "res", "result"]) && !has(&["in", "input"])
}

/// The run with the program's answer as its standard output, wherever the program has put it.
/// If the right answer `may_be_empty`, an empty output is no sign that the answer is elsewhere.
pub fn with_answer(mut run: Run, files: Option<&Files>, may_be_empty: bool) -> Run {
    let mut written = std::mem::take(&mut run.files).into_iter();
    match files.and_then(|files| files.output.as_ref()) {
        Some(output) => run.stdout = written.find(|(name, _)| name == output).unwrap_or_default().1,
        None if run.stdout.trim_ascii().is_empty() => {
            let written = written.filter(|(name, _)| !may_be_empty || is_output(name));
            // In contests with file I/O, a program reads `NAME.in` and writes `NAME.out`.
            let likeliest =
                written.min_by_key(|(name, _)| (!name.ends_with(".out"), !is_output(name)));
            run.stdout = likeliest.map_or(run.stdout, |(_, text)| text);
        }
        None => {}
    }
    // Whether it has read an input file is not known, so it is not said to ignore its input.
    run.has_read_stdin |= files.is_some_and(|files| !files.inputs.is_empty());
    if run.stdout.len() > MOST_OUTPUT {
        run.ending = Ending::Flooded;
    }
    run
}

/// How a program does on a few small cases with some files.
#[derive(Clone, Default)]
pub(super) struct Attempt {
    /// The inputs that it had, and the output file if its answers were in one.
    pub files: Files,
    /// The number of right answers.
    pub right: usize,
    pub reads_stdin: bool,
    /// The one input file that it is known to read.
    pub reads: Option<String>,
    slowest: Duration,
}

impl Attempt {
    /// Says which files the program reads and writes, apart from those that the user has `named`.
    pub fn describe(&self, named: &Files) -> Option<Message> {
        let input = self.reads.as_ref().filter(|name| !named.inputs.contains(name));
        let output = self.files.output.as_ref().filter(|&name| named.output.as_ref() != Some(name));
        Some(match (input.map(printable), output.map(printable)) {
            (Some(input), Some(output)) => say!("reads-and-writes-files", input, output),
            (Some(input), None) => say!("reads-file", input),
            (None, Some(output)) => say!("writes-file", output),
            (None, None) => return None,
        })
    }
}

pub(super) struct FileSearch<'a> {
    program: &'a dyn Program,
    /// Small inputs with different answers, so that a constant output is right on at most one.
    cases: Vec<(String, String)>,
    limit: Duration,
}

impl<'a> FileSearch<'a> {
    pub fn new<P: Judged>(test: &Test<'_, P>, program: &'a dyn Program, limit: Duration) -> Self {
        let series = Series::usual(test.series.task, DEFAULT_SEED);
        let mut questions = Vec::from_iter((0..40).map(|index| series.question(index)));
        questions.sort_by_key(|question| P::weight(&question.case));
        let mut answers = HashSet::from([String::new()]);
        questions.retain(|question| answers.insert(question.output.clone()));
        let cases = questions.into_iter().take(3).map(|it| (it.case.to_string(), it.output));
        Self { program, cases: cases.collect(), limit }
    }

    /// The files with which the program does best, starting from the `inputs` given.
    ///
    /// A program that reads its standard input gets no input file, as on a judge. Many switch to
    /// a file, or print more, only if that file exists.
    pub fn best(&self, inputs: Vec<String>) -> Result<Attempt, Stop> {
        let first = self.attempt(inputs, self.limit)?;
        if first.reads_stdin || first.right == self.cases.len() {
            return Ok(first);
        }
        // A name such as `out.txt` is left out at first, since the program may append to that file.
        let all = self.program.file_names().unwrap_or_default();
        if all.is_empty() {
            return Ok(first);
        }
        let mut best = self
            .attempt(all.iter().filter(|name| !is_output(name)).cloned().collect(), self.limit)?;
        for name in all.iter().filter(|name| is_output(name)).take(MOST_UNLIKELY_NAMES) {
            if best.right < self.cases.len() {
                let other = self.attempt(vec![name.clone()], self.limit)?;
                best = if other.right > best.right { other } else { best };
            }
        }
        match best.right.cmp(&first.right) {
            std::cmp::Ordering::Greater => self.with_fewest_inputs(best),
            // A wrong program is right on none, but it still needs its file.
            std::cmp::Ordering::Equal if first.files.inputs.is_empty() => Ok(best),
            _ => Ok(first),
        }
    }

    fn attempt(&self, inputs: Vec<String>, limit: Duration) -> Result<Attempt, Stop> {
        let mut attempt = Attempt { files: Files { inputs, output: None }, ..Attempt::default() };
        let mut right_in_file = BTreeMap::<String, usize>::new();
        for (input, answer) in &self.cases {
            let run = self.program.run(input, Some(&attempt.files), limit)?;
            let is_right =
                |text: &[u8]| run.ending == Ending::Finished && output::matches(text, answer);
            attempt.right += usize::from(is_right(&run.stdout));
            attempt.reads_stdin |= run.has_read_stdin;
            attempt.slowest = attempt.slowest.max(run.needed_limit());
            for (name, text) in &run.files {
                *right_in_file.entry(name.clone()).or_default() += usize::from(is_right(text));
            }
            // More runs that end at a limit would only take long.
            if run.ending.is_at_a_limit() {
                break;
            }
        }
        let best_file = right_in_file.into_iter().max_by_key(|&(_, right)| right);
        if let Some((name, right)) = best_file.filter(|&(_, right)| right > attempt.right) {
            (attempt.files.output, attempt.right) = (Some(name), right);
        }
        Ok(attempt)
    }

    /// Halves the input files for as long as the program does as well as before.
    fn with_fewest_inputs(&self, best: Attempt) -> Result<Attempt, Stop> {
        let inputs = &best.files.inputs;
        if inputs.len() < 2 {
            return Ok(Attempt { reads: inputs.first().cloned(), ..best });
        }
        // Without its file a program may hang. If this limit is too short, it only keeps more files.
        let limit = self.limit.min(best.slowest * 5 + Duration::from_secs(1));
        for half in inputs.chunks(inputs.len().div_ceil(2)) {
            let fewer = self.attempt(half.to_vec(), limit)?;
            if fewer.right >= best.right {
                return self.with_fewest_inputs(fewer);
            }
        }
        Ok(best)
    }
}
