//! The text of one source file, in whatever encoding it was saved.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::format::printable;
use crate::words::{Message, say};

const MOST_MIB: u64 = 4;

pub(super) struct Text {
    pub decoded: String,
    /// The user's bytes, if they are in a legacy encoding such as CP949 or GBK.
    pub legacy: Option<Vec<u8>>,
}

impl Text {
    pub fn read(path: &Path) -> Result<Self, Message> {
        let file = printable(path);
        let failed = |error: io::Error| say!("cannot-read-source", file, error);
        let metadata = path.metadata().map_err(failed)?;
        if !metadata.is_file() {
            return Err(say!("source-not-a-file", file));
        } else if metadata.len() > MOST_MIB << 20 {
            return Err(say!("source-too-large", file, mib = MOST_MIB));
        }
        let bytes = std::fs::read(path).map_err(failed)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        let (decoded, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
        let decoded = decoded.into_owned();
        Ok(Self { decoded, legacy: (!encoding.name().starts_with("UTF")).then_some(bytes) })
    }

    /// What a compiler is given.
    pub fn bytes(&self, is_decoded: bool) -> Cow<'_, [u8]> {
        let bytes =
            self.legacy.as_deref().filter(|_| !is_decoded).unwrap_or(self.decoded.as_bytes());
        if !cfg!(windows) {
            return bytes.into();
        }
        // Windows has no `/dev/stdin`, which many solutions open, but each run's folder has `dev/stdin`.
        let without_slash = |text: String, quote| {
            text.replace(&format!("{quote}/dev/stdin{quote}"), &format!("{quote}dev/stdin{quote}"))
        };
        let chunks = bytes.utf8_chunks().flat_map(|chunk| {
            ["\"'`".chars().fold(chunk.valid().into(), without_slash).as_bytes(), chunk.invalid()]
                .concat()
        });
        chunks.collect()
    }
}
