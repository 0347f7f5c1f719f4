//! Reading cases from files, and adding command-line hints to parse errors.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::read::read_single;
use crate::format::{Format, ParseError, ParseErrorKind};

/// The source as UTF-8, transcoded if its byte-order mark says UTF-16.
pub(super) fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Adds a hint naming the option that would fix the error. Not every command has `--batch`.
pub(super) fn with_hint(error: ParseError, has_batch: bool) -> Error {
    match error.kind() {
        ParseErrorKind::NeedsTsu => anyhow!("{error}; use --rules tsu"),
        ParseErrorKind::ExtraInput if has_batch => anyhow!("{error}; a second case needs --batch"),
        _ => error.into(),
    }
}

pub(super) fn read_case<P: Format>(source: impl Read) -> Result<P::Case> {
    read_single::<P>(decoded(source)).map_err(|error| with_hint(error, false))
}

pub(super) fn read_case_file<P: Format>(path: &Path) -> Result<P::Case> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    read_case::<P>(file).with_context(|| path.display().to_string())
}
