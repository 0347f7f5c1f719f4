//! Reading the folder of `--save`. No case in it is passed over in silence.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::input::{read_case, read_case_file};
use crate::cli::{case_folder, tell};
use crate::format::printable;
use crate::judging::rules::{Judged, Reading};
use crate::judging::task::{Question, Task};

pub(super) struct Saved<P: Judged> {
    /// The cases on which all accepted readings of the rules agree, and the others.
    pub agreed: Vec<Question<P>>,
    pub disputed: Vec<Question<P>>,
    /// Cases that failed only when one persistent process got them in this order.
    pub sequences: Vec<Vec<Question<P>>>,
    pub paths: Vec<(P::Case, PathBuf)>,
}

impl<P: Judged> Default for Saved<P> {
    fn default() -> Self {
        Self { agreed: Vec::new(), disputed: Vec::new(), sequences: Vec::new(), paths: Vec::new() }
    }
}

impl<P: Judged> Saved<P> {
    /// Takes the files in the order of their names.
    pub fn read(folder: &Path, task: Task<P>) -> Result<Self> {
        case_folder::create_folder(folder)?;
        let mut saved = Self::default();
        for path in case_folder::entries(folder)? {
            let cannot_run = || format!("cannot run the saved case {}", printable(&path));
            if case_folder::is_input(&path) {
                saved.add_case(&path, task).with_context(cannot_run)?;
            } else if case_folder::is_sequence(&path) {
                saved.add_sequence(&path, task).with_context(cannot_run)?;
            }
        }
        Ok(saved)
    }

    fn add_case(&mut self, path: &Path, task: Task<P>) -> Result<()> {
        let (case, notes) = read_case_file::<P>(path)?;
        notes.iter().for_each(|note| tell(note));
        self.paths.push((case, path.into()));
        let has_blanks =
            fs::read_to_string(path).is_ok_and(|text| text.lines().any(|it| it.ends_with(' ')));
        let question = Question { has_blanks, ..question(task, case)? };
        if is_agreed(&question) { &mut self.agreed } else { &mut self.disputed }.push(question);
        Ok(())
    }

    fn add_sequence(&mut self, path: &Path, task: Task<P>) -> Result<()> {
        // State cannot leak from one process to the next, but each case can still be run alone.
        let mut sequence = Vec::new();
        for (line, number) in fs::read_to_string(path)?.lines().zip(1..) {
            let case = read_case::<P>(line.as_bytes()).with_context(|| format!("case {number}"))?.0;
            sequence.push(question(task, case)?);
        }
        let (agreed, disputed) = sequence.into_iter().partition(is_agreed);
        self.disputed.extend::<Vec<_>>(disputed);
        if task.is_persistent {
            self.sequences.push(agreed)
        } else {
            self.agreed.extend(agreed)
        }
        Ok(())
    }
}

fn is_agreed<P: Judged>(question: &Question<P>) -> bool {
    question.with_case(question.case).is_some()
}

fn question<P: Judged>(task: Task<P>, case: P::Case) -> Result<Question<P>> {
    ensure!(task.allows_colours_of(&case), "it has more colours than --colours allows");
    ensure!(
        task.admits(&case),
        "it has a turn or garbage that --reach, --row-14 or --no-garbage does not allow"
    );
    Ok(task.question_under(Reading::Rules(task.rules), "saved", case))
}
