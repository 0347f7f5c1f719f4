//! Building and testing one program, for `stress` and for each submission of `grade`.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::Exit;
use crate::cli::options::{self, CaseArgs, RulesArgs, or_all_cores};
use crate::format::printable;
use crate::judging::rules::Judged;
use crate::judging::series::Series;
use crate::judging::stress::per_case::{self, OtherFiles};
use crate::judging::stress::persistent::Persistent;
use crate::judging::stress::persistent::process::PersistentProgram;
use crate::judging::stress::pipeline::{self, Tested};
use crate::judging::stress::program::Files;
use crate::judging::stress::test::{DEFAULT_CASES, DEFAULT_SEED, Progress, Test};
use crate::program::{Built, Source, UserCommand, Workspace, shell};
use crate::words::{Message, say};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The arguments that `stress` and `grade` share.
#[derive(clap::Args)]
pub struct TestArgs {
    #[command(flatten)]
    pub(in crate::cli) rules: RulesArgs,
    #[command(flatten)]
    pub(in crate::cli) families: CaseArgs,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES, value_parser = clap::value_parser!(u64).range(1..))]
    pub cases: u64,
    /// Which series of cases to try
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// The time for one case [default: 5 for puyo, 10 for mayan]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// The memory that a program may have in use
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    memory_limit: u64,
    /// How many cases run at once [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl TestArgs {
    /// From now on Ctrl-C ends a test early, and not the command.
    pub fn test<'a, P: Judged>(&self, series: &'a Series<P>) -> Result<Test<'a, P>> {
        let handler = || {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(Exit::Interrupted as i32);
            }
        };
        ctrlc::set_handler(handler).context("cannot catch Ctrl-C")?;
        let (jobs, time_limit) =
            (or_all_cores(self.jobs), self.time_limit.unwrap_or(P::TIME_LIMIT));
        Ok(Test { jobs, time_limit, has_options: true, ..Test::new(series, self.cases) })
    }

    /// `files` are those that the user has named. An error means that no verdict was reached.
    pub fn run<P: Judged>(
        &self,
        test: &Test<'_, P>,
        program: Given<'_>,
        files: Option<Files>,
    ) -> Result<Tested<P>, Message> {
        let workspace =
            Workspace::new(&INTERRUPTED).map_err(|error| say!("no-private-folder", error))?;
        let bar = progress_bar(test);
        let on_progress = |progress| match progress {
            Progress::Passed => bar.inc(1),
            Progress::Shrunk(pieces) => {
                bar.set_message(say!("progress-shrinking", pieces).to_string())
            }
        };
        let test = &Test { on_progress: &on_progress, ..*test };
        let run =
            |program: &dyn PersistentProgram, other_files| match test.series.task.is_persistent {
                true => pipeline::test(test, &Persistent::new(program)),
                false => per_case::test(test, program, files, other_files),
            };
        let mut tested = match program {
            Given::Command(words) => {
                let command = UserCommand::new(words, P::PUZZLE, self.memory_limit, &workspace);
                run(&command, OtherFiles::Suggested(shell::quoted))
            }
            Given::Source(path) => {
                bar.set_message(say!("progress-building", file = program.name()).to_string());
                let built = Built::new(
                    Source::read(path, &workspace)?,
                    P::PUZZLE,
                    self.memory_limit,
                    &workspace,
                );
                bar.set_message("");
                match built {
                    Ok(Ok(built)) => run(&built, OtherFiles::Provided),
                    Ok(Err(message)) => Ok(Tested::compile_error(test, message)),
                    Err(stop) => Tested::stopped(test, stop),
                }
            }
        }?;
        tested.report.program = program.name();
        Ok(tested)
    }
}

/// The program under test, as the user has given it.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

impl Given<'_> {
    fn name(self) -> String {
        match self {
            Self::Source(path) => printable(path),
            Self::Command(words) => super::repeat::shell_words(words),
        }
    }
}

/// The bar clears itself when it is dropped.
fn progress_bar<P: Judged>(test: &Test<'_, P>) -> ProgressBar {
    let cases = test.shard.share_of(test.cases).saturating_add(test.saved.len() as u64);
    let (bar, template) = match test.duration {
        Duration::MAX => (ProgressBar::new(cases), "{bar:30} {pos}/{len}, {elapsed} {msg}"),
        _ => (ProgressBar::no_length(), "{spinner} {pos}, {elapsed} {msg}"),
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}
