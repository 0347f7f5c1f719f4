//! The folder of one run: the files that hold its input, and those that it writes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::{names, system};
use crate::judging::run::MOST_OUTPUT;
use crate::judging::stress::files::is_output;
use crate::judging::stress::program::Files;

/// A program is stopped when its files, of which some may be logs, hold more bytes than this.
const MOST_WRITTEN: u64 = 256 << 20;
/// No more of a program's files are looked at.
const MOST_FILES: usize = 200;

/// What every private folder of one program has.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// Folders that the program expects to be there, to write in.
    folders: Vec<PathBuf>,
    /// How many folders above its own the program may use, as in `../input.txt`.
    depth: usize,
    /// A script to copy in, since many look for their input beside their own file.
    script: Option<PathBuf>,
}

impl Layout {
    /// The layout for a program that may open the files of these names.
    pub fn new(names: &[String], script: Option<PathBuf>) -> Self {
        let outputs = names.iter().filter(|name| is_output(name));
        let folders = outputs.filter_map(|name| Some(Path::new(name).parent()?.into())).collect();
        let depth = names.iter().map(|name| names::depth(name.as_ref())).max().unwrap_or(0);
        Self { folders, depth, script }
    }
}

pub(super) struct RunFolder {
    root: TempDir,
    /// Where the program starts.
    pub path: PathBuf,
    /// The name of the answer's file, if that is known.
    output: Option<String>,
    script: Option<PathBuf>,
    input: String,
}

impl RunFolder {
    pub fn new(workspace: &Path, layout: &Layout, files: &Files, input: &str) -> io::Result<Self> {
        let root = tempfile::tempdir_in(workspace)?;
        let path = (0..layout.depth).fold(root.path().to_owned(), |path, _| path.join("run"));
        // Some judges start a program in `/`, so many solutions leave out the first slash.
        fs::create_dir_all(path.join("dev"))?;
        system::alias_stdin(&path.join("dev/stdin"), input)?;
        let parents = files.inputs.iter().filter_map(|name| Path::new(name).parent());
        for folder in parents.chain(layout.folders.iter().map(PathBuf::as_path)) {
            fs::create_dir_all(path.join(folder))?;
        }
        for name in &files.inputs {
            fs::write(path.join(name), input)?;
        }
        if let Some(script) = &layout.script {
            fs::copy(script, path.join(script.file_name().unwrap_or_default()))?;
        }
        let (output, script) = (files.output.clone(), layout.script.clone());
        Ok(Self { root, path, output, script, input: input.into() })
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

    /// The name and the start of each file that the program has put something in.
    pub fn written_files(&self) -> Vec<(String, Vec<u8>)> {
        let script = self.script.as_deref().and_then(Path::file_name);
        let files = self.regular_files().filter_map(|entry| {
            let (name, mut bytes) = (self.name_of(entry.path()), Vec::new());
            let file =
                File::open(entry.path()).ok().filter(|_| Some(name.as_os_str()) != script)?;
            file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok()?;
            Some((name.to_string_lossy().into_owned(), bytes))
        });
        files.filter(|(_, bytes)| !bytes.is_empty() && bytes != self.input.as_bytes()).collect()
    }

    pub fn is_flooded(&self) -> bool {
        // On Windows, a folder's list has an old size for a file that is still open.
        let size = |entry: DirEntry| Some(entry.path().symlink_metadata().ok()?.len());
        let sizes = self.regular_files().filter_map(size);
        let answer = self.output.as_ref().and_then(|name| self.path.join(name).metadata().ok());
        answer.is_some_and(|file| file.len() > MOST_OUTPUT as u64)
            || sizes.fold(0, u64::saturating_add) > MOST_WRITTEN
    }
}
