//! The folder of one run: the files that hold its input, and those that it writes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::invocation::MOST_WRITTEN_IN_SANDBOX;
use super::{names, system};
use crate::judging::run::MOST_OUTPUT;
use crate::judging::stress::files::is_output;
use crate::judging::stress::program::Files;

/// A program is stopped when its files, of which some may be logs, hold more bytes than this.
const MOST_WRITTEN: u64 = 256 << 20;
/// It is also stopped when it has more files and folders than this.
const MOST_FILES: usize = 1000;

/// What every private folder of one program has.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// Folders that the program expects to be there, to write in.
    folders: Vec<PathBuf>,
    /// How many folders above its own the program may use, as in `../input.txt`.
    depth: usize,
    /// Scripts to copy in, since many look for their input beside their own file, and where they are.
    scripts: Vec<PathBuf>,
    sources: PathBuf,
}

impl Layout {
    /// The layout for a program that may open the files of these names.
    pub fn new(names: &[String], sources: &Path, scripts: Vec<PathBuf>) -> Self {
        let outputs = names.iter().filter(|name| is_output(name));
        let folders = outputs.filter_map(|name| Some(Path::new(name).parent()?.into())).collect();
        let depth = names.iter().map(|name| names::depth(name.as_ref())).max().unwrap_or(0);
        Self { folders, depth, scripts, sources: sources.into() }
    }
}

pub(super) struct RunFolder {
    pub root: TempDir,
    /// Where the program starts.
    pub path: PathBuf,
    /// The name of the answer's file, if that is known.
    output: Option<String>,
    scripts: Vec<PathBuf>,
    input: String,
}

impl RunFolder {
    pub fn new(workspace: &Path, layout: &Layout, files: &Files, input: &str) -> io::Result<Self> {
        let root = tempfile::tempdir_in(workspace)?;
        let path = (0..layout.depth).fold(root.path().to_owned(), |path, _| path.join("run"));
        // Some judges start a program in `/`, so many solutions leave out the first slash.
        fs::create_dir_all(path.join("dev"))?;
        system::alias_stdin(&path.join("dev/stdin"), input)?;
        let names =
            files.inputs.iter().map(Path::new).chain(layout.scripts.iter().map(PathBuf::as_path));
        let parents = names.filter_map(Path::parent);
        for folder in parents.chain(layout.folders.iter().map(PathBuf::as_path)) {
            fs::create_dir_all(path.join(folder))?;
        }
        for name in &files.inputs {
            fs::write(path.join(name), input)?;
        }
        for script in &layout.scripts {
            fs::copy(layout.sources.join(script), path.join(script))?;
        }
        let (output, scripts) = (files.output.clone(), layout.scripts.clone());
        Ok(Self { root, path, output, scripts, input: input.into() })
    }

    /// Leaves the folder in place.
    pub fn keep(self) {
        let _ = self.root.keep();
    }

    fn entries(&self) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
        WalkDir::new(self.root.path()).sort_by_file_name().into_iter().take(MOST_FILES + 1)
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
        let files =
            self.entries().flatten().filter(|entry| entry.file_type().is_file()).filter_map(
                |entry| {
                    let (name, mut bytes) = (self.name_of(entry.path()), Vec::new());
                    let file =
                        File::open(entry.path()).ok().filter(|_| !self.scripts.contains(&name))?;
                    file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok()?;
                    Some((name.to_string_lossy().into_owned(), bytes))
                },
            );
        files.filter(|(_, bytes)| !bytes.is_empty() && bytes != self.input.as_bytes()).collect()
    }

    /// Whether the program has written too much. A folder that cannot be read could hide any amount.
    pub fn is_flooded(&self, is_confined: bool) -> bool {
        let size = |entry: walkdir::Result<DirEntry>| match entry {
            // On Windows, a folder's list has an old size for a file that is still open.
            Ok(entry) => entry.path().symlink_metadata().map_or(0, |file| file.len()),
            Err(error)
                if error.io_error().is_some_and(|it| it.kind() == io::ErrorKind::NotFound) =>
            {
                0
            }
            Err(_) => u64::from(is_confined) * u64::MAX,
        };
        let sizes: Vec<u64> = self.entries().map(size).collect();
        let answer = self.output.as_ref().and_then(|name| self.path.join(name).metadata().ok());
        let most = if is_confined { MOST_WRITTEN_IN_SANDBOX } else { MOST_WRITTEN };
        answer.is_some_and(|file| file.len() > MOST_OUTPUT as u64)
            || sizes.len() > MOST_FILES
            || sizes.into_iter().fold(0, u64::saturating_add) > most
    }
}
