//! A user's source files, and their private copies.

use std::fs;
use std::path::{self, Path, PathBuf};

use regex_lite::Regex;

use super::languages::Language;
use super::parts::{Parts, is_program};
use super::text::Text;
use super::workspace::Workspace;
use crate::format::printable;
use crate::judging::own_play::{Place, Sources, trace};
use crate::words::{Message, say};

pub struct Source {
    pub(super) language: &'static Language,
    /// The main file comes first.
    pub(super) files: Vec<SourceFile>,
    /// The folder of the copies.
    pub(super) folder: PathBuf,
    /// The folder of the user's main file.
    pub(super) home: PathBuf,
}

pub(super) struct SourceFile {
    /// The user's name for it, safe to print.
    pub name: String,
    pub text: Text,
    pub copy: PathBuf,
    /// Whether the compiler has to be given it by name.
    pub is_linked: bool,
}

/// One way to give the files to a compiler.
#[derive(Clone, Copy)]
pub(super) struct Form {
    extension: &'static str,
    is_decoded: bool,
}

impl Source {
    pub fn read(main: &Path, parts: &Parts, workspace: &Workspace<'_>) -> Result<Self, Message> {
        let (file, text) = (printable(main), Text::read(main)?);
        let unknown = || say!("unknown-language", file, extensions = Language::extensions());
        let language = Language::of(main).ok_or_else(unknown)?;
        let absolute =
            path::absolute(main).map_err(|error| say!("cannot-read-source", file, error))?;
        let (folder, home) = (workspace.path().join("source"), absolute.with_file_name(""));
        let copy_of =
            |path: &Path| folder.join(path.strip_prefix(&parts.root).expect("it is below"));
        let copy = match language.is_java().then(|| super::java::public_type(&text.decoded)) {
            Some(Some(class)) => copy_of(&home.join(format!("{class}.java"))),
            // The other files may name the main one.
            _ if !parts.files.is_empty() => copy_of(&absolute),
            // The user's name could hide a library, as `queue.py` does, or break a tool's rules.
            _ => copy_of(
                &home.join("submission").with_extension(main.extension().unwrap_or_default()),
            ),
        };
        let mut files = vec![SourceFile { name: file, text, copy, is_linked: true }];
        for path in &parts.files {
            let name =
                path.strip_prefix(&home).map_or(path.clone(), |end| main.with_file_name(end));
            let is_linked = language.definition.is_some()
                && Language::of(path).is_some()
                && (language.is_java() || !is_program(path));
            let (text, copy) = (Text::read(&name)?, copy_of(path));
            files.push(SourceFile { name: printable(&name), text, copy, is_linked });
        }
        Ok(Self { language, files, folder, home })
    }

    /// The language's simplest program.
    pub(super) fn trivial(language: &'static Language, workspace: &Workspace<'_>) -> Self {
        let (folder, name) = (workspace.path().join("trivial"), language.trivial_name());
        let text = Text { decoded: language.trivial.into(), legacy: None };
        let file = SourceFile { copy: folder.join(&name), name, text, is_linked: true };
        Self { language, files: vec![file], home: folder.clone(), folder }
    }

    pub(super) fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    /// The text of all files.
    pub(super) fn text(&self) -> String {
        Vec::from_iter(self.files.iter().map(|file| &file.text.decoded[..])).join("\n")
    }

    /// The forms to try, the best first.
    pub(super) fn forms(&self) -> Vec<Form> {
        let encodings: &[bool] = match self.files.iter().any(|file| file.text.legacy.is_some()) {
            false => &[true],
            true if self.language.takes_any_bytes => &[false, true],
            true => &[true, false],
        };
        let extensions = self.language.extensions_of_copy(&self.main().copy);
        let forms =
            |&is_decoded| extensions.iter().map(move |&extension| Form { extension, is_decoded });
        encodings.iter().flat_map(forms).collect()
    }

    pub(super) fn write_copies(&mut self, form: Form) -> Result<(), Message> {
        self.files[0].copy.set_extension(form.extension);
        self.files.iter().try_for_each(|SourceFile { name, text, copy, .. }| {
            fs::create_dir_all(copy.with_file_name(""))
                .and_then(|()| fs::write(copy, text.bytes(form.is_decoded)))
                .map_err(|error| say!("cannot-copy-source", file = name, error))
        })
    }

    pub(super) fn sources(&self) -> Sources {
        Sources(
            self.files.iter().map(|file| (file.name.clone(), file.text.decoded.clone())).collect(),
        )
    }

    /// The names by which a runtime knows these files.
    pub(super) fn names_of_copies(&self) -> Vec<&[u8]> {
        let names = self.files.iter().map(|file| file.copy.file_name().unwrap_or_default());
        names.map(|name| name.as_encoded_bytes()).collect()
    }

    /// The lines of these files that a stack trace names, in its order.
    pub(super) fn places_in(&self, text: &str) -> Vec<Place> {
        trace::places_in(text, &self.names_of_copies())
    }

    /// A tool's messages, with the user's names for the files in place of the copies'.
    pub(super) fn with_users_names(&self, messages: &[u8]) -> Vec<u8> {
        let escaped = |path: &Path| regex_lite::escape(&path.to_string_lossy());
        let name = |file: &SourceFile| escaped(file.copy.file_name().unwrap_or_default().as_ref());
        let names = Vec::from_iter(self.files.iter().map(|file| format!("({})", name(file))));
        // The workspace is spelt out, since its path may have spaces.
        let workspace = escaped(&self.folder.with_file_name(""));
        let copy = format!(r#"(?:{workspace})?(?:[^\s"'(]*[/\\]|\b)(?:{})"#, names.join("|"));
        let copy = Regex::new(&copy).expect("it is escaped");
        let users_name = |found: &regex_lite::Captures<'_>| {
            let file = found.iter().skip(1).position(|name| name.is_some());
            self.files[file.unwrap_or_default()].name.clone()
        };
        let renamed = messages.utf8_chunks().flat_map(|chunk| {
            [copy.replace_all(chunk.valid(), users_name).as_bytes(), chunk.invalid()].concat()
        });
        renamed.collect()
    }
}
