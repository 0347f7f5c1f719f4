//! The rules of Windows for the names of programs and files.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

const ENDINGS: [&str; 4] = ["exe", "com", "bat", "cmd"];

/// The file that `cmd` would start for this word. The standard library looks neither in the
/// current folder nor for a batch file. An `.exe` on the `PATH` keeps its short name.
pub fn locate(word: &OsStr) -> OsString {
    let is_program = |path: &PathBuf| {
        let is_ending = |end: &OsStr| ENDINGS.iter().any(|known| end.eq_ignore_ascii_case(known));
        path.extension().is_some_and(is_ending) && path.is_file()
    };
    let within = |folder: &Path| {
        let path = folder.join(word);
        let ended = ENDINGS.map(|ending| path.with_added_extension(ending));
        [path].into_iter().chain(ended).find(is_program)
    };
    let found = if Path::new(word).file_name() == Some(word) {
        within(Path::new(".")).or_else(|| {
            let found = env::split_paths(&env::var_os("PATH")?).find_map(|it| within(&it))?;
            Some(found).filter(|path| path.extension().is_none_or(|end| end != "exe"))
        })
    } else {
        within(Path::new(""))
    };
    found.map_or_else(|| word.into(), PathBuf::into_os_string)
}

/// Whether a file can have this name. `nul` and `con.txt`, for instance, name devices.
pub fn is_file_name(name: &OsStr) -> bool {
    static REFUSED: LazyLock<Regex> = LazyLock::new(|| {
        let devices = r"(?i)^(con|conin\$|conout\$|prn|aux|nul|com\d|lpt\d) *(\.|$)";
        Regex::new(&format!(r#"{devices}|[<>:"|?*\x00-\x1f]|[. ]$"#)).expect("it is valid")
    });
    !REFUSED.is_match(&name.to_string_lossy())
}
