//! `chainfall puyo` and `chainfall mayan`: the loop from inputs to answers.

mod game;
mod mayan;
mod output;
mod puyo;
mod source;
#[cfg(test)]
mod tests;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ValueEnum;

pub(super) use self::game::{Args as GameArgs, run as game};
pub(super) use self::mayan::{Args as MayanArgs, run as mayan};
use self::output::{Format, Output};
pub(super) use self::puyo::{Args as PuyoArgs, run as puyo};
use self::source::Source;
use self::watch::OutOfTime;
use super::input::{decoded, with_hint};
use super::{Exit, tell};
use crate::api::Engine;
use crate::format::Format as _;
use crate::format::read::{Batch, read_single_with_notes};
use crate::lanes::Backend;
use crate::model::RuleSet;
use crate::render::html::Origin;
use crate::verify::Verified;
use crate::verify::compare::{Disagreement, compare};

/// The arguments that both puzzles take.
#[derive(clap::Args)]
struct Common {
    /// The inputs; none, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read any number of cases from each input, one after another
    #[arg(long)]
    batch: bool,
    /// Which implementation answers
    #[arg(long, value_enum, default_value_t = Engines::Fast)]
    engine: Engines,
    /// Print every step instead of the answer
    #[arg(long, value_enum, value_name = "FORMAT")]
    trace: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Engines {
    /// The optimised engine
    Fast,
    /// The literal port
    Reference,
    /// Compare their whole traces, and exit 1 at a difference
    Both,
}

/// A puzzle with the command's settings for it.
trait Job {
    type Puzzle: Verified;

    /// Whether one case can take long, so that each answer should be flushed at once.
    const IS_SLOW: bool = false;

    fn solve_all(&self, cases: &[Case<Self>], engine: Engine) -> Result<Vec<Answer<Self>>>;

    fn trace(&self, case: &Case<Self>, engine: Engine) -> Result<Trace<Self>>;

    /// Appends the plain output.
    fn print(&self, cases: &[Case<Self>], answers: &[Answer<Self>], text: &mut Vec<u8>);

    fn json(trace: &Trace<Self>) -> String;

    /// A remark on this answer, for standard error.
    fn note(&self, _case: &Case<Self>, _answer: &Answer<Self>) -> Option<String> {
        None
    }
}

type Case<J> = <<J as Job>::Puzzle as RuleSet>::Case;
type Answer<J> = <<J as Job>::Puzzle as RuleSet>::Answer;
type Trace<J> = <<J as Job>::Puzzle as RuleSet>::Trace;

struct Answerer<'a, J> {
    job: J,
    args: &'a Common,
    output: Output,
    cases_done: u64,
}

fn run<J: Job>(job: J, args: &Common) -> Result<ExitCode> {
    let mut run = Answerer { job, args, output: Output::new(args.trace), cases_done: 0 };
    let standard_input = [PathBuf::from("-")];
    let paths = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    let result = paths.iter().try_for_each(|path| {
        let mut source = Source::open(path)?;
        run.answer_source(&mut source)
    });
    // Write the answers so far, even after a bad case.
    let written = run.output.finish(result.as_ref().err());
    let Err(error) = result else { return written.map(|()| Exit::Done.into()) };
    let Some(exit) = own_exit(&error) else { return Err(error) };
    tell(format!("{error:#}").trim_end());
    Ok(exit.into())
}

/// The exit code for a disagreement or a time-out; `None` for any other error.
fn own_exit(error: &anyhow::Error) -> Option<Exit> {
    if error.is::<Disagreement>() {
        Some(Exit::Disagreement)
    } else {
        error.is::<OutOfTime>().then_some(Exit::OutOfTime)
    }
}

impl<J: Job> Answerer<'_, J> {
    fn answer_source(&mut self, source: &mut Source) -> Result<()> {
        let name = source.name.as_str();
        let tell_all = |notes: Vec<String>| {
            notes.iter().for_each(|note| tell(&format!("note: {name}: {note}")));
        };
        let located = |error| with_hint(error, true).context(name.to_owned());
        let mut text = decoded(&mut source.reader);
        self.cases_done = 0;
        if !self.args.batch {
            let (case, notes) = read_single_with_notes::<J::Puzzle>(text).map_err(located)?;
            tell_all(notes);
            return self.answer(&[case], name);
        }
        let mut batch = Batch::<J::Puzzle>::new(&mut text);
        // Doubtful cases and their notes wait for later ones, which may show that they were misread.
        let mut notes = Vec::new();
        loop {
            let is_last = batch.next_cases().map(<[_]>::is_empty);
            notes.append(&mut batch.take_notes());
            let must_flush = source.may_wait && batch.may_wait_for_input();
            let held = match &is_last {
                Ok(false) if must_flush => 0,
                // The next rows may also show that the last field was only the top of a longer one.
                Ok(false) => batch.doubtful_cases(&is_last).max(usize::from(!J::IS_SLOW)),
                _ => batch.doubtful_cases(&is_last),
            };
            for cases in batch.release_all_but(held).into_iter().filter(|it| !it.is_empty()) {
                tell_all(std::mem::take(&mut notes));
                self.answer(cases, name)?;
            }
            if is_last.map_err(located)? {
                return Ok(());
            }
            if must_flush {
                self.output.flush()?;
            }
        }
    }

    fn answer(&mut self, cases: &[Case<J>], source: &str) -> Result<()> {
        let engine = match self.args.engine {
            Engines::Reference => Engine::Reference,
            Engines::Fast | Engines::Both => Engine::Fast,
        };
        let compares = self.args.engine == Engines::Both;
        let (first, is_batch) = (self.cases_done + 1, self.args.batch);
        let origin = |i: usize| Origin { source, number: is_batch.then_some(first + i as u64) };
        let name = |i: usize| origin(i).to_string();
        self.cases_done += cases.len() as u64;

        // Without `--trace`, use the untraced code path, which `--engine both` must check too.
        let mut answers = Vec::new();
        if self.args.trace.is_none() {
            answers = self.job.solve_all(cases, engine).with_context(|| name(0))?;
            if !compares {
                self.output.plain(|text| self.job.print(cases, &answers, text))?;
                return self.after_answer(&cases[0], &answers[0], || name(0));
            }
        }
        for (i, case) in cases.iter().enumerate() {
            let trace = self.job.trace(case, engine).with_context(|| name(i))?;
            if compares {
                self.compare(case, &trace, answers.get(i)).with_context(|| name(i))?;
            }
            let answer = [J::Puzzle::answer_of(&trace)];
            if self.args.trace.is_some() {
                self.output.trace(origin(i), || J::Puzzle::scene(&trace), || J::json(&trace))?;
            } else {
                self.output.plain(|text| self.job.print(&[*case], &answer, text))?;
            }
            self.after_answer(case, &answer[0], || name(i))?;
        }
        Ok(())
    }

    fn compare(&self, case: &Case<J>, fast: &Trace<J>, answer: Option<&Answer<J>>) -> Result<()> {
        let reference = self.job.trace(case, Engine::Reference)?;
        compare::<J::Puzzle>(&reference, fast, answer, Backend::current())
            .map_err(anyhow::Error::msg)
    }

    /// Flushes and prints any note. Slow jobs read one case at a time, so this runs for each.
    fn after_answer(
        &mut self,
        case: &Case<J>,
        answer: &Answer<J>,
        name: impl Fn() -> String,
    ) -> Result<()> {
        if J::IS_SLOW {
            self.output.flush()?;
            if let Some(note) = self.job.note(case, answer) {
                tell(&format!("note: {}: {note}", name()));
            }
        }
        Ok(())
    }
}
