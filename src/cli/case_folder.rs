//! Folders of numbered inputs and answers, such as `puyo001.in` and `puyo001.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::input::read_case_file;
use super::tell;
use crate::format::printable;
use crate::judging::rules::Judged;
use crate::judging::task::Question;

/// Writes a file that must not exist yet.
pub(super) fn write_new(path: &Path, text: &str) -> Result<()> {
    write_all_new(&[(path, text)])
}

/// Writes files that must not exist yet: all of them or, after an error, none. Each is complete
/// before the first gets its name, so even a kill leaves no file cut short.
fn write_all_new(files: &[(&Path, &str)]) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", printable(path));
    let mut drafts = Vec::new();
    for &(path, text) in files {
        // Unlike a plain temporary file, this one gets the usual permissions.
        let draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))
            .and_then(|mut draft| draft.as_file_mut().write_all(text.as_bytes()).map(|()| draft));
        drafts.push(draft.with_context(|| cannot_write(path))?);
    }
    for (done, (draft, &(path, _))) in drafts.into_iter().zip(files).enumerate() {
        if let Err(error) = draft.persist_noclobber(path) {
            files[..done].iter().try_for_each(|(written, _)| fs::remove_file(written))?;
            return Err(io::Error::from(error)).with_context(|| cannot_write(path));
        }
    }
    Ok(())
}

/// Whether `path` exists, even as a broken symlink.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Fails before any work is done if its result could not be written to `path`.
pub(super) fn ensure_free(path: &Path) -> Result<()> {
    ensure!(!is_taken(path), "{} exists, and is never overwritten", printable(path));
    Ok(())
}

pub(super) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", printable(folder)))
}

/// What a folder holds, sorted by name. A missing folder holds nothing.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        listed => listed.with_context(|| format!("cannot read {}", printable(folder)))?,
    };
    let mut paths: Vec<_> = listed.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

pub(super) fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")) && !is_hidden(path)
}

/// Whether [`CaseFolder::add_sequence`] gives such names.
pub(super) fn is_sequence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.contains("-sequence") && name.ends_with(".txt") && !is_hidden(path)
}

/// A Mac leaves such a twin of each file in an archive.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

pub(super) struct CaseFolder<'a, P> {
    folder: &'a Path,
    answer_ending: &'static str,
    puzzle: PhantomData<P>,
}

impl<'a, P: Judged> CaseFolder<'a, P> {
    pub fn new(folder: &'a Path) -> Self {
        Self::with_answer_ending(folder, "out")
    }

    pub fn with_answer_ending(folder: &'a Path, answer_ending: &'static str) -> Self {
        Self { folder, answer_ending, puzzle: PhantomData }
    }

    /// The input's path and the answer's.
    pub fn paths(&self, number: u64) -> [PathBuf; 2] {
        ["in", self.answer_ending]
            .map(|ending| self.folder.join(format!("{}{number:03}.{ending}", P::FILE_STEM)))
    }

    /// Every input and answer with its number, sorted by file name.
    pub fn numbered(&self) -> Result<Vec<(u64, PathBuf)>> {
        let number = |path: &Path| {
            path.extension().filter(|&ending| ending == "in" || ending == self.answer_ending)?;
            path.file_stem()?.to_str()?.strip_prefix(P::FILE_STEM)?.parse().ok()
        };
        let paths = entries(self.folder)?.into_iter();
        Ok(paths.filter_map(|path| Some((number(&path)?, path))).collect())
    }

    /// Every input, sorted by file name. The reader's notes go to standard error.
    pub fn read(&self) -> Result<Vec<(PathBuf, P::Case)>> {
        let mut inputs = Vec::new();
        for (_, path) in self.numbered()? {
            if path.extension() == Some("in".as_ref()) && path.is_file() {
                let (case, notes) = read_case_file::<P>(&path)?;
                notes.iter().for_each(|note| tell(note));
                inputs.push((path, case));
            }
        }
        Ok(inputs)
    }

    /// Writes a whole pair, or nothing. Returns the input's path.
    pub fn write(&self, number: u64, question: &Question<P>) -> Result<PathBuf> {
        let [input, answer] = self.paths(number);
        // Judges look for inputs, so an answer that a kill leaves alone does less harm.
        write_all_new(&[(&answer, &question.output_file()), (&input, &question.text())])?;
        Ok(input)
    }

    /// Saves the input of a persistent program under the first free number. Returns its path.
    pub fn add_sequence(&self, lines: &str) -> Result<PathBuf> {
        let path = |number| self.folder.join(format!("{}-sequence{number:03}.txt", P::FILE_STEM));
        let found = (1..u64::MAX).map(path).find(|path| !is_taken(path) || holds(path, lines));
        let path = found.context("no free name")?;
        if !is_taken(&path) {
            write_new(&path, lines)?;
        }
        Ok(path)
    }

    /// Saves a case under the first free number, unless it is there already. Returns its path.
    pub fn add(&self, question: &Question<P>) -> Result<PathBuf> {
        let is_same = |(path, kept): &(PathBuf, P::Case)| {
            *kept == question.case && (!question.has_blanks || holds(path, &question.text()))
        };
        let inputs = entries(self.folder)?.into_iter().filter(|path| is_input(path));
        let mut kept =
            inputs.filter_map(|path| Some((path.clone(), read_case_file::<P>(&path).ok()?.0)));
        if let Some((path, _)) = kept.find(is_same) {
            return Ok(path);
        }
        let is_free = |&number: &u64| !self.paths(number).iter().any(|path| is_taken(path));
        self.write((1..u64::MAX).find(is_free).context("no free name")?, question)
    }
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|kept| kept == text.as_bytes())
}
