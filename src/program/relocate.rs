//! Making a user's command work from a private folder.
//!
//! Linking the user's files into that folder would be simpler, but a program could then write
//! its `output.txt` over theirs.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use super::environment::Environment;
use crate::judging::stress::program::Files;

const CLASS_PATH_OPTIONS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

/// The words with their paths made absolute, but for the names of `files`.
pub(super) fn words(words: &[OsString], files: &Files) -> Vec<OsString> {
    let is_java = Path::new(&words[0]).file_stem().is_some_and(|name| name == "java");
    let is_served = |path: &Path| {
        let name = path.strip_prefix(".").unwrap_or(path);
        files.inputs.iter().chain(&files.output).any(|served| Path::new(served) == name)
    };
    let argument = |[before, word]: &[OsString; 2]| {
        let (path, before) = (Path::new(word), before.to_str().unwrap_or_default());
        let is_value = before.starts_with('-');
        // A module or a class may have the name of a file that is something else.
        let is_name = before == "-m"
            || is_java && !is_value && path.extension().is_none_or(|end| end != "java");
        let is_folder = path.is_dir() && (is_value || !is_bare(path));
        match word.to_str().and_then(|word| word.split_once('=')) {
            _ if CLASS_PATH_OPTIONS.contains(&before) => absolute_list(word),
            _ if is_served(path) || is_name && is_bare(path) => word.clone(),
            _ if path.is_file() || is_folder => absolute(path),
            // Such as `--class-path=bin`, or `PYTHONPATH=lib` after `env`.
            Some((key, list)) if key.to_lowercase().ends_with("path") => {
                OsString::from_iter([key.into(), "=".into(), absolute_list(list.as_ref())])
            }
            _ => word.clone(),
        }
    };
    let program = Path::new(&words[0]);
    let program = if is_bare(program) { program.into() } else { absolute(program) };
    [program].into_iter().chain(words.array_windows().map(argument)).collect()
}

/// The variables that keep classes and modules in the current folder within reach.
pub(super) fn environment(words: &[OsString]) -> Environment {
    let classes = env::var_os("CLASSPATH").unwrap_or(".".into());
    // Python looks in the current folder only for `-m` and `-c`.
    let here = words.iter().any(|word| word == "-m" || word == "-c").then(|| ".".into());
    let modules = env::var_os("PYTHONPATH").unwrap_or_default();
    let modules = env::split_paths(&modules).filter(|path| !path.as_os_str().is_empty());
    let modules = env::join_paths(here.into_iter().chain(modules)).unwrap_or_default();
    let all = [("CLASSPATH", classes), ("PYTHONPATH", modules)].into_iter();
    all.filter(|(_, list)| !list.is_empty())
        .map(|(key, list)| (key.into(), absolute_list(&list)))
        .collect()
}

fn is_bare(path: &Path) -> bool {
    path.file_name() == Some(path.as_os_str())
}

fn absolute(path: &Path) -> OsString {
    path::absolute(path).unwrap_or_else(|_| path.into()).into()
}

fn absolute_list(list: &OsStr) -> OsString {
    let paths = env::split_paths(list).map(|path| absolute(&Path::new(".").join(path)));
    env::join_paths(paths).unwrap_or_else(|_| list.into())
}
