//! Writing a pack to its folder, one whole pair at a time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, process};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::kattis::{self, Problem};
use super::{Format, note};
use crate::cli::Exit;
use crate::cli::case_folder::{self, CaseFolder, is_taken};
use crate::format::printable;
use crate::judging::output;
use crate::judging::pack;
use crate::judging::rules::Reading;
use crate::judging::series::Series;
use crate::judging::task::Question;
use crate::model::counted;

/// The number of pairs written. It is locked while a file is written, so Ctrl-C waits for that.
fn written() -> MutexGuard<'static, usize> {
    static WRITTEN: Mutex<usize> = Mutex::new(0);
    WRITTEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stopped_after(cases: usize) -> String {
    format!("stopped after {}; --append adds more", counted(cases, "whole case"))
}

pub(super) struct Pack<'a, P: Problem> {
    pub root: &'a Path,
    pub format: Format,
    /// Whether the folder may hold a pack already.
    pub appends: bool,
    pub series: &'a Series<P>,
}

impl<P: Problem> Pack<'_, P> {
    /// Writes `count` cases that the folder lacks. Nothing is written if the folder is in the way.
    pub(super) fn write(&self, count: usize) -> Result<()> {
        let (last_number, mut kept) = if self.appends {
            self.read()?
        } else {
            self.check_room(count).map(|()| (0, HashSet::new()))?
        };
        crate::program::on_interrupt(|| {
            let written = written();
            note(&stopped_after(*written));
            process::exit(Exit::Interrupted as i32);
        })?;
        case_folder::create_folder(self.root)?;
        if self.format == Format::Kattis {
            let _writing = written();
            kept.insert(kattis::write_frame(self.root, self.series)?);
        }
        for (number, question) in (1..).zip(pack::choose(self.series, count, kept)) {
            let number = last_number.checked_add(number).context("no free name")?;
            self.write_pair(number, &question)
                .map_err(|error| anyhow!("{error:#}; {}", stopped_after(*written())))?;
        }
        let written = *written();
        let verb = if self.appends { "added" } else { "wrote" };
        let shortfall = if written < count { "; no other different case was found" } else { "" };
        note(&format!(
            "{verb} {} to {}{shortfall}",
            counted(written, "case"),
            printable(self.root)
        ));
        Ok(())
    }

    fn write_pair(&self, number: u64, question: &Question<P>) -> Result<()> {
        for rules in question.task.accepted() {
            question.under(Reading::Rules(rules)).confirm()?;
        }
        let folder = match self.format {
            Format::Flat => self.root.into(),
            Format::Kattis => self.root.join(kattis::GROUPS).join(question.family),
        };
        let mut written = written();
        case_folder::create_folder(&folder)?;
        self.files_in(&folder).write(number, question)?;
        *written += 1;
        Ok(())
    }

    fn files_in<'a>(&self, folder: &'a Path) -> CaseFolder<'a, P> {
        match self.format {
            Format::Flat => CaseFolder::new(folder),
            Format::Kattis => CaseFolder::with_answer_ending(folder, kattis::ANSWER_ENDING),
        }
    }

    /// The folders that may hold cases.
    fn folders(&self) -> Result<Vec<PathBuf>> {
        if self.format == Format::Flat {
            return Ok(vec![self.root.into()]);
        }
        let groups = case_folder::entries(&self.root.join(kattis::GROUPS))?;
        Ok(groups.into_iter().filter(|path| path.is_dir()).collect())
    }

    /// Checks that no name is taken that a new pack of `count` cases needs.
    fn check_room(&self, count: usize) -> Result<()> {
        let taken = match self.format {
            Format::Flat => {
                let files = self.files_in(self.root);
                let is_needed = |(number, path): &(u64, PathBuf)| {
                    (1..=count as u64).contains(number) && files.paths(*number).contains(path)
                };
                files.numbered()?.into_iter().find(is_needed).map(|(_, path)| path)
            }
            Format::Kattis => {
                kattis::PARTS.iter().map(|part| self.root.join(part)).find(|path| is_taken(path))
            }
        };
        let Some(path) = taken else { return Ok(()) };
        bail!(
            "{} exists, and is never overwritten; nothing was written. Use --append to add to a pack",
            printable(path)
        )
    }

    /// The highest number that the pack has, and its cases.
    fn read(&self) -> Result<(u64, HashSet<P::Case>)> {
        let task = self.series.task;
        if kattis::is_package(self.root) {
            let root = printable(self.root);
            ensure!(self.format == Format::Kattis, "{root} is a package; add --format kattis");
            ensure!(
                is_taken(&self.root.join(kattis::solution_path(task))),
                "{root} is not a package for this puzzle and these --rules; nothing was written"
            );
        }
        let (mut last_number, mut cases) = (0, HashSet::new());
        for folder in self.folders()? {
            let files = self.files_in(&folder);
            last_number = files.numbered()?.iter().map(|file| file.0).fold(last_number, u64::max);
            for (path, case) in files.read()? {
                self.check_rules(&path, &case)?;
                cases.insert(case);
            }
        }
        Ok((last_number, cases))
    }

    /// Refuses to mix two rule sets in a flat pack, which no program could then pass.
    fn check_rules(&self, input: &Path, case: &P::Case) -> Result<()> {
        let task = self.series.task;
        let (rules, path) = (task.rules, input.with_extension("out"));
        if let Ok(kept) = fs::read(&path)
            && !task.asks_for_contests_answer()
            && !task
                .readings()
                .any(|it| output::matches(&kept, &task.question_under(it, "", *case).output))
        {
            bail!(
                "{} does not have the parts of this --compare; nothing was written",
                printable(path)
            );
        }
        if let Some(other) = rules.alternative().filter(|_| !task.accepts_either)
            && let Ok(kept) = fs::read(&path)
            && !output::matches(&kept, &rules.expected(case).to_string())
            && output::matches(&kept, &other.expected(case).to_string())
        {
            bail!("{} follows the {} rules; nothing was written", printable(path), other.name());
        }
        Ok(())
    }
}
