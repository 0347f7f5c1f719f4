//! What a report holds.

use std::path::PathBuf;
use std::time::Duration;

use super::coverage::Coverage;
use crate::format::scene::Scene;
use crate::judging::difference::Difference;
use crate::judging::own_play::{OwnPlay, Place, Sources};
use crate::judging::rules::Limits;
use crate::judging::run::Run;
use crate::model::parts::Part;
use crate::words::Message;

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The source file or the command, safe to print.
    pub program: String,
    pub settings: Settings,
    pub verdict: Verdict,
    pub is_interrupted: bool,
    /// The number of cases run, up to and including the first failure.
    pub cases: u64,
    pub coverage: Coverage,
    /// The case that shows the verdict, if one does.
    pub failure: Option<Failure>,
    /// The program's files, if it was given as a source and a line of it is named.
    pub sources: Sources,
    /// The lines that a crash, a time-out or a sanitizer points to, the likeliest first, and what is said of each.
    pub lines: Vec<(Place, String)>,
    /// The boards that the program itself went through on the failing case.
    pub own_play: Option<OwnPlay>,
    /// What the compiler said, after a compile error.
    pub compiler_output: Option<String>,
    /// What is known about the cause of the verdict, the most useful first.
    pub findings: Vec<Message>,
    /// What the user could try next.
    pub help: Vec<Message>,
    /// What a judge may reject, whatever the verdict is here.
    pub warnings: Vec<Message>,
    /// Remarks on the test that call for no change to the program.
    pub notes: Vec<Message>,
    /// Shell commands that repeat the failure.
    pub commands: Vec<String>,
    /// The file in which the failing case was saved.
    pub saved: Option<PathBuf>,
    /// The file in which this report was saved as a page.
    pub page: Option<PathBuf>,
}

/// What the program was asked to do.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the JSON shows them all"))]
pub struct Settings {
    pub puzzle: &'static str,
    /// The name of the rule set, unless either one is accepted.
    pub rules: Option<&'static str>,
    pub seed: u64,
    pub parts: Vec<Part>,
    pub colours: Option<usize>,
    pub is_persistent: bool,
    pub time_limit: Duration,
    /// What a judge allows this program, if that is known.
    pub allowed: Option<Limits>,
}

/// The verdict on one run, or on a whole test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command builds a source"))]
pub enum Verdict {
    #[default]
    Ok,
    Wrong,
    /// The output has the answer among other text.
    ExtraOutput,
    Crash,
    Timeout,
    /// No answer is wrong, but one takes longer than a judge allows.
    TooSlow,
    OutOfMemory,
    /// Two runs on one input had different results.
    Flaky,
    IgnoresInput,
    CompileError,
    /// The program could not be tested, which is not its author's fault.
    NotGraded,
}

/// A way to fail that only a persistent program has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It fails a case only after other cases.
    LeakedState,
    /// Its answer does not come while its input is open.
    MissingFlush,
    /// It prints more than one line for a case.
    StrayLine,
    /// It answers one case and exits.
    SingleCase,
}

/// The smallest failing case that was found.
#[derive(Clone, Debug)]
pub struct Failure {
    pub cause: Option<Cause>,
    /// The family of the case that it was shrunk from.
    pub family: &'static str,
    /// The number of puyos or blocks, before shrinking and after it.
    pub pieces: [usize; 2],
    /// The case, as the contest's text.
    pub input: String,
    /// What one process has to be given for the failure to show: any earlier cases, then this one.
    pub sequence: Vec<String>,
    pub expected: String,
    pub run: Run,
    /// For a flaky program, the run that differed.
    pub other_run: Option<Run>,
    pub likely_bug: Option<LikelyBug>,
    pub difference: Option<Difference>,
    /// What the sanitizers say about a C or C++ source on this case.
    pub sanitizer: Option<String>,
    pub correct_play: Scene,
    pub share_url: Option<String>,
}

/// A known misreading that predicts the program's outputs.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the JSON shows them all"))]
pub struct LikelyBug {
    /// What the JSON report calls it.
    pub name: &'static str,
    pub hint: Message,
    /// Whether it predicts every output, and not only nine in ten.
    pub predicts_all: bool,
}
