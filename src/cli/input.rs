//! Reading cases from files, and adding command-line hints to parse errors.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::read::read_single_with_notes;
use crate::format::{Format, NearbyCase, ParseError, ParseErrorKind, printable};
use crate::words::say;

/// The source as UTF-8, transcoded if its byte-order mark says UTF-16.
pub(super) fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Adds a hint naming the option that would fix the error. Not every command has `--batch`.
pub(super) fn with_hint(error: ParseError, has_batch: bool) -> Error {
    if error.kind() == ParseErrorKind::NeedsTsu {
        say!("input-two-messages", first = error, second = say!("input-use-tsu")).into()
    } else if error.fits_boj() {
        say!("input-two-messages", first = error, second = say!("input-use-boj")).into()
    } else if has_batch && error.shows(NearbyCase::SecondCase) {
        say!("input-two-messages", first = error, second = say!("input-use-batch")).into()
    } else {
        error.into()
    }
}

/// The one case in `source`, and the reader's notes on it.
pub(super) fn read_case<P: Format>(source: impl Read) -> Result<(P::Case, Vec<String>)> {
    read_single_with_notes::<P>(decoded(source)).map_err(|error| with_hint(error, false))
}

/// Like [`read_case`], with the file's name in the notes and errors.
pub(super) fn read_case_file<P: Format>(path: &Path) -> Result<(P::Case, Vec<String>)> {
    let name = printable(path);
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let (case, notes) = read_case::<P>(file).with_context(|| name.clone())?;
    Ok((case, notes.iter().map(|note| format!("note: {name}: {note}")).collect()))
}
