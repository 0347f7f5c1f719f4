//! Finding out, by a few runs, where a program takes its input and leaves its answer.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Files, Program, names, shell};
use crate::format::printable;
use crate::verify::series::Series;
use crate::verify::standard::Standard;
use crate::verify::stress::{DEFAULT_SEED, Ending, Stop};
use crate::verify::{Verified, output};

/// Small cases with different answers, so that a constant output is right on at most one.
pub struct Probes {
    puzzle: &'static str,
    /// Each input, with its answer.
    cases: Vec<(String, String)>,
    time_limit: Duration,
}

impl Probes {
    pub fn new<P: Verified>(standard: Standard<P>, time_limit: Duration) -> Self {
        let series =
            Series::new(standard, &[], |_| true, DEFAULT_SEED).expect("no family is named");
        let mut questions: Vec<_> = (0..40).map(|index| series.question(index)).collect();
        questions.sort_by_key(|question| P::weight(&question.case));
        let mut answers = HashSet::from([String::new()]);
        questions.retain(|question| answers.insert(question.output.clone()));
        let cases = questions.into_iter().take(3).map(|it| (it.case.to_string(), it.output));
        Self { puzzle: P::PUZZLE, cases: cases.collect(), time_limit }
    }
}

/// How a program did on the probes.
#[derive(Default)]
struct Survey {
    /// How many it got right, as the test would judge them.
    judged: usize,
    /// How many it got right in the best place, which is `output` or else its standard output.
    best: usize,
    output: Option<PathBuf>,
    reads_stdin: bool,
    slowest: Duration,
}

impl Program<'_> {
    /// Serves a source the files that it opens. Returns a note if it needs any.
    ///
    /// A source that reads its standard input gets none, as on a judge: many switch to a file,
    /// or print more, only if that file exists.
    pub fn serve_files(&mut self, probes: impl FnOnce() -> Probes) -> Result<Option<String>, Stop> {
        let (Some(source), Some(files)) = (self.source, &mut self.files) else { return Ok(None) };
        if !names::may_open_files(&source.text)
            || !files.inputs.is_empty() && files.output.is_some()
        {
            return Ok(None);
        }
        let probes = probes();
        let guesses = names::in_source(&source.text, probes.puzzle);
        let script = files.script.as_deref().and_then(Path::file_name).map(Path::new);
        let (outputs, inputs): (Vec<_>, Vec<_>) = names::servable(&guesses, script)
            .into_iter()
            .partition(|name| names::is_output(name) || files.output.as_ref() == Some(name));
        files.depth = inputs.iter().chain(&outputs).map(|it| names::depth(it)).max().unwrap_or(0);
        files.folders = outputs.iter().filter_map(|name| name.parent()).map(Into::into).collect();
        let named = files.clone();

        let mut survey = self.survey(&probes, probes.time_limit)?;
        let mut reads = None;
        if named.inputs.is_empty() && !survey.reads_stdin && survey.best < probes.cases.len() {
            let mut served = self.with_files(Files { inputs, ..named.clone() });
            let better = served.survey(&probes, probes.time_limit)?;
            if better.best > survey.best {
                reads = served.narrow(&probes, &better)?;
            }
            if better.best >= survey.best {
                (*self, survey) = (served, better);
            }
        }
        let writes = survey.output.filter(|_| named.output.is_none());
        if let Some(files) = &mut self.files {
            files.output = named.output.or(writes.clone());
        }
        Ok(habits(reads.as_deref(), writes.as_deref()).map(|habits| {
            format!(
                "The program {habits}, and was tested that way. A judge that uses standard input \
                 and output would reject it."
            )
        }))
    }

    /// Advice for a program that fails from the start, if its files may be the cause.
    /// `is_constant` says that its output never changes.
    pub fn advise_on_files(
        &self,
        probes: &Probes,
        is_constant: bool,
    ) -> Result<Option<String>, Stop> {
        let now = self.survey(probes, probes.time_limit)?;
        if now.judged > 1 {
            return Ok(None);
        }
        if let Some(source) = self.source {
            return Ok(names::absolute_in_source(&source.text).filter(|_| !now.reads_stdin).map(
                |name| {
                    format!(
                        "It never reads its standard input, and names {}, which no judge has.",
                        printable(name)
                    )
                },
            ));
        }
        let own = self.files.clone().unwrap_or_default();
        let mut guesses = Vec::from_iter(own.inputs.iter().map(|it| it.to_string_lossy().into()));
        if !now.reads_stdin {
            guesses.extend(names::usual(probes.puzzle));
            guesses.extend(names::in_command(&self.words));
        }
        let mut inputs = names::servable(&guesses, None);
        inputs.retain(|name| name.components().count() == 1 && !names::is_output(name));
        let mut served = self.with_files(Files { inputs, ..Files::default() });
        let better = match served.survey(probes, probes.time_limit) {
            // A command that cannot start in another folder shows nothing.
            Err(Stop::Broken(_)) => Survey::default(),
            other => other?,
        };
        if better.best < 2 {
            let is_unread = is_constant && !now.reads_stdin && own.inputs.is_empty();
            return Ok(is_unread.then(|| {
                "It never reads its standard input. If it opens a file, name that file with \
                 --input-file."
                    .into()
            }));
        }
        let reads = if now.reads_stdin { None } else { served.narrow(probes, &better)? };
        let options = [("--input-file", &reads), ("--output-file", &better.output)];
        let options = options.iter().filter_map(|(option, name)| {
            Some(format!("{option} {}", shell::quoted(printable(name.as_ref()?).as_ref())))
        });
        let options = options.collect::<Vec<_>>().join(" ");
        let is_printed = own.output.is_some() && better.output.is_none();
        let advice = habits(reads.as_deref(), better.output.as_deref())
            .map(|habits| format!("The program {habits}. Test it with {options}."))
            .into_iter()
            .chain(is_printed.then(|| "It prints its answer, so leave out --output-file.".into()));
        Ok(advice.reduce(|first, second| format!("{first}\n{second}")))
    }

    fn with_files(&self, files: Files) -> Self {
        Self { files: Some(files), ..self.clone() }
    }

    fn survey(&self, probes: &Probes, time_limit: Duration) -> Result<Survey, Stop> {
        let (mut survey, mut in_files) = (Survey::default(), BTreeMap::<PathBuf, usize>::new());
        for (input, answer) in &probes.cases {
            let watched = self.watch(input, time_limit)?;
            let is_right = |bytes: &[u8]| {
                usize::from(
                    watched.run.ending == Ending::Finished && output::matches(bytes, answer),
                )
            };
            survey.best += is_right(&watched.run.stdout);
            survey.reads_stdin |= watched.has_read_stdin();
            survey.slowest = survey.slowest.max(watched.run.took);
            if let Some(folder) = &watched.folder {
                for name in folder.written() {
                    *in_files.entry(name.clone()).or_default() += is_right(&folder.read(&name));
                }
            }
            let run = watched.judged();
            match run.ending {
                Ending::Finished => {
                    survey.judged += usize::from(output::matches(&run.stdout, answer))
                }
                Ending::Crashed(_) => {}
                // The others are slow to wait for.
                _ => break,
            }
        }
        let best_file = in_files.into_iter().max_by_key(|&(_, right)| right);
        if let Some((name, right)) = best_file.filter(|&(_, right)| right > survey.best) {
            (survey.output, survey.best) = (Some(name), right);
        }
        Ok(survey)
    }

    /// Halves the input files for as long as the program does as well as in `survey`.
    /// Returns the one that it reads, if one is left.
    fn narrow(&mut self, probes: &Probes, survey: &Survey) -> Result<Option<PathBuf>, Stop> {
        // Without its file a program may hang. If this is too short, it only keeps more files.
        let time_limit = probes.time_limit.min(survey.slowest * 5 + Duration::from_secs(1));
        'halving: loop {
            let files = self.files.clone().unwrap_or_default();
            if files.inputs.len() < 2 {
                return Ok(files.inputs.first().cloned());
            }
            for half in files.inputs.chunks(files.inputs.len().div_ceil(2)) {
                let fewer = self.with_files(Files { inputs: half.to_vec(), ..files.clone() });
                if fewer.survey(probes, time_limit)?.best >= survey.best {
                    *self = fewer;
                    continue 'halving;
                }
            }
            return Ok(None);
        }
    }
}

/// Such as `reads input.txt and writes output.txt`.
fn habits(reads: Option<&Path>, writes: Option<&Path>) -> Option<String> {
    let habits = [("reads", reads), ("writes", writes)].into_iter();
    let habits = habits.filter_map(|(verb, name)| Some(format!("{verb} {}", printable(name?))));
    habits.reduce(|first, second| format!("{first} and {second}"))
}
