//! The folder of one run: the files that hold its input, and those that it writes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::{names, system};
use crate::verify::stress::MOST_OUTPUT;

/// A program is stopped when its files, of which some may be logs, hold more bytes than this.
const MOST_WRITTEN: u64 = 256 << 20;
/// No more of a program's files are looked at.
const MOST_FILES: usize = 200;

/// The files of a program that runs in a private folder. Names are relative to that folder.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// Each holds the input.
    pub(super) inputs: Vec<PathBuf>,
    /// It holds the answer. Without it, a program that prints nothing may write any likely file.
    pub(super) output: Option<PathBuf>,
    /// Folders that the program expects, to write in.
    pub(super) folders: Vec<PathBuf>,
    /// How many folders above its own the program may use, as in `../input.txt`.
    pub(super) depth: usize,
    /// A script to copy in, since many look for their input beside their own file.
    pub(super) script: Option<PathBuf>,
}

impl Files {
    /// The files that a user has named, if any.
    pub fn named(input: Option<&Path>, output: Option<&Path>) -> Option<Self> {
        input.or(output).map(|_| Self {
            inputs: Vec::from_iter(input.map(PathBuf::from)),
            output: output.map(PathBuf::from),
            ..Self::default()
        })
    }
}

pub(super) struct RunFolder {
    root: TempDir,
    /// Where the program starts.
    pub path: PathBuf,
    files: Files,
    input: String,
}

impl RunFolder {
    pub fn new(workspace: &Path, files: &Files, input: &str) -> io::Result<Self> {
        let root = tempfile::tempdir_in(workspace)?;
        let path = (0..files.depth).fold(root.path().to_owned(), |path, _| path.join("run"));
        // Some judges start a program in `/`, so many solutions leave out the first slash.
        fs::create_dir_all(path.join("dev"))?;
        system::alias_stdin(&path.join("dev/stdin"), input)?;
        let parents = files.inputs.iter().filter_map(|name| name.parent());
        for folder in parents.chain(files.folders.iter().map(PathBuf::as_path)) {
            fs::create_dir_all(path.join(folder))?;
        }
        for name in &files.inputs {
            fs::write(path.join(name), input)?;
        }
        if let Some(script) = &files.script {
            fs::copy(script, path.join(script.file_name().unwrap_or_default()))?;
        }
        Ok(Self { root, path, files: files.clone(), input: input.into() })
    }

    /// Leaves the folder in place, and returns where the program starts.
    pub fn keep(self) -> PathBuf {
        let _ = self.root.keep();
        self.path
    }

    fn regular_files(&self) -> impl Iterator<Item = DirEntry> {
        let entries = WalkDir::new(self.root.path()).sort_by_file_name().into_iter().flatten();
        entries.take(MOST_FILES).filter(|entry| entry.file_type().is_file())
    }

    /// The name under which the program reaches `file`.
    fn name_of(&self, file: &Path) -> PathBuf {
        let from = |(steps, above): (usize, &Path)| {
            Some(Path::new(&"../".repeat(steps)).join(file.strip_prefix(above).ok()?))
        };
        self.path.ancestors().enumerate().find_map(from).unwrap_or_default()
    }

    /// The start of a file. One that is missing, or is not a regular file, is empty.
    pub fn read(&self, name: &Path) -> Vec<u8> {
        let (path, mut bytes) = (self.path.join(name), Vec::new());
        if path.is_file()
            && let Ok(file) = File::open(path)
        {
            let _ = file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
        }
        bytes
    }

    /// The files that the program has put something in.
    pub fn written(&self) -> impl Iterator<Item = PathBuf> {
        let script = self.files.script.as_deref().and_then(Path::file_name);
        self.regular_files().map(|entry| self.name_of(entry.path())).filter(move |name| {
            let bytes = self.read(name);
            Some(name.as_os_str()) != script && !bytes.is_empty() && bytes != self.input.as_bytes()
        })
    }

    /// The answer of a program that has `printed` this.
    pub fn answer(&self, printed: Vec<u8>) -> Vec<u8> {
        let name = match &self.files.output {
            None if printed.is_empty() => {
                // In contests with file I/O, a program reads `NAME.in` and writes `NAME.out`.
                let likely = self.written().filter(|name| names::is_output(name));
                let is_paired = |name: &PathBuf| {
                    self.files.inputs.iter().any(|input| input.with_extension("out") == *name)
                };
                likely.min_by_key(|name| !is_paired(name))
            }
            named => named.clone(),
        };
        name.map_or(printed, |name| self.read(&name))
    }

    pub fn is_flooded(&self) -> bool {
        // On Windows, a folder's list has an old size for a file that is still open.
        let size = |entry: DirEntry| Some(entry.path().symlink_metadata().ok()?.len());
        let sizes = self.regular_files().filter_map(size);
        let answer =
            self.files.output.as_ref().and_then(|name| self.path.join(name).metadata().ok());
        answer.is_some_and(|file| file.len() > MOST_OUTPUT as u64)
            || sizes.fold(0, u64::saturating_add) > MOST_WRITTEN
    }
}
