//! Folders of numbered inputs and answers, such as `puyo001.in` and `puyo001.out`.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::input::read_case_file;
use crate::verify::Verified;

/// An answer as the text of a `.out` file.
pub(super) fn answer_text(answer: &impl Display) -> String {
    answer.to_string().lines().map(|line| format!("{line}\n")).collect()
}

/// Writes a file that must not exist yet.
pub(super) fn write_new(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Whether `path` exists, even as a broken symlink.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(super) struct CaseFolder<'a, P> {
    folder: &'a Path,
    puzzle: PhantomData<P>,
}

impl<'a, P: Verified> CaseFolder<'a, P> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, puzzle: PhantomData }
    }

    /// The input's path and the answer's.
    pub fn paths(&self, number: usize) -> [PathBuf; 2] {
        ["in", "out"]
            .map(|ending| self.folder.join(format!("{}{number:03}.{ending}", P::FILE_STEM)))
    }

    pub fn create_folder(&self) -> Result<()> {
        fs::create_dir_all(self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))
    }

    /// Every input, sorted by file name.
    pub fn read(&self) -> Result<Vec<(PathBuf, P::Case)>> {
        let entries = match fs::read_dir(self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", self.folder.display()))?,
        };
        let is_ours = |path: &PathBuf| {
            let number =
                || path.file_name()?.to_str()?.strip_prefix(P::FILE_STEM)?.strip_suffix(".in");
            number().is_some_and(|number| number.parse::<u64>().is_ok()) && path.is_file()
        };
        let mut paths: Vec<_> =
            entries.flatten().map(|entry| entry.path()).filter(is_ours).collect();
        paths.sort();
        paths.into_iter().map(|path| read_case_file::<P>(&path).map(|case| (path, case))).collect()
    }

    pub fn write(&self, number: usize, case: &P::Case, answer: &P::Answer) -> Result<PathBuf> {
        let [input, output] = self.paths(number);
        write_new(&input, &case.to_string())?;
        write_new(&output, &answer_text(answer))?;
        Ok(input)
    }

    /// Saves the input of a persistent program under the first free number. Returns its path.
    pub fn add_sequence(&self, lines: &str) -> Result<PathBuf> {
        let path = |number| self.folder.join(format!("{}-sequence{number:03}.txt", P::FILE_STEM));
        let is_same = |path: &Path| fs::read(path).is_ok_and(|kept| kept == lines.as_bytes());
        let found = (1..usize::MAX).map(path).find(|path| !is_taken(path) || is_same(path));
        let path = found.context("no free name")?;
        if !is_taken(&path) {
            write_new(&path, lines)?;
        }
        Ok(path)
    }

    /// Saves a case under the first free number, unless it is there already. Returns its path.
    pub fn add(&self, case: &P::Case, answer: &P::Answer) -> Result<PathBuf> {
        if let Some((path, _)) = self.read()?.into_iter().find(|(_, kept)| kept == case) {
            return Ok(path);
        }
        let is_free = |&number: &usize| !self.paths(number).iter().any(|path| is_taken(path));
        self.write((1..usize::MAX).find(is_free).context("no free name")?, case, answer)
    }
}
