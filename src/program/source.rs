//! Reading a user's source file, and making a private copy of it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use regex_lite::{NoExpand, Regex};

use super::languages::Language;
use super::workspace::Workspace;
use crate::format::printable;
use crate::words::{Message, say};

const MOST_SOURCE_MIB: u64 = 4;

pub struct Source {
    pub(super) language: &'static Language,
    /// The user's name for it, safe to print.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) copy: PathBuf,
    /// The folder of the user's file.
    pub(super) home: PathBuf,
}

impl Source {
    pub fn read(path: &Path, workspace: &Workspace<'_>) -> Result<Self, Message> {
        let file = printable(path);
        let failed = |error: io::Error| say!("cannot-read-source", file, error);
        let metadata = path.metadata().map_err(failed)?;
        if !metadata.is_file() {
            return Err(say!("source-not-a-file", file));
        } else if metadata.len() > MOST_SOURCE_MIB << 20 {
            return Err(say!("source-too-large", file, mib = MOST_SOURCE_MIB));
        }
        let unknown = || say!("unknown-language", file, extensions = Language::extensions());
        let language = Language::of(path).ok_or_else(unknown)?;
        let text = text_of(path).map_err(failed)?;
        let home = path::absolute(path).map_err(failed)?.with_file_name("");
        let copy = workspace.path().join(language.file_name(&text));
        fs::write(&copy, with_reachable_stdin(&text))
            .map_err(|error| say!("cannot-copy-source", file, error))?;
        Ok(Self { language, name: file, text, copy, home })
    }

    /// A tool's messages, with the user's name for the source in place of the copy's.
    pub(super) fn with_users_name(&self, messages: &[u8]) -> Vec<u8> {
        let copy = regex_lite::escape(&self.copy.file_name().unwrap_or_default().to_string_lossy());
        // The folder is spelt out, since its path may have spaces.
        let folder = regex_lite::escape(&self.copy.with_file_name("").to_string_lossy());
        let copy = format!(r#"(?:{folder})?(?:[^\s"'(]*[/\\])?{copy}"#);
        let copy = Regex::new(&copy).expect("it is escaped");
        let renamed = messages.utf8_chunks().flat_map(|chunk| {
            [copy.replace_all(chunk.valid(), NoExpand(&self.name)).as_bytes(), chunk.invalid()]
                .concat()
        });
        renamed.collect()
    }
}

/// A source as it would be pasted into a judge's form: UTF-8 with no byte-order mark.
fn text_of(path: &Path) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(file).read_to_end(&mut bytes)?;
    // Comments in an old encoding, such as CP949 or GBK, would stop most compilers.
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| {
        error
            .as_bytes()
            .iter()
            .map(|&byte| if byte.is_ascii() { byte.into() } else { '_' })
            .collect()
    }))
}

/// Windows has no `/dev/stdin`, which many solutions open, but each run's folder has `dev/stdin`.
fn with_reachable_stdin(text: &str) -> String {
    let quotes = if cfg!(windows) { "\"'`" } else { "" };
    quotes.chars().fold(text.into(), |text, quote| {
        text.replace(&format!("{quote}/dev/stdin{quote}"), &format!("{quote}dev/stdin{quote}"))
    })
}
