//! Reading one case, or a batch of them, from UTF-8 text.

use std::io::Read;

pub use super::Layout;
use super::ParseErrorKind::Incomplete;
use super::extra_text::{expect_end, read_next};
use super::scanner::Scanner;
use super::{Format, NearbyCase, ParseError};
use crate::words::say;

/// Reads a text that holds exactly one case.
pub fn read_single<P: Format>(source: impl Read) -> Result<P::Case, ParseError> {
    Ok(read_single_with_notes::<P>(source)?.0)
}

/// Like [`read_single`], but also returns notes for the user on how the text was interpreted.
pub fn read_single_with_notes<P: Format>(
    mut source: impl Read,
) -> Result<(P::Case, Vec<String>), ParseError> {
    let mut scanner = Scanner::new(&mut source, 4096);
    let case = match scanner.skip_to_word()? {
        true => read_next::<P>(&mut scanner, Layout::Single)?,
        false => None,
    };
    let case = case.ok_or_else(|| scanner.location().error(Incomplete, say!("input-empty")))?;
    let notes = scanner.take_notes();
    expect_end::<P>(&mut scanner)?;
    Ok((case, notes))
}

/// Reads any number of cases in constant memory.
pub struct Batch<'a, P: Format> {
    scanner: Scanner<'a>,
    cases: Vec<P::Case>,
    /// The earlier cases that are still held back, and those that have just been released.
    held: Vec<P::Case>,
    released: Vec<P::Case>,
    backend: crate::lanes::Backend,
}

impl<'a, P: Format> Batch<'a, P> {
    /// Starts at the beginning of `source`.
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self::on(source, crate::lanes::Backend::current())
    }

    /// Like [`new`](Self::new), but with a chosen back end for the SIMD parser.
    pub fn on(source: &'a mut dyn Read, backend: crate::lanes::Backend) -> Self {
        let (cases, held, released) = Default::default();
        // Large enough to make reads rare, and small enough to stay in the cache.
        Self { scanner: Scanner::new(source, 128 << 10), cases, held, released, backend }
    }

    /// The next cases, or none at the end of the input. Cases before an error are returned first.
    pub fn next_cases(&mut self) -> Result<&[P::Case], ParseError> {
        self.cases.clear();
        self.scanner.start_case();
        if self.scanner.skip_to_word()? {
            P::read_clean(&mut self.scanner, &mut self.cases, self.backend);
            if self.cases.is_empty() {
                self.cases.extend(read_next::<P>(&mut self.scanner, Layout::Batch)?);
            }
        }
        Ok(&self.cases)
    }

    /// Notes for the user on how the last cases were interpreted.
    #[cfg(any(feature = "cli", feature = "internals"))]
    pub fn take_notes(&mut self) -> Vec<String> {
        self.scanner.take_notes()
    }

    /// Holds back the last `count` cases, and returns the others that have not been released yet.
    /// Call it once after each [`next_cases`](Self::next_cases). The two parts spare a copy.
    pub fn release_all_but(&mut self, count: usize) -> [&[P::Case]; 2] {
        let (ready, kept) = self.cases.split_at(self.cases.len().saturating_sub(count));
        let older = self.held.len().saturating_sub(count - kept.len());
        self.released.splice(.., self.held.drain(..older));
        self.held.extend_from_slice(kept);
        [&self.released, ready]
    }

    /// How many of the latest cases must not be answered yet, as they may be misread. `is_last`
    /// says whether [`next_cases`](Self::next_cases) has just returned no case.
    pub fn doubtful_cases(&self, is_last: &Result<bool, ParseError>) -> usize {
        let doubtful = self.scanner.context.doubtful_cases;
        match is_last {
            Ok(false) => doubtful,
            Err(error) if error.shows(NearbyCase::DoubtfulCasesMisread) => doubtful.max(1),
            _ => 0,
        }
    }

    /// Whether the next call may wait for input. If so, the caller should flush its answers.
    pub fn may_wait_for_input(&self) -> bool {
        let unread = self.scanner.buffered();
        // A doubtful case is worth holding back as soon as the next has begun to arrive.
        let has_word = || unread.iter().any(|&byte| byte == b'.' || byte.is_ascii_alphanumeric());
        unread.len() < 1024 && !(self.scanner.context.doubtful_cases > 0 && has_word())
    }
}
